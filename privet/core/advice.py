"""What a game's computer players offer: moves, hints and judgements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Generic

from privet.core.game import Game, Names, S, V, View


@dataclass(frozen=True)
class Judgement:
    """One decision, weighed by what its player could see."""

    cursor: int  # how many moves came before it
    player: int
    played: str  # in words: "took c4"
    better: str  # in words: "take a1"; empty when nothing was better
    better_moves: tuple[str, ...]
    cost: float  # how much worse it was than the best, in the adviser's unit
    expected: float | None = None  # what a pick was worth on average...
    actual: float | None = None  # ...and what it turned out to hold


@dataclass(frozen=True)
class Adviser(Generic[S, V]):
    choose: Callable[[V, str], str]  # a move from a view and a level
    explain: Callable[[V, str, Names], str]  # a reason for a move, from the view alone
    # Given all positions, all moves and a cursor: the decision that begins there, if one does.
    judge: Callable[[Sequence[S], Sequence[str], int], Judgement | None]
    unit: str  # of a judgement's figures, in the plural


def adviser_of(game: Game[S]) -> Adviser[S, View]:
    adviser: Adviser[S, View] = import_module(f"{game.package}.bots.adviser").ADVISER
    return adviser
