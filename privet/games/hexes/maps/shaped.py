"""Shaped maps, drawn in text: `o` is land, `.` is water, and each row is half a hex off the last."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import content_files, find, read_text
from privet.games.hexes.maps.map_file import drawing_in
from privet.games.hexes.rules.grid import Bitboard, Hex, bitboard_of, hexes
from privet.i18n.formatting import quoted, sanitize, titled
from privet.i18n.language import N_

SIZES = {N_("Tight"): 4, N_("Standard"): 5, N_("Roomy"): 6, N_("Spacious"): 8}
FEWEST_HEXES = 19
_SPAN = 2 * limits.MAP_RADIUS + 1


class ShapedMap(NamedTuple):
    name: str
    land: Bitboard


def land_of(rows: list[str]) -> Bitboard:
    """The land in a drawing, centred on 0,0. Errors count its entries from 1, as lines."""
    drawn: list[Hex] = []
    stagger, r = None, 0
    for line, row in ((line, row) for line, some in enumerate(rows, 1) for row in some.split("\n")):
        marks = [(column, mark) for column, mark in enumerate(row.partition("#")[0]) if not mark.isspace()]
        for column, mark in marks:
            with error_context(f"line {line}, column {column + 1}"):
                if mark not in "oO.":
                    raise Malformed(f"{quoted(mark)} is neither land (o) nor water (.)")
                stagger = (column - r) % 2 if stagger is None else stagger
                if (column - r) % 2 != stagger:
                    raise Malformed("hexes stand two columns apart, and each row is one column off the last")
                if len(drawn) > _SPAN**2:
                    raise Malformed(f"the map is larger than a hexagon of radius {limits.MAP_RADIUS}")
            if mark != ".":
                drawn.append(Hex((column - r) // 2, r))
        r += bool(marks)
    if len(drawn) < FEWEST_HEXES:
        raise Malformed(f"a map needs at least {FEWEST_HEXES} hexes of land, but this has {len(drawn)}")
    return bitboard_of(_centred(drawn))


def _centred(drawn: list[Hex]) -> list[Hex]:
    q, r = ((min(axis) + max(axis)) // 2 for axis in zip(*drawn, strict=True))
    shifts = sorted((Hex(dq, dr) for dq in range(-5, 6) for dr in range(-5, 6)), key=lambda at: at.distance)
    for shift in shifts:
        moved = [Hex(each.q - q + shift.q, each.r - r + shift.r) for each in drawn]
        if all(each.distance <= limits.MAP_RADIUS for each in moved):
            return moved
    raise Malformed(f"the map is larger than a hexagon of radius {limits.MAP_RADIUS}")


def read_shape(value: object) -> ShapedMap:
    entry = checks.mapping(value, "it", ("name", "rows"))
    rows = [checks.text(row, "a row", 1000) for row in checks.sequence(entry.get("rows"), "rows", 1, 1000)]
    return ShapedMap(sanitize(checks.text(entry.get("name"), "name", limits.NAME_LETTERS)), land_of(rows))


def parse_map(text: str, name: str) -> dict[str, Any]:
    """A map's file, checked, as the record stores it."""
    rows = drawing_in(text)
    land_of(rows)
    return {"name": name, "rows": [each for row in rows for each in row.split("\n") if each]}


def drawing_of(land: Bitboard) -> list[str]:
    """The rows of a drawing of this land."""
    places = {(2 * at.q + at.r, at.r) for at in hexes(land)}
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))
    return [
        "".join("o" if (x, r) in places else " ."[(x - r) % 2 == 0] for x in columns).rstrip() for r in rows
    ]


def map_files() -> dict[str, Path]:
    return content_files("maps", ".txt")


def load_map(name: str) -> dict[str, Any]:
    path = find(name, map_files(), "map")
    with error_context(path):
        text = read_text(path, limits.MAP_BYTES)
        return parse_map(text, _name(text, path.stem))


def _name(text: str, stem: str) -> str:
    """A file's name has no capitals or signs. The painter keeps them in a comment on the first line."""
    title = sanitize(text.partition("\n")[0].partition("#")[2])[: limits.NAME_LETTERS].strip()
    same = title and re.findall(r"\w+", title.lower()) == re.findall(r"\w+", stem.lower())
    return title if same else titled(stem)
