"""The most [6]s that can stand after the printed card 6, alone or straight after card 5.

It never helps to plant a [6] that will be removed, or a [5] that no [6] needs, and leaving out one [6] never
harms another. So the search chooses only the [6]s that will survive, and a [5] for each that has none.

It is a Russian doll search: it solves the problem for the last hex alone, then for the last two, and so on,
and uses each answer as a bound in the next search.
"""

from typing import NamedTuple

from privet.games.hexes.rules.grid import Bitboard, beside_at_least, iter_bits, neighbours

ROOM = 3  # empty neighbours that a [6] needs


class TooHard(Exception):
    """A search has used up the work that it was allowed."""


class Problem(NamedTuple):
    empty: Bitboard  # once any [4]s are gone
    sixes: Bitboard
    fives: Bitboard
    five_spots: Bitboard  # where a [5] may still go
    most_new_fives: int
    dice: int  # for new [5]s and [6]s together


class Planting(NamedTuple):
    standing: Bitboard  # old [6]s and new
    new_fives: Bitboard


class SixSearch:
    def __init__(self, work: int) -> None:
        self.work_left = work

    def spend(self, steps: int = 1) -> None:
        self.work_left -= steps
        if self.work_left < 0:
            raise TooHard

    def best(self, problem: Problem, floor: int) -> Planting | None:
        """The best planting, if it leaves more than `floor` standing."""
        self._problem = problem
        spots = problem.sixes | neighbours(problem.fives | problem.five_spots) & problem.empty
        spots &= beside_at_least(ROOM, problem.empty)
        self._most: dict[Bitboard, int] = {}  # by hex: the most that stand on it and the hexes after it
        best, most, later = Planting(0, 0), 0, 0
        for spot in reversed(list(iter_bits(spots))):
            if most + (spots ^ later).bit_count() <= floor:
                return None
            if found := self._plant(spot, later, most, 0, problem.empty, problem.five_spots, 0):
                best, most = found, most + 1
            self._most[spot] = most
            later |= spot
        return best if most > floor else None

    def _plant(
        self,
        spot: Bitboard,
        spots: Bitboard,
        more: int,
        standing: Bitboard,
        empty: Bitboard,
        free: Bitboard,
        new_fives: Bitboard,
    ) -> Planting | None:
        """Find a planting with a [6] on `spot` and `more` on `spots`. New [5]s may go on `free`."""
        standing, empty, free = standing | spot, empty & ~spot, free & ~spot
        if spot & (self._problem.sixes | neighbours(self._problem.fives | new_fives)):
            return self._extend(spots, more, standing, empty, free, new_fives)
        for five in iter_bits(neighbours(spot) & free):
            free ^= five  # every planting with this [5] is tried now
            if found := self._extend(spots & ~five, more, standing, empty ^ five, free, new_fives | five):
                return found
        return None

    def _extend(
        self,
        spots: Bitboard,
        more: int,
        standing: Bitboard,
        empty: Bitboard,
        free: Bitboard,
        new_fives: Bitboard,
    ) -> Planting | None:
        self.spend()
        problem, roomy = self._problem, beside_at_least(ROOM, empty)
        if standing & ~roomy or new_fives.bit_count() > problem.most_new_fives:
            return None
        if (problem.empty ^ empty).bit_count() > problem.dice:
            return None
        if not more:
            return Planting(standing, new_fives)
        # The empty neighbours of a [6] with no room to spare must stay empty.
        needed = neighbours(standing & ~beside_at_least(ROOM + 1, empty)) & empty
        free &= ~needed
        spots &= roomy & ~needed & (problem.sixes | neighbours(problem.fives | new_fives | free))
        while spots.bit_count() >= more and self._most[spot := spots & -spots] >= more:
            spots ^= spot
            if found := self._plant(spot, spots, more - 1, standing, empty, free, new_fives):
                return found
        return None
