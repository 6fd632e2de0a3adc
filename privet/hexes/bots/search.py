"""A plan for the rest of a solo game: a search over waves."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from math import inf

from privet.hexes.board import Board
from privet.hexes.bots.styles import Style
from privet.hexes.bots.waves import Crop, Future, Waves
from privet.hexes.grid import beside

_WORK = 3000  # crops weighed, after which no further opening is followed up
_PATIENCE = 3  # waves without a gain before the search gives up
# Weights, in [6]s.
_SITE = 0.55
_CRAMPED = 0.05  # less for a site that lines can no longer pass
_GAP = 0.03  # a gap that must stay empty from now on
_TWO = 0.4  # a [2] left behind fills a hex, and does not count as a block
_SHORT = 0.5  # a block with no spare hex to go to
_WAVE = 0.08  # of two equal plans, the shorter is surer
_FAR = 0.6  # the share of the spare hexes away from any die that blocks can fill


class Search:
    def __init__(self, board: Board, blocks: int, style: Style) -> None:
        self.waves, self.blocks, self.style, self.work = Waves(board), blocks, style, 0

    def blocks_left(self, board: Board) -> int:
        return self.blocks - (board.blocks | board.numbered(1)).bit_count()

    def score(self, board: Board) -> float:
        """The [6]s, less those that the remaining blocks would crowd out."""
        own = board.dice[0]
        spare = self.waves.comb.spare(board.empty, own[6])
        # A [1] must go beside a die. Hexes farther off take a [2] to reach, and walled-off ones are lost.
        near = spare & beside(own[6] | own[2])
        reached, grown = 0, near | spare & beside(own[1])
        while grown != reached:
            reached, grown = grown, grown | spare & beside(grown)
        far = reached & ~near
        room = near.bit_count() + _FAR * (far & beside(far)).bit_count()
        return own[6].bit_count() - _SHORT * max(0, self.blocks_left(board) - room)

    def prospect(self, crop: Crop) -> float:
        """For comparing futures that are equally far along."""
        own, comb = crop.before.own, self.waves.comb
        empty = (crop.before.board.empty | own[4]) & ~crop.fives & ~crop.sixes
        sites = comb.sites(empty) & beside(empty & ~comb.gaps)
        sixes = own[6] | crop.sixes
        needed = comb.gaps & beside(sixes)
        return (
            sixes.bit_count()
            + _SITE * sites.bit_count()
            - _CRAMPED * (sites & beside(needed)).bit_count()
            - _GAP * needed.bit_count()
            - _TWO * own[2].bit_count()
        )

    def best(self, futures: Iterable[Future], width: int) -> list[Future]:
        # One crop for each prospect, or mirror images would crowd out the rest.
        crops: dict[float, Crop] = {}
        for future in futures:
            for crop in self.waves.crops(future):
                self.work += 1
                crops.setdefault(self.prospect(crop), crop)
        return [self.waves.harvest(crops[key]) for key in nlargest(width, crops)]

    def grown(self, future: Future) -> list[Future]:
        """With a new line and its flanks. Sites are given up for a fresh start only as a last resort."""
        for anywhere in (False, True):
            lines = (line for line in self.waves.lines(future, anywhere) if self.blocks_left(line.board) >= 0)
            found = [flanked for line in lines for flanked in self.waves.flanks(line)]
            if any(each.own[4] for each in found):
                break
        return found

    def plan(self, board: Board) -> Future:
        """Finish the waves under way, then follow each of the likeliest next waves to its end."""
        width, futures = self.style.width, [self.waves.settled(board)]
        if board.numbered(4):
            futures = self.best(futures, width)
        if board.numbered(3):
            futures = self.best((each for future in futures for each in self.waves.flanks(future)), width)
        ends = [(self.score(future.board), future) for future in futures]
        for opening in self.best((each for future in futures for each in self.grown(future)), width):
            if self.work < _WORK:
                ends += self.onwards(opening)
        return max(ends, key=lambda end: end[0])[1]

    def onwards(self, future: Future) -> Iterator[tuple[float, Future]]:
        """Taking the likeliest wave each time, every future that scores better than those before it."""
        top, last_gain = -inf, 0
        for wave in range(1, self.style.horizon + 1):
            if (score := self.score(future.board) - _WAVE * wave) > top:
                top, last_gain = score, wave
                yield score, future
            if wave - last_gain >= _PATIENCE or not (following := self.best(self.grown(future), 1)):
                return
            future = following[0]
