"""The search for a layout that suits the map in hand, by annealing.

It makes one small change at a time, to a wave, a [5] or a gap. A change that loses a little is kept too,
less and less often, so that the search can leave a poor start behind.
"""

from typing import NamedTuple

from privet.core.chance import Chance
from privet.hexes.board import Board
from privet.hexes.bots.layout import Course, Garden, Harvest
from privet.hexes.bots.waves import Wave, Waves
from privet.hexes.grid import Area, area_of, beside, hexes
from privet.hexes.options import Rules

# Weights, in [6]s.
_SHORT = 0.7  # a block with no spare hex to go to
_GAP = 0.05
_IN_HAND = 1.5  # more for a [6] that the card in hand plants: those of later waves are only hoped for
_WAVE = 0.02  # of two equal plans, the shorter is better
_TWO = 0.4  # a [2] left standing, on a map where the dice run out before the room
_HOT, _COLD = 0.33, 0.08  # the loss that a change may bring, at first and at last
_TRUST = 1.4  # a new wave is in the way until its [5]s are found, so early on it gets this much credit

_REDRAWN = 0.3  # the share of the changes that are to a wave
_MOST_WAVES = 7
_ROOMY = 80  # empty hexes beyond the blocks, on such a map


class Layout(NamedTuple):
    waves: list[Wave]
    course: Course
    gaps: Area
    fives: Area  # some lie where no wave reaches, and wait for one that does
    harvest: Harvest
    worth: float


class Annealer:
    def __init__(self, rules: Rules, board: Board, card: int = 0, caution: int = 0) -> None:
        """`card` is the one in hand, if that is card 5 or 6 and the dice that it grows from are there."""
        self.chance = Chance("layout", tuple(board), card, 0)
        self.garden, self.waves = Garden(rules, board, caution), Waves(rules, board, self.chance)
        self.card, self.begun = card, len(self.waves.under_way(card))
        self.two = _TWO if board.empty.bit_count() - rules.blocks >= _ROOMY else 0

    def plain(self) -> Layout:
        """No new wave, and a honeycomb of gaps: every third hex."""
        waves, garden = self.waves.under_way(self.card), self.garden
        comb = area_of(at for at in hexes(self.waves.ground) if (at.q - at.r) % 3 == 1)
        gaps = comb | beside(garden.old) if garden.needs.room else 0
        layout = self._weighed(waves, garden.course(waves), gaps, 0)
        assert layout
        return layout

    def improved(self, layout: Layout, work: int, boldness: float = 1.0) -> Layout:
        """The best layout that this much work comes upon. Weighing one costs more for each of its waves."""
        best, left, draw = layout, work if self.waves.hexes else 0, self.chance.fraction
        while left > 0:
            redrawn = draw() < _REDRAWN
            left -= (2 + redrawn) * (3 + len(layout.waves))
            if trial := self._other_waves(layout) if redrawn else self._other_hexes(layout):
                youth, luck = boldness * left / work, draw()
                trust = _TRUST * max(0, youth - 0.3) * (len(trial.waves) - len(layout.waves))
                # The usual rule takes a logarithm, whose last digit may differ between platforms.
                allowed = (_COLD + (_HOT - _COLD) * youth) * luck / (1.2 - luck)
                if trial.worth + trust >= layout.worth - allowed:
                    layout = trial
                    best = trial if trial.worth > best.worth else best
        return best

    def _weighed(self, waves: list[Wave], course: Course | None, gaps: Area, fives: Area) -> Layout | None:
        if not course or not (harvest := self.garden.harvest(course, gaps, fives)):
            return None
        costs = _SHORT * harvest.short + _GAP * harvest.gaps.bit_count() + _WAVE * len(waves)
        costs += self.two * course.twos.bit_count()
        sure = _IN_HAND * harvest.crops[0][1].bit_count() if self.card == 6 else 0
        return Layout(waves, course, gaps, fives, harvest, harvest.sixes.bit_count() + sure - costs)

    def _any(self, spots: list[Area]) -> Area:
        return spots[int(self.chance.fraction() * len(spots))] if spots else 0

    def _other_hexes(self, layout: Layout) -> Layout | None:
        waves, course, gaps, fives = layout[:4]
        draw, around = self.chance.fraction, self.waves.around
        spots = self.waves.hexes
        if waves and draw() < 0.9:  # most of a large map is too far off to matter
            beds = waves[int(draw() * len(waves))].beds or self.garden.buds
            spots = (around(beds, 2) if draw() < 0.55 else self.waves.within(beds)) or spots
        at = self._any(spots)
        if at & fives & course.beds:
            moved = self._any(around(at)) if draw() < 0.7 else 0
            fives, gaps = fives ^ at | moved, gaps & ~moved
        elif at & course.beds and draw() < 0.4:
            fives, gaps = fives | at, gaps & ~at
        else:
            moved = self._any(around(at)) if at & gaps and draw() < 0.6 else 0
            fives, gaps = fives & ~(at | moved), gaps ^ at | moved
        return self._weighed(waves, course, gaps, fives)

    def _other_waves(self, layout: Layout) -> Layout | None:
        waves, kind = layout.waves.copy(), self.chance.fraction()
        adding = kind < 0.1 or not waves
        at = self.chance.below(len(waves) + adding)
        if at < self.begun:
            waves[: self.begun] = self.waves.under_way(self.card)
        elif adding:
            if len(waves) >= _MOST_WAVES or not (wave := self._elsewhere(layout, at)):
                return None
            waves.insert(at, wave)
        elif kind < 0.14:
            del waves[at]
        elif kind < 0.17:
            waves.insert(self.begun + self.chance.below(len(waves) - self.begun), waves.pop(at))
        elif wave := self._varied(layout, at):
            waves[at] = wave
        else:
            return None
        return self._weighed(waves, self.garden.course(waves), layout.gaps, layout.fives)

    def _varied(self, layout: Layout, at: int) -> Wave | None:
        wave, kind = layout.waves[at], self.chance.fraction()
        if kind < 0.1:
            return self.waves.seeded(wave)
        if kind < 0.35:
            return self.waves.flanked(wave)
        if kind < 0.5:
            return self.waves.out_of(wave.source, wave.seed)
        if kind < 0.75:
            return self.waves.out_of(self._any(self.waves.around(wave.source)), wave.seed)
        return self._elsewhere(layout, at)

    def _elsewhere(self, layout: Layout, at: int) -> Wave | None:
        """Out of a [2] that stands by then, or from a [5] of the wave before, or from anywhere."""
        legs, kind = layout.course.legs, self.chance.below(3)
        if kind == 0 and (twos := legs[at].twos if at < len(legs) else layout.course.twos):
            return self.waves.out_of(self._any(self.waves.within(twos)))
        if kind == 1 and at and (seed := self._any(self.waves.within(legs[at - 1].wave.beds))):
            return self.waves.out_of(self._any(self.waves.around(seed)), seed)
        return self.waves.out_of(self._any(self.waves.hexes))
