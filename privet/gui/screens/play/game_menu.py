"""The menu over a game or a puzzle: help, leaving, ending early, and handing a seat to a computer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from privet.core.game import State
from privet.core.people import person_key
from privet.core.record import LEVELS, OWN_BOT, Help
from privet.games import gui_of
from privet.gui.game.display import Display
from privet.gui.screens.play.live_game import LiveGame
from privet.gui.screens.routes import To, ToReview, ToRules
from privet.gui.screens.setup import wording
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Dialog, Question
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, TIGHT, Column, grid, row
from privet.gui.toolkit.layout_frame import MAIN, Action, LayoutFrame
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr
from privet.storage.codes import code_of
from privet.storage.people import load_people, remember


def _help_stepper(ui: LayoutFrame, rect: Rect, live: LiveGame, seat: int) -> None:
    """Let a person change their help. The game keeps it, and so does the list of people if they are on it."""
    match = live.referee.match

    def change(level: Help) -> None:
        players = list(match.setup.players)
        players[seat] = replace(players[seat], help=level.name.lower())
        live.referee.saved.mark(players=tuple(players))
        key = person_key(players[seat].name)
        known = [
            replace(each, help=players[seat].help)
            for each in load_people()[0]
            if person_key(each.name) == key
        ]
        if known and (trouble := remember(known)):
            live.shell.say(sanitize(trouble))

    levels = [(tr(label), level) for level, label in wording.HELP_CHOICES.items()]
    widgets.stepper(ui, rect, f"help {seat}", levels, live.controller.help_for(seat), change)


class PuzzleMenu(Dialog):
    title = N_("Puzzles")
    width = 440

    def __init__(self, live: LiveGame, try_again: Action) -> None:
        super().__init__(live.shell)
        self._live, self._match, self._try_again = live, live.referee.match, try_again

    def fill(self, column: Column) -> None:
        link, match = self.shell.link, self._match
        buttons = [
            Button("again", tr("Try again"), self._restart),
            Button("rules", tr("Rules"), link(ToRules(match.game.name, match.state))),
        ]
        widgets.buttons_across(column.ui, column.row(BUTTON), buttons)
        if gui_of(match.game).rules_form.offers_help:
            solver = next(seat for seat, player in enumerate(match.setup.players) if not player.bot)
            _help_stepper(column.ui, widgets.labelled(column, tr("Help"), 0.25), self._live, solver)

    def buttons(self) -> list[Button]:
        return [Button("leave", tr("Leave"), self._leave), Button(MAIN, tr("Continue"), self.dismiss)]

    def _restart(self) -> None:
        self.dismiss()
        self._try_again()

    def _leave(self) -> None:
        self.dismiss()
        self.shell.back()


class GameMenu(Dialog):
    width = 740

    def __init__(self, live: LiveGame, display: Display[State], tools: Callable[[], list[Button]]) -> None:
        super().__init__(live.shell)
        self._live, self._saved, self._match = live, live.referee.saved, live.referee.match
        self._tools, self._early_ending = tools, display.early_ending
        self._looks = display.controller.looks
        self.title = self._match.game.title
        self._bots = [player.bot for player in self._match.setup.players]

    def fill(self, column: Column) -> None:
        link, match, resuming = self.shell.link, self._match, self._resuming
        live = not match.state.over
        buttons = [
            *(tool._replace(action=tool.action and resuming(tool.action)) for tool in self._tools()),
            Button("rules", tr("Rules"), resuming(link(ToRules(match.game.name, match.state)))),
            Button("keys", tr("Keys"), link(To.KEYS)),
            Button("settings", tr("Settings"), link(To.SETTINGS)),
            Button("review", tr("Review"), resuming(link(ToReview(self._saved))) if match.cursor else None),
            Button("code", tr("Copy code"), self._copy_code),
            Button("end", tr(self._early_ending[0]), resuming(self._ask_to_end) if live else None),
        ]
        for place, button in grid(column, buttons, 3, BUTTON):
            widgets.button(column.ui, place, button)
        if live:
            readouts.heading(column, tr("Who is playing?"))
            for seat in range(len(match.names)):
                self._seat(column, seat)
        column.note(sanitize(self._saved.trouble or tr("The game is saved after every move.")))

    def _seat(self, column: Column, seat: int) -> None:
        ui, match = column.ui, self._match
        line, with_help = column.row(BUTTON), gui_of(match.game).rules_form.offers_help
        who, kind, *rest = row(line, None, line.w * 0.35, line.w * 0.42) if with_help else line.columns(2)
        readouts.named(ui, who.inset(0, TIGHT), self._looks[seat].sprite, match.names[seat])
        own_bot = [OWN_BOT] if match.setup.players[seat].source else []
        kinds = [(wording.kind(level), level) for level in (None, *LEVELS, *own_bot)]
        if match.setup.campaign:  # its seats are fixed
            kinds = [(wording.kind(self._bots[seat]), self._bots[seat])]
        widgets.stepper(
            ui, kind, f"seat {seat}", kinds, self._bots[seat], partial(self._bots.__setitem__, seat)
        )
        if with_help and not (self._bots[seat] or match.setup.players[seat].bot):
            _help_stepper(ui, rest[0], self._live, seat)

    def buttons(self) -> list[Button]:
        return [
            Button("leave", tr("Main menu"), self._resuming(self.shell.link(To.MENU))),
            Button(MAIN, tr("Continue"), self.dismiss),
        ]

    def dismiss(self) -> None:
        """Seats change hands only now, so that stepping through the levels costs nothing."""
        self.shell.back()
        for seat, bot in enumerate(self._bots):
            if bot != self._match.setup.players[seat].bot:
                self._saved.hand_over(seat, bot)
                self._live.resume()

    def _resuming(self, action: Action) -> Action:
        def both() -> None:
            self.dismiss()
            action()

        return both

    def _copy_code(self) -> None:
        self.shell.host.set_clipboard_text(code_of(self._match.record))
        self.shell.say(tr("The code is copied. Your friend pastes it under Enter a code."))

    def _ask_to_end(self) -> None:
        label, text = map(tr, self._early_ending)
        self.shell.open(Question(self.shell, label, text, label, self._live.end_early))
