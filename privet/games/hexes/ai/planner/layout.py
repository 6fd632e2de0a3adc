"""Counts the [6]s that a series of waves yields, given its [5]s and the hexes that stay empty.

The hexes that stay empty are the gaps. The [6]s follow from the rest: one stands wherever a [5] reaches
and the gaps give it room. Every other hex is spare, for the blocks that must be used.
"""

from typing import NamedTuple, Self

from privet.games.hexes.ai.planner.waves import Wave
from privet.games.hexes.cards.actions import Place
from privet.games.hexes.cards.card import Card
from privet.games.hexes.cards.effects import Replace
from privet.games.hexes.cards.selectors import PieceSelector
from privet.games.hexes.rules.board import DICE, Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, bitboard_of, hexes, neighbours, step
from privet.games.hexes.rules.options import Rules


def honeycombs(ground: Bitboard) -> list[Bitboard]:
    """Return the three ways to take every third hex. As gaps, they give each other hex three neighbours."""
    return [bitboard_of(at for at in hexes(ground) if (at.q - at.r) % 3 == third) for third in range(3)]


class SixNeeds(NamedTuple):
    """What a [6] needs to survive, in a form that is quicker to check than card 6 itself."""

    room: int  # empty neighbours
    shelter: int  # blocks beside it
    apart: bool  # from other [6]s

    @classmethod
    def of(cls, card: Card) -> Self:
        room = max((each.room or 0 for each in card.threats), default=0)
        return cls(room, max((each.shelter or 0 for each in card.threats), default=0), bool(card.thinning))


class WaveStep(NamedTuple):
    """One wave, with the state of the map that the earlier waves leave for it."""

    wave: Wave  # its seed is 0 if it grows from a [2] that is already there
    displaced: Bitboard  # older [2]s that its new ones touch, and which are thinned out
    twos: Bitboard  # on the map before it
    blocks_then: Bitboard  # at its card 6, except the blocks made from the plan's [5]s
    dice: int  # in the supply for its [5]s, and for all the [6]s so far
    needs_seed: bool  # whether its [1] must be placed beside the dice of earlier waves
    five_sites: Bitboard = 0  # that no later wave needs
    later: Bitboard = 0  # the hexes on which later waves place dice


class WaveSequence(NamedTuple):
    steps: list[WaveStep]
    free: Bitboard  # for [5]s, [6]s, gaps and blocks
    five_sites: Bitboard
    seeds: Bitboard  # [5]s that the next wave starts from, once they are [1]s
    twos: Bitboard  # left at the end
    blocks: int  # still to be used, by [5]s and on spare hexes


class LayoutResult(NamedTuple):
    planted: list[tuple[Bitboard, Bitboard]]  # each wave's [5]s and [6]s
    fives: Bitboard
    sixes: Bitboard  # at the end
    gaps: Bitboard  # only those beside a [6]
    spare: Bitboard
    short: int  # blocks with no spare hex to go to


