"""A puzzle: a game with its goal in place of the headline."""

from privet.core import clock
from privet.core.game import State
from privet.core.puzzle import Puzzle, Verdict
from privet.gui.scene.confetti import Confetti
from privet.gui.scene.frame import Layer
from privet.gui.screens.play.board import card_style
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToPuzzle
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LINE, LOW, TIGHT
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.readouts import stars
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import CREAM, DANGER, HEADING, INK, LABEL, MUTED_INK, SAFE, WALNUT, blend
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr, trn
from privet.referee.puzzle import PuzzleReferee
from privet.storage.progress import MOST_STARS
from privet.storage.puzzles import following

_STARS = 64  # the width of three stars


class PuzzleScreen(Play):
    def __init__(self, shell: Shell, puzzle: Puzzle[State], person: str) -> None:
        self.puzzle_referee = PuzzleReferee(puzzle, person, clock.today())
        super().__init__(shell, self.puzzle_referee)
        self._outcome: Verdict | None = None  # set only after the animations have ended
        self._confetti = Confetti()
        self._trouble: str | None = None
        self.puzzle_referee.on_move = self._show

    def _show(self, before: State, move: str, after: State, cursor: int) -> None:
        self.controller.show(before, move, after, cursor)
        self.controller.watching = not self.puzzle_referee.live  # the game is not over, but nobody is to move

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        self._confetti.advance(seconds)
        self.controller.watching = not self.puzzle_referee.live
        outcome = None if self.controller.timeline.steps else self.puzzle_referee.outcome
        if outcome != self._outcome:
            self._outcome = outcome
            self.shell.refresh()
            if outcome and outcome.solved:
                self._confetti.throw(self.shell)
        if self.puzzle_referee.trouble not in (None, self._trouble):
            self._trouble = self.puzzle_referee.trouble
            self.shell.say(sanitize(self._trouble or ""))
        return self.controller.animating or self._confetti.falling

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        return [*super().effects(ui), *self._confetti.layers(ui)]

    def show_result(self) -> None:
        """Open no dialog: the result is on the card above the board, so the board stays visible."""

    def show_menu(self) -> None:
        self.shell.back()

    def key(self, name: str) -> bool:
        if name == "t":
            self._try_again()
        return name == "t" or super().key(name)

    def ask_for_hint(self) -> None:
        if self.controller.ready:
            move, words = self.puzzle_referee.give_help()
            self.controller.clear()
            if move:
                self.controller.suggest(move)
                words = (
                    tr("The next move is marked.") if " " in move else tr("Place nothing more: press Done.")
                )
            self.live.advice = with_dice(words) if move or words != self.puzzle_referee.puzzle.idea else None

    def _try_again(self) -> None:
        self.puzzle_referee.try_again()
        self.controller.watching, self._outcome = False, None
        self.live.resume()

    def _go_on(self) -> None:
        self.shell.back()
        if entry := following(self.puzzle_referee.puzzle.id):
            self.shell.go(ToPuzzle(entry.open()[0], self.puzzle_referee.person))

    def tools(self) -> list[Button]:
        helping = self.ask_for_hint if self.controller.ready else None
        return [
            Button("undo", tr("Undo"), self.live.undo if self.puzzle_referee.can_undo else None),
            Button(
                "hint", tr("Show the move") if self.puzzle_referee.help else tr("Give me the idea"), helping
            ),
            Button("leave", tr("Leave"), self.show_menu),
        ]

    def main_action(self) -> Button | None:
        if not self._outcome:
            return None
        if not self._outcome.solved:
            return Button(MAIN, tr("Try again"), self._try_again)
        return Button(
            MAIN,
            tr("Next puzzle") if following(self.puzzle_referee.puzzle.id) else tr("Go back"),
            self._go_on,
        )

    def _words(self) -> tuple[str, str]:
        referee, goal = self.puzzle_referee, self.puzzle_referee.puzzle.goal
        if not self._outcome:
            shown = referee.line[
                : max(1, len(referee.line) + self.controller.moves_shown - self.match.cursor)
            ]
            return goal.title, f"{goal.task(shown)} {referee.puzzle.idea if referee.help else ''}".strip()
        if self._outcome.solved and referee.day and referee.streak:
            streak = trn("Your streak is {n} day.", "Your streak is {n} days.", referee.streak)
            return tr("Solved"), f"{self._outcome.why} {streak}"
        return tr("Solved") if self._outcome.solved else tr("Not this way"), self._outcome.why

    def lay_out_top(self, ui: LayoutFrame, stage: Rect) -> Rect:
        (heading, text), style = self._words(), card_style(stage)
        text, outcome = with_dice(text), self._outcome
        lines = max(2, len(ui.lines(text, stage.w - 2 * LINE, style)))
        starred = bool(outcome and outcome.solved and self.puzzle_referee.puzzle.id)
        head, title = ui.width(heading, HEADING) + 1, self.puzzle_referee.title
        # Where the title has no room beside the heading, it gets a line of its own.
        above = head + starred * _STARS + ui.width(title, LABEL) + 2 * GAP > stage.w - 2 * LINE
        card, stage = stage.cut_top(
            lines * style.line + BUTTON + INSET + above * LINE, GAP if ui.area.h < LOW else LINE + GAP
        )
        ui.panel(card, blend(CREAM, SAFE if outcome.solved else DANGER, 0.5) if outcome else CREAM)
        own_line, rest = card.inset(LINE, LINE / 2).cut_top(above * LINE)
        top, words = rest.cut_top(HEADING.line, TIGHT)
        left, top = top.cut_left(head, GAP)
        ui.text(left, heading, HEADING, INK)
        if starred:
            place, top = top.cut_left(_STARS, GAP)
            stars(ui, place.inset(0, TIGHT), self.puzzle_referee.stars, MOST_STARS, WALNUT)
        ui.text(own_line if above else top, title, LABEL, MUTED_INK, "left" if above else "right")
        ui.paragraph(words, text, style, INK)
        return stage

    def lay_out_rules(self, ui: LayoutFrame, stage: Rect) -> Rect:
        """A position from a review may have house rules."""
        return stage if self.puzzle_referee.puzzle.id else super().lay_out_rules(ui, stage)
