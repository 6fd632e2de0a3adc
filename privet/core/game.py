"""What the rest of the program needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from privet.core.options import Option
from privet.core.record import Record

Names = Sequence[str]


class View(Protocol):
    """What the player to move can see."""

    def legal(self) -> tuple[str, ...]: ...


class State(Protocol):
    """An immutable position. Moves are text, as in the record."""

    @property
    def over(self) -> bool: ...

    @property
    def finished(self) -> bool:
        """Over by the rules, and not stopped early."""

    @property
    def turn(self) -> int:
        """Who decides next. Means nothing once the game is over."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's progress: cubes in the rows that count, or [6]s on the map."""

    def legal(self) -> tuple[str, ...]: ...

    def play(self, move: str) -> Self:
        """The next position. Raises `Malformed` or `Illegal`, with the reason."""

    def view(self) -> View: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str
    title: str
    seats: range  # how many may play
    options: Mapping[str, Option]
    default_names: Callable[[int], Names]
    set_up: Callable[[Record], Record]  # deals, and writes out whatever was left to chance or default
    start: Callable[[Record], S]
    automatic: Callable[[S, int], str | None]  # given the seed, the next move if nobody has a choice
    early_ending: str  # the move that ends a game before its time
    reveals: Callable[[str], bool]  # whether undoing this move leaves a player knowing more
    narrate: Callable[[S, str, S, Names], str]  # a move, between its two positions, in sentences
    verdict: Callable[[S, Names], tuple[str, str]]  # who won, and why
    rules_in_force: Callable[[S], list[tuple[str, str]]]  # title and meaning of each variant in play
    summary: Callable[[S], dict[str, Any]]  # for `show --json`
