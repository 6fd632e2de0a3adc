"""What a series of waves yields, given where its [5]s go and which hexes stay empty.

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
    """The three ways to take every third hex. No two of those touch, and every other hex touches three."""
    return [bitboard_of(at for at in hexes(ground) if (at.q - at.r) % 3 == third) for third in range(3)]


class Needs(NamedTuple):
    """Those of a [6], in a form that is quicker to ask than card 6 itself."""

    room: int  # empty neighbours
    shelter: int  # blocks beside it
    apart: bool  # from other [6]s

    @classmethod
    def of(cls, card: Card) -> Self:
        room = max((each.room or 0 for each in card.threats), default=0)
        return cls(room, max((each.shelter or 0 for each in card.threats), default=0), bool(card.thinning))


class WaveStep(NamedTuple):
    """One wave, as it falls after those before it."""

    wave: Wave  # with no seed, unless it starts afresh
    hopped: Bitboard  # older [2]s that its new ones touch, and which are thinned out
    twos: Bitboard  # standing before it
    walls: Bitboard  # blocks by the time that it blooms, not counting those that were [5]s of the plan
    dice: int  # in the supply for its [5]s, and for all the [6]s so far
    unseeded: bool  # its [1] must find a place among the crops
    beds: Bitboard = 0  # that no later wave has or treads on
    later: Bitboard = 0  # where later waves tread


class WaveSequence(NamedTuple):
    legs: list[WaveStep]
    free: Bitboard  # for [5]s, [6]s, gaps and blocks
    beds: Bitboard
    seeds: Bitboard  # [5]s that the next wave starts from, once they are [1]s
    twos: Bitboard  # left at the end
    blocks: int  # still to be used, by [5]s and on spare hexes


class LayoutResult(NamedTuple):
    crops: list[tuple[Bitboard, Bitboard]]  # each wave's [5]s and [6]s
    fives: Bitboard
    sixes: Bitboard  # at the end
    gaps: Bitboard  # those that they need
    spare: Bitboard
    short: int  # blocks with no spare hex to go to


class LayoutEvaluator:
    """One position, and the rules that bear on a layout for it."""

    def __init__(self, rules: Rules, board: Board) -> None:
        self.rules, self.board, self.needs = rules, board, Needs.of(rules.card(6))
        own, seed = board.dice[0], rules.card(1).may
        assert isinstance(seed, Place)
        self.seed, self.old, self.buds, self.first_seeds = seed, own[6], own[5], seed.open(board, 0)
        # [6]s that must stand apart are densest on every third hex.
        ground = board.land & ~board.blocks & ~neighbours(self.old)
        self.plots = max(honeycombs(ground), key=int.bit_count) if self.needs.apart else board.land
        self.spends_twos = Replace(PieceSelector(2), 1) in rules.card(3).must
        self.spreads_beside = rules.card(2).may.span == 1
        self.seeds_beside = not seed.touching_block and seed.distance == 1
        # With no die on the map a [1] may go anywhere, so the far corners can be filled first.
        self.fills_first = self.seeds_beside and not own[0]

    def course(self, waves: list[Wave]) -> WaveSequence | None:
        """None if one wave runs into what another has left."""
        board, seeds, beds = self.board, 0, 0
        legs: list[WaveStep] = []
        _, ones, twos, threes, fours, fives, _ = board.dice[0]
        spent, standing = board.blocks | ones | fives, self.old
        for wave in waves:
            before, hopped, unseeded, walls, used = twos, 0, False, spent, 0
            if wave.source & twos or not wave.source:
                wave = Wave(0, 0, *wave[2:]) if wave.seed else wave
            elif not wave.seed or wave.seed & wave.fours:
                return None
            else:
                if not wave.seed & (ones if not legs else fives if len(legs) == 1 else 0):
                    if wave.seed & (spent | twos | standing):
                        return None
                    if wave.seed & beds and self.spreads_beside:
                        seeds |= wave.seed
                    else:
                        unseeded = bool(legs) or not wave.seed & self.first_seeds
                if wave.twos & (spent | twos):
                    return None
                hopped = twos & neighbours(wave.twos)
                walls = spent = spent | wave.seed
                twos = twos ^ hopped | wave.twos
            if wave.source:
                if (wave.threes | wave.fours) & (spent | twos):
                    return None
                used = twos if self.spends_twos else twos & (wave.source | neighbours(wave.threes))
                spent, twos = spent | used, twos & ~used
            else:
                walls, used = board.blocks, ones | fives
            twos = (twos | wave.threes) & ~wave.thinned
            beds = wave.beds & ~spent & ~twos
            dice = DICE - (twos | used).bit_count()
            legs.append(WaveStep(wave, hopped, before, walls & ~seeds, dice, unseeded, beds))
            if self.spends_twos and (wave.source or wave.threes):
                spent, twos = spent | twos, 0
        free = (board.empty | board.numbered(2) | threes | fours) & ~(spent | twos) | seeds
        later = covered = 0
        for at in reversed(range(len(legs))):
            wave, hopped, before, walls, dice, unseeded, beds = legs[at][:7]
            beds &= free & ~later & ~covered
            legs[at] = WaveStep(wave, hopped, before, walls, dice, unseeded, beds, later)
            later |= wave.twos | wave.threes | wave.fours | wave.thinned | hopped
            covered |= beds
        return WaveSequence(
            legs, free, covered, seeds, twos, self.rules.blocks - (spent & ~seeds).bit_count()
        )

    def sites(self, free: Bitboard, gaps: Bitboard) -> Bitboard:
        """Where a [6] would have room."""
        gaps &= free
        return beside_at_least(self.needs.room, gaps) & free & ~gaps if self.needs.room else free

    def budded(self, course: WaveSequence, gaps: Bitboard, fives: Bitboard, sixes: Bitboard) -> Bitboard:
        """The [5]s, with more wherever one would reach two or three open sites."""
        gaps = gaps & course.free if self.needs.room else 0
        taken = gaps | fives | sixes
        sites = self.sites(course.free, gaps) & self.plots & ~taken
        for leg in reversed(course.legs):
            near, beds = sites & ~(leg.later | neighbours(leg.later & gaps)), leg.beds & ~taken
            while near and (best := beside_at_least(2, near) & beds):
                best = beside_at_least(3, near) & best or best
                best = best & ~near or best
                bud = best & -best
                used = bud | neighbours(bud) & near
                fives, near, beds, sites = fives | bud, near & ~used, beds & ~used, sites & ~used
        return fives

    def harvest(self, course: WaveSequence, gaps: Bitboard, fives: Bitboard) -> LayoutResult | None:
        """None if a wave would lack dice, blocks or a place for its [1]."""
        (room, shelter, apart), (legs, free, beds, seeds, twos, blocks) = self.needs, course
        fives = fives & beds | seeds
        gaps = gaps & free & ~fives if room else 0
        roomy = beside_at_least(room, gaps) if room else -1
        sites, sixes = roomy & free & ~(gaps | fives), self.old & roomy
        if sixes and legs and room:
            first = legs[0].wave
            trodden = legs[0].later | (first.twos | first.threes | first.fours) & self.board.empty
            sixes &= ~neighbours(trodden & gaps)
        crops, earlier, down, lost = [], 0, self.buds, (self.old ^ sixes).bit_count()
        in_hand = DICE  # after the last bloom, while its [5]s stand as [1]s
        for wave, _, before, walls, dice, unseeded, beds, later in legs:
            if wave.seed & (seeds | self.buds) and in_hand < wave.twos.bit_count():
                return None
            buds = fives & beds
            dice -= (sixes | buds).bit_count() + lost
            if dice < wave.fours.bit_count() and (buds or wave.source):
                return None
            if wave.source and dice + buds.bit_count() < (wave.fours | wave.thinned).bit_count():
                return None
            if wave.source and (walls | earlier | wave.source).bit_count() > self.rules.blocks:
                return None
            if unseeded:
                near = walls & ~wave.seed | earlier if self.seed.touching_block else sixes | before
                if not self.seed.reach(near, wave.seed):
                    return None
            new = neighbours(buds | down) & sites & ~sixes
            if later:
                new &= ~(later | neighbours(later & gaps))
            if shelter:
                new &= beside_at_least(shelter, walls | earlier)
            if apart:
                new &= self.plots if wave.source else new
                new &= ~(neighbours(sixes) | step(new, "e") | step(new, "se") | step(new, "sw"))
            for _ in range(new.bit_count() - dice):
                new &= new - 1
            sixes, earlier, down, in_hand = sixes | new, earlier | buds, 0, dice - new.bit_count()
            crops.append((buds, new))
        gaps &= neighbours(sixes)
        spare = free & ~(sixes | fives | gaps)
        short = blocks - fives.bit_count() - self.fillable(spare, sixes | twos)
        return LayoutResult(crops, fives, sixes, gaps, spare, max(0, short))

    def fillable(self, spare: Bitboard, dice: Bitboard) -> int:
        """About how many of the spare hexes can become blocks."""
        if self.fills_first or not self.seeds_beside:
            return spare.bit_count()
        # A [1] must go beside a die. Hexes farther off are reached by [2]s, which take every other one.
        near = spare & neighbours(dice)
        far = spare ^ near
        return near.bit_count() + (far & neighbours(far)).bit_count() // 2
