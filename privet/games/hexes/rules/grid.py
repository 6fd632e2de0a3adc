"""Hexes, and sets of them.

A set of hexes is a `Bitboard`: an integer with one bit per hex. A rule about every die on the map is
then a few shifts and masks, which lets the computer players look ahead with the real rules.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from privet.core.limits import MAP_RADIUS

Bitboard = int
DIRECTIONS = {"e": (1, 0), "ne": (1, -1), "nw": (0, -1), "w": (-1, 0), "sw": (-1, 1), "se": (0, 1)}
OPPOSITE = {"e": "w", "ne": "sw", "nw": "se", "w": "e", "sw": "ne", "se": "nw"}
_WIDTH = 2 * MAP_RADIUS + 2  # a spare column keeps one row's end from touching the next row's start
_SHIFTS = {name: dq + _WIDTH * dr for name, (dq, dr) in DIRECTIONS.items()}


class Hex(NamedTuple):
    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"

    @property
    def distance(self) -> int:
        """Steps from the centre."""
        return max(abs(self.q), abs(self.r), abs(self.q + self.r))

    @property
    def column(self) -> int:
        """How far east of the centre it is drawn, in half hexes."""
        return 2 * self.q + self.r

    @property
    def area(self) -> Bitboard:
        """A bitboard of this hex alone, which is empty if the hex lies outside the largest map."""
        return _AREAS.get(self, 0)


_SQUARE = (Hex(q, r) for r, q in product(range(-MAP_RADIUS, MAP_RADIUS + 1), repeat=2))
_AREAS = {
    at: 1 << at.q + MAP_RADIUS + _WIDTH * (at.r + MAP_RADIUS) for at in _SQUARE if at.distance <= MAP_RADIUS
}


def bitboard_of(hexes: Iterable[Hex]) -> Bitboard:
    return sum({each.area for each in hexes})


def iter_bits(area: Bitboard) -> Iterator[Bitboard]:
    """Yield a bitboard for each hex of the area, row by row from the north-west."""
    while area:
        lowest = area & -area
        yield lowest
        area ^= lowest


@cache
def hex_at(single: Bitboard) -> Hex:
    r, q = divmod(single.bit_length() - 1, _WIDTH)
    return Hex(q - MAP_RADIUS, r - MAP_RADIUS)


def hexes(area: Bitboard) -> list[Hex]:
    return [hex_at(single) for single in iter_bits(area)]


@cache
def hexagon(radius: int) -> Bitboard:
    span = range(-radius, radius + 1)
    return bitboard_of(Hex(q, r) for q in span for r in span if Hex(q, r).distance <= radius)


WORLD = hexagon(MAP_RADIUS)


@lru_cache(maxsize=16)
def hex_names(land: Bitboard) -> dict[Hex, str]:
    """Each hex's name for people. Columns are lettered from the west, and rows numbered from the north.

    A column zigzags, because every other row is drawn half a hex further east.
    """
    spots = hexes(land)
    west, north = min(at.column for at in spots), min(at.r for at in spots)
    return {at: f"{ascii_uppercase[(at.column - west) // 2]}{at.r - north + 1}" for at in spots}


def step(area: Bitboard, direction: str) -> Bitboard:
    shift = _SHIFTS[direction]
    return (area << shift if shift > 0 else area >> -shift) & WORLD


def neighbours(area: Bitboard) -> Bitboard:
    """The hexes that touch at least one hex of the area."""
    west, east = area | area >> 1, area | area << 1
    return (area >> 1 | area << 1 | west << _WIDTH | east >> _WIDTH) & WORLD


def inland(land: Bitboard) -> Bitboard:
    """The hexes of the land that are not on its coast."""
    return land & beside_at_least(6, land)


def connected_parts(area: Bitboard) -> list[Bitboard]:
    parts = []
    while area:
        part = area & -area
        while more := neighbours(part) & area & ~part:
            part |= more
        parts.append(part)
        area &= ~part
    return parts


def beside_at_least(count: int, area: Bitboard) -> Bitboard:
    """The hexes that touch `count` or more hexes of the area, for a count from 1 to 6."""
    a, b, c = area << 1, area << _WIDTH, area << _WIDTH - 1
    d, e, f = area >> 1, area >> _WIDTH, area >> _WIDTH - 1
    # Count the neighbours on three sides and on the other three separately, then combine the counts.
    one, two, three = a | b | c, a & b | c & (a | b), a & b & c
    other_one, other_two, other_three = d | e | f, d & e | f & (d | e), d & e & f
    match count:
        case 1:
            reached = one | other_one
        case 2:
            reached = two | other_two | one & other_one
        case 3:
            reached = three | other_three | two & other_one | one & other_two
        case 4:
            reached = three & other_one | one & other_three | two & other_two
        case 5:
            reached = three & other_two | two & other_three
        case _:
            reached = three & other_three
    return reached & WORLD
