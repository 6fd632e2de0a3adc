"""Small pictures (faces, dice and players' emblems), described by value so that they can be cached."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from privet.core.people import assign_colours
from privet.core.record import Player
from privet.gui.toolkit import theme
from privet.gui.toolkit.theme import Colour, Palette, blend, ink_on, luminance

SYMBOLS = ("circle", "triangle", "star", "diamond", "square", "cross")  # by colour


class Sprite(NamedTuple):
    shape: str
    ground: Colour
    text: str = ""
    ink: Colour = theme.CLEAR
    symbol: str = ""
    rim: Colour = theme.CLEAR
    body: Colour = theme.CLEAR  # with this, the sprite is set into the side of a cube of this colour
    rim_size: float = 0.08  # as a share of the way to the middle
    text_size: float = 0.76  # as a share of the shape
    emblem: str = ""  # a silhouette in the middle, in ink
    painter: Callable[[int], Image.Image] | None = None  # paints the whole sprite in RGBA, given its size


def plain_sprite(shape: str, ground: Colour, text: str = "") -> Sprite:
    return Sprite(shape, ground, text, ink_on(ground))


def number_sprite(palette: Palette, number: int) -> Sprite:
    return plain_sprite("tile", palette.dice[number], str(number))


_DIMMEST_LINE = 0.2  # luminance


class Look(NamedTuple):
    """A player's colour and emblem."""

    hue: str  # the colour's name
    emblem: str  # also the name of a sprite shape, which draws the bare silhouette

    @property
    def colour(self) -> Colour:
        return theme.PLAYER_COLOURS[self.hue]

    @property
    def line(self) -> Colour:
        """The colour, light enough for a thin line on a dark panel."""
        return (
            blend(self.colour, theme.WHITE, 0.25) if luminance(self.colour) < _DIMMEST_LINE else self.colour
        )

    @property
    def sprite(self) -> Sprite:
        """The emblem on a disc of the colour."""
        return Sprite("circle", self.colour, ink=ink_on(self.colour), rim=theme.INK, emblem=self.emblem)


def looks_of(players: Sequence[Player]) -> tuple[Look, ...]:
    """Each player's colour and emblem. No two are alike, even if the record says so."""
    return tuple(Look(player.colour or "", player.emblem or "") for player in assign_colours(players))
