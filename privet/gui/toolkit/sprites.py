"""The little pictures on cubes, dice and badges, described by value so that they can be cached."""

from typing import NamedTuple

from privet.gui.toolkit.theme import CLEAR, Colour, Palette, ink_on

SYMBOLS = ("circle", "triangle", "star", "diamond", "square", "cross")  # by colour


class Sprite(NamedTuple):
    shape: str
    ground: Colour
    text: str = ""
    ink: Colour = CLEAR
    symbol: str = ""
    rim: Colour = CLEAR
    body: Colour = CLEAR  # a rounded square behind the shape
    rim_size: float = 0.08  # as a share of the way to the middle
    text_size: float = 0.76  # as a share of the shape
    emblem: str = ""  # a silhouette in the middle, in ink


def plain_sprite(shape: str, ground: Colour, text: str = "") -> Sprite:
    return Sprite(shape, ground, text, ink_on(ground))


def number_sprite(palette: Palette, number: int) -> Sprite:
    return plain_sprite("tile", palette.dice[number], str(number))
