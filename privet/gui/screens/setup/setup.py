"""Setting up a game. The next game remembers all but the seed."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from privet.core import limits
from privet.core.errors import Malformed, PrivetError
from privet.core.game import Game, State
from privet.core.match import Match
from privet.core.options import TEAMS
from privet.games import deal, gui_of
from privet.gui.game.house_rules import rule_chips
from privet.gui.screens.routes import ToRules
from privet.gui.screens.setup.lobby import LobbyScreen, last_setup
from privet.gui.screens.setup.new_rule import show_offer
from privet.gui.screens.setup.seats import Seats
from privet.gui.screens.workshop.content_list import content_lists, restore_rules
from privet.gui.screens.workshop.dialogs import FileChooser, import_file
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import GAP, Column
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr, trc
from privet.storage.series import HandicapOffer, handicap_offer, wins_together


class Setup(LobbyScreen):
    def __init__(self, shell: Shell, game: Game[State]) -> None:
        last, choices = last_setup(shell, game)
        self.form = gui_of(game).rules_form(shell, game, lambda: self.seats.players())
        super().__init__(shell, Seats(game, choices, self.form.rules))
        self.seats.recounted, self.form.choose_file = self.form.recounted, self._choose_file
        self.first: int | None = last["first"] if type(last.get("first")) is int else None
        self.undo, self.hints = not last.get("no_undo"), not last.get("no_hints")
        self.seed = Field(longest=limits.SEED_DIGITS)
        self._lists = content_lists(self.form)
        for items in self._lists:
            items.on_pick = self._forget_preview
        restore_rules(self.form, self._lists)

    def advance(self, seconds: float) -> bool:
        if any(items.stale for items in self._lists):
            with self.shell.reporting():
                self._reload_files()
        return super().advance(seconds)

    def _reload_files(self) -> None:
        """Raises `PrivetError` if a chosen file has gone or is faulty, after taking it out of the rules."""
        for items in self._lists:
            items.reload()
        self._forget_preview()
        if messages := [message for items in self._lists if (message := items.drop_missing())]:
            raise PrivetError(" ".join(messages))

    def _forget_preview(self) -> None:
        self._cached = Cache()
        self.shell.refresh()

    def _choose_file(self, rule: str, usual: str) -> None:
        self.shell.open(FileChooser(next(each for each in self._lists if each.type.rule == rule), usual))

    def sample(self) -> Match[State]:
        return deal(self.game.name, self.seats.players(), self.form.record_rules(), 0, 0)

    def dropped(self, path: Path) -> bool:
        return bool(import_file(self._lists, path))

    def fill(self, column: Column) -> None:
        seats = self.seats
        self.form.fill(column)
        if TEAMS in self.game.options and len(seats.choices) == limits.PLAYERS:
            note = tr("Players who sit opposite each other share their rows and win together.")
            widgets.switch(column, TEAMS, tr("Teams"), seats.teams, seats.set_teams, note)
        column.space(GAP)
        readouts.heading(column, tr("House rules"))
        withheld = [
            Button(f"without {name}", label, partial(setattr, self, name, True))
            for name, label in (("undo", tr("No undo")), ("hints", tr("No hints")))
            if not getattr(self, name)
        ]
        rule_chips(column, self.form, withheld)
        self.form.fill_warning(column)
        column.space(GAP)
        with suppress(PrivetError):
            self._so_far(column)

    def _so_far(self, column: Column) -> None:
        def past() -> tuple[list[int], HandicapOffer | None]:
            return wins_together(match := self.sample(), results), handicap_offer(match, results)

        seats, results = self.seats, self.records.results
        wins, offer = self._cached("past", (seats.players(), dict(seats.rules), self.records.done), past)
        if any(wins) or offer:
            readouts.tally(column, tr("Wins so far"), looks_of(seats.players()), wins)
        if offer:
            show_offer(column, offer, partial(seats.set_handicaps, offer.values))

    def extras(self) -> list[Button]:
        return [
            Button("rules", tr("Rules"), self.shell.link(ToRules(self.game.name))),
            Button("more", f"{tr('More')}…", lambda: self.shell.open(MoreChoices(self))),
        ]

    def dealt(self) -> Match[State]:
        try:
            seed = int(self.seed.text) if self.seed.text.strip() else None
        except ValueError:
            raise Malformed(tr("the game number must be a whole number, or be left empty")) from None
        first = self.first if self.first in range(len(self.seats.choices)) else None
        self._reload_files()
        match = deal(self.game.name, self.seats.players(), self.form.record_rules(), seed, first)
        table = {"no_undo": not self.undo, "no_hints": not self.hints}
        match.mark(**table)
        chosen = {
            "players": [each.to_json() for each in self.seats.choices],
            "first": first,
            "rules": dict(self.form.rules),
        }
        self.shell.change_settings(setups={self.game.name: chosen | table})
        return match


class MoreChoices(Dialog):
    title = N_("More")
    width = 460

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.shell)
        self._setup = setup

    def fill(self, column: Column) -> None:
        setup, players = self._setup, self._setup.seats.players()
        setup.form.fill_more(column)
        if len(players) > 1:
            starters = [
                (tr("Random"), None),
                *((name, seat) for seat, name in enumerate(setup.seats.names())),
            ]
            place = widgets.labelled(column, tr("Who starts"))
            widgets.stepper(
                column.ui, place, "first", starters, setup.first, partial(setattr, setup, "first")
            )
        widgets.switch(column, "undo", tr("Allow undo"), setup.undo, partial(setattr, setup, "undo"))
        widgets.switch(column, "hints", tr("Allow hints"), setup.hints, partial(setattr, setup, "hints"))
        place = widgets.labelled(column, trc("deal", "Game number"))
        setup.seed.lay_out(column.ui, place, "seed", tr("Random"))
        column.note(tr("The same number always gives the same game."))

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Done"), self.shell.back)]

    def dropped(self, path: Path) -> bool:
        return self._setup.dropped(path)
