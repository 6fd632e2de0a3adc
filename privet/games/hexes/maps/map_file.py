"""Finding the drawing in a map's file, even after a chat or a spreadsheet has changed it."""

import csv
import re
from itertools import pairwise

from privet.core.errors import Malformed
from privet.core.files import strip_chat_formatting

# Characters that people type, or that autocorrection puts, in place of "o" and ".".
_LOOKALIKES = str.maketrans(dict.fromkeys("0оОοΟ○", "o") | dict.fromkeys("·•", ".") | {"…": "..."})
# Matches a line with words that also has hexes: it begins with two hexes, has "o o" anywhere, or begins
# with one "o" that is followed by a note.
_HEXES = re.compile(r"^ *[o.2-8] +[o.2-8] |(^| )o +o( |$)|^ *o(  +\w| *[<(←])")


def drawing_in(text: str) -> list[str]:
    """Return the drawing's rows, one for each line of the file, so that errors can give line numbers.

    Blank lines between rows are water. Those rows of water are put in front of the next row's text.
    """
    lines = strip_chat_formatting(text)
    rows = [line.partition("#")[0].replace('"', "").rstrip(" \t,;") for line in lines]
    blank = [not row and "#" not in line for row, line in zip(rows, lines, strict=True)]
    drawn = [at for at, row in enumerate(rows) if _may_be_drawing(row)]
    # A title or a note may stand above or below the drawing.
    rows = [row if drawn and drawn[0] <= at <= drawn[-1] else "" for at, row in enumerate(rows)]
    rows = _spaced([row.translate(_LOOKALIKES) for row in rows])
    staggers = {at: _stagger(row) for at, row in enumerate(rows) if row.strip()}
    if len(staggers) > 2 and len(set(staggers.values())) == 1:
        raise Malformed(
            f"line {list(staggers)[1] + 1}: every row begins in step with the last, so the spaces or empty "
            "cells at their starts may be lost; each row must be one column off the last"
        )
    gaps = {below: sum(blank[above:below]) for above, below in pairwise(staggers)}
    spacing = 1 + min(gaps.values(), default=0) * (len(gaps) > 1)  # 2 if double-spaced throughout
    for above, below in pairwise(staggers):
        water = (gaps[below] + 1) // spacing - 1
        # The rows on either side show whether an odd or an even number lies between them.
        water -= (staggers[above] + water + 1 - staggers[below]) % 2
        between = [" " * ((staggers[above] + 1 + step) % 2) + "." for step in range(water)]
        rows[below] = "\n".join([*between, rows[below]])
    return rows


def _may_be_drawing(row: str) -> bool:
    """Return False for a title, a note or a ruled line. A row with a note is kept, to be reported later."""
    if len(set(re.findall(r"[^\W\d_]", row.lower())) - {"o"}) > 1:
        return bool(_HEXES.search(re.sub(r"[,;\t|] ?", " ", row.translate(_LOOKALIKES).lower())))
    return not set(row) <= set("-=_|: ")


def _stagger(row: str) -> int:
    """Return 0 or 1, for a row that starts in an even or an odd column."""
    return (len(row) - len(row.lstrip())) % 2


def _spaced(rows: list[str]) -> list[str]:
    """The rows with spaces in place of tabs, and of a spreadsheet's cells."""
    table = list(csv.reader(re.sub(r"[;\t|]", ",", row) for row in rows))
    if any(len(cell.strip()) > 1 for cells in table for cell in cells) or max(map(len, table)) < 2:
        return _without_tabs(rows)
    for line, cells in enumerate(table, 1):
        if any(one.strip() and other.strip() for one, other in pairwise(cells)):
            if not any(row.startswith(" ") for row in rows):
                raise Malformed(
                    f"line {line}: these cells make squares; leave an empty cell between hexes, "
                    "and begin each row one cell off the last"
                )
            return [" ".join(cells) for cells in table]
    return ["".join(cell.strip() or " " for cell in cells).rstrip() for cells in table]


def _without_tabs(rows: list[str]) -> list[str]:
    """A tab's width depends on the editor, so tabs are accepted only if every row has the same ones."""
    tabbed = {line: row[: row.rfind("\t") + 1] for line, row in enumerate(rows, 1) if row.strip()}
    if len(set(tabbed.values())) > 1:
        line = next(line for line, start in tabbed.items() if start)
        raise Malformed(f"line {line}: tabs are mixed with spaces, so the shape is unclear; use only spaces")
    return [row.expandtabs() for row in rows]
