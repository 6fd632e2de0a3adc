"""Each player's colour and emblem, which go with them on every screen."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.core.looks import COLOURS, EMBLEMS
from privet.core.record import Player
from privet.ui.theme import INK, PLAYER_COLOURS, WHITE, Colour, blend, ink_on, luminance
from privet.ui.tokens import Token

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
    def token(self) -> Token:
        """The emblem on a disc of the colour."""
        return Token("circle", self.colour, ink=ink_on(self.colour), rim=INK, emblem=self.emblem)


def looks_of(players: Sequence[Player]) -> tuple[Look, ...]:
    """No two seats share a colour or an emblem, whatever the record says."""
    hues = _shared_out([player.colour for player in players], COLOURS)
    emblems = _shared_out([player.emblem for player in players], EMBLEMS)
    return tuple(map(Look, hues, emblems))


def _shared_out(wishes: Sequence[str | None], stock: Sequence[str]) -> list[str]:
    """The first to wish for a thing has it. The others get their seat's, or else any that is left."""
    given = [wish if wish and wish not in wishes[:seat] else "" for seat, wish in enumerate(wishes)]
    given = [own or (stock[seat] if stock[seat] not in given else "") for seat, own in enumerate(given)]
    left = (each for each in stock if each not in given)
    return [own or next(left) for own in given]
