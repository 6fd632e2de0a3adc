"""The end of a game: who won and why, and the ways to go on."""

from functools import partial

from privet.app.dialogs.new_rule import NewRule, play_again
from privet.app.routes import To, ToReview
from privet.core.game import State
from privet.storage.evening import tally, wins_in_words
from privet.storage.saved_match import SavedMatch
from privet.storage.stats import best_score
from privet.ui import confetti, widgets
from privet.ui.forms import Dialog
from privet.ui.frame import Layer
from privet.ui.layout import PAD, Column
from privet.ui.lettering import guarded, with_dice
from privet.ui.panels import Panels
from privet.ui.sheet import MAIN, Sheet
from privet.ui.shell import Shell
from privet.ui.widgets import Button


class Ending(Dialog):
    width = 560

    def __init__(self, shell: Shell, saved: SavedMatch[State], panels: Panels[State]) -> None:
        super().__init__(shell)
        self._saved, self._match, self._panels = saved, saved.match, panels
        state = self._match.state
        self.title = self._match.game.verdict(state, self._match.names)[0]
        self._best: int | None = None
        self._party = confetti.SECONDS
        if state.finished:
            shell.sound("win")
            self._party = 0 if shell.settings.speed else confetti.SECONDS
        self._sought = self._match.game.category(state)  # until its best score is known

    def _found(self, best: int | None) -> None:
        self._best, self._sought = best, None
        self.shell.refresh()

    def advance(self, seconds: float) -> bool:
        if self._sought and not self.shell.worker.busy:  # a visit to the review cancels the search
            self.shell.worker.submit(
                best_score, (self._match.game, self._sought), self._found, lambda _: self._found(None)
            )
        self._party += seconds
        return self._party < confetti.SECONDS

    def effects(self, sheet: Sheet) -> list[Layer]:
        return [confetti.falling(sheet.blank(), self._party).back] if self._party < confetti.SECONDS else []

    def fill(self, column: Column) -> None:
        match, state = self._match, self._match.state
        column.write(with_dice(match.game.verdict(state, guarded(match.names))[1]), gap=PAD)
        self._panels.result(column, self._best)
        if match.setup.wins:
            widgets.heading(column, "This evening")
            column.write(wins_in_words(match.names, tally(match)))
        if match.setup.assisted or match.setup.copy:
            cause = "was helped by a hint or a peek" if match.setup.assisted else "is a copy"
            column.note(f"This game {cause}, so it sets no record.")

    def buttons(self) -> list[Button]:
        shell, match = self.shell, self._match
        buttons = [
            Button("menu", "Menu", shell.link(To.MENU)),
            Button("board", "Board", shell.back),
            Button("review", "Review", shell.link(ToReview(self._saved))),
        ]
        again = Button("again", "Play again", partial(play_again, shell, match, {}))
        if any(option.house for option in match.game.options.values()):
            return [*buttons, again, Button(MAIN, "New rule", lambda: shell.open(NewRule(shell, match)))]
        return [*buttons, again._replace(id=MAIN)]
