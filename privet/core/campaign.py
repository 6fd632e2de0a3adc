"""A campaign: ordinary games that are played in order, each with a goal. A game supplies its own as data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from privet.core.rng import Rng

Rules = Mapping[str, Any]  # as a record stores them


class Stop(NamedTuple):
    """The goal is to beat `rival`. Without one, the game is played alone and the goal is a target score."""

    name: str
    rules: Rules
    rival: str | None = None  # a level
    difficulty: float = 0  # where the target lies between the scores of `easy` (0) and `hard` (1)


@dataclass(frozen=True)
class Campaign:
    title: str
    stops: Sequence[Stop]
    # Given the next stop's rules and the last game's, returns three sets of rules, of which one is added.
    offer: Callable[[Rules, Rules, Rng], list[Rules]]
    prompt: str  # asks the player to choose among those
    # This many missed goals end the campaign, and until then a miss moves on too, except at the last stop.
    # With None, each stop is played until its goal is reached.
    lives: int | None = None
    # Given a stop and the losses there, returns the handicap to offer. Zero means none.
    handicap: Callable[[Stop, int], int] = lambda stop, losses: 0