class LayoutEvaluator:
    """Evaluates layouts for one position."""

    def __init__(self, rules: Rules, board: Board) -> None:
        self.rules, self.board, self.needs = rules, board, SixNeeds.of(rules.card(6))
        own, seed = board.dice[0], rules.card(1).may
        assert isinstance(seed, Place)
        self.seed, self.old_sixes, self.old_fives, self.first_seeds = (
            seed,
            own[6],
            own[5],
            seed.open(board, 0),
        )
        # [6]s that must stand apart are densest on every third hex.
        ground = board.land & ~board.blocks & ~neighbours(self.old_sixes)
        self.six_grid = max(honeycombs(ground), key=int.bit_count) if self.needs.apart else board.land
        self.spends_twos = Replace(PieceSelector(2), 1) in rules.card(3).must
        self.spreads_beside = rules.card(2).may.span == 1
        self.seeds_beside = not seed.touching_block and seed.distance == 1
        # With no die on the map a [1] may go anywhere, so the far corners can be filled first.
        self.fills_first = self.seeds_beside and not own[0]

    def chain(self, waves: list[Wave]) -> WaveSequence | None:
        """Play the waves in order. Return None if one needs a hex that an earlier one has filled."""
        board, seeds, five_sites = self.board, 0, 0
        steps: list[WaveStep] = []
        _, ones, twos, threes, fours, fives, _ = board.dice[0]
        spent, standing = board.blocks | ones | fives, self.old_sixes
        for wave in waves:
            before, displaced, needs_seed, blocks_then, used = twos, 0, False, spent, 0
            if wave.source & twos or not wave.source:
                wave = Wave(0, 0, *wave[2:]) if wave.seed else wave
            elif not wave.seed or wave.seed & wave.fours:
                return None
            else:
                if not wave.seed & (ones if not steps else fives if len(steps) == 1 else 0):
                    if wave.seed & (spent | twos | standing):
                        return None
                    if wave.seed & five_sites and self.spreads_beside:
                        seeds |= wave.seed
                    else:
                        needs_seed = bool(steps) or not wave.seed & self.first_seeds
                if wave.twos & (spent | twos):
                    return None
                displaced = twos & neighbours(wave.twos)
                blocks_then = spent = spent | wave.seed
                twos = twos ^ displaced | wave.twos
            if wave.source:
                if (wave.threes | wave.fours) & (spent | twos):
                    return None
                used = twos if self.spends_twos else twos & (wave.source | neighbours(wave.threes))
                spent, twos = spent | used, twos & ~used
            else:
                blocks_then, used = board.blocks, ones | fives
            twos = (twos | wave.threes) & ~wave.thinned
            five_sites = wave.five_sites & ~spent & ~twos
            dice = DICE - (twos | used).bit_count()
            steps.append(
                WaveStep(wave, displaced, before, blocks_then & ~seeds, dice, needs_seed, five_sites)
            )
            if self.spends_twos and (wave.source or wave.threes):
                spent, twos = spent | twos, 0
        free = (board.empty | board.numbered(2) | threes | fours) & ~(spent | twos) | seeds
        later = covered = 0
        for at in reversed(range(len(steps))):
            wave, displaced, before, blocks_then, dice, needs_seed, five_sites = steps[at][:7]
            five_sites &= free & ~later & ~covered
            steps[at] = WaveStep(wave, displaced, before, blocks_then, dice, needs_seed, five_sites, later)
            later |= wave.twos | wave.threes | wave.fours | wave.thinned | displaced
            covered |= five_sites
        return WaveSequence(
            steps, free, covered, seeds, twos, self.rules.blocks - (spent & ~seeds).bit_count()
        )

    def sites(self, free: Bitboard, gaps: Bitboard) -> Bitboard:
        """Return the hexes where a [6] would have room."""
        gaps &= free
        return beside_at_least(self.needs.room, gaps) & free & ~gaps if self.needs.room else free

    def with_more_fives(
        self, sequence: WaveSequence, gaps: Bitboard, fives: Bitboard, sixes: Bitboard
    ) -> Bitboard:
        """Return the [5]s, adding one wherever it would reach at least two unused sites."""
        gaps = gaps & sequence.free if self.needs.room else 0
        taken = gaps | fives | sixes
        sites = self.sites(sequence.free, gaps) & self.six_grid & ~taken
        for each in reversed(sequence.steps):
            near, five_sites = sites & ~(each.later | neighbours(each.later & gaps)), each.five_sites & ~taken
            while near and (best := beside_at_least(2, near) & five_sites):
                best = beside_at_least(3, near) & best or best
                best = best & ~near or best
                five = best & -best
                used = five | neighbours(five) & near
                fives, near, five_sites, sites = fives | five, near & ~used, five_sites & ~used, sites & ~used
        return fives

    def evaluate(self, sequence: WaveSequence, gaps: Bitboard, fives: Bitboard) -> LayoutResult | None:
        """Place the [6]s. Return None if a wave would lack dice, blocks or a place for its [1]."""
        (room, shelter, apart), (steps, free, five_sites, seeds, twos, blocks) = self.needs, sequence
        fives = fives & five_sites | seeds
        gaps = gaps & free & ~fives if room else 0
        roomy = beside_at_least(room, gaps) if room else -1
        sites, sixes = roomy & free & ~(gaps | fives), self.old_sixes & roomy
        if sixes and steps and room:
            first = steps[0].wave
            used_hexes = steps[0].later | (first.twos | first.threes | first.fours) & self.board.empty
            sixes &= ~neighbours(used_hexes & gaps)
        planted, earlier, waiting_fives, lost = [], 0, self.old_fives, (self.old_sixes ^ sixes).bit_count()
        in_hand = DICE  # the supply after the previous card 6, while its [5]s are still [1]s
        for wave, _, before, blocks_then, dice, needs_seed, five_sites, later in steps:
            if wave.seed & (seeds | self.old_fives) and in_hand < wave.twos.bit_count():
                return None
            new_fives = fives & five_sites
            dice -= (sixes | new_fives).bit_count() + lost
            if dice < wave.fours.bit_count() and (new_fives or wave.source):
                return None
            if wave.source and dice + new_fives.bit_count() < (wave.fours | wave.thinned).bit_count():
                return None
            if wave.source and (blocks_then | earlier | wave.source).bit_count() > self.rules.blocks:
                return None
            if needs_seed:
                near = blocks_then & ~wave.seed | earlier if self.seed.touching_block else sixes | before
                if not self.seed.reach(near, wave.seed):
                    return None
            new = neighbours(new_fives | waiting_fives) & sites & ~sixes
            if later:
                new &= ~(later | neighbours(later & gaps))
            if shelter:
                new &= beside_at_least(shelter, blocks_then | earlier)
            if apart:
                new &= self.six_grid if wave.source else new
                new &= ~(neighbours(sixes) | step(new, "e") | step(new, "se") | step(new, "sw"))
            for _ in range(new.bit_count() - dice):
                new &= new - 1
            sixes, earlier, waiting_fives, in_hand = (
                sixes | new,
                earlier | new_fives,
                0,
                dice - new.bit_count(),
            )
            planted.append((new_fives, new))
        gaps &= neighbours(sixes)
        spare = free & ~(sixes | fives | gaps)
        short = blocks - fives.bit_count() - self.fillable(spare, sixes | twos)
        return LayoutResult(planted, fives, sixes, gaps, spare, max(0, short))

    def fillable(self, spare: Bitboard, dice: Bitboard) -> int:
        """Estimate how many of the spare hexes can become blocks."""
        if self.fills_first or not self.seeds_beside:
            return spare.bit_count()
        # A [1] must go beside a die. Hexes farther off are reached by [2]s, which take every other one.
        near = spare & neighbours(dice)
        far = spare ^ near
        return near.bit_count() + (far & neighbours(far)).bit_count() // 2
