"""Generates random waves for the solo planner.

One run of cards 3 to 6 is a wave. A player may pass on any card, so the order of the deck decides
only how long a wave takes, and waves can be planned as if the cards came in order. This module chooses
a wave's dice up to the [4]s. A layout adds its [5]s and [6]s.
"""

from functools import cache
from itertools import combinations, islice
from typing import NamedTuple

from privet.core.rng import Rng
from privet.games.hexes.cards.actions import Action, Line, Place, Placement
from privet.games.hexes.cards.card import printed_cards
from privet.games.hexes.cards.effects import Clear, MapEffect, Remove, Replace
from privet.games.hexes.cards.selectors import PieceSelector
from privet.games.hexes.rules.board import DICE, NUMBERS, Board
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.options import Rules

_MOST_FLANKINGS = 200  # of one line; the printed cards never have more than eight


class Wave(NamedTuple):
    seed: Bitboard = 0  # its [1], if it does not grow from an existing [2]
    twos: Bitboard = 0  # the [2]s placed from that [1]
    source: Bitboard = 0  # the [2] that the line grows from; 0 for a wave in progress
    threes: Bitboard = 0
    fours: Bitboard = 0
    thinned: Bitboard = 0
    five_sites: Bitboard = 0  # where its [5]s may go


def _harmless(effect: MapEffect) -> bool:
    """Return whether the effect only frees a hex or adds a [5], which at worst forces a new plan."""
    return isinstance(effect, Clear) or effect == Replace(PieceSelector(4, ground="coast"), 5)


def cards_make_waves(rules: Rules) -> bool:
    """Return whether each card grows its die from the number below, as the printed cards do."""
    for card, printed in zip(rules.all_cards, printed_cards(), strict=True):
        own = [effect for effect in card.changes if not effect.selector.rivals and not _harmless(effect)]
        alike = own == list(printed.changes) and card.thinning == printed.thinning
        if card.number == 3:
            spent = Replace(PieceSelector(2), 1)
            alike = isinstance(card.may, Line) and (alike or card.must == (spent,))
        elif card.number == 6:
            only_removes = all(
                each == Remove(PieceSelector(6, room=each.selector.room, shelter=each.selector.shelter))
                for each in own[1:]
            )
            thins = not card.thinning or card.thinning.die == 6
            alike = card.may == printed.may and own[:1] == [printed.changes[0]] and only_removes and thins
        if not alike or (card.may.die, card.may.source) != (card.number, card.number - 1):
            return False
    return rules.card(5).may.size == 1


def _unlimited(may: Action) -> bool:
    return isinstance(may, Place) and not may.limit


def _together(placements: tuple[Placement, ...]) -> Bitboard:
    """Return the hexes that the placements fill, or 0 if they cannot all be made on one card."""
    dice = anchors = 0
    for each in placements:
        if each.dice & dice or each.anchor & anchors:
            return 0
        dice, anchors = dice | each.dice, anchors | each.anchor
    return dice


