"""Reading a list of cubes as a table, with whatever titles, numbering, totals and notes surround it."""

import csv
import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from privet.core.errors import Malformed
from privet.core.files import strip_chat_formatting
from privet.games.cubes.rules.pieces import COLOURS, Face, PartialCube
from privet.games.cubes.rules.stack import CUBES
from privet.games.cubes.sets import header
from privet.games.cubes.sets.header import LABELS, USUAL_ORDER, WORD, Order
from privet.i18n.formatting import quoted

_COLOURS = {word: at for at, name in enumerate(COLOURS) for word in (name, name[0], name[:3])}
_COLOURS |= dict.fromkeys(("violet", "lilac", "mauve"), COLOURS.index("purple"))
_COLOUR_FIRST = re.compile(rf"(?<![^\W\d])(?P<word>{WORD})\s*(?P<number>[0-9]+)")
_DIGIT_FIRST = re.compile(rf"(?<!\d)(?P<number>[0-9]+)\s*(?P<word>{WORD})")
_WILD = re.compile(r"(?<!\S)(?:wild|joker|star|[*★])(?!\S)")
_PUNCTUATION = re.compile(r"(?:[^\w*★?#\t]|_)+")
_REMARK = re.compile(r"\W*(totals?|sum|count|notes?)\b")
_CELL_ERROR = re.compile(r"#(n/a|name\?|(ref|value|num|null|div/0)!)")  # a spreadsheet's, and no comment
_MOST_OF_A_CUBE = 4  # a line with fewer faces may be a note
_LONGEST_LINE = 2000

Spelling = re.Pattern[str]  # _COLOUR_FIRST or _DIGIT_FIRST
Pair = re.Match[str]  # a word and a number, which may be a face


class Mistake(NamedTuple):
    line: int
    message: str


@dataclass
class SetTable:
    """All that could be read. A faulty line gives a cube with gaps, to keep the others in place."""

    cubes: list[PartialCube] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # of each cube
    passed_over: list[int] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)

    def refuse(self, line: int, cause: str) -> None:
        self.mistakes.append(Mistake(line, f"line {line}: {cause}"))

    def add(self, line: int, faces: PartialCube, order: Order) -> None:
        if len(self.cubes) == CUBES:
            self.refuse(line, f"this is cube {CUBES + 1}, and a set has {CUBES}")
        self.cubes.append(tuple(faces[order.index(side)] for side in range(6)))
        self.lines.append(line)


def read_table(text: str) -> SetTable:
    rows = _rows(_CELL_ERROR.sub("error", unicodedata.normalize("NFKC", text).lower()))
    table = _read(rows, "#.*")
    # If comments hide every cube, the sign only numbers them, as in "#12".
    return table if table.cubes else _read(rows, r"#(?! ?\d).*")


def _rows(text: str) -> dict[int, str]:
    """The rows by line number, with a tab between cells and a space in place of other punctuation."""
    text = re.sub(r"(?<=\d)\.0+\b", "", re.sub(r"[;\t|]", ",", text))  # a spreadsheet may write 7 as 7.0
    lines = [line[:_LONGEST_LINE] + "\n" for line in strip_chat_formatting(text)]
    try:
        reader = csv.reader(lines, skipinitialspace=True, strict=True)
        rows = {reader.line_num - "".join(cells).count("\n"): cells for cells in reader}
    except csv.Error:  # a quotation mark that opens no cell
        rows = dict(enumerate(csv.reader(lines, quoting=csv.QUOTE_NONE), 1))
    joined = {number: ",".join(cells)[:_LONGEST_LINE].replace(",", "\t") for number, cells in rows.items()}
    return {number: _PUNCTUATION.sub(" ", row) for number, row in joined.items() if re.search(r"[\w*★]", row)}


def _read(rows: dict[int, str], comment: str) -> SetTable:
    table, lines = SetTable(), {number: re.sub(comment, "", row) for number, row in rows.items()}
    spelling = _spelling(lines, table)
    order: Order | None = None
    colours: dict[int, int] = {}  # the colour of each column, under a header that names the six colours
    above: dict[int, str] = {}  # the lines since the last cube
    for number, line in lines.items():
        faces = _faces(line, spelling) or _digits_under(colours, line)
        if len(faces) != 6 and not _is_faulty_cube(line, spelling, len(faces)):
            if named := _colour_columns(rows[number]):
                order, colours = None, named
            elif len(faces) < 2:
                above[number] = rows[number]
            table.passed_over += [number] * bool(line.strip())
            continue
        try:
            order = header.order_from(above, order)
        except Malformed as error:
            table.mistakes.append(Mistake(0, str(error)))
        above = {}
        if len(faces) != 6:
            table.refuse(number, _fault(line, spelling, len(faces)))
            faces = _known_faces(line, spelling)
        own = header.sides_in(spelling.sub(lambda pair: " " if _face(pair) else pair[0], line))
        table.add(number, faces, own or order or USUAL_ORDER)
    if 0 < len(table.cubes) < CUBES:
        for number in table.passed_over:  # these may be the missing cubes
            if (count := len(_faces(lines[number], spelling))) > 1 or _WILD.search(lines[number]):
                table.refuse(number, _fault(lines[number], spelling, count))
        table.refuse(table.lines[-1], f"the list ends after {len(table.cubes)} cubes, and a set has {CUBES}")
    return table


