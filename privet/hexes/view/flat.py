"""A map seen flat, on cards, in the set-up and in the workshop."""

import math

from privet.hexes.grid import Area, Hex, hex_at, singles
from privet.ui.geometry import Point, Rect
from privet.ui.theme import GOLD, rgb
from privet.ui.tokens import Token

LAND, WATER = Token("hexagon", rgb("8cb35c")), Token("hexagon", rgb("1f607c"))
OFFERED, RIVAL = Token("hexagon", GOLD), Token("hexagon", rgb("5cbcf0"))
_LARGEST = 34  # from a hex's centre to a corner


def centre(at: Hex, origin: Point = (0, 0), radius: float = 1) -> Point:
    return origin[0] + math.sqrt(3) * radius * (at.q + at.r / 2), origin[1] + 1.5 * radius * at.r


def tiles(rect: Rect, area: Area) -> dict[Area, Rect]:
    """A square for each hex, such that all of them fit."""
    points = {single: centre(hex_at(single)) for single in singles(area)}
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points.values(), strict=True))
    size = min(_LARGEST, rect.w / (right - left + 2), rect.h / (bottom - top + 2))
    x0, y0 = rect.centre[0] - size * (left + right) / 2, rect.centre[1] - size * (top + bottom) / 2
    return {at: Rect.around((x0 + size * x, y0 + size * y), size * 1.92) for at, (x, y) in points.items()}
