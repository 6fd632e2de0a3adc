"""The list of games. This is the only shared file that imports a game or knows its name."""

from __future__ import annotations

import copyreg
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from privet.core import checks
from privet.core.errors import PrivetError, error_context
from privet.core.files import read_text
from privet.core.game import Game, S, State, View
from privet.core.match import Match, check_seats, new_match
from privet.core.record import LEVELS, Player, Record
from privet.games import cubes, hexes
from privet.games.package import GamePackage

if TYPE_CHECKING:
    from privet.core.campaign import Campaign
    from privet.core.engine import Engine
    from privet.core.game import TextUI
    from privet.core.puzzle import Puzzles
    from privet.gui.game.campaign_map import CampaignMap
    from privet.gui.game.content import ContentType
    from privet.gui.game.game_gui import GameGUI

PACKAGES: dict[str, GamePackage[Any, Any]] = {"privet": cubes.PACKAGE, "species": hexes.PACKAGE}
DEFAULT = "privet"

# A `Game` holds lambdas, which cannot be pickled. Another process gets the function that imports it instead.
copyreg.pickle(Game, lambda game: (PACKAGES[game.name].game, ()))


class _Games(Mapping[str, Game[State]]):
    """Imports each game on first use, so that starting one does not wait for the other."""

    def __getitem__(self, name: str) -> Game[State]:
        return PACKAGES[name].game()

    def __iter__(self) -> Iterator[str]:
        return iter(PACKAGES)

    def __len__(self) -> int:
        return len(PACKAGES)


GAMES: Mapping[str, Game[State]] = _Games()


def game_called(name: str) -> Game[State]:
    return GAMES[checks.one_of(name, "game", GAMES)]


def engine_of(game: Game[S]) -> Engine[S, View]:
    return PACKAGES[game.name].engine()


def text_ui_of(game: Game[S]) -> TextUI[View]:
    return PACKAGES[game.name].text_ui()


def gui_of(game: Game[S]) -> GameGUI[S]:
    return PACKAGES[game.name].gui()


def content_types_of(game: Game[S]) -> Sequence[ContentType]:
    return PACKAGES[game.name].content_types()


def puzzles_of(game: Game[S]) -> Puzzles[S]:
    if not (puzzles := PACKAGES[game.name].puzzles):
        raise PrivetError(f"{game.title} has no puzzles")
    return puzzles()


def campaign_of(game: Game[S]) -> Campaign | None:
    campaign = PACKAGES[game.name].campaign
    return campaign() if campaign else None


def campaign_map_of(game: Game[S]) -> CampaignMap:
    if not (campaign_map := PACKAGES[game.name].campaign_map):
        raise PrivetError(f"{game.title} has no campaign")
    return campaign_map()


def seated(game: str, kinds: Sequence[str]) -> tuple[Player, ...]:
    """Return players with their seats' default names. Each kind is "human" or a level."""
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
