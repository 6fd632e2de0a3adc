"""Going over a game: a slider, a chart of progress, the costliest decisions, and luck against skill."""

from dataclasses import replace
from functools import partial
from typing import Any

from privet.advisers import adviser
from privet.app import routes
from privet.app.board import BoardScreen
from privet.app.chart import draw_chart
from privet.core.advice import Judgement
from privet.core.errors import Illegal
from privet.games import replay
from privet.referee import jobs
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.forms import Question
from privet.ui.geometry import clamp
from privet.ui.lettering import guarded, with_dice
from privet.ui.sheet import Column, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import GOLD, LABEL, SMALL

_BATCH = 6
_WORST = 5
_STEPS = {",": -1, ".": 1, "pageup": -10, "pagedown": 10}


def offer_review(shell: Shell, saved: SavedMatch[Any]) -> None:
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
    def __init__(self, shell: Shell, saved: SavedMatch[Any]) -> None:
        self._record, self.saved = saved.match.record, saved
        match = replay(self._record)
        if match.state.over:
            match.cursor = 0
        super().__init__(shell, match)
        self.table.watching = True
        self._judgements: list[Judgement] = []
        self._judged = 0  # moves
        self._chosen: Judgement | None = None

    def enter(self) -> None:
        if cursors := range(self._judged, min(self._judged + _BATCH, len(self.match.moves))):
            self.shell.worker.submit(
                jobs.judge, (self._record, cursors), partial(self._heard, cursors), self.shell.say
            )

    def _heard(self, cursors: range, judgements: list[Judgement]) -> None:
        self._judgements += judgements
        self._judged = cursors.stop
        self.enter()
        self.shell.refresh()

    def go_to(self, cursor: int, judgement: Judgement | None = None) -> None:
        self.match.cursor = int(clamp(cursor, 0, len(self.match.moves)))
        self.table.jump()
        self._chosen = judgement
        if judgement:
            self.table.suggest(*judgement.better_moves)
            if self.shell.settings.follow_turn:
                self.table.go_home()

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self.go_to(self.match.cursor + _STEPS[name])
        return name in _STEPS or super().key(name)

    def _try_again(self) -> None:
        match = replay(replace(self.match.record, assisted=True, daily="", wins=()))
        routes.to_game(self.shell, SavedMatch.begin(match))

    def lay_out(self, sheet: Sheet) -> None:
        match, (stage, side) = self.match, self.divide(sheet)
        cursor, length = match.cursor, len(match.moves)
        side = self.desk.standings(sheet, side) if side.h > 520 else side
        sheet.panel(side)
        again, rest = side.inset(14, 12).cut_bottom(widgets.HEIGHT, 12)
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
            stage = self.headline(sheet, stage, title, with_dice(detail), {"Back": self.shell.back})
            row, self.table.frame = self.toolbar(sheet, stage, {}).cut_bottom(36, 4)
            row = widgets.button_row(sheet, row, {"‹": partial(self.key, ","), "›": partial(self.key, ".")})
            widgets.slider(sheet, row, "move", cursor, length, self.go_to)
        with sheet.scrolling("review", rest) as column:
            draw_chart(column, match, self.go_to)
            self._findings(column)
        widgets.button(
            sheet, again, "Try again from here", None if match.state.over else self._try_again, bright=True
        )

    def _findings(self, column: Column) -> None:
        sheet, names, unit = column.sheet, self.match.names, adviser(self.match.game.name).unit
        widgets.heading(column, "The costliest decisions")
        if self._judged < len(self.match.moves):
            widgets.progress(sheet, column.row(8), self._judged / len(self.match.moves))
        people = [seat for seat, player in enumerate(self._record.players) if not player.bot] or range(
            len(names)
        )
        slips = [each for each in self._judgements if each.better and each.player in people]
        for each in sorted(slips, key=lambda each: -each.cost)[:_WORST]:
            text = with_dice(f"{guarded(names)[each.player]} {each.played}. Better: {each.better}.")
            row = column.row(min(3, len(sheet.lines(text, column.rect.w - 20, SMALL))) * SMALL.line + 30, 5)
            sheet.box(row, sheet.palette.raised, 8)
            top, rest = row.inset(10, 6).cut_top(18)
            sheet.text(
                top,
                with_dice(f"Move {each.cursor + 1}  ·  cost {each.cost:.1f} {unit}"),
                LABEL,
                GOLD if each == self._chosen else None,
            )
            sheet.paragraph(rest, text, SMALL, sheet.palette.muted)
            widgets.area(sheet, row, f"slip {each.cursor}", partial(self.go_to, each.cursor, each), 8)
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
            right, left = column.row(18, 3).cut_right(160, 6)
            sheet.text(left, name, LABEL)
            for place, figure in zip(right.columns(3), figures, strict=True):
                sheet.text(place, figure, SMALL, None if name else sheet.palette.muted, "right")
        column.write(
            f"What each player's picks were worth on average, and what they turned out to hold, in {unit} "
            "saved.",
            SMALL,
            sheet.palette.muted,
        )
