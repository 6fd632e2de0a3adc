"""The review of a game: a chart, the three moments that mattered, and every position."""

from functools import partial

from privet.core.engine import Finding, MoveEvaluation
from privet.core.errors import Illegal
from privet.core.game import State
from privet.core.match import Match
from privet.core.puzzle import Puzzle
from privet.games import replay
from privet.gui.game.display import Stage
from privet.gui.screens.play.board import BAR, BoardScreen, margin_of
from privet.gui.screens.review.chart import draw_chart
from privet.gui.screens.review.findings import Report, draw_details, draw_moments
from privet.gui.screens.routes import ToGame, ToPuzzle
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import BUTTON, GAP, HAIR, INSET, LOW, PAD, ROW, SNUG, TIGHT, scrolling
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import BODY, DETAIL, SMALL
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted
from privet.i18n.language import tr
from privet.referee import jobs
from privet.referee.referee import what_help_costs
from privet.storage.saved_match import SavedMatch

_BATCH = 6
_COLUMN = 250, 360  # the least and the greatest width of the column at the right
_WIDE_TIMELINE = 900  # a narrower one has room for two lines of text
_STEPS = {",": -1, ".": 1, "pageup": -10, "pagedown": 10}


def offer_review(shell: Shell, saved: SavedMatch[State]) -> None:
    """Open the review. Before the end it counts as a hint for the whole table, so it may warn first."""

    def accept() -> None:
        saved.mark(assisted=True)
        shell.open(Review(shell, saved))

    match = saved.match
    if match.state.over:
        shell.open(Review(shell, saved))
    elif match.setup.no_hints:
        raise Illegal(tr("hints are switched off in this game, so you can review it only when it is over"))
    elif cost := what_help_costs(match, match.state.turn):
        shell.open(Question(shell, tr("Review an unfinished game?"), cost, tr("Review"), accept))
    else:
        accept()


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
        self._detailed = False
        if self._report.summary.cursor is not None:
            self.go_to(self._report.summary.cursor)
        elif match.cursor == 0 and self._report.summary.sentences:
            self._turn_to(self._report.player)

    def enter(self) -> None:
        judged = self._report.judged
        if cursors := range(judged, min(judged + _BATCH, len(self.match.moves))):
            self.shell.worker.submit(
                jobs.judge,
                (self.match.game, self._record, cursors),
                partial(self._add_evaluations, cursors),
                self.shell.say,
            )

    def _add_evaluations(self, cursors: range, evaluations: list[MoveEvaluation]) -> None:
        self._report.add(cursors, evaluations)
        self.enter()
        self.shell.refresh()

    def go_to(self, cursor: int) -> None:
        self.match.cursor = int(clamp(cursor, 0, len(self.match.moves)))
        self.controller.jump()
        self._chosen = None

    def _show(self, finding: Finding) -> None:
        self.go_to(finding.cursor)
        self._chosen = finding
        self.controller.compare(finding.played, finding.better)
        if self.shell.settings.follow_turn:
            self.controller.go_home()

    def _turn_to(self, player: int) -> None:
        """Review another player, starting from their last turn."""
        self._report.turn_to(player)
        turns = [at for at, state in enumerate(self.match.states[:-1]) if state.turn == player]
        self.go_to(max(turns, default=0))
        if self.shell.settings.follow_turn:
            self.controller.go_home()

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.go_to(self.match.cursor + _STEPS[name])
        return name in _STEPS or super().key(name)

    def _try_again(self) -> None:
        self.shell.go(ToGame(SavedMatch.begin(replay(self.match.record.as_practice()))))

    def lay_out(self, ui: LayoutFrame) -> None:
        ui.palette = self.display.palette
        margin = margin_of(ui)
        side, rest = ui.area.inset(margin).cut_right(clamp(ui.area.w * 0.27, *_COLUMN), margin)
        with ui.in_front():
            top = self._timeline(ui, rest).y
            self._column(ui, side)
        self.lay_out_game(ui, Stage.for_watching(Rect(0, 0, side.x, top)))

    def _timeline(self, ui: LayoutFrame, room: Rect) -> Rect:
        """Draw the last move's sentence and the controls that step through the game. Return their panel."""
        match, style = self.match, SMALL if ui.area.h < LOW else BODY
        lines = 1 if room.w > _WIDE_TIMELINE else 2
        panel = room.cut_bottom(BAR + lines * style.line + 2 * SNUG + HAIR)[0]
        ui.panel(panel)
        bar, caption = panel.inset(GAP, SNUG).cut_bottom(BAR, HAIR)
        text = tr("Move {number} of {total}", number=match.cursor, total=len(match.moves))
        if self._chosen and self._chosen.cursor < len(match.moves):
            text = tr("Before move {number}", number=match.cursor + 1)
        elif cursor := match.cursor:
            before, move = match.states[cursor - 1], match.moves[cursor - 1]
            names = escape_dice([self.display.called(seat) for seat in range(len(match.names))])
            text = dotted(text, with_dice(match.game.narrate(before, move, match.state, names)))
        ui.announced.append(text)
        height = min(caption.h, ui.height(text, caption.w, style))
        ui.paragraph(Rect.around(caption.centre, caption.w, height), text, style, align="centre")
        buttons = [
            Button("back", tr("Back"), self.shell.back),
            Button("earlier", "‹", partial(self.key, ",")),
            Button("later", "›", partial(self.key, ".")),
        ]
        ui.repeating |= {"earlier", "later"}
        slider = widgets.button_row(ui, bar, buttons)
        widgets.slider(ui, slider, "move", match.cursor, len(match.moves), self.go_to)
        ui.controls["move"].name = tr("Moves")
        return panel

    def _column(self, ui: LayoutFrame, side: Rect) -> None:
        report, low = self._report, ui.area.h < LOW
        ui.panel(side)
        top, room = side.inset(PAD, GAP if low else INSET).cut_top(ROW, GAP)
        if len(report.people) > 1:
            following = report.people[(report.people.index(report.player) + 1) % len(report.people)]
            button = Button("next player", tr("Next player"), partial(self._turn_to, following))
            if widgets.row_width(ui, [button]) > top.w / 2:  # the name needs the room more
                button = button._replace(label="›")
            top = widgets.button_row(ui, top, [button], right=True)
        readouts.named(ui, top, self.controller.looks[report.player].sprite, self.match.names[report.player])
        bottom, room = room.cut_bottom(ROW if low else BUTTON, GAP)
        with scrolling(ui, "details" if self._detailed else "review", room) as column:
            if self._detailed:
                draw_details(column, report, self._chosen, self._show)
            else:
                draw_chart(column, self.match, [each.cursor for each in report.moments()], self.go_to)
                draw_moments(column, report, self._chosen, self._show)
                column.space(TIGHT)
                for sentence in report.summary.sentences[: None if report.done else 1]:
                    column.write(with_dice(sentence), DETAIL, ui.palette.muted, SNUG)
        toggle = partial(setattr, self, "_detailed", not self._detailed)
        more = Button("more", tr("Less") if self._detailed else tr("More"), toggle if report.done else None)
        widgets.button(ui, widgets.button_row(ui, bottom, [more]), self._retry(), bright=True)

    def _retry(self) -> Button:
        if self._chosen and (retry := self._chosen.retry):
            puzzle = Puzzle(self.match.record, retry.goal, retry.idea, self._chosen.title)
            return Button("try it", tr("Do better"), self.shell.link(ToPuzzle(puzzle)))
        return Button("try again", tr("Play from here"), None if self.match.state.over else self._try_again)
