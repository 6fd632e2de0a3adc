"""Going over a game: a slider, a chart of progress, the costliest decisions, and luck against skill."""

from dataclasses import replace
from functools import partial

from privet.app.board import BAR, BoardScreen
from privet.app.chart import draw_chart
from privet.app.routes import ToGame
from privet.core.advice import Judgement, adviser_of
from privet.core.errors import Illegal
from privet.core.game import State
from privet.core.match import Match
from privet.games import replay
from privet.referee import jobs
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.forms import Question
from privet.ui.geometry import clamp
from privet.ui.layout import BUTTON, GAP, INSET, LINE, LOOSE, LOW, PAD, ROW, SNUG, TIGHT, Column, scrolling
from privet.ui.lettering import guarded, with_dice
from privet.ui.panels import PanelActions
from privet.ui.sheet import Sheet
from privet.ui.shell import Shell
from privet.ui.theme import GOLD, LABEL, SMALL
from privet.ui.widgets import Button

_BATCH = 6
_WORST = 5
_STEPS = {",": -1, ".": 1, "pageup": -10, "pagedown": 10}


def offer_review(shell: Shell, saved: SavedMatch[State]) -> None:
    """Reviewing an unfinished game is help, so it asks first."""

    def accept() -> None:
        saved.mark(assisted=True)
        shell.open(Review(shell, saved))

    if saved.match.state.over or (saved.match.setup.assisted and not saved.match.setup.no_hints):
        shell.open(Review(shell, saved))
    elif saved.match.setup.no_hints:
        raise Illegal("hints are switched off at this table, so the review must wait for the end")
    else:
        text = "That counts as a hint: the game will be marked as assisted, and will set no record."
        shell.open(Question(shell, "Review an unfinished game?", text, "Review", accept))


class Review(BoardScreen):
    def __init__(self, shell: Shell, saved: SavedMatch[State]) -> None:
        self._record = saved.match.record
        match = Match(saved.match.game, self._record)
        if match.state.over:
            match.cursor = 0
        super().__init__(shell, saved, match)
        self.controller.watching = True
        self._judgements: list[Judgement] = []
        self._judged = 0  # moves
        self._chosen: Judgement | None = None

    def enter(self) -> None:
        if cursors := range(self._judged, min(self._judged + _BATCH, len(self.match.moves))):
            self.shell.worker.submit(
                jobs.judge,
                (self.match.game, self._record, cursors),
                partial(self._heard, cursors),
                self.shell.say,
            )

    def _heard(self, cursors: range, judgements: list[Judgement]) -> None:
        self._judgements += judgements
        self._judged = cursors.stop
        self.enter()
        self.shell.refresh()

    def go_to(self, cursor: int, judgement: Judgement | None = None) -> None:
        self.match.cursor = int(clamp(cursor, 0, len(self.match.moves)))
        self.controller.jump()
        self._chosen = judgement
        if judgement:
            self.controller.suggest(*judgement.better_moves)
            if self.shell.settings.follow_turn:
                self.controller.go_home()

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.go_to(self.match.cursor + _STEPS[name])
        return name in _STEPS or super().key(name)

    def _try_again(self) -> None:
        match = replay(replace(self.match.record, assisted=True, daily="", wins=()))
        self.shell.go(ToGame(SavedMatch.begin(match)))

    def lay_out(self, sheet: Sheet) -> None:
        match, (stage, side) = self.match, self.divide(sheet)
        cursor, length = match.cursor, len(match.moves)
        side = self.panels.standings(sheet, side) if side.h > LOW - BUTTON else side
        sheet.panel(side)
        again, rest = side.inset(PAD, INSET).cut_bottom(BUTTON, INSET)
        with sheet.in_front():
            told = (
                match.game.narrate(
                    match.states[cursor - 1], match.moves[cursor - 1], match.state, guarded(match.names)
                )
                if cursor
                else "The start."
            )
            title = f"Before move {cursor + 1}" if self._chosen else f"Move {cursor} of {length}"
            detail = f"Better here: {self._chosen.better}" if self._chosen else told
            stage = self.headline(
                sheet, stage, title, with_dice(detail), [Button("back", "Back", self.shell.back)]
            )
            bar, frame = self.toolbar(sheet, stage, []).cut_bottom(BAR, TIGHT)
            steps = [
                Button("earlier", "‹", partial(self.key, ",")),
                Button("later", "›", partial(self.key, ".")),
            ]
            widgets.slider(sheet, widgets.button_row(sheet, bar, steps), "move", cursor, length, self.go_to)
        self.place_board(sheet, self.panels.beside(sheet, frame, PanelActions(lambda move: None, None, None)))
        with scrolling(sheet, "review", rest) as column:
            draw_chart(column, match, self.go_to)
            self._findings(column)
        retry = Button("try again", "Try again from here", None if match.state.over else self._try_again)
        widgets.button(sheet, again, retry, bright=True)

    def _findings(self, column: Column) -> None:
        sheet, names, unit = column.sheet, self.match.names, adviser_of(self.match.game).unit
        widgets.heading(column, "The costliest decisions")
        if self._judged < len(self.match.moves):
            widgets.progress(sheet, column.row(GAP), self._judged / len(self.match.moves))
        people = [seat for seat, player in enumerate(self._record.players) if not player.bot] or range(
            len(names)
        )
        slips = [each for each in self._judgements if each.better and each.player in people]
        for each in sorted(slips, key=lambda each: -each.cost)[:_WORST]:
            text = with_dice(f"{guarded(names)[each.player]} {each.played}. Better: {each.better}.")
            row = column.row(
                min(3, len(sheet.lines(text, column.rect.w - 2 * LOOSE, SMALL))) * SMALL.line + ROW, 5
            )
            sheet.box(row, sheet.palette.raised, GAP)
            top, rest = row.inset(LOOSE, SNUG).cut_top(LINE)
            sheet.text(
                top,
                with_dice(f"Move {each.cursor + 1}  ·  cost {each.cost:.1f} {unit}"),
                LABEL,
                GOLD if each == self._chosen else None,
            )
            sheet.paragraph(rest, text, SMALL, sheet.palette.muted)
            widgets.area(sheet, row, f"slip {each.cursor}", partial(self.go_to, each.cursor, each), GAP)
        if not slips and self._judged == len(self.match.moves):
            column.note("The computer found nothing clearly better.")
        self._luck(column, unit)

    def _luck(self, column: Column, unit: str) -> None:
        sheet = column.sheet
        picks = [
            (each.player, each.expected, each.actual)
            for each in self._judgements
            if each.expected is not None and each.actual is not None
        ]
        if not picks:
            return
        widgets.heading(column, "Skill and luck")
        rows = [("", "Worth", "Held", "Luck")]
        for seat, name in enumerate(self.match.names):
            worth, held = (sum(pick[at] for pick in picks if pick[0] == seat) for at in (1, 2))
            rows.append((name, f"{worth:.1f}", f"{held:.1f}", f"{held - worth:+.1f}"))
        for name, *figures in rows:
            right, left = column.row(LINE, 3).cut_right(160, SNUG)
            sheet.text(left, name, LABEL)
            for place, figure in zip(right.columns(3), figures, strict=True):
                sheet.text(place, figure, SMALL, None if name else sheet.palette.muted, "right")
        column.write(
            f"What each player's picks were worth on average, and what they turned out to hold, in {unit} "
            "saved.",
            SMALL,
            sheet.palette.muted,
        )
