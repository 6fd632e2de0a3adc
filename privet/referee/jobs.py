"""The slow work that the window sends to the worker process."""

from pathlib import Path

from privet.advisers import adviser
from privet.core.advice import Judgement
from privet.core.game import Names, View
from privet.core.record import Record
from privet.games import replay
from privet.storage.stats import Result, result_of


def choose(game: str, view: View, level: str) -> str:
    return adviser(game).choose(view, level)


def hint(game: str, view: View, names: Names) -> tuple[str, str]:
    """A move and the reason for it."""
    move = choose(game, view, "expert")
    return move, adviser(game).explain(view, move, names)


def judge(record: Record, cursors: range) -> list[Judgement]:
    match = replay(record)
    judged = (adviser(record.game).judge(match.states, match.moves, cursor) for cursor in cursors)
    return [judgement for judgement in judged if judgement]


def results(paths: list[Path]) -> list[Result | None]:
    return [result_of(path) for path in paths]
