"""A plan for the rest of a solo game: what to put down on which card, in order."""

import tomllib
from functools import cache, lru_cache
from itertools import accumulate, islice
from typing import NamedTuple, Self

from privet.core.files import asset_dir, read_text
from privet.games.hexes.ai.planner.layout import LayoutEvaluator
from privet.games.hexes.ai.planner.search import Annealer, Layout
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, Hex, bitboard_of, iter_bits, neighbours
from privet.games.hexes.rules.options import Rules, lengths

BOOK_RULES = {length: Rules(**rules) for length, rules in lengths(1).items()}
BOOK = asset_dir("assets") / "opening.toml"
_FULL_BUDGET_HEXES = 70  # With fewer open hexes than this, a search gets a smaller budget.
_WAVE_ROOM, _WAVE_DICE = 25, 5  # the spare hexes and dice that another wave needs


class PlanStep(NamedTuple):
    card: int
    dice: Bitboard
    thinned: Bitboard = 0


def _played(rules: Rules, board: Board, step: PlanStep) -> Board:
    if step.card == 3:  # The [1]s become blocks before card 6, and some cards make a [6] need blocks.
        board = rules.card(2).carry_out(board, 0)
    return rules.card(step.card).carry_out(board.with_dice(0, step.card, step.dice), 0).without(step.thinned)


def spent(board: Board) -> Bitboard:
    """Return the blocks, and the [1]s that card 2 will turn into blocks."""
    return board.blocks | board.numbered(1)


def covering(options: list[Placement], dice: Bitboard) -> tuple[Placement, ...] | None:
    """Return placements that fill exactly these hexes, or None if there are none."""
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
        """The dice left for another wave after this plan, or 0 if there is no room for one."""
        end = self.boards[-1]
        room = self.spare.bit_count() - (self.rules.blocks - spent(end).bit_count())
        dice = end.supply(0) + end.numbered(1).bit_count()
        return dice if room >= _WAVE_ROOM and dice >= _WAVE_DICE else 0

    def progress(self, board: Board) -> int | None:
        """Return how many steps have been played on this map, or None if it does not match the plan."""
        return next((at for at in reversed(range(len(self.boards))) if self._matches(at, board)), None)

    def _matches(self, at: int, board: Board) -> bool:
        planned, used, twos = self.boards[at], spent(board), board.numbered(2)
        if planned.dice[0][3:] != board.dice[0][3:] or spent(planned) & ~used:
            return False
        if (used | twos) & ~(spent(planned) | planned.numbered(2) | self.spare):
            return False
        if at == len(self.steps):
            return True
        if twos != planned.numbered(2) & ~used:  # Some cards turn a waiting [2] into a block.
            return False
        step = self.steps[at]
        card = self.rules.card(step.card)
        # A [1] that has no place yet may find one when card 2 has cleared the other [1]s away.
        boards = (board, self.rules.card(2).carry_out(board, 0))[: 1 + (step.card == 1)]
        options = [each for then in boards for each in card.may.placements(then, 0, 0)]
        return covering(options, step.dice) is not None


def steps_of(evaluator: LayoutEvaluator, layout: Layout) -> list[PlanStep]:
    sequence, result = layout.sequence, layout.result
    start, steps, used_hexes = evaluator.board, [], 0
    fours, fives = start.numbered(4), start.numbered(5)
    for wave_step, (new_fives, sixes) in zip(sequence.steps, result.planted, strict=True):
        wave = wave_step.wave
        if wave.seed & ~(start.numbered(1) | start.numbered(5) | sequence.seeds):
            steps.append(PlanStep(1, wave.seed))
        if wave.twos:
            steps += [PlanStep(2, wave.twos), PlanStep(4, 0, wave_step.displaced)][
                : 1 + bool(wave_step.displaced)
            ]
        if wave.source:
            steps.append(PlanStep(3, wave.threes))
        if wave.threes | wave.thinned:
            steps.append(PlanStep(4, wave.fours & ~fours, wave.thinned))
        if wave.fours:
            steps.append(PlanStep(5, new_fives))
            fours = 0
        if new_fives | fives:
            steps.append(PlanStep(6, sixes))
            fives = 0
        used_hexes |= wave.twos | wave.threes | wave.fours
    left = sequence.blocks - result.fives.bit_count()
    # With room for another wave, the blocks are kept for that.
    if not evaluator.fills_first or not steps or result.spare.bit_count() - left >= _WAVE_ROOM:
        return steps
    near = result.spare & neighbours(result.sixes | sequence.twos)
    lacking = left - near.bit_count()
    far = iter_bits(result.spare & ~near & ~used_hexes)
    return [PlanStep(1, at) for at in islice(far, max(0, lacking))] + steps


@lru_cache(maxsize=32)
def searched(rules: Rules, board: Board, card: int, work: int) -> Plan:
    search = Annealer(rules, board, card)
    untouched = search.waves.ground & ~neighbours(board.numbered(6))
    open_hexes = untouched.bit_count() + search.initial().result.spare.bit_count()
    layout = search.best(work * min(open_hexes, _FULL_BUDGET_HEXES) // _FULL_BUDGET_HEXES)
    return Plan.of(rules, board, steps_of(search.evaluator, layout), layout.result.gaps)


def opening(rules: Rules, work: int, use_book: bool) -> Plan:
    """Return the plan for the empty map. `scripts/opening.py` wrote the book, with a much longer search."""
    if use_book and (length := length_of(rules)):
        return _book_plan(length)
    return searched(rules, Board.bare(rules.land, 1), 0, work)


def length_of(rules: Rules) -> str | None:
    """Return the name of the solo game length that these rules amount to, if there is one."""

    def meaning(rules: Rules) -> object:
        return rules.land, rules.blocks, rules.blight, rules.all_cards

    return next((length for length, known in BOOK_RULES.items() if meaning(rules) == meaning(known)), None)


@cache
def _book_plan(length: str) -> Plan:
    rules, page = BOOK_RULES[length], tomllib.loads(read_text(BOOK))[length]
    steps = [
        PlanStep(step["card"], _area(step["dice"]), _area(step.get("thin", ""))) for step in page["steps"]
    ]
    return Plan.of(rules, Board.bare(rules.land, 1), steps, _area(page["gaps"]))


def _area(text: str) -> Bitboard:
    return bitboard_of(Hex(*map(int, each.split(","))) for each in text.split())
