"""The referee of a lesson: the script makes every move but the learner's."""

from typing import Any

from privet.app.live_game import Referee
from privet.core.errors import Illegal
from privet.storage.saved_match import SavedMatch
from privet.ui.controller import Controller
from privet.ui.lessons import STEPS, Step
from privet.ui.shell import Shell

_FOLLOW = "but for now follow the lesson at the top"


class Teacher(Referee):
    def __init__(self, shell: Shell, saved: SavedMatch[Any], table: Controller[Any]) -> None:
        super().__init__(shell, saved, table)
        self.steps = STEPS[self.match.game.name]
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
        self.resume()

    def next_by_itself(self) -> str | None:
        return self._replies.pop(0) if self._replies else None

    def play(self, move: str) -> None:
        if move != self.wanted:
            self.match.state.play(move)  # an illegal move gets the rules' own reason
            raise Illegal(f"that would be allowed in a game, {_FOLLOW}")
        self._made += 1
        if not self.wanted:
            self._replies = list(self.step.after)
        super().play(move)

    def take_back(self, placement: int) -> None:
        raise Illegal(f"in a game that would take the die back, {_FOLLOW}")

    def advance(self) -> None:
        if self.step.moves and not self.wanted and not self.table.timeline.beats:
            self.begin(self.number + 1)
