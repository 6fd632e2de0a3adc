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
    accepts: Callable[[S, str], bool] | None = None  # every move that meets the words; or else `moves` alone
    until: Callable[[S], bool] | None = None  # when it is done; or else after as many moves as `moves` has
    circled: tuple[int, ...] = ()  # spots on the board that the words speak of
    search: bool = False  # the learner has to find the move, so it is not marked


@dataclass(frozen=True)
class Lesson(Generic[S]):
    deal: Callable[[], Match[S]]
    steps: tuple[Step[S], ...]
    then: "Lesson[S] | None" = None  # the next lesson
