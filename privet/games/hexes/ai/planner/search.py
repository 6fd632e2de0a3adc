"""The search for a layout that suits the map in hand, by annealing.

It makes one small change at a time. A change that loses a little is kept too, less and less often, so that
the search can leave a poor start behind. At first it changes only waves, and fills each trial with [6]s in a
honeycomb. Then it also moves single [5]s, [6]s and gaps, which fits the pattern to the coast.
"""

from typing import NamedTuple

from privet.core.rng import Rng
from privet.games.hexes.ai.planner.layout import LayoutEvaluator, LayoutResult, WaveSequence, honeycombs
from privet.games.hexes.ai.planner.waves import Wave, Waves
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, neighbours
from privet.games.hexes.rules.options import Rules

# Weights, in [6]s.
_SHORT = 0.7  # a block with no spare hex to go to
_GAP = 0.05
_IN_HAND = 2.0  # more for a [6] that the card in hand plants: those of later waves are only hoped for
_WAVE = 0.02  # of two equal plans, the shorter is better
_TWO = 0.4  # a [2] left standing, on a map where the dice run out before the room
_HOT, _WARM, _COLD = 0.22, 0.15, 0.05  # the loss that a change may bring: at first, halfway and at last

_DETAIL = 0.4  # the last share of the work, in which single hexes change too
_GROWN = 0.05  # more for each [6] on the map, since those follow no honeycomb
_REDRAWN = 0.2  # the share of the changes that are then still to a wave
_BLOOM_FIRST = 0.1  # the share of the work that card 6 gives to its own [6]s, before a wave is in their way
_MOST_WAVES = 7
_ROOMY = 80  # empty hexes beyond the blocks, on such a map


class Layout(NamedTuple):
    waves: list[Wave]
    course: WaveSequence
    harvest: LayoutResult
    worth: float


