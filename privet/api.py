"""Privet from Python. Only what docs/api.md lists is public; the rest of the package may change."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from privet.core import checks
from privet.core.errors import Illegal, Malformed, PrivetError
from privet.core.game import Game, View
from privet.core.match import Match
from privet.core.record import LEVELS
from privet.games import DEFAULT, deal, game_called, load, seated
from privet.referee import jobs
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

__all__ = ["LEVELS", "Illegal", "Malformed", "PrivetError", "computer", "load", "play"]

# A caller knows which game they play, so here its own states and views are open to them.
Bot = Callable[[Any], str]


def _choose(game: Game[Any], view: View, level: str) -> str:
    if not view.legal():
        raise Illegal("the game is over")
    return jobs.choose(game, view, level)


def computer(level: str, game: str = DEFAULT) -> Bot:
    """One of our players, as a function from a view to a move."""
    return partial(_choose, game_called(game), level=checks.one_of(level, "level", LEVELS))


def play(
    players: Sequence[str | Bot],
    game: str = DEFAULT,
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Match[Any]:
    """Play a whole game. Each player is a level, or a function from a view to a move."""
    bots = [computer(player, game) if isinstance(player, str) else player for player in players]
    kinds = [player if isinstance(player, str) else "human" for player in players]
    match = deal(game, seated(game, kinds), rules, seed, first)
    referee = Referee(SavedMatch(match, None))
    referee.play_out(lambda: referee.play(bots[match.state.turn](match.state.view())))
    return match
