"""The ways for a lone player to raise more [6]s with the printed cards.

One run of cards 3 to 6 is a wave. A player may pass on any card, so the order of the deck decides
only how long a wave takes, and waves can be planned as if the cards came in order.
"""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from privet.hexes.board import Board
from privet.hexes.bots.honeycomb import Honeycomb
from privet.hexes.cards import printed_cards
from privet.hexes.grid import Area, beside, singles
from privet.hexes.placing import Placement

_MOST_FLANKINGS = 9  # of one set of [3]s; a single line never has more


class Future(NamedTuple):
    board: Board
    steps: tuple[tuple[int, Area], ...] = ()  # a card's number and the dice to put down, in order

    @property
    def own(self) -> tuple[Area, ...]:
        return self.board.dice[0]


class Crop(NamedTuple):
    """A future with [4]s on the map, and [5]s and [6]s that could follow."""

    before: Future
    fives: Area
    sixes: Area


class Waves:
    def __init__(self, board: Board) -> None:
        self.comb = Honeycomb.fitting(board)
        self.cards = dict(enumerate(printed_cards(), 1))

    def play(self, future: Future, number: int, dice: Area = 0) -> Future:
        card = self.cards[number]
        board = card.carry_out(future.board.with_dice(0, number, dice) if dice else future.board, 0)
        while card.thinning and (crowded := card.thinning.crowded(board, 0)):
            board = board.without(self.weed(board, crowded))
        return Future(board, (*future.steps, (number, dice)) if dice else future.steps)

    def weed(self, board: Board, crowded: Area) -> Area:
        """The [2] to thin out: the one most in the way, or else the most hemmed in."""
        waste = self.comb.waste(board.empty | crowded, board.numbered(6))
        if useful := crowded & ~waste:
            return next(singles(useful & self.comb.gaps or useful))
        return min(singles(crowded), key=lambda at: (beside(at) & waste).bit_count())

    def options(self, board: Board, number: int) -> list[Placement]:
        """The placements that crowd no [6] even for a moment, since card 6 may come at any time."""
        spare = self.comb.spare(board.empty, board.dice[0][6])
        return self.cards[number].may.placements(Board(board.land, spare, board.blocks, board.dice), 0, 0)

    def lines(self, future: Future, anywhere: bool) -> Iterator[Future]:
        """Lines out of the [2]s on the map, or out of a new [2] beside an old or a new [1]."""
        board, own = future.board, future.own
        ground = board.empty & ~self.comb.gaps if anywhere else self.comb.waste(board.empty, own[6])
        seeds = self.cards[1].may.reach(own[0], ground) if own[0] else ground
        twos = self.cards[2].may.reach(own[1], ground) | beside(seeds) & ground
        twos &= beside(self.comb.sites(board.empty))
        for line in self.options(board.with_dice(0, 2, twos)._replace(empty=board.empty), 3):
            start = future
            if two := line.anchor & twos:
                one = 0 if beside(two) & own[1] else next(singles(beside(two) & seeds & ~line.dice), 0)
                if not beside(two) & (own[1] | one):
                    continue
                start = self.play(self.play(future, 1, one), 2, two)
                start = self.play(start, 4) if beside(two) & own[2] else start
            if line.anchor & start.own[2] and start.board.supply(0) >= line.dice.bit_count():
                # The [1]s are blocks long before the wave is over, so nothing may count on them.
                yield self.play(self.play(start, 3, line.dice), 2)

    def flanks(self, future: Future) -> Iterator[Future]:
        choices: dict[Area, list[Area]] = {}
        for each in self.options(future.board, 4):
            choices.setdefault(each.anchor, []).append(each.dice)
        for flanks in islice(product(*choices.values()), _MOST_FLANKINGS):
            fours = 0
            for flank in flanks:
                if not flank & fours and (flank | fours).bit_count() <= future.board.supply(0):
                    fours |= flank
            yield self.play(future, 4, fours)

    def crops(self, future: Future) -> Iterator[Crop]:
        """With no [5], with the best one, with the best two, and so on."""
        board, fours = future.board, future.own[4]
        ground = self.cards[5].may.reach(fours, board.empty & ~self.comb.gaps)
        sites, fives, sixes = self.comb.sites(board.empty | fours), 0, 0
        supply = board.supply(0) + fours.bit_count()
        yield Crop(future, 0, 0)
        while (useful := ground & beside(sites)) and supply > 1 and fives.bit_count() < board.supply(0):
            # A [5] ends as a block, so it is better off a site.
            five = max(
                singles(useful), key=lambda at: (beside(at) & sites).bit_count() - 0.9 * bool(at & sites)
            )
            new = _some(supply - 1, beside(five) & sites)
            fives, sixes, supply = fives | five, sixes | new, supply - 1 - new.bit_count()
            sites, ground = sites & ~(five | new), ground & ~(five | new)
            yield Crop(future, fives, sixes)

    def harvest(self, crop: Crop) -> Future:
        return self.play(self.play(crop.before, 5, crop.fives), 6, crop.sixes)

    def settled(self, board: Board) -> Future:
        """With the [2]s thinned and the [5]s in bloom, where nothing else is in the way."""
        future, own = Future(board), board.dice[0]
        if not own[3]:
            future = self.play(future, 4)
        if own[5]:
            sixes = self.cards[6].may.reach(own[5], self.comb.sites(board.empty))
            future = self.play(future, 6, _some(board.supply(0), sixes))
        return future


def _some(count: int, area: Area) -> Area:
    return sum(islice(singles(area), count))
