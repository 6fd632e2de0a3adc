"""Privet from Python. Only what docs/api.md lists is public; the rest of the package may change."""

from collections.abc import Mapping, Sequence
from typing import Any

from privet.core import checks
from privet.core.errors import Illegal, Malformed, PrivetError
from privet.core.match import Match
from privet.core.record import LEVELS
from privet.games import deal, game_called, load, seated
from privet.referee.simulation import Bot, play_out
from privet.referee.simulation import computer as _computer

__all__ = ["LEVELS", "Illegal", "Malformed", "PrivetError", "computer", "load", "play"]


def computer(level: str, game: str = "privet") -> Bot:
    """One of our players, as a function from a view to a move."""
    return _computer(game_called(game).name, checks.one_of(level, "level", LEVELS))


def play(
    players: Sequence[str | Bot],
    game: str = "privet",
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Match[Any]:
    """Play a whole game. Each player is a level, or a function from a view to a move."""
    bots = [computer(player, game) if isinstance(player, str) else player for player in players]
    kinds = [player if isinstance(player, str) else "human" for player in players]
    match = deal(game, seated(game, kinds), rules, seed, first)
    play_out(match, bots)
    return match
