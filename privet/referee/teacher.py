"""The referee of a lesson: the script makes every move but the learner's."""

from privet.core.errors import Illegal
from privet.core.game import S
from privet.core.lesson import Lesson, Step
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

_FOLLOW = "but for now follow the lesson at the top"


class Teacher(Referee[S]):
    def __init__(self, lesson: Lesson[S]) -> None:
        super().__init__(SavedMatch(lesson.deal(), None))
        self.match.mark(no_undo=True, no_hints=True)
        self.steps = lesson.steps
        self.begin(0)

    @property
    def step(self) -> Step:
        return self.steps[self.number]

    @property
    def wanted(self) -> str | None:
        """The move that the learner is to make."""
        return self.step.moves[self._made] if self._made < len(self.step.moves) else None

    def begin(self, number: int) -> None:
        self.number, self._made = number, 0
        self._replies: list[str] = []
        for move in self.step.before:
            self.match.play(move)

    def unasked_move(self) -> str | None:
        return self._replies.pop(0) if self._replies else None

    def play(self, move: str) -> None:
        if move != self.wanted:
            self.match.state.play(move)  # an illegal move gets the rules' own reason
            raise Illegal(f"that would be allowed in a game, {_FOLLOW}")
        self._made += 1
        if not self.wanted:
            self._replies = list(self.step.after)
        super().play(move)

    def take_back(self, cursor: int) -> None:
        raise Illegal(f"in a game that would take the die back, {_FOLLOW}")
