"""Setting up a game: what every game asks. The next game remembers all but the seed."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from privet.app.pictures import picture_of
from privet.app.routes import ToGame
from privet.app.seats import Seats
from privet.core import checks, limits
from privet.core.errors import Malformed, PrivetError
from privet.core.game import Game, State
from privet.core.record import Player
from privet.games import deal
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.cache import Cache
from privet.ui.field import Field
from privet.ui.forms import Page
from privet.ui.frame import Layer
from privet.ui.game_view import view_of
from privet.ui.geometry import Rect, Viewport
from privet.ui.layout import LINE, ROW, Column, halves
from privet.ui.panels import Panels
from privet.ui.sheet import BOARD, MAIN, Sheet
from privet.ui.shell import Shell
from privet.ui.widgets import Button

_BOARD = 280, 520  # the least and the most width of the picture
_FORM_MARGINS = 100


class Setup(Page):
    width, height = 856, 520

    def __init__(self, shell: Shell, game: Game[State]) -> None:
        super().__init__(shell)
        self.game, self.title = game, game.title
        self.form = view_of(game).rules_form(shell, game, lambda: self.seats.players())
        self.seats: Seats = Seats(game, [], self.form.sides)
        self.first: int | None = None
        self.undo = self.hints = True
        self._seed = Field(longest=limits.SEED_DIGITS)
        self._cached = Cache()
        with suppress(PrivetError):  # edited by hand, or from another version: start afresh
            self._recall(checks.mapping(shell.settings.setups.get(self.game.name), "it"))

    def _recall(self, last: dict[str, Any]) -> None:
        players = [Player.from_json(each) for each in checks.sequence(last.get("players"), "it", 1, 4)]
        self.seats = Seats(self.game, players, self.form.sides)
        self.undo, self.hints = not last.get("no_undo"), not last.get("no_hints")
        if last.get("first") is not None:
            self.first = checks.whole(last["first"], "first", 0, 3)
        rules = checks.mapping(last.get("rules"), "rules")
        deal(self.game.name, self.seats.players(), rules)  # only rules that make a game are taken over
        self.form.rules = dict(rules)

    def lay_out(self, sheet: Sheet) -> None:
        """The board stands beside the form, if the window is wide enough."""
        area, form = sheet.area, self.width + _FORM_MARGINS
        if (board := min(area.w - form, _BOARD[1])) >= _BOARD[0]:
            window, area = Rect.around(area.centre, board + form, area.h).cut_left(board + LINE, -LINE)
            sheet.viewports[BOARD] = Viewport(window, window.inset(self.form.margin, 2 * ROW))
        self.card(sheet, area)

    def scenery(self, sheet: Sheet) -> list[Layer]:
        chosen = self.seats.players(), dict(self.form.rules)
        preview = self._cached("preview", chosen, self._preview) if sheet.viewports else None
        return preview.scenery(sheet) if preview else []

    def _preview(self) -> Panels[State] | None:
        with suppress(PrivetError):  # Start will say what is wrong with these rules
            return picture_of(deal(self.game.name, self.seats.players(), self.form.rules, 0, 0), self.shell)
        return None

    def dropped(self, path: Path) -> bool:
        return self.form.dropped(path)

    def fill(self, column: Column) -> None:
        with halves(column, share=0.53) as (left, right):
            self.seats.fill(left)
            self.form.fill_warning(left)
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
            widgets.switch(left, "undo", "Allow undo", self.undo, partial(setattr, self, "undo"))
            widgets.switch(left, "hints", "Allow hints", self.hints, partial(setattr, self, "hints"))
            self.form.fill(right)
            self.form.fill_more(right)
            self._seed.lay_out(right.sheet, widgets.labelled(right, "Seed"), "seed", "a fresh one")
            right.note("The same seed always deals the same game.")

    def buttons(self) -> list[Button]:
        return [Button("back", "Back", self.shell.back), Button(MAIN, "Start", self._start)]

    def _start(self) -> None:
        try:
            seed = int(self._seed.text) if self._seed.text.strip() else None
        except ValueError:
            raise Malformed("the seed must be a whole number, or be left empty") from None
        first = self.first if self.first in range(self.seats.count) else None
        match = deal(self.game.name, self.seats.players(), self.form.rules, seed, first)
        table = {"no_undo": not self.undo, "no_hints": not self.hints}
        match.mark(**table)
        chosen = {
            "players": [each.to_json() for each in self.seats.typed()],
            "first": first,
            "rules": self.form.rules,
        }
        self.shell.change_settings(setups=self.shell.settings.setups | {self.game.name: chosen | table})
        self.shell.go(ToGame(SavedMatch.begin(match)))
