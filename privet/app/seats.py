"""The seats of a game being set up, as a form."""

from functools import partial
from typing import Any

from privet.core.game import Game
from privet.core.record import LEVELS, Player
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.sheet import Column
from privet.ui.theme import SMALL

KINDS: list[tuple[str, str | None]] = [("Person", None), *((f"Computer: {level}", level) for level in LEVELS)]


class Seats:
    def __init__(self, game: Game[Any], players: list[Player]) -> None:
        self._game = game
        self.count = len(players) if len(players) in game.seats else game.seats[0]
        players = (players + [Player("")] * 4)[:4]
        self._names = [Field(player.name, 60) for player in players]
        self._bots = [player.bot for player in players]

    def typed(self) -> list[Player]:
        """As entered: a name may be empty."""
        return [Player(name.text.strip(), bot) for name, bot in zip(self._names, self._bots, strict=True)][
            : self.count
        ]

    def players(self) -> list[Player]:
        defaults = self._game.default_names(self.count)
        return [
            Player(each.name or default, each.bot)
            for each, default in zip(self.typed(), defaults, strict=True)
        ]

    def fill(self, column: Column) -> None:
        sheet = column.sheet
        widgets.heading(column, "Players")
        counts = {str(count): count for count in self._game.seats}
        widgets.choice(
            sheet,
            column.row(widgets.HEIGHT, 12),
            "players",
            counts,
            self.count,
            partial(setattr, self, "count"),
        )
        for seat, default in enumerate(self._game.default_names(self.count)):
            row = column.row(widgets.HEIGHT)
            if self._game.name == "privet":
                side, row = row.cut_left(44, 4)
                sheet.text(side, default, SMALL, sheet.palette.muted)
            swap, row = row.cut_right(34, 6) if self.count > 1 else (None, row)
            kind, name = row.cut_right(214, 6)
            self._names[seat].lay_out(sheet, name, f"name {seat}", default)
            widgets.stepper(
                sheet, kind, f"seat {seat}", KINDS, self._bots[seat], partial(self._bots.__setitem__, seat)
            )
            if swap:
                move = partial(self._swap, seat, (seat + 1) % self.count)
                last = seat == self.count - 1
                widgets.button(sheet, swap.inset(0, 2), "↑" if last else "↓", move, f"move {seat}")

    def _swap(self, one: int, other: int) -> None:
        self._names[one], self._names[other] = self._names[other], self._names[one]
        self._bots[one], self._bots[other] = self._bots[other], self._bots[one]
