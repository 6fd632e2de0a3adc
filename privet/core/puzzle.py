"""A puzzle is a record and a goal. This is what the rest of the program needs from a game's puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from privet.core.errors import Illegal
from privet.core.game import Names, S, State
from privet.core.record import Record

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Verdict(NamedTuple):
    solved: bool
    why: str
    lucky: bool = False  # not solved, but won all the same


class Goal(Protocol[S_contra]):
    """What a puzzle asks for. A `line` is the positions of one attempt, from the first to the present."""

    @property
    def title(self) -> str: ...

    def task(self, line: Sequence[S_contra]) -> str:
        """Return a sentence that says what is still to do."""

    def reply(self, line: Sequence[S_contra]) -> str | None:
        """Return the next move if the puzzle makes it, and not the solver."""

    def best(self, line: Sequence[S_contra]) -> str | None:
        """Return a move that keeps the goal within reach, if there is one."""

    def outcome(self, line: Sequence[S_contra], names: Names) -> Verdict | None:
        """Return how the attempt ended, or None while it goes on."""


@dataclass(frozen=True)
class Puzzle(Generic[S]):
    record: Record  # its moves end where the puzzle begins
    goal: Goal[S]
    idea: str  # the first hint
    title: str
    id: str = ""  # empty for a position from a review, which earns no stars


class RetryPuzzle(NamedTuple):
    """Turns a position in a review into a puzzle, so that the player can try it again."""

    goal: Goal[Any]
    idea: str


class Chapter(NamedTuple):
    title: str
    idea: str  # true of every puzzle in the chapter


@dataclass(frozen=True)
class Puzzles(Generic[S]):
    chapters: Mapping[str, Chapter]  # by key, easiest first
    read_goal: Callable[[Mapping[str, Any]], Goal[S]]
    survey: Callable[[S, Names], list[str]]  # describes the first position in the terminal


def short_form(move: str) -> str:
    """Return a move as a puzzle file has it: `take c4` is `c4`, `line 1,0 ne` is `1,0ne`, `done` is `.`"""
    return "." if move == "done" else "".join(move.split()[1:]) or move


def spell_out(state: S, text: str) -> tuple[tuple[str, ...], S]:
    """Return shortened moves in full, and the position after them.

    No two legal moves in one position have the same short form.
    """
    moves = []
    for word in text.split():
        move = next((move for move in state.legal() if short_form(move) == word), None)
        if move is None:
            raise Illegal(f"no legal move is written {word}")
        moves.append(move)
        state = state.play(move)
    return tuple(moves), state
