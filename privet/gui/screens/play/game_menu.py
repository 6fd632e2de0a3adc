"""The menu over a game: leaving, ending early, and handing a seat to a computer."""

from functools import partial

from privet.core.game import State
from privet.core.record import LEVELS
from privet.gui.game.panels import Panels
from privet.gui.screens.play.live_game import LiveGame
from privet.gui.screens.routes import To, ToReview, ToRules
from privet.gui.screens.setup import wording
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Dialog, Question
from privet.gui.toolkit.layout import BUTTON, TIGHT, Column, grid
from privet.gui.toolkit.layout_frame import MAIN, Action
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr
from privet.storage.codes import code_of


class GameMenu(Dialog):
    width = 540

    def __init__(self, live: LiveGame, panels: Panels[State], tools: list[Button]) -> None:
        super().__init__(live.shell)
        self._live, self._saved, self._match = live, live.referee.saved, live.referee.match
        self._tools, self._early_ending = tools, panels.early_ending
        self._looks = panels.controller.looks
        self.title = self._match.game.title
        self._bots = [player.bot for player in self._match.setup.players]

    def fill(self, column: Column) -> None:
        link, match, resuming = self.shell.link, self._match, self._resuming
        live = not match.state.over
        buttons = [
            *(tool._replace(action=tool.action and resuming(tool.action)) for tool in self._tools),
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
            readouts.heading(column, tr("Who plays each seat"))
            for seat, name in enumerate(match.names):
                who, place = column.row(BUTTON).columns(2)
                readouts.named(column.ui, who.inset(0, TIGHT), self._looks[seat].sprite, name)
                widgets.stepper(
                    column.ui,
                    place,
                    f"seat {seat}",
                    [(wording.kind(level), level) for level in (None, *LEVELS)],
                    self._bots[seat],
                    partial(self._bots.__setitem__, seat),
                )
        column.note(sanitize(self._saved.trouble or tr("The game is saved after every move.")))

    def buttons(self) -> list[Button]:
        return [
            Button("leave", tr("Main menu"), self._resuming(self.shell.link(To.MENU))),
            Button(MAIN, tr("Resume"), self.dismiss),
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
        code = code_of(self._match.record)
        self.shell.host.set_clipboard_text(code)
        self.shell.say(
            tr("Copied {code}. It gives a friend the same deal and rules.", code=code)
            if len(code) < 60
            else tr("Copied the code. It gives a friend the same deal and rules.")
        )

    def _ask_to_end(self) -> None:
        label, text = map(tr, self._early_ending)
        self.shell.open(Question(self.shell, label, text, label, self._live.end_early))
