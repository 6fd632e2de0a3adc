"""The referee of a lesson: the script makes every move but the learner's."""

from privet.core.errors import Illegal
from privet.core.game import S
from privet.core.lesson import Lesson, Scripted, Step
from privet.i18n.language import tr
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch


class LessonReferee(Referee[S]):
    scripted = True

    def __init__(self, lesson: Lesson[S]) -> None:
        super().__init__(SavedMatch(lesson.deal(), None))
        self.match.mark(no_undo=True, no_hints=True)
        self.steps = lesson.steps
        self.begin(0)

    @property
    def step(self) -> Step[S]:
        return self.steps[self.number]

    @property
    def accepted(self) -> list[str]:
        """The moves that the learner may make now. The step's own example comes first, if it is allowed."""
        step, state = self.step, self.match.state
        if self._done:
            return []
        example = step.moves[self._made : self._made + 1]
        moves = [
            move for move in state.legal() if (step.accepts(state, move) if step.accepts else move in example)
        ]
        return sorted(moves, key=lambda move: move not in example)

    @property
    def wanted(self) -> str | None:
        """The move to point out."""
        return next(iter(self.accepted), None)

    def begin(self, number: int) -> None:
        self.number, self._made, self._done = number, 0, not self.steps[number].moves
        self._replies: list[Scripted[S]] = []
        for move in self.step.before:
            self.match.play(self._move_for(move))

    def _move_for(self, move: Scripted[S]) -> str:
        return move if isinstance(move, str) else move(self.match.state)

    def unasked_move(self) -> str | None:
        return self._move_for(self._replies.pop(0)) if self._replies else None

    def play(self, move: str) -> None:
        step, after = self.step, self.match.state.play(move)  # an illegal move gets the rules' own reason
        if move not in self.accepted:
            raise Illegal(tr("a real game allows that, but for now follow the lesson at the top"))
        self._made += 1
        self._done = step.until(after) if step.until else self._made == len(step.moves)
        if self._done:
            self._replies = list(step.after)
        super().play(move)

    def take_back(self, cursor: int) -> None:
        raise Illegal(tr("a real game allows that, but for now follow the lesson at the top"))
