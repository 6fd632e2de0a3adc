"""A puzzle is a record and a goal. This is what the rest of the program needs from a game's puzzles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from privet.core.game import Names, S, State
from privet.core.match import Match
from privet.core.record import Record

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Verdict(NamedTuple):
    solved: bool
    why: str


class Goal(Protocol[S_contra]):
    """Each method is given the positions of one try, from the puzzle's first to the present one."""

    @property
    def title(self) -> str: ...

    def task(self, line: Sequence[S_contra]) -> str:
        """What is still to do, in a sentence."""

    def reply(self, line: Sequence[S_contra]) -> str | None:
        """The next move, if it is the puzzle's own to make."""

    def best(self, line: Sequence[S_contra]) -> str | None:
        """A move that keeps the goal within reach, if there is one."""

    def outcome(self, line: Sequence[S_contra], names: Names) -> Verdict | None:
        """None while the try goes on."""


@dataclass(frozen=True)
class Puzzle(Generic[S]):
    record: Record  # its moves end where the puzzle begins
    goal: Goal[S]
    idea: str  # the first step of help
    title: str
    id: str = ""  # none for a position from a review, which earns no stars


class RetryPuzzle(NamedTuple):
    """What makes a puzzle of a position in a review."""

    goal: Goal[Any]  # for the positions of the game that was judged
    idea: str


class Chapter(NamedTuple):
    title: str
    idea: str  # true of every puzzle in the chapter


class Source(NamedTuple):
    """A computer game to look for puzzles in."""

    levels: tuple[str, ...]
    rules: dict[str, Any]


class Find(NamedTuple):
    cursor: int
    goal: dict[str, Any]  # as in the file, and in `puzzles --json`
    solution: tuple[str, ...]
    grade: tuple[int, ...]  # harder puzzles sort later


@dataclass(frozen=True)
class Puzzles(Generic[S]):
    chapters: Mapping[str, Chapter]  # by key, easiest first
    week: tuple[str, ...]  # the chapter of each day's puzzle, from Monday
    read_goal: Callable[[Mapping[str, Any]], Goal[S]]
    survey: Callable[[S, Names], list[str]]  # what the terminal tells of the first position
    source: Callable[[int], Source]  # by seed
    find: Callable[[Match[S], str], Iterator[Find]]  # a game's puzzles for one chapter, proven and graded
