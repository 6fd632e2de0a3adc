"""Computer games with new rules beside games without them, and whether the two really differ."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, variance
from typing import NamedTuple

from privet.core.match import Match
from privet.referee.simulation import Series

GAMES = 40  # on each side
FEWEST = 8  # before anything is said to differ
# Standard errors beyond which chance gives a difference less than once in twenty trials.
_CLEAR = 2.0
_CLEAR_AMONG_SEATS = 2.5  # there are up to four seats in which to find one


class Sample(NamedTuple):
    """One game."""

    score: float  # the players' mean
    length: int
    shares: tuple[float, ...]  # of the win, by seat
    finished: bool
    mattered: tuple[int, int]  # turns in which the new part made a difference, and all of its turns


def sample(series: Series, number: int) -> Sample:
    outcome = replace(series, keep_records=True).play(number)
    assert outcome.record
    match, winners = Match(series.game, outcome.record), outcome.winners
    shares = tuple((seat in winners) / max(1, len(winners)) for seat in range(len(series.players)))
    mattered = series.game.mattered(match.states)
    return Sample(fmean(outcome.scores), outcome.draws, shares, match.state.finished, mattered)


def pair(new: Series, old: Series, number: int) -> tuple[Sample, Sample]:
    return sample(new, number), sample(old, number)


def significant_difference(new: Sequence[float], old: Sequence[float], clear: float = _CLEAR) -> int:
    """1 if the new values are higher and -1 if they are lower; 0 if chance could explain the difference."""
    if len(new) < FEWEST:
        return 0
    difference = fmean(new) - fmean(old)
    error = math.sqrt(variance(new) / len(new) + variance(old) / len(old))
    widened = clear * (1 + 2 / len(new))  # nearly Student's t, for few games
    return 0 if abs(difference) <= widened * error else 1 if difference > 0 else -1


def seat_that_gains(new: Sequence[Sample], old: Sequence[Sample]) -> int | None:
    """The seat whose share rose most, if any share moved by more than chance."""
    seats = [
        ([each.shares[seat] for each in new], [each.shares[seat] for each in old])
        for seat in range(len(new[0].shares))
    ]
    if not any(significant_difference(*shares, _CLEAR_AMONG_SEATS) for shares in seats):
        return None
    return max(range(len(seats)), key=lambda seat: sum(seats[seat][0]) - sum(seats[seat][1]))
