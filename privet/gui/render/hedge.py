"""Painting the hedge and the program's icon."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from privet.core.rng import Rng
from privet.gui.render.silhouettes import BLADE, Outline, oval, turned
from privet.gui.toolkit.geometry import between
from privet.gui.toolkit.motif import HEDGE_TILES
from privet.gui.toolkit.text.bundled_font import font
from privet.gui.toolkit.theme import CREAM, FELT, LEAF, Colour, blend

_OVERSAMPLE = 3  # paint this many times larger and shrink, since Pillow does not smooth polygons
_READABLE = 48  # the smallest icon, in pixels, that carries the name
_DEEP = FELT.panel
_LEAF, _HALF = BLADE[::4], BLADE[: len(BLADE) // 2 + 1 : 4]
# From the back: how far down each row of leaves is, and its share of the light.
_ROWS = ((0.34, 0.1), (0.48, 0.17), (0.62, 0.26), (0.78, 0.36), (0.96, 0.28))


def _levels(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


@lru_cache(maxsize=2)
def _strip(size: int, tiles: int) -> Image.Image:
    """A strip of hedge that repeats without a seam, with premultiplied alpha."""
    unit, rng = size * _OVERSAMPLE, Rng("hedge").fraction
    picture = Image.new("RGBa", (unit * tiles, unit))
    draw = ImageDraw.Draw(picture)

    def paint(outline: Outline, colour: Colour) -> None:
        for lap in (-tiles, 0, tiles):
            draw.polygon([((x + lap) * unit, y * unit) for x, y in outline], _levels(colour))

    paint([(0, 0.55), (tiles, 0.55), (tiles, 1), (0, 1)], _DEEP)
    for depth, light in _ROWS:
        for step in Rng("hedge", depth).shuffled(range(tiles * 6)):
            x = (step + rng()) / 6
            y = depth + 0.05 * math.sin(x * math.tau * 3 / tiles) + 0.12 * (rng() - 0.5)
            place = 130 * (rng() - 0.5), x, y, 0.15 + 0.06 * rng()
            shade = light * (0.75 + 0.5 * rng())
            paint(turned(_LEAF, *place), blend(_DEEP, LEAF, shade))
            paint(turned(_HALF, *place), blend(_DEEP, LEAF, shade * 1.3))
    for cluster in range(tiles * 3 // 4):  # privet flowers in small white sprays
        x, y = (cluster + rng() * 0.7) * 4 / 3 + 0.2, 0.5 + 0.25 * rng()
        for dx, dy in ((0, -0.07), (-0.045, 0), (0.045, -0.01), (0, 0.055)):
            paint(oval(x + dx, y + dy, 0.024), blend(_DEEP, CREAM, 0.8))
    return picture.reduce(_OVERSAMPLE)


def paint_hedge(tile: int, size: int) -> Image.Image:
    return _strip(size, HEDGE_TILES).crop((tile * size, 0, (tile + 1) * size, size))


def paint_icon(size: int) -> Image.Image:
    """A cube that rises out of the hedge."""
    side = size * _OVERSAMPLE
    picture, mask = Image.new("RGBA", (side, side), _levels(FELT.felt)), Image.new("L", (side, side))
    draw, centre = ImageDraw.Draw(picture), (side * 0.5, side * 0.4)
    corners = [turned([(0, -0.34)], 60 * at, *centre, side)[0] for at in range(6)]
    for first, colour, ivory in ((5, 2, "#fffaf0"), (1, 4, "#cfc8b8"), (3, 0, "#e9e2d2")):
        face = [centre, *(corners[(first + step) % 6] for step in range(3))]
        middle = between(centre, face[2], 0.5)
        draw.polygon(face, ivory)
        draw.polygon([between(middle, corner, 0.74) for corner in face], _levels(FELT.faces[colour]))
    for depth, light, count in ((0.71, 0.65, 7), (0.82, 0.3, 6), (0.97, 0.2, 6)):
        for at in range(count):
            across = (at + 0.5) / count
            place = (
                70 * (across - 0.5),
                across * side,
                (depth - 0.3 * (across - 0.5) ** 2) * side,
                side * 0.16,
            )
            draw.polygon(turned(BLADE, *place), _levels(blend(_DEEP, LEAF, light)))
            draw.polygon(turned(_HALF, *place), _levels(blend(_DEEP, LEAF, light * 1.3)))
    if size >= _READABLE:
        draw.text(
            (side / 2, side * 0.92), "Privet", _levels(CREAM), font(round(side * 0.25), True), anchor="ms"
        )
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, side - 1, side - 1), side * 0.2, 255)
    picture.putalpha(mask)
    return picture.reduce(_OVERSAMPLE)
