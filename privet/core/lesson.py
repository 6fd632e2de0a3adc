"""A lesson is a real game, whose moves are shared between the learner and the script."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from privet.core.game import S
from privet.core.match import Match


class Step(NamedTuple):
    text: str
    moves: tuple[str, ...] = ()  # the learner's, in order; with none, the step waits for Next
    before: tuple[str, ...] = ()  # played at once as the step begins
    after: tuple[str, ...] = ()  # played and shown when the learner has finished


@dataclass(frozen=True)
class Lesson(Generic[S]):
    deal: Callable[[], Match[S]]
    steps: tuple[Step, ...]
