"""Setting up a game: what both games ask. The next game remembers all but the seed."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from privet.app import routes
from privet.app.pictures import Preview
from privet.app.seats import Seats
from privet.core import checks, limits
from privet.core.errors import Malformed, PrivetError
from privet.core.game import Game
from privet.core.record import Player
from privet.games import deal
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.forms import Page, halves
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.sheet import Action, Column, Sheet
from privet.ui.shell import Shell


class Setup(Page):
    width, height = 856, 520
    margin = 16  # at either side of the board
    game: Game[Any]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = self.game.title
        self.seats = Seats(self.game, [])
        self.rules: dict[str, Any] = {}
        self.first: int | None = None
        self.undo = self.hints = True
        self._seed = Field(longest=limits.SEED_DIGITS)
        self._preview: Preview | None = None
        with suppress(PrivetError):  # edited by hand, or from another version: start afresh
            self._recall(checks.mapping(shell.settings.setups.get(self.game.name), "it"))

    def _recall(self, last: dict[str, Any]) -> None:
        self.seats = Seats(
            self.game, [Player.from_json(each) for each in checks.sequence(last.get("players"), "it", 1, 4)]
        )
        self.undo, self.hints = not last.get("no_undo"), not last.get("no_hints")
        if last.get("first") is not None:
            self.first = checks.whole(last["first"], "first", 0, 3)
        rules = checks.mapping(last.get("rules"), "rules")
        deal(self.game.name, self.seats.players(), rules)  # only rules that make a game are taken over
        self.rules = dict(rules)

    @abstractmethod
    def fill_rules(self, column: Column) -> None: ...

    def set_rule(self, name: str, value: object) -> None:
        """A rule at its default is left out of the record."""
        self.rules[name] = value
        if value == self.game.options[name].default or value == []:
            del self.rules[name]

    def _stage(self, sheet: Sheet) -> tuple[Rect, Rect] | None:
        """Room for the board and for the form beside it, if the window is wide enough."""
        form = self.width + 100
        board = min(sheet.area.w - form, 520)
        whole = Rect.around(sheet.area.centre, board + form, sheet.area.h)
        return whole.cut_left(board + 20, -20) if board >= 280 else None

    def lay_out(self, sheet: Sheet) -> None:
        stage = self._stage(sheet)
        self.card(sheet, stage[1] if stage else sheet.area)

    def scenery(self, sheet: Sheet) -> list[Layer]:
        if not (stage := self._stage(sheet)):
            return []
        chosen = self.seats.players(), self.rules
        if not self._preview or self._preview.chosen != chosen:
            self._preview = Preview(self.game.name, *chosen, self.shell.settings)
        return self._preview.scenery(sheet, stage[0].inset(self.margin, 60), stage[0])

    def fill(self, column: Column) -> None:
        with halves(column, share=0.53) as (left, right):
            self.seats.fill(left)
            self.fill_warning(left)
            widgets.heading(left, "At the table")
            if self.seats.count > 1:
                starters = [
                    ("Chance", None),
                    *((each.name, seat) for seat, each in enumerate(self.seats.players())),
                ]
                place = widgets.labelled(left, "Who starts")
                widgets.stepper(
                    left.sheet, place, "first", starters, self.first, partial(setattr, self, "first")
                )
            widgets.switch(left, "Allow undo", self.undo, partial(setattr, self, "undo"))
            widgets.switch(left, "Allow hints", self.hints, partial(setattr, self, "hints"))
            self.fill_rules(right)
            self._seed.lay_out(right.sheet, widgets.labelled(right, "Seed"), "seed", "a fresh one")
            right.note("The same seed always deals the same game.")

    def fill_warning(self, column: Column) -> None:
        return

    def buttons(self) -> Mapping[str, Action | None]:
        return {"Back": self.shell.back, "Start": self._start}

    def _start(self) -> None:
        try:
            seed = int(self._seed.text) if self._seed.text.strip() else None
        except ValueError:
            raise Malformed("the seed must be a whole number, or be left empty") from None
        first = self.first if self.first in range(self.seats.count) else None
        match = deal(self.game.name, self.seats.players(), self.rules, seed, first)
        table = {"no_undo": not self.undo, "no_hints": not self.hints}
        match.mark(**table)
        chosen = {
            "players": [each.to_json() for each in self.seats.typed()],
            "first": first,
            "rules": self.rules,
        }
        self.shell.change_settings(setups=self.shell.settings.setups | {self.game.name: chosen | table})
        routes.to_game(self.shell, SavedMatch.begin(match))
