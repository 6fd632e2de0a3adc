"""The end of a game, at the side of the board: who won and why, and the ways to go on."""

from dataclasses import replace
from functools import partial

from privet.app.dialogs.new_rule import NewRule, play_again
from privet.app.routes import To, ToGame, ToReview
from privet.core.game import State
from privet.games import replay
from privet.storage.evening import tally, wins_in_words
from privet.storage.saved_match import SavedMatch
from privet.storage.stats import best_score
from privet.ui import confetti, widgets
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.layout import BUTTON, GAP, INSET, LOW, PAD, ROW, SNUG, Column, scrolling
from privet.ui.lettering import guarded, with_dice
from privet.ui.panels import Panels
from privet.ui.sheet import MAIN, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import DETAIL
from privet.ui.widgets import Button


class Result:
    def __init__(self, shell: Shell, saved: SavedMatch[State], panels: Panels[State]) -> None:
        self.shell, self._saved, self._match, self._panels = shell, saved, saved.match, panels
        state = self._match.state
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
        worker = self.shell.worker
        if self._sought and not worker.busy:  # a visit to the review cancels the search
            worker.submit(
                best_score, (self._match.game, self._sought), self._found, lambda _: self._found(None)
            )
        elif not worker.busy:
            self._panels.study_result()
        self._party += seconds
        return self._party < confetti.SECONDS

    def effects(self, sheet: Sheet) -> list[Layer]:
        return [confetti.falling(sheet.blank(), self._party).back] if self._party < confetti.SECONDS else []

    def lay_out(self, sheet: Sheet, side: Rect) -> None:
        sheet.panel(side)
        room, height = side.inset(PAD, INSET), ROW if side.h < LOW else BUTTON
        lines = self._buttons()
        bottom, room = room.cut_bottom(len(lines) * (height + SNUG) - SNUG, INSET)
        with scrolling(sheet, "result", room) as column:
            self._fill(column)
        column = Column(sheet, bottom)
        for buttons in lines:
            for place, each in zip(
                column.row(height, SNUG).columns(len(buttons), SNUG), buttons, strict=True
            ):
                widgets.button(sheet, place, each)

    def _fill(self, column: Column) -> None:
        match, state = self._match, self._match.state
        widgets.heading(column, "The result")
        column.write(with_dice(match.game.verdict(state, guarded(match.names))[1]), DETAIL, gap=PAD)
        self._panels.result(column, self._best)
        if match.setup.wins:
            widgets.heading(column, "This evening")
            column.write(wins_in_words(match.names, tally(match)), DETAIL)
        column.space(GAP)
        if match.setup.assisted:
            column.note("This game was helped by a hint or a peek, so it sets no record.")
        elif match.setup.copy:
            column.note("This game is a copy, so it sets no record.")

    def _buttons(self) -> list[list[Button]]:
        """Line by line, with the main one last."""
        shell, match = self.shell, self._match
        lines = [
            [
                Button("leave", "Main menu", shell.link(To.MENU)),
                Button("review", "Review", shell.link(ToReview(self._saved))),
            ],
            *([each] for each in self._panels.result_buttons(self._same_deal)),
        ]
        again = Button("again", "Play again", partial(play_again, shell, match, {}))
        if any(option.house for option in match.game.options.values()):
            return [*lines, [again, Button(MAIN, "New rule", lambda: shell.open(NewRule(shell, match)))]]
        return [*lines, [again._replace(id=MAIN)]]

    def _same_deal(self) -> None:
        """Knowing what comes is help."""
        again = replay(replace(self._match.setup, assisted=True, daily="", wins=()))
        self.shell.go(ToGame(SavedMatch.begin(again)))
