"""The most [6]s that can stand after the printed card 6, alone or straight after card 5.

A doomed [6] is never worth planting, nor a [5] that no [6] needs, and giving up one [6] never harms another.
So the search chooses only the [6]s that are to stand, and a [5] for each that lacks one. It solves the last
hex alone, then the last two, and so on: each answer bounds the next search (a "Russian doll" search).
"""

from typing import NamedTuple

from privet.games.hexes.rules.grid import Bitboard, beside_at_least, iter_bits, neighbours

ROOM = 3  # empty neighbours that a [6] needs


class TooHard(Exception):
    """A search has used up the work that it was allowed."""


class Ground(NamedTuple):
    empty: Bitboard  # once any [4]s are gone
    sixes: Bitboard
    fives: Bitboard
    buds: Bitboard  # where a [5] may still go
    most_buds: int
    dice: int  # for new [5]s and [6]s together


class Planting(NamedTuple):
    standing: Bitboard  # old [6]s and new
    buds: Bitboard


class Bloom:
    def __init__(self, work: int) -> None:
        self.work_left = work

    def spend(self, steps: int = 1) -> None:
        self.work_left -= steps
        if self.work_left < 0:
            raise TooHard

    def best(self, ground: Ground, floor: int) -> Planting | None:
        """The best planting, if it leaves more than `floor` standing."""
        self._ground = ground
        spots = ground.sixes | neighbours(ground.fives | ground.buds) & ground.empty
        spots &= beside_at_least(ROOM, ground.empty)
        self._most: dict[Bitboard, int] = {}  # by hex: the most that stand on it and the hexes after it
        best, most, later = Planting(0, 0), 0, 0
        for spot in reversed(list(iter_bits(spots))):
            if most + (spots ^ later).bit_count() <= floor:
                return None
            if found := self._plant(spot, later, most, 0, ground.empty, ground.buds, 0):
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
        buds: Bitboard,
    ) -> Planting | None:
        """With a [6] standing on `spot`, and `more` on `spots`. A further [5] may go on any of `free`."""
        standing, empty, free = standing | spot, empty & ~spot, free & ~spot
        if spot & (self._ground.sixes | neighbours(self._ground.fives | buds)):
            return self._extend(spots, more, standing, empty, free, buds)
        for bud in iter_bits(neighbours(spot) & free):
            free ^= bud  # every planting with this [5] is tried now
            if found := self._extend(spots & ~bud, more, standing, empty ^ bud, free, buds | bud):
                return found
        return None

    def _extend(
        self, spots: Bitboard, more: int, standing: Bitboard, empty: Bitboard, free: Bitboard, buds: Bitboard
    ) -> Planting | None:
        self.spend()
        ground, roomy = self._ground, beside_at_least(ROOM, empty)
        if standing & ~roomy or buds.bit_count() > ground.most_buds:
            return None
        if (ground.empty ^ empty).bit_count() > ground.dice:
            return None
        if not more:
            return Planting(standing, buds)
        needed = neighbours(standing & ~beside_at_least(ROOM + 1, empty)) & empty  # the last room of some [6]
        free &= ~needed
        spots &= roomy & ~needed & (ground.sixes | neighbours(ground.fives | buds | free))
        while spots.bit_count() >= more and self._most[spot := spots & -spots] >= more:
            spots ^= spot
            if found := self._plant(spot, spots, more - 1, standing, empty, free, buds):
                return found
        return None
