"""A lesson: a game in which the script makes every move but the learner's."""

from privet.app import routes
from privet.app.screens.play import Play
from privet.app.shell import Shell
from privet.core.errors import Illegal
from privet.home.sitting import Sitting
from privet.ui.geometry import Rect
from privet.ui.lessons import STEPS, Step, lesson_match
from privet.ui.lettering import with_dice
from privet.ui.sheet import Action, Sheet
from privet.ui.theme import CREAM, INK, LABEL, MUTED_INK, Style


class Lesson(Play):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell, Sitting(lesson_match(game), None))
        self.steps = STEPS[game]
        self._begin(0)

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def wanted(self) -> str | None:
        """The move that the learner is to make."""
        return self.step.moves[self._made] if self._made < len(self.step.moves) else None

    def _begin(self, number: int) -> None:
        self.number, self._made = number, 0
        self._replies: list[str] = []
        for move in self.step.before:
            self.match.play(move)
        self.table.jump()
        self.shell.refresh()

    def next_by_itself(self) -> str | None:
        return self._replies.pop(0) if self._replies else None

    def play(self, move: str) -> None:
        if move != self.wanted:
            self.match.state.play(move)  # an illegal move gets the rules' own reason
            raise Illegal("that would be allowed in a game, but for now follow the lesson at the top")
        self._made += 1
        if not self.wanted:
            self._replies = list(self.step.after)
        super().play(move)

    def take_back(self, placement: int) -> None:
        raise Illegal("in a game that would take the die back, but for now follow the lesson at the top")

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        if self.step.moves and not self.wanted and not self.table.timeline.beats:
            self._begin(self.number + 1)
        return self.table.animating

    def undo(self) -> None:
        raise Illegal("a lesson has no need of undo or hints")

    def redo(self) -> None:
        self.undo()

    def hint(self) -> None:
        self.undo()

    def show_result(self) -> None:
        """The last step says who won."""

    def show_menu(self) -> None:
        routes.to_menu(self.shell)

    def _next(self) -> None:
        if self.step is not self.steps[-1]:
            self._begin(self.number + 1)
        else:
            self.show_menu()
            routes.to_setup(self.shell, self.match.game.name)

    def tools(self) -> dict[str, Action | None]:
        return {"Leave lesson": self.show_menu}

    def lay_out(self, sheet: Sheet) -> None:
        if self.wanted and self.table.ready:
            self.table.point_out(self.wanted)
        super().lay_out(sheet)

    def main_action(self) -> tuple[str, Action] | None:
        if self.step.moves:
            return None
        return "Play a real game" if self.step is self.steps[-1] else "Next", self._next

    def lay_out_top(self, sheet: Sheet, stage: Rect) -> Rect:
        text, style = with_dice(self.step.text), Style(16 if stage.w > 600 else 13)
        lines = max(2, len(sheet.lines(text, stage.w - 36, style)))
        card, stage = stage.cut_top(lines * style.line + 46, 8)
        sheet.panel(card, CREAM)
        top, words = card.inset(18, 12).cut_top(18, 4)
        then = "" if self.step.moves else "  ·  press the bright button, or Enter, to go on"
        sheet.text(
            top, f"Step {self.number + 1} of {len(self.steps)}{then * (stage.w > 600)}", LABEL, MUTED_INK
        )
        sheet.paragraph(words, text, style, INK)
        return stage

    def lay_out_rules(self, sheet: Sheet, stage: Rect) -> Rect:
        return stage
