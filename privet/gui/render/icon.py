"""Painting the program's icon."""

from PIL import Image, ImageDraw

from privet.gui.render.silhouettes import BLADE, turned
from privet.gui.toolkit.geometry import between
from privet.gui.toolkit.text.bundled_font import font
from privet.gui.toolkit.theme import CREAM, FELT, LEAF, Colour, blend

_OVERSAMPLE = 3  # paint this many times larger and shrink, since Pillow does not smooth polygons
_READABLE = 48  # the smallest icon, in pixels, that carries the name
_DEEP = FELT.panel
_HALF = BLADE[: len(BLADE) // 2 + 1 : 4]


def _levels(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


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