def _face(pair: Pair) -> Face | None:
    known = pair["word"] in _COLOURS and len(pair["number"]) == 1
    return Face(_COLOURS[pair["word"]], int(pair["number"])) if known else None


def _face_pairs(line: str, spelling: Spelling) -> list[Pair]:
    return [pair for pair in spelling.finditer(line) if _face(pair)]


def _faces(line: str, spelling: Spelling) -> PartialCube:
    """The faces on a line. Six that stand apart, in cells or by their spelling, win over any in a note."""
    cells = [cell.strip() for cell in line.split("\t")]
    whole_cells = (_COLOUR_FIRST.fullmatch(cell) or _DIGIT_FIRST.fullmatch(cell) for cell in cells)
    if len(alone := tuple(face for pair in whole_cells if pair and (face := _face(pair)))) == 6:
        return alone
    pairs = _face_pairs(line, spelling)
    in_one_cell = max((_face_pairs(cell, spelling) for cell in cells), key=len)
    for six in (pairs, in_one_cell, [pair for pair in pairs if pair[0].isalnum()]):
        # If a misspelt face stands among them, the last may belong to a note.
        if len(six) == 6 and len(spelling.findall(six[0].string, six[0].start(), six[-1].end())) == 6:
            return tuple(map(_face, six))
    return tuple(map(_face, pairs[:5] if len(pairs) == 6 else pairs))


def _spelling(lines: dict[int, str], table: SetTable) -> Spelling:
    """Whether the list writes "red 7" or "7 red": whichever gives more cubes, or else closer pairs."""

    def merit(spelling: Spelling) -> tuple[int, int, int]:
        cubes = [pairs for line in lines.values() if len(pairs := _face_pairs(line, spelling)) >= 6]
        texts = [pair[0] for pairs in cubes for pair in pairs]
        return len(cubes), -sum("\t" in text for text in texts), -sum(not text.isalnum() for text in texts)

    usual, other = merit(_COLOUR_FIRST), merit(_DIGIT_FIRST)
    for number, line in lines.items() if usual == other else ():
        if len(faces := _faces(line, _COLOUR_FIRST)) == 6 and faces != _faces(line, _DIGIT_FIRST):
            table.refuse(number, "each colour has a digit on both sides; delete the column that is no face's")
            break
    return _DIGIT_FIRST if other > usual else _COLOUR_FIRST


def _colour_columns(line: str) -> dict[int, int]:
    words = ("".join(re.findall(WORD, cell)[:1]) for cell in header.columns(line))
    named = {column: _COLOURS[word] for column, word in enumerate(words) if word in _COLOURS}
    return named if sorted(named.values()) == list(range(6)) and not re.search(r"\d", line) else {}


def _digits_under(colours: dict[int, int], line: str) -> PartialCube:
    cells = {at: cell.strip() for at, cell in enumerate(header.columns(line)) if at in colours}
    return tuple(Face(colours[at], int(cell)) for at, cell in cells.items() if re.fullmatch("[0-9]", cell))


def _misspelt(line: str, spelling: Spelling) -> list[Pair]:
    return [pair for pair in spelling.finditer(line) if not _face(pair) and pair["word"] not in LABELS]


def _is_faulty_cube(line: str, spelling: Spelling, faces: int) -> bool:
    words = {pair["word"] for pair in _misspelt(line, spelling) if len(pair["number"]) == 1}
    if not faces and (len(words) < 6 or header.sides_in(line)):
        words = set()  # a header, such as "side 1, side 2" or "top 1, front 2"
    return faces + len(words) + len(_WILD.findall(line)) >= _MOST_OF_A_CUBE and not _REMARK.match(line)


def _known_faces(line: str, spelling: Spelling) -> PartialCube:
    """The faces of a faulty line, with None for the misspelt ones. All are None unless there are six."""
    faces = tuple(_face(pair) for pair in spelling.finditer(line) if pair["word"] not in LABELS)
    return faces if len(faces) == 6 else (None,) * 6


def _fault(line: str, spelling: Spelling, faces: int) -> str:
    """Why a line is not the six faces of a cube."""
    pairs = _face_pairs(line, spelling)
    start, end = (pairs[0].start(), pairs[-1].end()) if pairs else (0, 0)
    if faces < 6 and _WILD.search(line):
        return "a wild face cannot be played; write any colour and digit in its place"
    # What stands before the first face may be a label, so it is blamed last.
    for pair in sorted(_misspelt(line, spelling), key=lambda pair: pair.start() < start) if faces < 6 else ():
        word, number = pair["word"], pair["number"]
        if word in _COLOURS or len(word) == 1:
            return f"{quoted(word + number)} is not a face; write a colour (r, o, y, g, b, p) and a digit"
        if len(number) == 1:
            return f"{quoted(word)} is not a colour; the colours are {', '.join(COLOURS)}"
    if faces < 6 and (stray := spelling.sub(" ", line[start:end]).split()):
        return f"{quoted(stray[0])} is not a face; write a colour and a digit"
    return f"a cube has 6 faces, but this has {faces}"
