"""Each player's colour and emblem, which go with them on every screen."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.core.people import assign_colours
from privet.core.record import Player
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import INK, PLAYER_COLOURS, WHITE, Colour, blend, ink_on, luminance

_DIMMEST_LINE = 0.2  # luminance


class Look(NamedTuple):
    hue: str  # the colour's name
    emblem: str  # also a shape, for a token that is the bare silhouette

    @property
    def colour(self) -> Colour:
        return PLAYER_COLOURS[self.hue]

    @property
    def line(self) -> Colour:
        """The colour, light enough for a thin line on a dark panel."""
        return blend(self.colour, WHITE, 0.25) if luminance(self.colour) < _DIMMEST_LINE else self.colour

    @property
    def sprite(self) -> Sprite:
        """The emblem on a disc of the colour."""
        return Sprite("circle", self.colour, ink=ink_on(self.colour), rim=INK, emblem=self.emblem)


def looks_of(players: Sequence[Player]) -> tuple[Look, ...]:
    """No two seats share a colour or an emblem, whatever the record says."""
    return tuple(Look(player.colour or "", player.emblem or "") for player in assign_colours(players))
