"""A lesson: a game with the teacher's card in place of its headline."""

from privet.core.game import Game, State
from privet.games import gui_of
from privet.gui.screens.play.board import NARROW, card_style
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To, ToLesson, ToSetup
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LINE, TIGHT
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import CREAM, INK, LABEL, MUTED_INK
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted
from privet.i18n.language import tr
from privet.referee.lesson import LessonReferee


class LessonScreen(Play):
    def __init__(self, shell: Shell, game: Game[State], number: int = 0) -> None:
        lesson = gui_of(game).lesson
        for _ in range(number):
            lesson = lesson.then or lesson
        self._next_lesson = shell.link(ToLesson(game.name, number + 1)) if lesson.then else None
        self.teacher = LessonReferee(lesson)
        super().__init__(shell, self.teacher)
        self.controller.wanted, self.controller.circled = self.teacher.wanted, self.teacher.step.circled

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        if self.teacher.step.moves and not self.teacher.wanted and not self.controller.timeline.steps:
            self._next()
        if self.controller.wanted != self.teacher.wanted:
            self.controller.wanted = self.teacher.wanted
            self.shell.refresh()
        return self.controller.animating

    def show_result(self) -> None:
        """The last step says who won."""

    def show_menu(self) -> None:
        self.shell.go(To.MENU)

    @property
    def _last(self) -> bool:
        return self.teacher.step is self.teacher.steps[-1]

    def _next(self) -> None:
        if not self._last:
            self.teacher.begin(self.teacher.number + 1)
            self.controller.circled = self.teacher.step.circled
            self.live.resume()
        elif self._next_lesson:
            self._next_lesson()
        else:
            self.show_menu()
            self.shell.go(ToSetup(self.match.game.name))

    def tools(self) -> list[Button]:
        skip = Button("next lesson", tr("Next lesson"), self._next_lesson)
        return [
            Button("leave", tr("Leave lesson"), self.show_menu),
            *[skip] * bool(skip.action and not self._last),
        ]

    def main_action(self) -> Button | None:
        if self.teacher.step.moves:
            return None
        onward = tr("Next lesson") if self._next_lesson else tr("Play a real game")
        return Button(MAIN, onward if self._last else tr("Next"), self._next)

    def lay_out_top(self, ui: LayoutFrame, stage: Rect) -> Rect:
        text, style = with_dice(tr(self.teacher.step.text)), card_style(stage)
        lines = max(2, len(ui.lines(text, stage.w - 2 * LINE, style)))
        card, stage = stage.cut_top(lines * style.line + BUTTON + GAP, GAP)
        ui.panel(card, CREAM)
        top, words = card.inset(LINE, INSET).cut_top(LINE, TIGHT)
        notes = [tr("Step {n} of {steps}", n=self.teacher.number + 1, steps=len(self.teacher.steps))]
        if stage.w > NARROW and not self.teacher.step.moves:
            notes.append(tr("press the bright button, or Enter, to go on"))
        ui.text(top, dotted(*notes), LABEL, MUTED_INK)
        ui.paragraph(words, text, style, INK)
        return stage

    def lay_out_rules(self, ui: LayoutFrame, stage: Rect) -> Rect:
        return stage
