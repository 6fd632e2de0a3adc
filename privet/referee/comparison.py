"""Compares computer games under new rules with games under the old ones."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, variance
from typing import NamedTuple

from privet.core.match import Match
from privet.referee.simulation import Simulation

GAMES = 40  # how many are played under each set of rules
FEWEST = 8  # games that must be played before any difference is reported
# A difference of this many standard errors is significant at the 5% level.
_SIGNIFICANT = 2.0
_SIGNIFICANT_AMONG_SEATS = 2.5  # stricter, because up to four seats are tested at once


class Sample(NamedTuple):
    """The figures of one game."""

    score: float  # the players' mean
    length: int  # cubes taken, or cards flipped
    shares: tuple[float, ...]  # each seat's share of the win
    finished: bool
    impact: tuple[int, int]  # see `Game.impact`


def sample(simulation: Simulation, number: int) -> Sample:
    outcome = replace(simulation, keep_records=True).play(number)
    assert outcome.record
    match, winners = Match(simulation.game, outcome.record), outcome.winners
    shares = tuple((seat in winners) / max(1, len(winners)) for seat in range(len(simulation.players)))
    impact = simulation.game.impact(match.states)
    return Sample(fmean(outcome.scores), outcome.draws, shares, match.state.finished, impact)


def pair(new: Simulation, old: Simulation, number: int) -> tuple[Sample, Sample]:
    return sample(new, number), sample(old, number)


def significant_difference(
    new: Sequence[float], old: Sequence[float], threshold: float = _SIGNIFICANT
) -> int:
    """Return 1 if the new values are higher, -1 if lower, and 0 if chance could explain the difference."""
    if len(new) < FEWEST:
        return 0
    difference = fmean(new) - fmean(old)
    error = math.sqrt(variance(new) / len(new) + variance(old) / len(old))
    widened = threshold * (1 + 2 / len(new))  # approximates Student's t for small samples
    return 0 if abs(difference) <= widened * error else 1 if difference > 0 else -1


def seat_that_gains(new: Sequence[Sample], old: Sequence[Sample]) -> int | None:
    """Return the seat whose share of the wins rose most, if any seat's changed significantly."""
    seats = [
        ([each.shares[seat] for each in new], [each.shares[seat] for each in old])
        for seat in range(len(new[0].shares))
    ]
    if not any(significant_difference(*shares, _SIGNIFICANT_AMONG_SEATS) for shares in seats):
        return None
    return max(range(len(seats)), key=lambda seat: sum(seats[seat][0]) - sum(seats[seat][1]))