class Annealer:
    def __init__(self, rules: Rules, board: Board, card: int = 0) -> None:
        """`card` is the one in hand, if that is card 5 or 6 and the dice that it grows from are there."""
        self.rng = Rng("layout", tuple(board), card)
        self.garden, self.waves = LayoutEvaluator(rules, board), Waves(rules, board, self.rng)
        self.card, self.begun = card, len(self.waves.under_way(card))
        self.two = _TWO if board.empty.bit_count() - rules.blocks >= _ROOMY else 0
        ground, beside_old = self.waves.ground, neighbours(self.garden.old)
        combs = honeycombs(ground)
        self.combs = sorted(combs, key=lambda comb: -self.garden.sites(ground, comb | beside_old).bit_count())
        self.comb = self.combs[0]

    def best(self, work: int) -> Layout:
        """A short search in each of the three honeycombs, and a longer one from the best of those."""
        starts = []
        for comb in self.combs:
            self.comb = comb
            starts.append((self.improved(self.plain(), work // 5, detail=_DETAIL / 2), comb))
        layout, self.comb = max(starts, key=lambda start: start[0].worth)
        return self.improved(layout, 2 * work // 5, _WARM, detail=1)

    def plain(self) -> Layout:
        """No new wave."""
        waves = self.waves.under_way(self.card)
        layout = self._weighed(waves, self.garden.course(waves), self.comb | neighbours(self.garden.old), 0)
        assert layout
        return layout

    def improved(self, layout: Layout, work: int, heat: float = _HOT, detail: float = _DETAIL) -> Layout:
        """The best layout that this much work comes upon. A trial costs about what it takes in time."""
        best, left, draw = layout, work if self.waves.ground else 0, self.rng.fraction
        detail += _GROWN * self.garden.old.bit_count()
        while left > 0:
            youth = left / work
            if self.card == 6:
                redrawn = youth < 1 - _BLOOM_FIRST and draw() < _REDRAWN
            else:
                redrawn = youth > detail or draw() < _REDRAWN
            trial = self._other_waves(layout) if redrawn else self._other_hexes(layout)
            left -= (3 + len(layout.waves)) * (2 + 4 * bool(redrawn and trial))
            if trial:
                # The usual rule takes a logarithm, whose last digit may differ between platforms.
                luck = draw()
                if trial.worth >= layout.worth - (_COLD + (heat - _COLD) * youth) * luck / (1.2 - luck):
                    layout = trial
                    best = trial if trial.worth > best.worth else best
        return best

    def _weighed(
        self, waves: list[Wave], course: WaveSequence | None, gaps: Bitboard, fives: Bitboard
    ) -> Layout | None:
        if not course or not (harvest := self.garden.harvest(course, gaps, fives)):
            return None
        costs = _SHORT * harvest.short + _GAP * harvest.gaps.bit_count() + _WAVE * len(waves)
        costs += self.two * course.twos.bit_count()
        sure = _IN_HAND * harvest.crops[0][1].bit_count() if self.card == 6 else 0
        return Layout(waves, course, harvest, harvest.sixes.bit_count() + sure - costs)

    def _filled(self, waves: list[Wave], before: LayoutResult) -> Layout | None:
        """With what is left of the old pattern, the honeycomb around it, and [5]s for its open sites."""
        course = self.garden.course(waves)
        if not course or not (kept := self._weighed(waves, course, before.gaps, before.fives)):
            return None
        sixes, gaps = kept.harvest.sixes, kept.harvest.gaps
        fives = kept.harvest.fives & neighbours(sixes)
        gaps |= self.comb & ~(sixes | fives)
        filled = self._weighed(waves, course, gaps, self.garden.budded(course, gaps, fives, sixes))
        return filled if filled and filled.worth > kept.worth - _WAVE / 2 else kept

    def _any(self, area: Bitboard) -> Bitboard:
        spots = self.waves.within(area)
        return spots[int(self.rng.fraction() * len(spots))] if area else 0

    def _other_hexes(self, layout: Layout) -> Layout | None:
        waves, course, harvest, _ = layout
        gaps, fives, kind = harvest.gaps, harvest.fives, self.rng.fraction()
        if kind < 0.45:
            gaps, fives = self._one_more(course, harvest)
        elif kind < 0.75 and gaps:
            gaps = self._nudged(gaps, course.free)
            fives &= ~gaps
        else:
            fives = self._nudged(fives, course.beds)
        return self._weighed(waves, course, gaps, fives)

    def _nudged(self, area: Bitboard, ground: Bitboard) -> Bitboard:
        """With one of its hexes moved a step, or now and then dropped."""
        at = self._any(area)
        return area ^ at | (self._any(neighbours(at) & ground & ~area) if self.rng.fraction() < 0.75 else 0)

    def _one_more(self, course: WaveSequence, harvest: LayoutResult) -> tuple[Bitboard, Bitboard]:
        """The gaps and the [5]s for one more [6]: a new one, or an old one that had been given up."""
        garden, fives, sixes = self.garden, harvest.fives, harvest.sixes
        at = self._any((neighbours(course.beds | garden.buds) & course.free | garden.old) & ~(sixes | fives))
        ring, gaps = neighbours(at), harvest.gaps & ~at
        # A [5] that is beside it already may belong to a wave that comes too early.
        if at & ~garden.old and (not ring & (fives | garden.buds) or self.rng.fraction() < 0.2):
            fives |= self._any(ring & course.beds & harvest.spare or ring & course.beds)
        ring &= course.free & ~fives
        for _ in range(garden.needs.room - (ring & gaps).bit_count()):
            gaps |= self._any(ring & ~(gaps | sixes) or ring & ~gaps)
        return gaps, fives

    def _other_waves(self, layout: Layout) -> Layout | None:
        waves, kind = layout.waves.copy(), self.rng.fraction()
        adding = kind < 0.1 or not waves
        at = self.rng.below(len(waves) + adding)
        if at < self.begun:
            waves[: self.begun] = self.waves.under_way(self.card)
        elif adding:
            if len(waves) >= _MOST_WAVES or not (wave := self._elsewhere(layout, at)):
                return None
            waves.insert(at, wave)
        elif kind < 0.14:
            del waves[at]
        elif kind < 0.17:
            waves.insert(self.begun + self.rng.below(len(waves) - self.begun), waves.pop(at))
        elif wave := self._varied(layout, at):
            waves[at] = wave
        else:
            return None
        return self._filled(waves, layout.harvest)

    def _varied(self, layout: Layout, at: int) -> Wave | None:
        wave, kind = layout.waves[at], self.rng.fraction()
        if kind < 0.1:
            return self.waves.seeded(wave)
        if kind < 0.35:
            return self.waves.flanked(wave)
        if kind < 0.5:
            return self.waves.out_of(wave.source, wave.seed)
        if kind < 0.75:
            return self.waves.out_of(self._any(neighbours(wave.source) & self.waves.ground), wave.seed)
        return self._elsewhere(layout, at)

    def _elsewhere(self, layout: Layout, at: int) -> Wave | None:
        """Out of a [2] that stands by then, or from a [5] of the wave before, or from anywhere."""
        legs, kind = layout.course.legs, self.rng.below(3)
        if kind == 0 and (twos := legs[at].twos if at < len(legs) else layout.course.twos):
            return self.waves.out_of(self._any(twos))
        if kind == 1 and at and (seed := self._any(legs[at - 1].wave.beds)):
            return self.waves.out_of(self._any(neighbours(seed) & self.waves.ground), seed)
        return self.waves.out_of(self._any(self.waves.ground))
