"""A lesson: a game with the teacher's card in place of its headline."""

from privet.app import routes
from privet.app.screens.play import Play
from privet.referee.teacher import Teacher
from privet.storage.saved_match import SavedMatch
from privet.ui.geometry import Rect
from privet.ui.lessons import lesson_match
from privet.ui.lettering import with_dice
from privet.ui.sheet import Action, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import CREAM, INK, LABEL, MUTED_INK, Style


class Lesson(Play):
    def __init__(self, shell: Shell, game: str) -> None:
        match = lesson_match(game)
        match.mark(no_undo=True, no_hints=True)
        super().__init__(shell, SavedMatch(match, None))
        self.teacher = Teacher(shell, self.saved, self.table)
        self.referee = self.teacher

    def show_result(self) -> None:
        """The last step says who won."""

    def show_menu(self) -> None:
        routes.to_menu(self.shell)

    def _next(self) -> None:
        if self.teacher.step is not self.teacher.steps[-1]:
            self.teacher.begin(self.teacher.number + 1)
        else:
            self.show_menu()
            routes.to_setup(self.shell, self.match.game.name)

    def tools(self) -> dict[str, Action | None]:
        return {"Leave lesson": self.show_menu}

    def lay_out(self, sheet: Sheet) -> None:
        if self.teacher.wanted and self.table.ready:
            self.table.point_out(self.teacher.wanted)
        super().lay_out(sheet)

    def main_action(self) -> tuple[str, Action] | None:
        if self.teacher.step.moves:
            return None
        return "Play a real game" if self.teacher.step is self.teacher.steps[-1] else "Next", self._next

    def lay_out_top(self, sheet: Sheet, stage: Rect) -> Rect:
        text, style = with_dice(self.teacher.step.text), Style(16 if stage.w > 600 else 13)
        lines = max(2, len(sheet.lines(text, stage.w - 36, style)))
        card, stage = stage.cut_top(lines * style.line + 46, 8)
        sheet.panel(card, CREAM)
        top, words = card.inset(18, 12).cut_top(18, 4)
        then = "" if self.teacher.step.moves else "  ·  press the bright button, or Enter, to go on"
        sheet.text(
            top,
            f"Step {self.teacher.number + 1} of {len(self.teacher.steps)}{then * (stage.w > 600)}",
            LABEL,
            MUTED_INK,
        )
        sheet.paragraph(words, text, style, INK)
        return stage

    def lay_out_rules(self, sheet: Sheet, stage: Rect) -> Rect:
        return stage
