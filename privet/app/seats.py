"""The seats of a game being set up, as a form."""

from functools import partial

from privet.core.game import Game, State
from privet.core.record import LEVELS, Player
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.layout import BUTTON, HAIR, INSET, ROW, SNUG, TIGHT, Column
from privet.ui.theme import SMALL
from privet.ui.widgets import Button

KINDS: list[tuple[str, str | None]] = [("Person", None), *((f"Computer: {level}", level) for level in LEVELS)]
_SIDE, _KIND = 44, 214  # widths


class Seats:
    def __init__(self, game: Game[State], players: list[Player], sides: bool) -> None:
        self._game, self._sides = game, sides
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
            column.row(BUTTON, INSET),
            "players",
            counts,
            self.count,
            partial(setattr, self, "count"),
        )
        for seat, default in enumerate(self._game.default_names(self.count)):
            row = column.row(BUTTON)
            if self._sides:
                side, row = row.cut_left(_SIDE, TIGHT)
                sheet.text(side, default, SMALL, sheet.palette.muted)
            swap, row = row.cut_right(ROW + TIGHT, SNUG) if self.count > 1 else (None, row)
            kind, name = row.cut_right(_KIND, SNUG)
            self._names[seat].lay_out(sheet, name, f"name {seat}", default)
            widgets.stepper(
                sheet, kind, f"seat {seat}", KINDS, self._bots[seat], partial(self._bots.__setitem__, seat)
            )
            if swap:
                move = partial(self._swap, seat, (seat + 1) % self.count)
                last = seat == self.count - 1
                widgets.button(sheet, swap.inset(0, HAIR), Button(f"move {seat}", "↑" if last else "↓", move))

    def _swap(self, one: int, other: int) -> None:
        self._names[one], self._names[other] = self._names[other], self._names[one]
        self._bots[one], self._bots[other] = self._bots[other], self._bots[one]
