"""Finding the drawing in a map's file, wherever it was pasted from."""

import re
from itertools import pairwise

from privet.core.errors import Malformed
from privet.core.files import strip_chat_formatting

# What keyboards and automatic corrections make of the two marks.
_LOOKALIKES = str.maketrans(dict.fromkeys("0оОοΟ○", "o") | dict.fromkeys("·•", ".") | {"…": "..."})
_CELLS = re.compile(r"[,;\t|]")


def drawing_in(text: str) -> list[str]:
    """An entry for each line of the file. One that follows rows of open water holds those as well."""
    lines = strip_chat_formatting(text)
    rows = [line.partition("#")[0].strip("\n").replace('"', "").rstrip(" \t,;") for line in lines]
    blank = [not row and "#" not in line for row, line in zip(rows, lines, strict=True)]
    drawn = [at for at, row in enumerate(rows) if row and not _is_prose(row)]
    # A title or a note may stand above or below the drawing.
    rows = [row if drawn and drawn[0] <= at <= drawn[-1] else "" for at, row in enumerate(rows)]
    rows = _spaced([row.translate(_LOOKALIKES) for row in rows])
    filled = [at for at, row in enumerate(rows) if row.strip()]
    if len(filled) > 2 and len({_stagger(rows[at]) for at in filled}) == 1:
        raise Malformed(
            f"line {filled[1] + 1}: every row begins in step with the last, so the spaces or empty cells "
            "at their starts may be lost; each row must be one column off the last"
        )
    gaps = {below: sum(blank[above:below]) for above, below in pairwise(filled)}
    spacing = 1 + min(gaps.values(), default=0) * (len(gaps) > 1)  # 2 if double-spaced throughout
    staggers = {at: _stagger(rows[at]) for at in filled}
    for above, below in pairwise(filled):
        water = (gaps[below] + 1) // spacing - 1
        # The rows on either side show whether an odd or an even number lies between them.
        water -= (staggers[above] + water + 1 - staggers[below]) % 2
        between = [" " * ((staggers[above] + 1 + step) % 2) + "." for step in range(water)]
        rows[below] = "\n".join([*between, rows[below]])
    return rows


def _is_prose(row: str) -> bool:
    return len(set(re.findall(r"[^\W\d_]", row.lower())) - {"o"}) > 1 or set(row) <= set("-=_|: ")


def _stagger(row: str) -> int:
    return (len(row) - len(row.lstrip())) % 2


def _spaced(rows: list[str]) -> list[str]:
    """Cells of a spreadsheet become columns, and a tab that only indents becomes spaces."""
    cells = [[cell.strip() for cell in _CELLS.split(row)] for row in rows]
    if not any(map(_CELLS.search, rows)) or any(len(cell) > 1 for row in cells for cell in row):
        return [row.expandtabs() for row in rows]
    for line, row in enumerate(cells, 1):
        if any(one and other for one, other in pairwise(row)):
            if not any(each.startswith(" ") for each in rows):
                raise Malformed(
                    f"line {line}: these cells make squares; leave an empty cell between hexes, "
                    "and begin each row one cell off the last"
                )
            return [_CELLS.sub(" ", each) for each in rows]
    return ["".join(cell or " " for cell in row).rstrip() for row in cells]
