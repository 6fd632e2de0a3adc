"""Going over a game: three sentences on how it went, what there is to learn, and every position."""

from collections.abc import Sequence
from functools import partial

from privet.core.engine import Finding, MoveEvaluation
from privet.core.errors import Illegal
from privet.core.game import State
from privet.core.match import Match
from privet.core.puzzle import Puzzle
from privet.games import replay
from privet.gui.game.panels import PanelActions
from privet.gui.screens.play.board import BAR, NARROW, BoardScreen
from privet.gui.screens.review.chart import draw_chart
from privet.gui.screens.review.findings import Report, draw_figures, draw_findings
from privet.gui.screens.routes import ToGame, ToPuzzle
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import BUTTON, INSET, LOW, PAD, TIGHT, Column, scrolling
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import BODY, HEADING, SMALL, STRONG, TITLE
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr, trc
from privet.referee import jobs
from privet.storage.saved_match import SavedMatch

_BATCH = 6
_SENTENCES = 3
_STEPS = {",": -1, ".": 1, "pageup": -10, "pagedown": 10}


def offer_review(shell: Shell, saved: SavedMatch[State]) -> None:
    """Reviewing an unfinished game is help, so it asks first."""

    def accept() -> None:
        saved.mark(assisted=True)
        shell.open(Review(shell, saved))

    setup = saved.match.setup
    if saved.match.state.over or (setup.assisted and not (setup.helped or setup.no_hints)):
        shell.open(Review(shell, saved))
    elif saved.match.setup.no_hints:
        raise Illegal(tr("hints are switched off at this table, so the review must wait for the end"))
    else:
        text = tr("That counts as a hint: the game will be marked as assisted, and will set no record.")
        shell.open(Question(shell, tr("Review an unfinished game?"), text, tr("Review"), accept))


class Review(BoardScreen):
    def __init__(self, shell: Shell, saved: SavedMatch[State]) -> None:
        self._record = saved.match.record
        match = Match(saved.match.game, self._record)
        if match.state.over:
            match.cursor = 0
        super().__init__(shell, saved, match)
        self.controller.watching = True
        self._report = Report(match)
        self._chosen: Finding | None = None
        self._summing_up = True  # until a position is asked for
        if self._report.summary.cursor is not None:
            self._sum_up(self._report.player)

    def enter(self) -> None:
        judged = self._report.judged
        if cursors := range(judged, min(judged + _BATCH, len(self.match.moves))):
            self.shell.worker.submit(
                jobs.judge,
                (self.match.game, self._record, cursors),
                partial(self._heard, cursors),
                self.shell.say,
            )

    def _heard(self, cursors: range, judgements: list[MoveEvaluation]) -> None:
        self._report.add(cursors, judgements)
        self.enter()
        self.shell.refresh()

    def go_to(self, cursor: int) -> None:
        self.match.cursor = int(clamp(cursor, 0, len(self.match.moves)))
        self.controller.jump()
        self._chosen, self._summing_up = None, False

    def _show(self, finding: Finding) -> None:
        self.go_to(finding.cursor)
        self._chosen = finding
        self.controller.compare(finding.played, finding.better)
        if self.shell.settings.follow_turn:
            self.controller.go_home()

    def _sum_up(self, player: int) -> None:
        self._report.turn_to(player)
        cursor = self._report.summary.cursor
        self.go_to(self.match.cursor if cursor is None else cursor)
        self._summing_up = True

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.go_to(self.match.cursor + _STEPS[name])
        return name in _STEPS or super().key(name)

    def _try_again(self) -> None:
        self.shell.go(ToGame(SavedMatch.begin(replay(self.match.record.as_practice()))))

    def lay_out(self, ui: LayoutFrame) -> None:
        match, (stage, side) = self.match, self.divide(ui)
        side = self.panels.standings(ui, side) if side.h > LOW - BUTTON else side
        ui.panel(side)
        again, rest = side.inset(PAD, INSET).cut_bottom(BUTTON, INSET)
        with ui.in_front():
            bar, frame = self.toolbar(ui, self._caption(ui, stage), []).cut_bottom(BAR, TIGHT)
            steps = [
                Button("earlier", "‹", partial(self.key, ",")),
                Button("later", "›", partial(self.key, ".")),
            ]
            slider = widgets.button_row(ui, bar, steps)
            widgets.slider(ui, slider, "move", match.cursor, len(match.moves), self.go_to)
        self.place_board(ui, self.panels.beside(ui, frame, PanelActions(lambda move: None, None, None)))
        with scrolling(ui, "review", rest) as column:
            draw_findings(column, self._report, self._chosen, self._show)
            draw_chart(column, match, self.go_to)
            draw_figures(column, self._report)
        widgets.button(ui, again, self._retry(), bright=True)

    def _retry(self) -> Button:
        if self._chosen and (trial := self._chosen.trial):
            puzzle = Puzzle(self.match.record, trial.goal, trial.idea, self._chosen.title)
            return Button(
                "try it", trc("a position of a review, yourself", "Try it"), self.shell.link(ToPuzzle(puzzle))
            )
        return Button(
            "try again", tr("Try again from here"), None if self.match.state.over else self._try_again
        )

    def _words(self) -> tuple[str, Sequence[str]]:
        """A title, and the sentences under it."""
        match, report, names = self.match, self._report, escape_dice(self.match.names)
        if self._summing_up and report.summary.sentences:
            title = tr("How it went for {name}", name=names[report.player])
            sentences = report.summary.sentences
            waiting = [*sentences[:1], tr("The computer is going over the moves.")]
            return title if len(names) > 1 else tr("How it went"), sentences if report.done else waiting
        if self._chosen:
            return self._chosen.title, [self._chosen.text]
        title = tr("Move {number} of {total}", number=match.cursor, total=len(match.moves))
        if not (cursor := match.cursor):
            return title, [tr("The start.")]
        return title, [
            match.game.narrate(match.states[cursor - 1], match.moves[cursor - 1], match.state, names)
        ]

    def _caption(self, ui: LayoutFrame, stage: Rect) -> Rect:
        """Gives the stage below it. It keeps room for three lines, so that the board holds still."""
        (title, sentences), report = self._words(), self._report
        buttons = [Button("back", tr("Back"), self.shell.back)]
        if len(report.people) > 1:
            following = report.people[(report.people.index(report.player) + 1) % len(report.people)]
            buttons.insert(0, Button("next player", tr("Next player"), partial(self._sum_up, following)))
        if report.summary.sentences and not self._summing_up:
            buttons.insert(0, Button("summary", tr("Summary"), partial(self._sum_up, report.player)))
        top, stage = stage.cut_top(BAR, TIGHT)
        room, title = widgets.button_row(ui, top, buttons, right=True), with_dice(title)
        column, style = Column(ui, stage), SMALL if stage.w < NARROW else BODY
        if fitting := [each for each in (TITLE, HEADING) if ui.width(title, each) <= room.w]:
            ui.text(room, title, fitting[0])
        else:
            column.write(title, STRONG, gap=0)
        for sentence in sentences:
            column.write(with_dice(sentence), style, gap=0)
        return stage.cut_top(max(column.used, _SENTENCES * style.line), INSET)[1]
