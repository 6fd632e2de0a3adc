"""Flat pictures of maps and pieces, for cards, scores, the set-up and the workshop."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from privet.games.hexes.gui.scene import plants
from privet.games.hexes.gui.scene.island import LAGOON, SAND
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.maps.shaped import ShapedMap
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.grid import Bitboard, Hex, hex_at, iter_bits
from privet.gui.scene.surfaces import LodMesh
from privet.gui.toolkit.geometry import Point, Rect
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite, plain_sprite
from privet.gui.toolkit.theme import BLACK, CLEAR, GOLD, blend, rgb

LAND, WATER = Sprite("hexagon", rgb("8cb35c")), Sprite("hexagon", rgb("2a6f8e"))
OFFERED, RIVAL = Sprite("hexagon", GOLD), Sprite("hexagon", rgb("5cbcf0"))
_SHALLOWS = ("a6e0d2", "7fcbc8", "62b5be", "4fa2b4", "4392aa", "3a84a0", "327896")  # for seasons 2 to 8
LARGEST = 34  # from a hex's centre to a corner
_SHORE = ((LAGOON, 1.42), (SAND, 1.2))  # in widths of a tile
_DIE = 0.44  # as a share of the picture's width
_SUPERSAMPLING = 3  # Pillow draws polygons with hard edges


def centre(at: Hex, origin: Point = (0, 0), radius: float = 1) -> Point:
    return origin[0] + math.sqrt(3) * radius * (at.q + at.r / 2), origin[1] + 1.5 * radius * at.r


def tiles(rect: Rect, area: Bitboard, margin: float = 1) -> dict[Bitboard, Rect]:
    """Return a square for each hex, such that all fit with a margin. The margin is in hex radii."""
    points = {single: centre(hex_at(single)) for single in iter_bits(area)}
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points.values(), strict=True))
    size = min(LARGEST, rect.w / (right - left + 2 + margin), rect.h / (bottom - top + 2 + margin))
    x0, y0 = rect.centre[0] - size * (left + right) / 2, rect.centre[1] - size * (top + bottom) / 2
    return {at: Rect.around((x0 + size * x, y0 + size * y), size * 1.92) for at, (x, y) in points.items()}


def island(ui: LayoutFrame, land: Mapping[Rect, Sprite]) -> None:
    for colour, size in _SHORE:
        for place in land:
            ui.box(Rect.around(place.centre, size * place.w), colour, size * place.w / 2)
    for place, tile in land.items():
        ui.sprite(place, tile)


def shaped_map(ui: LayoutFrame, places: Mapping[Bitboard, Rect], shape: ShapedMap) -> None:
    """Draw a map's land and its shallows, which are darker the later they dry."""
    shallows = 0
    for season, area in shape.shallows:
        shallows |= area
        for at in iter_bits(area):
            ui.sprite(places[at], Sprite("hexagon", rgb(_SHALLOWS[season - 2])))
    island(ui, {places[at]: LAND for at in iter_bits(shape.land & ~shallows)})


@dataclass(frozen=True)
class TopView:
    """Paints a mesh as it looks from straight above, on a square as wide as a hex is high."""

    mesh: LodMesh

    def __call__(self, size: int) -> Image.Image:
        points, colours, shades, triangles = self.mesh.fine
        half = size * _SUPERSAMPLING / 2
        corners = half + half * self.mesh.size * points[triangles, :2] * (1, -1)
        lit = colours[triangles[:, 2], :3] * shades[triangles].mean(axis=1, keepdims=True)
        fills = np.clip(255 * lit, 0, 255).astype(int).tolist()
        picture = Image.new("RGBA", (size * _SUPERSAMPLING,) * 2)
        draw = ImageDraw.Draw(picture)
        for index in points[triangles, 2].mean(axis=1).argsort(kind="stable"):
            draw.polygon(corners[index].ravel().tolist(), tuple(fills[index]))
        return picture.reduce(_SUPERSAMPLING)


def _sprite(mesh: LodMesh) -> Sprite:
    return Sprite("plant", CLEAR, painter=TopView(mesh))


def flower(style: PieceStyle, owner: int) -> Sprite:
    return _sprite(plants.flower(style.petal(Piece(6, owner))))


def draw_piece(ui: LayoutFrame, rect: Rect, piece: Piece, style: PieceStyle) -> None:
    """Draw a thicket, or a die in its plant."""
    if not piece.number:
        ui.sprite(rect, _sprite(plants.thicket(0)))
        return
    ui.sprite(rect, _sprite(plants.plant(piece.number, style.petal(piece))))
    colour, face = style.die(piece), Rect.around(rect.centre, _DIE * rect.w).moved(0, -0.015 * rect.w)
    side = face._replace(h=1.1 * face.h).inset(-0.8)
    ui.box(side, blend(colour, BLACK, 0.55), 0.22 * face.w)
    ui.sprite(face, plain_sprite("tile", colour, str(piece.number)))
