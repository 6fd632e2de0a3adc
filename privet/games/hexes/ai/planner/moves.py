"""Follows a solo plan, and uses up blocks on spare hexes while it waits for the right card.

A computer player keeps no memory between moves. It finds its place in the opening by looking at the map,
and searches for a new plan if the map does not match.
"""

from typing import NamedTuple

from privet.games.hexes.ai import wind_down
from privet.games.hexes.ai.evaluation import PlayStyle
from privet.games.hexes.ai.planner.plans import Plan, covering, opening, searched, spent
from privet.games.hexes.ai.planner.waves import cards_make_waves
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.cards.card import printed_cards
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.state import State

_MILD_BLIGHT = 4  # A [6] with three empty neighbours cannot touch this many blocks.
_MAX_IDLE_CARDS = 150  # After this many cards without a new block, the plan is given up.


class PlannedTurn(NamedTuple):
    placements: tuple[Placement, ...] = ()
    sixes: int = 0  # how many [6]s they are a step towards; 0 if they only use up blocks
    next_card: int = 0  # the card that the plan's next step needs, if it has one


def can_plan(state: State) -> bool:
    """Return whether a plan can be relied on. Rivals or a strong blight would spoil it."""
    # Once the blocks are used up, waiting is only for the right moment to place the last [1].
    rules, stalled = state.rules, state.idle > _MAX_IDLE_CARDS and bool(state.blocks_left)
    mild = not rules.blight or rules.blight >= _MILD_BLIGHT
    return state.players == 1 and mild and not stalled and cards_make_waves(rules)


def fresh_plan(state: State, style: PlayStyle) -> Plan:
    number = state.card.number if state.card and not state.thinning else 0
    in_hand = number if number >= 5 and state.board.numbered(number - 1) else 0
    return searched(state.rules, state.board, in_hand, style.work)


def _wave_in_progress(state: State) -> bool:
    _, _, twos, threes, fours, fives, _ = state.board.dice[0]
    return bool(threes | fours | fives | twos & neighbours(twos))


def turn(state: State, style: PlayStyle) -> PlannedTurn | None:
    """Return all the placements for the card in hand, or None if it is time to wind down."""
    assert state.card
    number, ending = state.card.number, spent(state.board).bit_count() > state.rules.blocks
    if not state.placements() or (number <= 3 and ending):
        return PlannedTurn()
    plan = opening(state.rules, style.work, style.knows_openings)
    at = plan.progress(state.board)
    if at == len(plan.steps) and plan.unused_dice:
        at = None
    # [4]s and [5]s last only until their card comes, whether or not the plan was waiting for it.
    if at is None or (number >= 5 and [step.card for step in plan.steps[at : at + 1]] != [number]):
        if number <= 3 and _wave_in_progress(state):
            return PlannedTurn()
        if not _wave_in_progress(state) and wind_down.due(state):
            return None
        plan = fresh_plan(state, style)
        # A search from any other map might not find this plan again, so no block is spent meanwhile.
        return _step(state, plan, 0) if plan.steps else _finish(state, plan)
    if at == len(plan.steps):
        return _finish(state, plan)
    step = _step(state, plan, at)
    return step if step.placements else step._replace(placements=_use_spare_block(state, plan, at), sixes=0)


def _dice_needed(plan: Plan, at: int) -> int:
    """Count the dice that the plan places up to its next card 6."""
    needed = 0
    for step in plan.steps[at:]:
        needed += step.dice.bit_count()
        if step.card == 6:
            break
    return needed


def _step(state: State, plan: Plan, at: int) -> PlannedTurn:
    assert state.card
    step, board = plan.steps[at], state.board
    if step.card != state.card.number:
        return PlannedTurn(next_card=step.card)
    if step.card == 3 and board.numbered(1) and board.supply(0) < _dice_needed(plan, at):
        return PlannedTurn(next_card=2)  # Card 2 will return those [1]s to the supply.
    placements = (covering(state.placements(), step.dice) or ())[: board.supply(0) // state.card.may.size]
    if step.card == 1 and [each.card for each in plan.steps[at + 1 : at + 2]] != [2]:
        return PlannedTurn(placements)  # An opening first fills far corners with blocks.
    sixes = next((each.dice.bit_count() for each in plan.steps[at:] if each.card == 6 and each.dice), 0)
    return PlannedTurn(placements, sixes)


def _spare_blocks(state: State, plan: Plan) -> int:
    return state.rules.blocks - (spent(plan.boards[-1]) | spent(state.board)).bit_count()


def _one_on(state: State, area: Bitboard) -> tuple[Placement, ...]:
    return tuple(each for each in state.placements() if each.dice & area)[:1]


def _use_spare_block(state: State, plan: Plan, at: int) -> tuple[Placement, ...]:
    """Place a [1] on a spare hex to use up a block. This is safe only with the printed cards 1 and 2."""
    assert state.card
    plain = (state.rules.card(1), state.rules.card(2)) == printed_cards()[:2]
    if state.card.number != 1 or not plain or plan.steps[at].card == 1:
        return ()
    if _spare_blocks(state, plan) <= plan.unused_dice or state.board.supply(0) <= _dice_needed(plan, at):
        return ()
    unused = plan.spare
    for step in plan.steps[at:]:
        unused &= ~step.dice
    return _one_on(state, unused)


def _finish(state: State, plan: Plan) -> PlannedTurn | None:
    """Fill the plan's spare hexes with blocks. Return None where winding down would do better."""
    assert state.card
    seed, board, left = state.rules.card(1), state.board, _spare_blocks(state, plan)
    lasting = board.dice[0][0] & ~board.numbered(1)
    if left > seed.may.reach(lasting, plan.spare & board.empty).bit_count():
        can_jump = seed != printed_cards()[0] and state.card.number == 1
        return PlannedTurn(one) if can_jump and (one := _one_on(state, plan.spare)) else None
    if left <= 0:
        return None
    if state.card.number != 1:
        return PlannedTurn(next_card=1)
    return PlannedTurn(_one_on(state, plan.spare & neighbours(lasting)) or _one_on(state, plan.spare))


def removal(state: State, style: PlayStyle, known: Plan | None = None) -> Bitboard:
    """Return the [2] to remove."""
    plan, board = known or opening(state.rules, style.work, style.knows_openings), state.board
    for at, step in enumerate(plan.steps, 1):
        if step.thinned & state.removable() and (plan.progress(board.without(step.thinned)) or 0) >= at:
            extra_twos = step.thinned
            break
    else:
        extra_twos = fresh_plan(state, style).steps[0].thinned
    # From the ends inwards, since a [2] that no longer touches another cannot be removed.
    twos = board.numbered(2)
    return min(iter_bits(extra_twos & state.removable()), key=lambda at: (neighbours(at) & twos).bit_count())
