"""Flat pictures of the plants and thickets, for cards and panels."""

import math

from privet.games.hexes.gui.scene.plants import BLOSSOM
from privet.games.hexes.rules.board import Piece
from privet.gui.toolkit.geometry import Point, Rect, between
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import number_sprite
from privet.gui.toolkit.theme import BLACK, INK, Colour, blend, faded, rgb

_YOUNG, _LEAF, _DEEP, _BUD = map(rgb, ("8cc63f", "3f9a3c", "1f6b35", "f2779a"))
_CORNERS, _SIDES = tuple(range(30, 390, 60)), tuple(range(0, 360, 60))
# For each number, whorls from the back: colour, directions, then distance, size and roundness in widths.
_WHORLS: dict[int, tuple[tuple[Colour, tuple[int, ...], float, float, float], ...]] = {
    0: ((rgb("16452a"), _SIDES, 0.22, 0.4, 0.4), (rgb("2f7040"), _CORNERS, 0.13, 0.28, 0.4)),
    1: ((_YOUNG, (-62, -118), 0.35, 0.19, 0.4),),
    2: ((_YOUNG, (0, 90, 180, 270), 0.28, 0.27, 0.22),),
    3: ((_LEAF, _CORNERS, 0.32, 0.24, 0.14),),
    4: ((_DEEP, (35, 145, 215, 325), 0.3, 0.27, 0.2), (_LEAF, (0, 180), 0.29, 0.29, 0.2)),
    5: ((_DEEP, _SIDES, 0.29, 0.28, 0.2), (_BUD, _CORNERS, 0.39, 0.16, 0.5)),
    6: (
        (blend(BLOSSOM, _BUD, 0.75), tuple(range(0, 360, 45)), 0.34, 0.31, 0.5),
        (BLOSSOM, tuple(range(22, 382, 45)), 0.28, 0.25, 0.5),
    ),
}
_DIE, _PRUNED = 0.52, 0.74


def plant(ui: LayoutFrame, centre: Point, width: float, piece: Piece, pruned: bool = False) -> None:
    """It is `pruned` where the colour of the ground means something."""
    (x, y), spread = centre, width * (_PRUNED if pruned else 1)
    for colour, directions, distance, size, roundness in _WHORLS[piece.number]:
        for angle in map(math.radians, directions):
            place = x + distance * spread * math.cos(angle), y + distance * spread * math.sin(angle)
            leaf = Rect.around(place, size * spread)
            ui.box(leaf, colour, roundness * leaf.w, angle=angle + math.pi / 4)
    if piece.number:
        die = Rect.around(centre, _DIE * width)
        ui.box(die.inset(-0.8).moved(0, 0.8), faded(BLACK, 0.55), die.w * 0.22)
        ui.sprite(die, number_sprite(ui.palette, piece.number))


def arrow(ui: LayoutFrame, start: Point, end: Point) -> None:
    """From the middle of one hex to that of another."""
    (x, y), length = end, math.dist(start, end)
    back = math.atan2(start[1] - y, start[0] - x)
    barbs = [
        (x + 0.25 * length * math.cos(a), y + 0.25 * length * math.sin(a)) for a in (back - 0.6, back + 0.6)
    ]
    for tail in (between(start, end, 0.42), *barbs):
        ui.stroke(tail, end, INK, length / 14)
