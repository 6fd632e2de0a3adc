"""The emblems, as lists of outlines in a square from -1 to 1, with y downwards."""

import math
from itertools import pairwise
from typing import NamedTuple

from privet.gui.toolkit.geometry import Point, between

Outline = list[Point]
_STEPS = 40


class Cut(NamedTuple):
    """An outline that erases from those before it."""

    outline: Outline


def turned(outline: Outline, degrees: float, x: float = 0, y: float = 0, size: float = 1) -> Outline:
    cosine, sine = (size * each(math.radians(degrees)) for each in (math.cos, math.sin))
    return [(x + px * cosine - py * sine, y + px * sine + py * cosine) for px, py in outline]


def oval(x: float, y: float, wide: float, tall: float | None = None, degrees: float = 0) -> Outline:
    angles = (math.tau * step / _STEPS for step in range(_STEPS))
    return turned([(wide * math.cos(a), (tall or wide) * math.sin(a)) for a in angles], degrees, x, y)


def curve(*points: Point) -> Outline:
    """A Bézier curve."""

    def at(share: float) -> Point:
        level = list(points)
        while len(level) > 1:
            level = [between(start, end, share) for start, end in pairwise(level)]
        return level[0]

    return [at(step / _STEPS) for step in range(_STEPS + 1)]


def mirrored(half: Outline) -> Outline:
    return half + [(-x, y) for x, y in reversed(half)]


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


BLADE = mirrored(curve((0, -1), (0.62, -0.45), (0.8, 0.6), (0, 0.85)))  # a leaf, point upwards
_BOTH = (-1, 1)
SILHOUETTES: dict[str, list[Outline | Cut]] = {
    "leaf": [
        turned(BLADE, 40, 0.06, -0.08, 1.15),
        turned(_box(-0.07, 0.7, 0.07, 1.2), 40, 0.06, -0.08),
        Cut(turned([(0, -0.6), (0.07, 0.66), (-0.07, 0.66)], 40, 0.06, -0.08)),
    ],
    "sprig": [turned(BLADE, -42, -0.42, 0.4, 0.58), turned(BLADE, 36, 0.42, 0.12, 0.82)],
    "wreath": [
        [(side * x, y) for x, y in turned(turned(BLADE, 90 - lean, 0, out, 0.15), degrees)]
        for side in _BOTH
        for degrees in range(12, 150, 22)
        for out, lean in ((0.94, 150), (0.76, 210))
    ],
    "drop": [mirrored(curve((0, -1.05), (0.2, -0.55), (0.68, -0.15), (0.68, 0.3))), oval(0, 0.3, 0.68)],
    "toadstool": [
        mirrored(curve((0, -0.92), (0.65, -0.92), (1.05, -0.25), (0.95, 0.12))),
        mirrored([(0.22, 0.1), *curve((0.26, 0.4), (0.45, 0.95), (0.3, 0.95), (0, 0.95))]),
        *(Cut(oval(*spot)) for spot in ((-0.48, -0.22, 0.15), (0, -0.55, 0.16), (0.48, -0.22, 0.15))),
    ],
    "moon": [oval(0.02, 0, 0.95), Cut(oval(0.46, -0.26, 0.78))],
    "flower": [
        *(turned(oval(0, -0.58, 0.35, 0.43), 72 * petal) for petal in range(5)),
        oval(0, 0, 0.4),
        Cut(oval(0, 0, 0.25)),
    ],
    "acorn": [
        mirrored(curve((0.62, -0.03), (0.66, 0.6), (0.3, 0.85), (0, 1.05))),
        mirrored(curve((0, -0.76), (0.55, -0.76), (0.85, -0.45), (0.8, -0.16))),
        [(-0.09, -0.7), (0, -1.05), (0.2, -1), (0.09, -0.7)],
    ],
    "butterfly": [
        *(oval(0.52 * side, -0.34, 0.38, 0.54, 38 * side) for side in _BOTH),
        *(oval(0.42 * side, 0.42, 0.29, 0.42, -35 * side) for side in _BOTH),
        oval(0, 0.05, 0.12, 0.55),
    ],
    "fish": [
        oval(-0.26, 0, 0.76, 0.52),
        [(0.3, 0), (0.98, -0.55), (0.82, 0), (0.98, 0.55)],
        Cut(oval(-0.58, -0.1, 0.12)),
    ],
    "snail": [
        [
            *curve((-1, 0.68), (-0.5, 0.35), (0.5, 0.5), (0.5, -0.1)),
            *curve((0.92, -0.1), (0.95, 0.7), (0.4, 0.68)),
        ],
        oval(0.71, -0.1, 0.21),
        *(turned(_box(-0.05, -0.6, 0.05, 0), degrees, 0.71, -0.1) for degrees in (-16, 20)),
        oval(-0.22, -0.1, 0.62),
        Cut(oval(-0.22, -0.1, 0.38)),
        oval(-0.17, -0.03, 0.27),
    ],
    "rabbit": [
        *(oval(0.3 * side, -0.48, 0.2, 0.58, 12 * side) for side in _BOTH),
        oval(0, 0.42, 0.66, 0.56),
        *(Cut(oval(0.26 * side, 0.32, 0.1)) for side in _BOTH),
        Cut([(-0.13, 0.55), (0.13, 0.55), (0, 0.72)]),
    ],
    "fox": [
        mirrored([(0.3, -0.42), (0.76, -0.88), (0.8, -0.15), (0.98, 0.2), (0.4, 0.55), (0, 1)]),
        *(Cut(oval(0.34 * side, 0.12, 0.18, 0.1, -30 * side)) for side in _BOTH),
    ],
    "owl": [
        mirrored([(0.3, -0.68), (0.72, -0.92), *curve((0.74, -0.4), (0.95, 0.6), (0.5, 0.98), (0, 0.98))]),
        *(Cut(oval(0.33 * side, -0.18, 0.29)) for side in _BOTH),
        *(oval(0.31 * side, -0.18, 0.13) for side in _BOTH),
        Cut([(-0.13, 0.16), (0.13, 0.16), (0, 0.48)]),
    ],
}
