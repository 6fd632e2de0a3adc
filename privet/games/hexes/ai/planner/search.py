"""Searches for a good layout by simulated annealing.

At first it changes only whole waves, and puts the gaps on every third hex, like a honeycomb. Later it also
moves single [5]s, [6]s and gaps, which fits the pattern to the coast.
"""

from typing import NamedTuple

from privet.core.rng import Rng
from privet.games.hexes.ai.planner.layout import LayoutEvaluator, LayoutResult, WaveSequence, honeycombs
from privet.games.hexes.ai.planner.waves import Wave, Waves
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, neighbours
from privet.games.hexes.rules.options import Rules

# Weights, in [6]s.
_UNPLACED_BLOCK_COST = 0.7  # for each block that has no spare hex
_GAP_COST = 0.05
_IN_HAND_BONUS = 2.0  # extra for a [6] placed on the card in hand, since later ones are not certain
_WAVE_COST = 0.02  # of two equal plans, the shorter is better
_TWO_COST = 0.4  # a [2] left standing, on a map where the dice run out before the room
_HOT, _WARM, _COLD = 0.22, 0.15, 0.05  # temperatures at the start, halfway and at the end

_DETAIL = 0.4  # the last share of the work, in which single hexes change too
_DETAIL_PER_SIX = 0.05  # added to that share for each [6] on the map, since those may not fit a honeycomb
_REDRAWN = 0.2  # the share of changes in that phase that still replace a wave
_SIXES_FIRST = 0.1  # on card 6, the first share of the work changes only this card's [6]s
_MOST_WAVES = 7
_ROOMY = 80  # with this many more empty hexes than blocks, the dice run out first


class Layout(NamedTuple):
    waves: list[Wave]
    sequence: WaveSequence
    result: LayoutResult
    value: float


