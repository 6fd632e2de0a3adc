"""The flat things that the renderer can draw."""

from typing import NamedTuple

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Colour


class Box(NamedTuple):
    rect: Rect
    clip: Rect
    fill: Colour
    radius: float
    outline: float  # draw only a line this wide, inside the edge
    blur: float
    angle: float


class Text(NamedTuple):
    rect: Rect
    clip: Rect
    text: str
    size: int  # in pixels
    bold: bool
    colour: Colour


class DrawSprite(NamedTuple):
    rect: Rect
    clip: Rect
    sprite: Sprite
    size: int  # in pixels, at which it is painted
    opacity: float


Mark = Box | Text | DrawSprite
