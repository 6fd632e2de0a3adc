"""The end of a game, at the side of the board: who won and why, and the ways to go on."""

from functools import partial

from privet.core.game import State
from privet.games import replay
from privet.gui.game.panels import Panels
from privet.gui.scene.confetti import Confetti
from privet.gui.screens.people.records import Records
from privet.gui.screens.routes import To, ToGame, ToReview
from privet.gui.screens.setup.handicap_offer import show_offer
from privet.gui.screens.setup.new_rule import NewRule, play_again
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOW, PAD, ROW, SNUG, Column, scrolling
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import DETAIL, LEAF
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed
from privet.i18n.language import tr
from privet.storage.saved_match import SavedMatch
from privet.storage.series import HandicapOffer, handicap_offer, wins_so_far
from privet.storage.stats import best_score

_WREATH = 120


class ResultPanel:
    def __init__(self, shell: Shell, saved: SavedMatch[State], panels: Panels[State]) -> None:
        self.shell, self._saved, self._match, self._panels = shell, saved, saved.match, panels
        state = self._match.state
        self._best: int | None = None
        self.confetti = Confetti()
        if state.finished:
            self.confetti.throw(shell)
        self._sought = self._match.game.category(state)  # until its best score is known
        self._records = Records(shell) if self._match.game.handicap and saved.path else None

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
        if self._records:
            self._records.advance()
        self.confetti.advance(seconds)
        return self.confetti.falling

    @property
    def _offer(self) -> HandicapOffer | None:
        return handicap_offer(self._match, self._records.results) if self._records else None

    def lay_out(self, ui: LayoutFrame, side: Rect) -> None:
        ui.panel(side)
        room, height = side.inset(PAD, INSET), ROW if side.h < LOW else BUTTON
        lines = self._buttons()
        bottom, room = room.cut_bottom(len(lines) * (height + SNUG) - SNUG, INSET)
        with scrolling(ui, "result", room) as column:
            self._fill(column)
        column = Column(ui, bottom)
        for buttons in lines:
            widgets.buttons_across(ui, column.row(height, SNUG), buttons)

    def _fill(self, column: Column) -> None:
        match, state = self._match, self._match.state
        winners = state.winners if len(match.names) > 1 else ()
        if winners and column.ui.area.h >= LOW:
            self._wreathe(column, winners)
        else:
            readouts.heading(column, tr("The result"))
        column.write(with_dice(match.game.verdict(state, escape_dice(match.names))[1]), DETAIL, gap=PAD)
        self._panels.result(column, self._best)
        if match.setup.wins:
            readouts.tally(column, tr("Wins this evening"), self._panels.controller.looks, wins_so_far(match))
        column.space(GAP)
        if self._offer:
            accept = partial(play_again, self.shell, match, {self._offer.rule: self._offer.values})
            show_offer(column, self._offer, accept)
        if helped := [name for seat, name in enumerate(match.names) if match.setup.was_helped(seat)]:
            column.note(
                tr("After a hint or a peek, this game counts as assisted for {names}.", names=listed(helped))
            )
        elif match.setup.copy:
            column.note(tr("This game is a copy, so it sets no record."))

    def _wreathe(self, column: Column, winners: tuple[int, ...]) -> None:
        size = min(_WREATH, column.rect.w / len(winners))
        line = Rect.around(column.row(size).centre, size * len(winners), size)
        for place, seat in zip(line.columns(len(winners)), winners, strict=True):
            column.ui.sprite(place, Sprite("wreath", LEAF))
            column.ui.sprite(place.inset(size * 0.22), self._panels.controller.looks[seat].sprite)

    def _buttons(self) -> list[list[Button]]:
        """Line by line, with the main one last."""
        shell, match = self.shell, self._match
        lines = [
            [
                Button("leave", tr("Main menu"), shell.link(To.MENU)),
                Button("review", tr("Review"), shell.link(ToReview(self._saved))),
            ],
            *([each] for each in self._panels.result_buttons(self._same_deal)),
        ]
        again = Button("again", tr("Play again"), partial(play_again, shell, match, {}))
        if any(option.house for option in match.game.options.values()):
            return [*lines, [again, Button(MAIN, tr("New rule"), lambda: shell.open(NewRule(shell, match)))]]
        return [*lines, [again._replace(id=MAIN)]]

    def _same_deal(self) -> None:
        self.shell.go(ToGame(SavedMatch.begin(replay(self._match.setup.as_practice()))))
