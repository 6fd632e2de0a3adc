"""A lesson is a real game in which a script makes every move but the learner's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from privet.core.game import S
from privet.core.match import Match

# A move of the script. It is a function of the position if it depends on what the learner chose.
Scripted = str | Callable[[S], str]


class Step(NamedTuple, Generic[S]):
    text: str
    moves: tuple[str, ...] = ()  # one way to do the step; with no moves, it waits for Next
    before: tuple[Scripted[S], ...] = ()  # played at once as the step begins
    after: tuple[Scripted[S], ...] = ()  # played and shown when the learner has finished
    # Whether a move does what the text asks. Without this, only `moves` are accepted.
    accepts: Callable[[S, str], bool] | None = None
    # Whether the step is done. Without this, it is done after as many moves as `moves` has.
    until: Callable[[S], bool] | None = None
    circled: tuple[int, ...] = ()  # the cubes or hexes that the text mentions
    search: bool = False  # the learner has to find the move, so it is not marked


@dataclass(frozen=True)
class Lesson(Generic[S]):
    deal: Callable[[], Match[S]]
    steps: tuple[Step[S], ...]
    then: "Lesson[S] | None" = None  # the next lesson
