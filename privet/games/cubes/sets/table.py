"""Reading a list of cubes as a table, with whatever titles, numbering, totals and notes surround it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from privet.core.files import strip_chat_formatting
from privet.games.cubes.rules.pieces import COLOURS, DIRECTIONS, Face, PartialCube
from privet.games.cubes.rules.stack import CUBES
from privet.i18n.formatting import quoted

_COLOURS = {word: at for at, name in enumerate(COLOURS) for word in (name, name[0], name[:3])}
_COLOURS |= dict.fromkeys(("violet", "lilac", "mauve"), COLOURS.index("purple"))
_ALSO = ("up upper", "down under underside base", "front", "left", "back rear", "right")
_SIDES = {word: at for at, name in enumerate(DIRECTIONS) for word in (name, *_ALSO[at].split())}
_INITIALS = ("tbswne", "udflbr", "udswne")  # of the six sides, in the record's order
_LABELS = ("cube", "no", "nr", "box", "row", "die")  # words that come before a cube's number
_WILD = ("wild", "joker", "star", "*", "★")
_WORD = re.compile(r"([0-9]+)(?:\.0+\b)?|[^\W\d_]+|[*★?]")
_SEPARATOR = re.compile(r"[,;\t|]")
_GLUED, _SPACED, _NEXT_CELL = range(3)


class Word(NamedTuple):
    text: str
    cell: int
    gap: int  # from the word before

    @property
    def digit(self) -> bool:
        return len(self.text) == 1 and self.text.isdecimal()


class Pair(NamedTuple):
    at: int  # its first word
    face: Face
    gap: int


class SetLine:
    def __init__(self, text: str) -> None:
        self.words: list[Word] = []
        cells = _SEPARATOR.split(text)
        for cell, content in enumerate(cells):
            end = None
            for found in _WORD.finditer(content):
                gap = _NEXT_CELL if end is None else _GLUED if found.start() == end else _SPACED
                self.words.append(Word(found[1] or found[0], cell, gap))
                end = found.end()
        self.texts = [word.text for word in self.words]
        self.cells: list[list[str]] = [[] for _ in cells]
        for word in self.words:
            self.cells[word.cell].append(word.text)
        # Where only spaces separate, each word stands in a column of its own.
        self.columns = self.cells if len(cells) > 1 else [[word] for word in self.texts]

    @property
    def sides(self) -> list[int]:
        """The sides that it names, in order."""
        letters = [word for word in self.texts if len(word) == 1 and word.isalpha()]
        for initials in _INITIALS:
            if sorted(letters) == sorted(initials):
                return [initials.index(letter) for letter in letters]
        return list(dict.fromkeys(_SIDES[word] for word in self.texts if word in _SIDES))

    @property
    def colour_columns(self) -> dict[int, int]:
        """If it heads a column of digits for each colour: the colour of each such column."""
        named = {
            at: _COLOURS[cell[0]] for at, cell in enumerate(self.columns) if cell and cell[0] in _COLOURS
        }
        heading = sorted(named.values()) == list(range(6)) and not any(map(str.isdecimal, self.texts))
        return named if heading else {}

    def under(self, colours: dict[int, int]) -> list[Face]:
        cells = {at: "".join(cell) for at, cell in enumerate(self.columns) if at in colours}
        return [Face(colours[at], int(cell)) for at, cell in cells.items() if re.fullmatch("[0-9]", cell)]

    def pairs(self, digit_first: bool) -> list[Pair]:
        found = []
        for at, (one, other) in enumerate(pairwise(self.words)):
            digit, colour = (one, other) if digit_first else (other, one)
            if digit.digit and colour.text in _COLOURS:
                found.append(Pair(at, Face(_COLOURS[colour.text], int(digit.text)), other.gap))
        return found

    def faces(self, digit_first: bool) -> list[Face]:
        """Its faces. Six that the cells set apart win over any that a note mentions."""
        either = sorted(self.pairs(False) + self.pairs(True))
        alone = [each for each in either if each.gap < _NEXT_CELL and len(self._cell_of(each)) == 2]
        pairs = self.pairs(digit_first)
        together = [each for each in pairs if len(self._cell_of(each)) >= 12]
        glued = [each for each in pairs if each.gap == _GLUED]
        for chosen in (alone, pairs, together, glued):
            if len(chosen) == 6 and (chosen is alone or not self._interrupted(chosen, digit_first)):
                return [each.face for each in chosen]
        return [each.face for each in (pairs[:5] if len(pairs) == 6 else pairs)]

    def _cell_of(self, pair: Pair) -> list[str]:
        return self.cells[self.words[pair.at].cell]

    def _interrupted(self, pairs: list[Pair], digit_first: bool) -> bool:
        """Whether a misspelt face stands among these, so that the last may belong to a note."""
        return any(pairs[0].at < at < pairs[-1].at for at in self.attempts(digit_first))

    def attempts(self, digit_first: bool) -> dict[int, tuple[str, str]]:
        """By their place, the word and the number of whatever is shaped like a face and is none."""
        found = {}
        taken = {each.at + step for each in self.pairs(digit_first) for step in (0, 1)}
        for at, (one, other) in enumerate(pairwise(self.texts)):
            number, word = (one, other) if digit_first else (other, one)
            if number.isdecimal() and not word.isdecimal() and not {at, at + 1} & taken:
                found[at] = word, number
        return found

    def glimpse(self, digit_first: bool) -> list[Face | None]:
        """Of a faulty line: its faces in their places, if those are beyond doubt."""
        found: dict[int, Face | None] = {each.at: each.face for each in self.pairs(digit_first)}
        found |= {at: None for at, (word, _) in self.attempts(digit_first).items() if word not in _LABELS}
        return [found[at] for at in sorted(found)] if len(found) == 6 else [None] * 6

    def fault(self, faces: int, digit_first: bool) -> str:
        """Why these are not the six faces of a cube."""
        if faces < 6 and self.wild:
            return "a wild face cannot be played; write any colour and digit in its place"
        pairs, attempts = self.pairs(digit_first), self.attempts(digit_first)
        start = pairs[0].at if pairs else 0
        # What stands before the first face may be a label, such as "cube 1", so it is blamed last.
        for at in sorted(attempts, key=lambda at: (at < start, abs(at - start))) if faces < 6 else ():
            word, number = attempts[at]
            if word in _COLOURS or len(word) == 1:
                return f"{quoted(word + number)} is not a face; write a colour (r, o, y, g, b, p) and a digit"
            if len(number) == 1 and word not in _LABELS:
                return f"{quoted(word)} is not a colour; the colours are {', '.join(COLOURS)}"
        used = {self.words[each.at + step].cell for each in pairs for step in (0, 1)}
        for at in range(min(used, default=0), max(used, default=0)) if faces < 6 else ():
            if self.cells[at] and at not in used:
                return f"{quoted(' '.join(self.cells[at]))} is not a face; write a colour and a digit"
        return f"a cube has 6 faces, but this has {faces}"

    @property
    def wild(self) -> int:
        return sum(word in _WILD for word in self.texts)


_MOST_OF_A_CUBE = 4  # faces, or sides in a header: a line with fewer may be a note
_REMARKS = ("total", "totals", "sum", "count", "note", "notes")
_LONGEST_LINE = 2000
_CELL_ERROR = re.compile(r"#(n/a|name\?|(ref|value|num|null|div/0)!)")  # a spreadsheet's, and no comment


class Mistake(NamedTuple):
    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


@dataclass
class SetTable:
    """All that could be read. A faulty line gives a cube with gaps, to keep the others in place."""

    cubes: list[PartialCube] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # of each cube
    passed_over: list[int] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)

    def add(self, line: int, faces: Sequence[Face | None], order: list[int]) -> None:
        if len(self.cubes) == CUBES:
            self.mistakes.append(Mistake(line, f"this is cube {CUBES + 1}, and a set has {CUBES}"))
        self.cubes.append(tuple(faces[order.index(side)] for side in range(6)))
        self.lines.append(line)


def read_table(text: str) -> SetTable:
    text = _CELL_ERROR.sub("error", unicodedata.normalize("NFKC", text).lower())
    rows = [row[:_LONGEST_LINE] for row in strip_chat_formatting(text)]
    for at in range(len(rows) - 1):  # a spreadsheet quotes a cell that holds a line break
        if (
            rows[at].count('"') % 2
            and re.search('(^|[,;\t])"[^"]*$', rows[at])
            and rows[at + 1].count('"') % 2
        ):
            rows[at : at + 2] = [f"{rows[at]} {rows[at + 1]}", ""]
    table = _read(rows, "#.*")
    # If comments hide every cube, the sign only numbers them, as in "#12".
    return table if table.cubes else _read(rows, r"#(?! ?\d).*")


def _read(rows: list[str], comment: str) -> SetTable:
    lines = {
        at: SetLine(re.sub(comment, "", row)) for at, row in enumerate(rows, 1) if re.search(r"[\w*★]", row)
    }
    table, doubts, order, colours = SetTable(), list[Mistake](), list(range(6)), dict[int, int]()
    digit_first = _digit_first(lines, table)
    for number, line in lines.items():
        faces = line.faces(digit_first) or line.under(colours)
        if len(faces) == 6:
            table.add(number, faces, line.sides if len(line.sides) == 6 else order)
            continue
        whole = SetLine(rows[number - 1]) if "#" in rows[number - 1] else line  # it may head the numbers
        likeness = len(faces) + line.wild + sum(len(n) == 1 for _, n in line.attempts(digit_first).values())
        if len(faces) < 2 and len(whole.sides) == 6:
            order, colours = whole.sides, {}
        elif whole.colour_columns:
            order, colours = list(range(6)), whole.colour_columns
        elif not faces and _is_header(line):
            lacking = ", ".join(name for side, name in enumerate(DIRECTIONS) if side not in line.sides)
            table.mistakes.append(Mistake(number, f"this header has no column for {lacking}"))
        elif likeness >= _MOST_OF_A_CUBE and line.texts[0] not in _REMARKS and not _is_heading(line, faces):
            table.mistakes.append(Mistake(number, line.fault(len(faces), digit_first)))
            table.add(number, line.glimpse(digit_first), order)
        elif line.texts:
            table.passed_over.append(number)
            if len(faces) > 1 or (line.wild and table.cubes):
                doubts.append(Mistake(number, line.fault(len(faces), digit_first)))
    if 0 < len(table.cubes) < CUBES:
        short = f"the list ends after {len(table.cubes)} cubes, and a set has {CUBES}"
        table.mistakes += [*doubts, Mistake(table.lines[-1], short)]
    return table


def _is_header(line: SetLine) -> bool:
    """Most of the sides, each in a column of its own, and so not a sentence about top and bottom."""
    short = all(len(cell) <= 2 for cell in line.columns) and len(line.sides) * 3 > len(line.columns)
    return len(line.sides) >= _MOST_OF_A_CUBE and short and "to" not in line.texts


def _is_heading(line: SetLine, faces: list[Face]) -> bool:
    """Such as "side 1, side 2, side 3", where one word is counted up."""
    return (
        not faces
        and not line.wild
        and max(map(line.texts.count, filter(str.isalpha, line.texts)), default=0) > 2
    )


def _digit_first(lines: dict[int, SetLine], table: SetTable) -> bool:
    """Whether faces are written "7 red": the order that makes more cubes, or else binds them more closely."""

    def merit(digit_first: bool) -> tuple[int, int]:
        cubes = [pairs for line in lines.values() if len(pairs := line.pairs(digit_first)) >= 6]
        return len(cubes), -sum(pair.gap for pairs in cubes for pair in pairs)

    usual, other = merit(False), merit(True)
    if usual == other:
        for number, line in lines.items():
            if len(line.faces(False)) == 6 and line.faces(False) != line.faces(True):
                cause = "each colour has a digit on both sides; delete the column that belongs to no face"
                table.mistakes.append(Mistake(number, cause))
                break
    return other > usual
