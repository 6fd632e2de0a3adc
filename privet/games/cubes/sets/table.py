"""Reading a list of cubes as a table, with whatever titles, numbering, totals and notes surround it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from privet.core.files import strip_chat_formatting
from privet.games.cubes.rules.pieces import DIRECTIONS, Face, PartialCube
from privet.games.cubes.rules.stack import CUBES
from privet.games.cubes.sets.line import SetLine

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
