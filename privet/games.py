"""The two games by name, and the ways to begin a match of either."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.chance import Chance, fresh_seed
from privet.core.errors import located
from privet.core.files import read_text
from privet.core.game import Game
from privet.core.match import Match, check_seats
from privet.core.record import LEVELS, Player, Record
from privet.cubes.game import PRIVET
from privet.hexes.game import SPECIES

GAMES: dict[str, Game[Any]] = {game.name: game for game in (PRIVET, SPECIES)}


def game_called(name: str) -> Game[Any]:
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
) -> Match[Any]:
    """A new match. Chance picks the seed and the starter unless they are given."""
    check_seats(game_called(game), len(players))
    seed = fresh_seed() if seed is None else seed
    first = Chance(seed, "first").below(len(players)) if first is None else first
    record = Record(game, tuple(players), seed, first, dict(rules or {}))
    # Through JSON, so that no match can begin whose record would not load.
    return replay(Record.loads(GAMES[game].set_up(record).dumps()))


def replay(record: Record) -> Match[Any]:
    return Match(game_called(record.game), record)


def load(path: Path | str) -> Match[Any]:
    with located(path):
        return replay(Record.loads(read_text(Path(path))))
