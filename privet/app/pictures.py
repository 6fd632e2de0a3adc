"""Small pictures of boards, for the menu, the set-up, the library and the rules."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from privet.app.desks.choose import desk_for
from privet.core.chance import Chance
from privet.core.errors import PrivetError
from privet.core.match import Match
from privet.core.record import Player
from privet.games import deal, seated
from privet.hexes.grid import singles
from privet.storage.settings import Settings
from privet.ui.controller import Controller
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.panels import Panels
from privet.ui.scene import Scene
from privet.ui.sheet import Sheet

# A map with something of everything, row by row: a digit is a die, and # is a block.
_GARDEN = ("..6..", "6....#", "..5.2#.", ".6.4.##.", "....3#1..", "6.#.3.2.", "..##4..", ".6....", "...6.")


@cache
def sample(game: str) -> Match[Any]:
    """A position to show what a game looks like."""
    if game == "privet":
        match, chance = deal(game, seated(game, ["human"] * 2), seed=3, first=0), Chance("sample", 1)
        for _ in range(26):
            match.play(chance.pick(match.state.legal()))
        return match
    match = deal(game, seated(game, ["human"]), {"radius": 4})
    board = match.state.board
    for hex_, mark in zip(singles(board.land), "".join(_GARDEN), strict=True):
        if mark != ".":
            board = board.with_blocks(hex_) if mark == "#" else board.with_dice(0, int(mark), hex_)
    match.states[0] = replace(match.state, board=board)
    return match


class Picture:
    def __init__(self, match: Match[Any], settings: Settings) -> None:
        self._table: Controller[Any] = desk_for(match, settings).table
        self._table.watching = True

    def scene(self, settings: Settings, frame: Rect, window: Rect, zoom: float = 1) -> Scene:
        table = self._table
        table.settings, table.frame, table.window = settings, frame, window
        table.orbit.glide(replace(table.home(), zoom=zoom), 0)
        return table.scene()


class Preview:
    """The board of a game that is being set up, with the players' names on it."""

    def __init__(self, game: str, players: list[Player], rules: dict[str, Any], settings: Settings) -> None:
        self.chosen = players, dict(rules)
        self._desk: Panels[Any] | None = None
        with suppress(PrivetError):  # Start will say what is wrong with these rules
            self._desk = desk_for(deal(game, players, rules, seed=0, first=0), settings)

    def scenery(self, sheet: Sheet, frame: Rect, window: Rect) -> list[Layer]:
        if not self._desk:
            return []
        table = self._desk.table
        table.watching, table.frame, table.window = True, frame, window
        return self._desk.scenery(sheet)
