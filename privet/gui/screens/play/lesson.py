"""A lesson: a game with a card of instructions in place of its headline."""

from privet.core.game import Game, State
from privet.games import gui_of
from privet.gui.screens.play import words
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To, ToLesson, ToSetup
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import ROW, SNUG
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import INK, MUTED_INK, STRONG, WALNUT, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr
from privet.referee.lesson import LessonReferee

_COUNTER = 60  # the width of the step's number


class LessonScreen(Play):
    def __init__(self, shell: Shell, game: Game[State], number: int = 0) -> None:
        lesson = gui_of(game).lesson
        for _ in range(number):
            lesson = lesson.then or lesson
        self._next_lesson = shell.link(ToLesson(game.name, number + 1)) if lesson.then else None
        self.referee = LessonReferee(lesson)
        super().__init__(shell, self.referee)
        self._mark_step()

    def _mark_step(self) -> None:
        controller, step = self.controller, self.referee.step
        controller.wanted, controller.circled, controller.searching = (
            self.referee.wanted,
            step.circled,
            step.search,
        )

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        if self.referee.step.moves and not self.referee.wanted and not self.controller.timeline.steps:
            self._next()
        if self.controller.wanted != self.referee.wanted:
            self.controller.wanted = self.referee.wanted
            self.shell.refresh()
        return self.controller.animating

    def show_result(self) -> None:
        """The last step says who won."""

    def show_menu(self) -> None:
        self.shell.go(To.MENU)

    @property
    def _last(self) -> bool:
        return self.referee.step is self.referee.steps[-1]

    def _next(self) -> None:
        if not self._last:
            self.referee.begin(self.referee.number + 1)
            self._mark_step()
            self.live.resume()
        elif self._next_lesson:
            self._next_lesson()
        else:
            self.show_menu()
            self.shell.go(ToSetup(self.match.game.name))

    def tools(self) -> list[Button]:
        skip = Button("next lesson", tr("Next"), self._next_lesson)
        return [
            Button("leave", tr("Leave"), self.show_menu),
            *[skip] * bool(skip.action and not self._last),
        ]

    def main_action(self) -> Button | None:
        if self.referee.step.moves:
            return None
        onward = tr("Next") if self._next_lesson else tr("Play a real game")
        return Button(MAIN, onward if self._last else tr("Next"), self._next)

    def notes(self) -> list[str]:
        return []

    def lay_out_card(self, ui: LayoutFrame) -> Rect:
        steps, number = len(self.referee.steps), self.referee.number + 1
        count = f"{number} / {steps}"
        label, area = words.top_card(ui, with_dice(tr(self.referee.step.text)), _COUNTER)
        upper, lower = Rect.around(label.centre, label.w, ROW).cut_top(ROW - SNUG)
        ui.text(upper, count, STRONG, MUTED_INK, "centre")
        ui.box(lower, faded(INK, 0.15), SNUG / 2)
        ui.box(lower._replace(w=lower.w * number / steps), WALNUT, SNUG / 2)
        return area
