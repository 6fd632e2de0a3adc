"""Follows a solo plan, and uses up blocks on spare hexes while it waits for the right card.

A computer player keeps no memory between moves. It finds its place in the opening by looking at the map,
and searches for a new plan if the map does not match.
"""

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


def worth_a_search(state: State) -> bool:
    """Return whether no wave is in progress and there may be room for another."""
    return not _wave_in_progress(state) and not wind_down.due(state)


def turn(state: State, style: PlayStyle, known: Plan | None = None) -> tuple[Placement, ...] | None:
    """Return all the placements for the card in hand, or None if it is time to wind down."""
    assert state.card
    number, ending = state.card.number, spent(state.board).bit_count() > state.rules.blocks
    if not state.placements() or (number <= 3 and ending):
        return ()
    plan = known or opening(state.rules, style.work, style.knows_openings)
    at = plan.progress(state.board)
    if at == len(plan.steps) and plan.unused_dice:
        at = None
    # [4]s and [5]s last only until their card comes, whether or not the plan was waiting for it.
    if at is None or (number >= 5 and [step.card for step in plan.steps[at : at + 1]] != [number]):
        if number <= 3 and _wave_in_progress(state):
            return ()
        if not _wave_in_progress(state) and wind_down.due(state):
            return None
        plan = fresh_plan(state, style)
        # A search from any other map might not find this plan again, so no block is spent meanwhile.
        return _step(state, plan, 0) if plan.steps else _finish(state, plan)
    if at == len(plan.steps):
        return _finish(state, plan)
    return _step(state, plan, at) or _use_spare_block(state, plan, at)


def _dice_needed(plan: Plan, at: int) -> int:
    """Count the dice that the plan places up to its next card 6."""
    needed = 0
    for step in plan.steps[at:]:
        needed += step.dice.bit_count()
        if step.card == 6:
            break
    return needed


def _step(state: State, plan: Plan, at: int) -> tuple[Placement, ...]:
    assert state.card
    step, board = plan.steps[at], state.board
    if step.card != state.card.number:
        return ()
    if step.card == 3 and board.numbered(1) and board.supply(0) < _dice_needed(plan, at):
        return ()  # card 2 will give those [1]s back
    return (covering(state.placements(), step.dice) or ())[: board.supply(0) // state.card.may.size]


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


def _finish(state: State, plan: Plan) -> tuple[Placement, ...] | None:
    assert state.card
    rules, board, left = state.rules, state.board, _spare_blocks(state, plan)
    lasting = board.without(board.numbered(1)).with_blocks(board.numbered(1))
    if left > (rules.card(1).may.reach(lasting.dice[0][0], plan.spare & board.empty)).bit_count():
        plain = rules.card(1) == printed_cards()[0]
        return None if plain or state.card.number > 1 else _one_on(state, plan.spare) or None
    if left <= 0:
        return None
    if state.card.number != 1:
        return ()
    return _one_on(state, plan.spare & neighbours(lasting.dice[0][0])) or _one_on(state, plan.spare)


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