class Annealer:
    def __init__(self, rules: Rules, board: Board, card: int = 0) -> None:
        """`card` is 5 or 6 if that card is in hand and has dice to grow from, and otherwise 0."""
        self.rng = Rng("layout", tuple(board), card)
        self.evaluator, self.waves = LayoutEvaluator(rules, board), Waves(rules, board, self.rng)
        self.card, self.begun = card, len(self.waves.in_progress(card))
        self.two_cost = _TWO_COST if board.empty.bit_count() - rules.blocks >= _ROOMY else 0
        ground, beside_old = self.waves.ground, neighbours(self.evaluator.old_sixes)
        candidates = honeycombs(ground)
        self.candidates = sorted(
            candidates,
            key=lambda honeycomb: -self.evaluator.sites(ground, honeycomb | beside_old).bit_count(),
        )
        self.honeycomb = self.candidates[0]

    def best(self, work: int) -> Layout:
        """Search briefly in each of the three honeycombs, then for longer from the best result."""
        starts = []
        for honeycomb in self.candidates:
            self.honeycomb = honeycomb
            starts.append((self.improved(self.initial(), work // 5, detail=_DETAIL / 2), honeycomb))
        layout, self.honeycomb = max(starts, key=lambda start: start[0].value)
        return self.improved(layout, 2 * work // 5, _WARM, detail=1)

    def initial(self) -> Layout:
        """Return the layout that only finishes the waves in progress."""
        waves = self.waves.in_progress(self.card)
        layout = self._evaluated(
            waves, self.evaluator.chain(waves), self.honeycomb | neighbours(self.evaluator.old_sixes), 0
        )
        assert layout
        return layout

    def improved(
        self, layout: Layout, work: int, temperature: float = _HOT, detail: float = _DETAIL
    ) -> Layout:
        """Return the best layout found. Each trial is charged in proportion to the time that it takes."""
        best, left, draw = layout, work if self.waves.ground else 0, self.rng.fraction
        detail += _DETAIL_PER_SIX * self.evaluator.old_sixes.bit_count()
        while left > 0:
            remaining = left / work
            if self.card == 6:
                redrawn = remaining < 1 - _SIXES_FIRST and draw() < _REDRAWN
            else:
                redrawn = remaining > detail or draw() < _REDRAWN
            trial = self._other_waves(layout) if redrawn else self._other_hexes(layout)
            left -= (3 + len(layout.waves)) * (2 + 4 * bool(redrawn and trial))
            if trial:
                # The usual rule takes a logarithm, whose last digit may differ between platforms.
                luck = draw()
                if trial.value >= layout.value - (_COLD + (temperature - _COLD) * remaining) * luck / (
                    1.2 - luck
                ):
                    layout = trial
                    best = trial if trial.value > best.value else best
        return best

    def _evaluated(
        self, waves: list[Wave], sequence: WaveSequence | None, gaps: Bitboard, fives: Bitboard
    ) -> Layout | None:
        if not sequence or not (result := self.evaluator.evaluate(sequence, gaps, fives)):
            return None
        costs = (
            _UNPLACED_BLOCK_COST * result.short
            + _GAP_COST * result.gaps.bit_count()
            + _WAVE_COST * len(waves)
        )
        costs += self.two_cost * sequence.twos.bit_count()
        sure = _IN_HAND_BONUS * result.planted[0][1].bit_count() if self.card == 6 else 0
        return Layout(waves, sequence, result, result.sixes.bit_count() + sure - costs)

    def _filled(self, waves: list[Wave], before: LayoutResult) -> Layout | None:
        """Keep what still fits of the old layout, and fill the rest with honeycomb gaps and more [5]s."""
        sequence = self.evaluator.chain(waves)
        if not sequence or not (kept := self._evaluated(waves, sequence, before.gaps, before.fives)):
            return None
        sixes, gaps = kept.result.sixes, kept.result.gaps
        fives = kept.result.fives & neighbours(sixes)
        gaps |= self.honeycomb & ~(sixes | fives)
        filled = self._evaluated(
            waves, sequence, gaps, self.evaluator.with_more_fives(sequence, gaps, fives, sixes)
        )
        return filled if filled and filled.value > kept.value - _WAVE_COST / 2 else kept

    def _random_hex(self, area: Bitboard) -> Bitboard:
        spots = self.waves.within(area)
        return spots[int(self.rng.fraction() * len(spots))] if area else 0

    def _other_hexes(self, layout: Layout) -> Layout | None:
        waves, sequence, result, _ = layout
        gaps, fives, kind = result.gaps, result.fives, self.rng.fraction()
        if kind < 0.45:
            gaps, fives = self._one_more(sequence, result)
        elif kind < 0.75 and gaps:
            gaps = self._nudged(gaps, sequence.free)
            fives &= ~gaps
        else:
            fives = self._nudged(fives, sequence.five_sites)
        return self._evaluated(waves, sequence, gaps, fives)

    def _nudged(self, area: Bitboard, ground: Bitboard) -> Bitboard:
        """Return the area with one random hex moved a step or removed."""
        at = self._random_hex(area)
        return area ^ at | (
            self._random_hex(neighbours(at) & ground & ~area) if self.rng.fraction() < 0.75 else 0
        )

    def _one_more(self, sequence: WaveSequence, result: LayoutResult) -> tuple[Bitboard, Bitboard]:
        """Return gaps and [5]s that allow one more [6], either a new one or one already on the map."""
        evaluator, fives, sixes = self.evaluator, result.fives, result.sixes
        at = self._random_hex(
            (neighbours(sequence.five_sites | evaluator.old_fives) & sequence.free | evaluator.old_sixes)
            & ~(sixes | fives)
        )
        ring, gaps = neighbours(at), result.gaps & ~at
        # A [5] that is beside it already may belong to a wave that comes too early.
        if at & ~evaluator.old_sixes and (
            not ring & (fives | evaluator.old_fives) or self.rng.fraction() < 0.2
        ):
            fives |= self._random_hex(ring & sequence.five_sites & result.spare or ring & sequence.five_sites)
        ring &= sequence.free & ~fives
        for _ in range(evaluator.needs.room - (ring & gaps).bit_count()):
            gaps |= self._random_hex(ring & ~(gaps | sixes) or ring & ~gaps)
        return gaps, fives

    def _other_waves(self, layout: Layout) -> Layout | None:
        waves, kind = layout.waves.copy(), self.rng.fraction()
        adding = kind < 0.1 or not waves
        at = self.rng.below(len(waves) + adding)
        if at < self.begun:
            waves[: self.begun] = self.waves.in_progress(self.card)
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
        return self._filled(waves, layout.result)

    def _varied(self, layout: Layout, at: int) -> Wave | None:
        wave, kind = layout.waves[at], self.rng.fraction()
        if kind < 0.1:
            return self.waves.seeded(wave)
        if kind < 0.35:
            return self.waves.flanked(wave)
        if kind < 0.5:
            return self.waves.out_of(wave.source, wave.seed)
        if kind < 0.75:
            return self.waves.out_of(self._random_hex(neighbours(wave.source) & self.waves.ground), wave.seed)
        return self._elsewhere(layout, at)

    def _elsewhere(self, layout: Layout, at: int) -> Wave | None:
        """Return a random wave that starts from an existing [2], a [5] of the previous wave, or anywhere."""
        steps, kind = layout.sequence.steps, self.rng.below(3)
        if kind == 0 and (twos := steps[at].twos if at < len(steps) else layout.sequence.twos):
            return self.waves.out_of(self._random_hex(twos))
        if kind == 1 and at and (seed := self._random_hex(steps[at - 1].wave.five_sites)):
            return self.waves.out_of(self._random_hex(neighbours(seed) & self.waves.ground), seed)
        return self.waves.out_of(self._random_hex(self.waves.ground))
