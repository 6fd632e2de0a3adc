"""A puzzle: a game with its goal in place of the headline."""

from privet.core import clock
from privet.core.game import State
from privet.core.puzzle import Verdict
from privet.gui.scene.confetti import Confetti
from privet.gui.scene.model import Layer
from privet.gui.screens.play import words
from privet.gui.screens.play.game_menu import PuzzleMenu
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToPuzzle
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import LINE
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.readouts import stars
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import (
    CREAM,
    DANGER,
    HEADING,
    INK,
    MUTED_INK,
    SAFE,
    SMALL,
    STRONG,
    WALNUT,
    blend,
)
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr, trn
from privet.referee.puzzle import PuzzleReferee
from privet.storage.progress import MOST_STARS
from privet.storage.puzzles import following

_STARS = 64  # the width of three stars


class PuzzleScreen(Play):
    def __init__(self, shell: Shell, route: ToPuzzle) -> None:
        self.puzzle_referee = PuzzleReferee(route.puzzle, route.person, clock.today(), route.day)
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
        """The card at the top gives the result, so that the board stays in sight."""

    def show_menu(self) -> None:
        self.shell.open(PuzzleMenu(self.live, self._try_again))

    def key(self, name: str) -> bool:
        if name == "t":
            self._try_again()
        elif name == "escape" and not self.controller.engaged:
            self.shell.back()
        else:
            return super().key(name)
        return True

    def ask_for_hint(self) -> None:
        if not self.controller.ready:
            return
        if cost := self.puzzle_referee.cost_of_hint():
            self.shell.open(Question(self.shell, tr("Take a hint?"), cost, tr("Hint"), self._give_hint))
        else:
            self._give_hint()

    def _give_hint(self) -> None:
        """The first hint is the idea, which joins the goal on the card. Later ones mark the next move."""
        hint = self.puzzle_referee.give_help()
        self.controller.clear()
        if hint.move:
            self.controller.suggest(hint.move)
            marked = " " in hint.move
            self.live.advise(
                tr("The next move is marked.") if marked else tr("Place nothing more: press Done.")
            )
        elif hint.reason != self.puzzle_referee.puzzle.idea:
            self.live.advise(hint.reason)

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
            Button("hint", tr("Hint"), helping),
            Button("menu", tr("Menu"), self.show_menu),
        ]

    def main_action(self) -> Button | None:
        if not self._outcome:
            return None
        if not self._outcome.solved:
            return Button(MAIN, tr("Try again"), self._try_again)
        return Button(
            MAIN,
            tr("Next") if following(self.puzzle_referee.puzzle.id) else tr("Back"),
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
        if self._outcome.lucky:
            return tr("You won by luck"), self._outcome.why
        return tr("Solved") if self._outcome.solved else tr("That did not work"), self._outcome.why

    def notes(self) -> list[str]:
        """A position from a review may have house rules. A puzzle's own rules are in its goal."""
        return [] if self.puzzle_referee.puzzle.id else super().notes()

    def lay_out_card(self, ui: LayoutFrame) -> Rect:
        (heading, text), outcome, title = self._words(), self._outcome, self.puzzle_referee.title
        won = outcome and (outcome.solved or outcome.lucky)
        colour = blend(CREAM, SAFE if won else DANGER, 0.5) if outcome else CREAM
        width = min(ui.area.w * 0.3, max(ui.width(heading, HEADING), ui.width(title, SMALL), _STARS) + 1)
        label, area = words.top_card(ui, with_dice(text), width, colour)
        upper, lower = Rect.around(label.centre, label.w, HEADING.line + LINE).cut_top(HEADING.line)
        ui.text(upper, heading, HEADING if ui.width(heading, HEADING) < width else STRONG, INK, "centre")
        if won and self.puzzle_referee.puzzle.id:
            stars(ui, lower, self.puzzle_referee.stars, MOST_STARS, WALNUT)
        elif ui.width(title, SMALL) < width:
            ui.text(lower, title, SMALL, MUTED_INK, "centre")
        return area
