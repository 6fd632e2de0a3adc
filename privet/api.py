"""Privet from Python. Only what docs/api.md lists is public; the rest of the package may change."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from privet import games
from privet.core import checks, limits
from privet.core.errors import Illegal, Malformed, PrivetError
from privet.core.game import View
from privet.core.match import Match
from privet.core.options import load_named
from privet.core.record import LEVELS, check_seed
from privet.games import DEFAULT, deal, game_called, seated
from privet.referee import jobs
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

__all__ = ["LEVELS", "Illegal", "Malformed", "PrivetError", "computer", "load", "new_game", "play"]

# A caller knows which game they are playing, so views and states are typed as Any.
Bot = Callable[[Any], str]


class _RefereedMatch(Match[Any]):
    """A match that stands at a player's decision after every move."""

    def play(self, move: str) -> None:
        super().play(move)
        self.advance()

    def advance(self) -> None:
        while self.cursor < limits.MOVES and (move := self.automatic()):
            super().play(move)


def new_game(
    game: str = DEFAULT,
    players: int = 2,
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Match[Any]:
    """Return a match at its first decision. Its `play` also makes the moves that nobody chooses."""
    dealt = _deal(game, ["human"] * checks.whole(players, "players", 1, limits.PLAYERS), rules, seed, first)
    match = _RefereedMatch(dealt.game, dealt.record)
    match.advance()
    return match


def play(
    players: Sequence[str | Bot],
    game: str = DEFAULT,
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Match[Any]:
    """Play a whole game. Each player is a level, or a function from a view to a move."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise Malformed("players must be a list of levels and functions")
    players = list(players)
    bots = [player if callable(player) else computer(player, game) for player in players]
    match = _deal(game, ["human" if callable(player) else player for player in players], rules, seed, first)
    referee = Referee(SavedMatch(match, None))
    referee.play_out(lambda: referee.play(bots[match.state.turn](match.state.view())))
    return match


def load(path: Path | str) -> Match[Any]:
    """Replay a saved game, and return its match."""
    if not isinstance(path, str | os.PathLike):
        raise Malformed(f"load needs a file's path, but was given a {type(path).__name__}")
    return games.load(path)


def computer(level: str, game: str = DEFAULT) -> Bot:
    """Return one of the computer players, as a function from a view to a move."""
    return partial(_choose, game_called(game).name, level=checks.one_of(level, "level", LEVELS))


def _choose(game: str, view: View, level: str) -> str:
    if not isinstance(view, _view_type(game)):
        raise Malformed(f"this computer needs state.view() of a game of {game_called(game).title}")
    if not view.legal():
        raise Illegal("the game is over")
    return jobs.choose(game_called(game), view, level)


@cache
def _view_type(game: str) -> type:
    return type(new_game(game, game_called(game).seats[0], seed=0).state.view())


def _deal(
    game: str, kinds: Sequence[str], rules: Mapping[str, Any] | None, seed: int | None, first: int | None
) -> Match[Any]:
    players = seated(game, kinds)
    if not isinstance(rules, Mapping | None):
        raise Malformed("rules must be a dictionary")
    try:
        plain = json.loads(json.dumps(dict(rules or {}), default=os.fspath))
    except (TypeError, ValueError):
        raise Malformed("rules can hold only numbers, text, paths, lists and dictionaries") from None
    return deal(
        game,
        players,
        load_named(game_called(game).options, plain),
        None if seed is None else check_seed(seed),
        None if first is None else checks.whole(first, "first", 0, len(players) - 1),
    )
