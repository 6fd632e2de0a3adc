"""How long a game is, which is a matter of its map and its blocks."""

from typing import Any

from privet.games.hexes.rules.grid import Bitboard
from privet.games.hexes.rules.options import DEFAULTS, OPTIONS, Rules

_SUITABLE = 0.38  # blocks for each hex, as in the printed game
_CRAMPED = 0.6
# By the number of players: the radius and the blocks with which `normal` takes about 30 cards.
_SHORT = {1: (4, 12), 2: (5, 30), 3: (6, 42), 4: (7, 55)}
# Medians for `normal`, by the number of players; the docs have the methods.
USUAL_CARDS = {"short": {1: 30, 2: 33, 3: 30, 4: 30}, "full": {1: 133, 2: 67, 3: 51, 4: 47}}


def lengths(players: int) -> dict[str, dict[str, Any]]:
    """The rules that make each length."""
    radius, blocks = _SHORT[players]
    full = {name: DEFAULTS[players].get(name, OPTIONS[name].default) for name in ("radius", "blocks")}
    return {"short": {"radius": radius, "blocks": blocks}, "full": full}


def suitable_blocks(land: Bitboard) -> int:
    return max(5, 5 * round(_SUITABLE * land.bit_count() / 5))


def can_finish(rules: Rules) -> bool:
    """Whether the map holds every block, and the die that finds none left."""
    return rules.blocks < rules.land.bit_count()


def is_cramped(rules: Rules) -> bool:
    return rules.blocks > _CRAMPED * rules.land.bit_count()
