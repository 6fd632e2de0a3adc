"""Maps with a shape of their own, drawn in text.

In a drawing, `o` is land, `.` is water, and a digit from 2 to 8 is a hex that becomes land in that season.
Each row is half a hex to the side of the one above.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import content_files, find, read_text, split_name
from privet.games.hexes.maps.map_file import drawing_in
from privet.games.hexes.rules.grid import Bitboard, Hex, bitboard_of, hexes
from privet.i18n.formatting import quoted, sanitize, titled
from privet.i18n.language import N_

SIZES = {N_("Small"): 4, N_("Standard"): 5, N_("Large"): 6, N_("Huge"): 8}
FEWEST_HEXES = 19
SEASONS = range(2, 9)  # how many a game may have, and so the seasons in which shallows can become land
_MARKS = {"o": 1, "O": 1} | {str(season): season for season in SEASONS}
_SPAN = 2 * limits.MAP_RADIUS + 1


class ShapedMap(NamedTuple):
    name: str
    land: Bitboard  # every hex, shallows included
    shallows: tuple[tuple[int, Bitboard], ...] = ()  # each season that brings new land, and that land

    @property
    def last_season(self) -> int:
        """The season in which the last shallows become land."""
        return max((season for season, _ in self.shallows), default=1)


def read_drawing(rows: list[str], name: str = "") -> ShapedMap:
    """The map in a drawing, centred on 0,0. An error calls the first entry of `rows` line 1."""
    drawn: dict[Hex, int] = {}  # the season in which each hex is first land
    stagger, r = None, 0
    for line, row in ((line, row) for line, some in enumerate(rows, 1) for row in some.split("\n")):
        marks = [(column, mark) for column, mark in enumerate(row.partition("#")[0]) if not mark.isspace()]
        for column, mark in marks:
            with error_context(f"line {line}, column {column + 1}"):
                if mark != "." and mark not in _MARKS:
                    raise Malformed(
                        f"{quoted(mark)} is neither land (o) nor water (.) nor shallows (2 to 8); "
                        "put # before a note"
                    )
                stagger = (column - r) % 2 if stagger is None else stagger
                if (column - r) % 2 != stagger:
                    raise Malformed("hexes stand two columns apart, and each row is one column off the last")
                if len(drawn) > _SPAN**2:
                    raise Malformed(f"the map is larger than a hexagon of radius {limits.MAP_RADIUS}")
            if mark != ".":
                drawn[Hex((column - r) // 2, r)] = _MARKS[mark]
        r += bool(marks)
    if len(drawn) < FEWEST_HEXES:
        raise Malformed(f"a map needs at least {FEWEST_HEXES} hexes of land, but this has {len(drawn)}")
    centred = dict(zip(_centred(list(drawn)), drawn.values(), strict=True))
    shallows = ((season, bitboard_of(at for at in centred if centred[at] == season)) for season in SEASONS)
    return ShapedMap(name, bitboard_of(centred), tuple(each for each in shallows if each[1]))


def _centred(drawn: list[Hex]) -> list[Hex]:
    """The same hexes in the same order, moved as near to the centre as they fit."""
    q, r = ((min(axis) + max(axis)) // 2 for axis in zip(*drawn, strict=True))
    shifts = sorted((Hex(dq, dr) for dq in range(-5, 6) for dr in range(-5, 6)), key=lambda at: at.distance)
    for shift in shifts:
        moved = [Hex(each.q - q + shift.q, each.r - r + shift.r) for each in drawn]
        if all(each.distance <= limits.MAP_RADIUS for each in moved):
            return moved
    raise Malformed(f"the map is larger than a hexagon of radius {limits.MAP_RADIUS}")


def read_shape(value: object) -> ShapedMap:
    """The map in a record."""
    entry = checks.mapping(value, "it", ("name", "rows"))
    rows = [checks.text(row, "a row", 1000) for row in checks.sequence(entry.get("rows"), "rows", 1, 1000)]
    return read_drawing(rows, sanitize(checks.text(entry.get("name"), "name", limits.NAME_LETTERS)))


def parse_map(text: str, name: str) -> dict[str, Any]:
    """Check a map's file, and return the map as a record stores it."""
    rows = drawing_in(text)
    read_drawing(rows)
    return {"name": name, "rows": [each for row in rows for each in row.split("\n") if each]}


def drawing_of(land: Bitboard, shallows: Mapping[int, Bitboard] | None = None) -> list[str]:
    """The rows of a drawing of these hexes. `shallows` has those that become land in each later season."""
    marks = {(at.column, at.r): "o" for at in hexes(land)}
    for season, area in (shallows or {}).items():
        marks |= {(at.column, at.r): str(season) for at in hexes(area)}
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    return ["".join(marks.get((x, r), " " if (x - r) % 2 else ".") for x in columns).rstrip() for r in rows]


def map_files() -> dict[str, Path]:
    return content_files("maps", ".txt")


def load_map(name: str) -> dict[str, Any]:
    path = find(name, map_files(), "map")
    with error_context(path):
        text = read_text(path, limits.MAP_BYTES)
        return parse_map(text, _name(text, path.stem))


def _name(text: str, stem: str) -> str:
    """The name on the first line, or else the file's. A comment may add capitals and signs to the file's."""
    if name := sanitize(split_name(text)[0]):
        return name
    title = sanitize(text.partition("\n")[0].partition("#")[2])[: limits.NAME_LETTERS].strip()
    same = title and re.findall(r"\w+", title.lower()) == re.findall(r"\w+", stem.lower())
    return title if same else titled(stem)