class Waves:
    """Generates random waves on the free hexes of one map, using the cards' own placements."""

    def __init__(self, rules: Rules, board: Board, rng: Rng) -> None:
        self.board, self.rng = board, rng
        self.may = {number: rules.card(number).may for number in NUMBERS}
        self.ground = board.empty | board.numbered(2) | board.numbered(3) | board.numbered(4)
        # A search asks the same few questions many thousand times.
        self.options = cache(self._options)
        self.flankings = cache(self._flankings)
        self.seeds = cache(self._seeds)
        self.within = cache(lambda area: list(iter_bits(area)))

    def _options(self, number: int, sources: Bitboard, taken: Bitboard = 0) -> list[Placement]:
        bare = Board.bare(self.ground & ~taken & ~sources, 1)
        return self.may[number].placements(bare.with_dice(0, number - 1, sources), 0, 0)

    def _flankings(self, threes: Bitboard, taken: Bitboard) -> list[Bitboard]:
        options, may = self.options(4, threes, taken), self.may[4]
        most = may.limit or (4 if isinstance(may, Place) else threes.bit_count())
        sets = (each for size in range(most, max(0, most - 2), -1) for each in combinations(options, size))
        return [dice for dice in map(_together, islice(sets, _MOST_FLANKINGS)) if dice]

    def _seeds(self, source: Bitboard) -> dict[Bitboard, Bitboard]:
        """Map each hex from which a [1] could put a [2] on `source` to the [2]s that it would place."""
        near = source
        for _ in range(self.may[2].span):
            near |= neighbours(near)
        near &= (self.ground | self.board.numbered(1) | self.board.numbered(5)) & ~source
        return {at: each.dice for at in iter_bits(near) for each in self.options(2, at) if each.dice & source}

    def _some(self, number: int, sources: Bitboard, taken: Bitboard, supply: int = DICE) -> Bitboard:
        """Make as many random placements as the card allows, and return the hexes that they fill."""
        chosen: tuple[Placement, ...] = ()
        for each in self.rng.shuffled(self.options(number, sources, taken)):
            if len(chosen) != self.may[number].limit and 0 < _together((*chosen, each)).bit_count() <= supply:
                chosen = (*chosen, each)
        return _together(chosen)

    def _five_sites(self, fours: Bitboard, taken: Bitboard) -> Bitboard:
        if _unlimited(self.may[5]):
            return self.may[5].reach(fours, self.ground & ~taken)
        return self._some(5, fours, taken)

    def flanked(self, wave: Wave) -> Wave | None:
        """Keep the line of [3]s, and choose its [4]s and the [2] that remains at random."""
        if not (flankings := self.flankings(wave.threes, wave.source)):
            return None
        fours, kept = self.rng.pick(flankings), self.rng.pick(list(iter_bits(wave.threes)))
        five_sites = self._five_sites(fours, wave.source | kept)
        return Wave(wave.seed, wave.twos, wave.source, wave.threes, fours, wave.threes ^ kept, five_sites)

    def out_of(self, source: Bitboard, seed: Bitboard = 0) -> Wave | None:
        """Return a random wave that grows from a [2] on `source`."""
        if not (lines := self.options(3, source)):
            return None
        return self.flanked(self.seeded(Wave(source=source, threes=self.rng.pick(lines).dice), seed))

    def seeded(self, wave: Wave, seed: Bitboard = 0) -> Wave:
        """Give the wave this [1] if it can reach the wave's source, and otherwise a random one."""
        seeds = self.seeds(wave.source)
        clear = [at for at, twos in seeds.items() if not (at | twos) & wave.threes]
        if seed not in clear:
            down = [at for at in clear if at & ~self.ground]
            seed = self.rng.pick(clear + down * 2) if clear else 0
        return Wave(seed, seeds.get(seed, 0), *wave[2:])

    def in_progress(self, card: int) -> list[Wave]:
        """Return one random way to finish the waves that are already on the map."""
        twos, threes, fours, fives = self.board.dice[0][2:6]
        waves, standing = [], self.ground & ~self.board.empty
        if card == 6:
            waves, fives = [Wave()], 0
        elif card == 5:
            waves, fours, fives = [Wave(fours=fours, five_sites=self._five_sites(fours, standing))], 0, 0
            standing = twos | threes
        if threes | fours | fives | twos & neighbours(twos):
            # Not every [3] need be flanked: its [4]s might crowd a [6].
            flanked = sum(at for at in iter_bits(threes) if self.rng.below(4))
            fours |= self._some(4, flanked, standing, self.board.supply(0)) if flanked else 0
            kept = twos | threes
            while crowded := kept & neighbours(kept):
                kept ^= self.rng.pick(list(iter_bits(crowded)))
            thinned = (twos | threes) ^ kept
            waves.append(
                Wave(threes=threes, fours=fours, thinned=thinned, five_sites=self._five_sites(fours, kept))
            )
        return waves
