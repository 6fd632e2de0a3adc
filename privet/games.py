"""The list of games: the only shared file that imports one or knows its name."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.errors import located
from privet.core.files import read_text
from privet.core.game import Game, State
from privet.core.match import Match, check_seats, new_match
from privet.core.record import LEVELS, Player, Record
from privet.cubes import game as cubes
from privet.hexes import game as hexes

# From here on a game's own types are out of sight, and shared code has only what `State` promises.
_ALL: tuple[Game[Any], ...] = (cubes.GAME, hexes.GAME)
GAMES: dict[str, Game[State]] = {game.name: game for game in _ALL}
DEFAULT = cubes.GAME.name


def game_called(name: str) -> Game[State]:
    return GAMES[checks.one_of(name, "game", GAMES)]


def seated(game: str, kinds: Sequence[str]) -> tuple[Player, ...]:
    """Players under their seats' names; each kind is "human" or a level."""
    check_seats(game_called(game), len(kinds))
    for kind in kinds:
        checks.one_of(kind, "a player", ("human", *LEVELS))
    names = GAMES[game].default_names(len(kinds))
    return tuple(
        Player(name, None if kind == "human" else kind) for name, kind in zip(names, kinds, strict=True)
    )


def deal(
    game: str,
    players: Sequence[Player],
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    first: int | None = None,
) -> Match[State]:
    return new_match(game_called(game), players, rules, seed, first)


def replay(record: Record) -> Match[State]:
    return Match(game_called(record.game), record)


def load(path: Path | str) -> Match[State]:
    with located(path):
        return replay(Record.loads(read_text(Path(path))))
