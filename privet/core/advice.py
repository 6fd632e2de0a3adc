"""What a game's computer players offer: moves, hints and judgements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Generic

from privet.core.game import Game, Names, S, V, View

WIND_DOWN, PLAY_ON = "wind down", "play on"  # commands to the referee, which no record holds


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
class WindDown(Generic[V]):
    """How a person's turns play themselves, in a game whose end is only tidying up."""

    choose: Callable[[V], str]  # quick enough to run between two frames
    refusal: Callable[[V], str]  # why it cannot begin here; empty if it can
    due: Callable[[V], bool]  # whether to offer it
    promise: Callable[[V], str]  # what it expects to come of it; this may take a second


@dataclass(frozen=True)
class Adviser(Generic[S, V]):
    choose: Callable[[V, str], str]  # a move from a view and a level
    explain: Callable[[V, str, Names], str]  # a reason for a move, from the view alone
    # Given all positions, all moves and a cursor: the decision that begins there, if one does.
    judge: Callable[[Sequence[S], Sequence[str], int], Judgement | None]
    unit: str  # of a judgement's figures, in the plural
    wind_down: WindDown[V] | None = None


def adviser_of(game: Game[S]) -> Adviser[S, View]:
    adviser: Adviser[S, View] = import_module(f"{game.package}.bots.adviser").ADVISER
    return adviser
