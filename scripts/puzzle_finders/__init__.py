"""For each game, a module that finds puzzles in computer games. Each has `WEEK`, `source` and `find`."""

from typing import Any, NamedTuple


class Source(NamedTuple):
    """The players and rules of a computer game in which to look for puzzles."""

    levels: tuple[str, ...]
    rules: dict[str, Any]


class Find(NamedTuple):
    """A puzzle that was found in a computer game."""

    cursor: int
    goal: dict[str, Any]  # as in the file, and in `puzzles --json`
    solution: tuple[str, ...]
    grade: tuple[int, ...]  # harder puzzles sort later
