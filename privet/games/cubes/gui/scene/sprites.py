"""The pictures of faces, and of the marks that go on them."""

from functools import cache

import numpy as np
from PIL import Image

from privet.games.cubes.rules.pieces import FACES, Face
from privet.gui.scene.model import SHADOW
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import HAIR
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import SYMBOLS, Sprite
from privet.gui.toolkit.theme import BLACK, CLEAR, GOLD, INK, WHITE, Colour, Palette, blend, ink_on, rgb

IVORY, ALARM = rgb("fff7e4"), rgb("ff7a66")
# It stands in for a face that another cube hides, when the deal or a lift would show it.
BLANK_SIDE = Sprite("tile", rgb("d9c49b"), ink=rgb("a88d5c"), body=IVORY, emblem="sprig")
TICK = Sprite("circle", GOLD, "✓", INK, rim=INK, rim_size=0.14, text_size=0.84)
STAR = Sprite("star", GOLD, rim=INK, rim_size=0.16)
WARNING = Sprite("circle", ALARM, "!", INK, rim=INK, rim_size=0.14, text_size=0.86)
CROSS = Sprite("circle", WHITE, "×", INK, rim=INK, rim_size=0.14, text_size=0.9)
_ROUNDING = 0.18  # of a face's corners, as a share of its width


@cache
def face_sprite(palette: Palette, face: Face | None) -> Sprite:
    """None gives a question mark."""
    if face is None:
        return Sprite("tile", palette.raised, "?", palette.muted)
    ground = palette.faces[face.colour]
    return Sprite("tile", ground, str(face.digit), ink_on(ground), SYMBOLS[face.colour])


@cache
def side_sprite(palette: Palette, face: Face | None) -> Sprite:
    """The whole side of a cube, with the face set into it."""
    return face_sprite(palette, face)._replace(body=IVORY)


@cache
def cube_sprites(palette: Palette) -> tuple[Sprite, ...]:
    """Every sprite that a model of cubes may use."""
    return SHADOW, BLANK_SIDE, *(side_sprite(palette, face) for face in (None, *FACES.values()))


def socket_sprite(palette: Palette, face: Face) -> Sprite:
    """The empty place where a cube with this face would go."""
    symbol, rim = SYMBOLS[face.colour], palette.faces[face.colour]
    ground = blend(BLACK, rim, 0.2)
    return Sprite("tile", ground, str(face.digit), blend(rim, WHITE, 0.7), symbol, rim, rim_size=0.12)


def _paint_rays(size: int) -> Image.Image:
    y, x = np.mgrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j]
    fade = np.clip(1 - np.hypot(x, y), 0, 1)
    rays = np.clip(0.5 + 3 * np.cos(14 * np.arctan2(y, x)), 0, 1)
    picture = Image.new("RGBA", (size, size), (255, 222, 130))
    picture.putalpha(Image.fromarray((255 * fade * (fade + (1 - fade) * rays * 0.8)).astype(np.uint8)))
    return picture


RAYS = Sprite("rays", CLEAR, painter=_paint_rays)


def ring(ui: LayoutFrame, face: Rect, colour: Colour, gap: float = 2.5, width: float = HAIR) -> None:
    ui.box(face.inset(-gap), colour, face.h * _ROUNDING + gap, outline=width)


def badge(ui: LayoutFrame, face: Rect, sprite: Sprite = TICK) -> None:
    """Put a mark on a face's top right corner, clear of the digit."""
    corner = face.inset(face.w * 0.07)
    ui.sprite(Rect.around((corner.right, corner.y), face.w * 0.48), sprite)
