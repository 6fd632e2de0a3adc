"""The list of games: the only shared file that imports one or knows its name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.errors import error_context
from privet.core.files import read_text
from privet.core.game import Game, State
from privet.core.match import Match, check_seats, new_match
from privet.core.record import LEVELS, Player, Record


def _cubes() -> Game[Any]:
    from privet.games.cubes.game import GAME

    return GAME


def _hexes() -> Game[Any]:
    from privet.games.hexes.game import GAME

    return GAME


# From here on a game's own types are out of sight, and shared code has only what `State` promises.
LOADERS: dict[str, Callable[[], Game[State]]] = {"privet": _cubes, "species": _hexes}


class _Games(Mapping[str, Game[State]]):
    """Each is loaded on first use, so that the launch of one does not wait for the other."""

    def __getitem__(self, name: str) -> Game[State]:
        return LOADERS[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(LOADERS)

    def __len__(self) -> int:
        return len(LOADERS)


GAMES: Mapping[str, Game[State]] = _Games()
DEFAULT = next(iter(GAMES))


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
    with error_context(path):
        return replay(Record.loads(read_text(Path(path))))
