"""A plan for the rest of a solo game: what to put down on which card, in order."""

from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple, Self

from privet.games.hexes.ai.planner.layout import LayoutEvaluator
from privet.games.hexes.ai.planner.search import Annealer, Layout
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.options import Rules

_AMPLE = 70  # open hexes, from which on a search gets all its work
_WAVE_ROOM, _WAVE_DICE = 25, 5  # the least that make one more wave worth a search


class PlanStep(NamedTuple):
    card: int
    dice: Bitboard
    thinned: Bitboard = 0


def _played(rules: Rules, board: Board, step: PlanStep) -> Board:
    if step.card == 3:  # the [1]s will be blocks before this wave blooms, and a [6] may need their shelter
        board = rules.card(2).carry_out(board, 0)
    return rules.card(step.card).carry_out(board.with_dice(0, step.card, step.dice), 0).without(step.thinned)


def spent(board: Board) -> Bitboard:
    """The blocks, and the [1]s that card 2 will add to them."""
    return board.blocks | board.numbered(1)


def covering(options: list[Placement], dice: Bitboard) -> tuple[Placement, ...] | None:
    """Placements that put down exactly these dice, if there are any."""
    if not dice:
        return ()
    for each in options:
        if each.dice & dice & -dice and not each.dice & ~dice:
            others = [other for other in options if other.anchor != each.anchor]
            if (rest := covering(others, dice ^ each.dice)) is not None:
                return each, *rest
    return None


class Plan(NamedTuple):
    rules: Rules
    steps: tuple[PlanStep, ...]
    boards: tuple[Board, ...]  # before each step, and after the last
    spare: Bitboard  # for the blocks that the steps do not use

    @classmethod
    def of(cls, rules: Rules, board: Board, steps: list[PlanStep], gaps: Bitboard) -> Self:
        boards = tuple(accumulate(steps, lambda board, step: _played(rules, board, step), initial=board))
        return cls(rules, tuple(steps), boards, boards[-1].empty & ~gaps)

    @property
    def unused_dice(self) -> int:
        """Those that a further plan could turn into [6]s, where this one leaves room for it."""
        end = self.boards[-1]
        room = self.spare.bit_count() - (self.rules.blocks - spent(end).bit_count())
        dice = end.supply(0) + end.numbered(1).bit_count()
        return dice if room >= _WAVE_ROOM and dice >= _WAVE_DICE else 0

    def progress(self, board: Board) -> int | None:
        """How many of the steps have been taken on this map. None if it has left the plan."""
        return next((at for at in reversed(range(len(self.boards))) if self._stands_at(at, board)), None)

    def _stands_at(self, at: int, board: Board) -> bool:
        planned, used, twos = self.boards[at], spent(board), board.numbered(2)
        if planned.dice[0][3:] != board.dice[0][3:] or spent(planned) & ~used:
            return False
        if (used | twos) & ~(spent(planned) | planned.numbered(2) | self.spare):
            return False
        if at == len(self.steps):
            return True
        if twos != planned.numbered(2) & ~used:  # with some cards, a [2] is spent as it waits
            return False
        step = self.steps[at]
        card = self.rules.card(step.card)
        # A [1] that has no place yet may find one when card 2 has cleared the other [1]s away.
        boards = (board, self.rules.card(2).carry_out(board, 0))[: 1 + (step.card == 1)]
        options = [each for then in boards for each in card.may.placements(then, 0, 0)]
        return covering(options, step.dice) is not None


def steps_of(garden: LayoutEvaluator, layout: Layout) -> list[PlanStep]:
    course, harvest = layout.course, layout.harvest
    start, steps, trodden = garden.board, [], 0
    fours, fives = start.numbered(4), start.numbered(5)
    for leg, (buds, sixes) in zip(course.legs, harvest.crops, strict=True):
        wave = leg.wave
        if wave.seed & ~(start.numbered(1) | start.numbered(5) | course.seeds):
            steps.append(PlanStep(1, wave.seed))
        if wave.twos:
            steps += [PlanStep(2, wave.twos), PlanStep(4, 0, leg.hopped)][: 1 + bool(leg.hopped)]
        if wave.source:
            steps.append(PlanStep(3, wave.threes))
        if wave.threes | wave.thinned:
            steps.append(PlanStep(4, wave.fours & ~fours, wave.thinned))
        if wave.fours:
            steps.append(PlanStep(5, buds))
            fours = 0
        if buds | fives:
            steps.append(PlanStep(6, sixes))
            fives = 0
        trodden |= wave.twos | wave.threes | wave.fours
    left = course.blocks - harvest.fives.bit_count()
    # With room for another wave, the blocks are kept for that.
    if not garden.fills_first or not steps or harvest.spare.bit_count() - left >= _WAVE_ROOM:
        return steps
    near = harvest.spare & neighbours(harvest.sixes | course.twos)
    lacking = left - near.bit_count()
    far = iter_bits(harvest.spare & ~near & ~trodden)
    return [PlanStep(1, at) for at in islice(far, max(0, lacking))] + steps


@lru_cache(maxsize=32)
def searched(rules: Rules, board: Board, card: int, work: int) -> Plan:
    search = Annealer(rules, board, card)
    untouched = search.waves.ground & ~neighbours(board.numbered(6))
    open_hexes = untouched.bit_count() + search.plain().harvest.spare.bit_count()
    layout = search.best(work * min(open_hexes, _AMPLE) // _AMPLE)
    return Plan.of(rules, board, steps_of(search.garden, layout), layout.harvest.gaps)
