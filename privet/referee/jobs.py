"""Slow work, as top-level functions that can be sent to the worker process."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from privet.core.engine import MoveEvaluation
from privet.core.game import Game, Names, S, View
from privet.core.match import Match
from privet.core.record import Record
from privet.games import engine_of

T = TypeVar("T")
Job = Callable[[], T]


class Hint(NamedTuple):
    move: str
    reason: str
    details: str = ""  # what a brief hint adds for those who ask


def choose(game: Game[S], view: View, level: str) -> str:
    return engine_of(game).choose(view, level)


def hint(game: Game[S], view: View, names: Names, level: str = "expert", brief: bool = False) -> Hint:
    engine, move = engine_of(game), choose(game, view, level)
    if brief and engine.explain_briefly:
        return Hint(move, *engine.explain_briefly(view, move, names))
    return Hint(move, engine.explain(view, move, names))


def judge(game: Game[S], record: Record, cursors: range) -> list[MoveEvaluation]:
    match, engine = Match(game, record), engine_of(game)
    judged = [engine.judge(match.states, match.moves, cursor) for cursor in cursors]
    if stretches := engine.judge_stretches:
        judged += [each for cursor in cursors for each in stretches(match.states, match.moves, cursor)]
    return [evaluation for evaluation in judged if evaluation]
