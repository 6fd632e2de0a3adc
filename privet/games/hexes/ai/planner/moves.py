"""A planner's moves: follow the plan, and meanwhile spend blocks where they do no harm.

A computer remembers nothing. It finds its place in the opening again from the map, and where the map has
left the opening it plans afresh.
"""

from privet.games.hexes.ai import wind_down
from privet.games.hexes.ai.planner.openings import opening
from privet.games.hexes.ai.planner.plans import Plan, covering, searched, spent
from privet.games.hexes.ai.planner.waves import run_in_waves
from privet.games.hexes.ai.styles import PlayStyle
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.cards.card import printed_cards
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes
from privet.games.hexes.rules.state import State

_MILD_BLIGHT = 4  # blocks: so many cannot stand beside a [6] that has three empty neighbours
_PATIENCE = 150  # cards without a block, after which the plan must be going round in circles


def can_plan(state: State) -> bool:
    """Rivals would upset a plan, and so would a blight that strikes in the open."""
    rules, stalled = state.rules, state.idle > _PATIENCE
    mild = not rules.blight or rules.blight >= _MILD_BLIGHT
    return state.players == 1 and mild and not stalled and run_in_waves(rules)


def fresh_plan(state: State, style: PlayStyle) -> Plan:
    number = state.card.number if state.card and not state.thinning else 0
    in_hand = number if number >= 5 and state.board.numbered(number - 1) else 0
    return searched(state.rules, state.board, in_hand, style.work)


def _under_way(state: State) -> bool:
    _, _, twos, threes, fours, fives, _ = state.board.dice[0]
    return bool(threes | fours | fives | twos & neighbours(twos))


def worth_a_search(state: State) -> bool:
    """Between two waves, whether there may be another."""
    return not _under_way(state) and not wind_down.due(state)


def turn(state: State, style: PlayStyle, known: Plan | None = None) -> tuple[Placement, ...] | None:
    """The placements on the card in hand, from its start. None where only winding down is left."""
    assert state.card
    number, ending = state.card.number, spent(state.board).bit_count() > state.rules.blocks
    if not state.placements() or (number <= 3 and ending):
        return ()
    plan = known or opening(state.rules, style)
    at = plan.progress(state.board)
    if at == len(plan.steps) and plan.unused_dice:
        at = None
    # [4]s and [5]s last only until their card comes, whether or not the plan was waiting for it.
    if at is None or (number >= 5 and [step.card for step in plan.steps[at : at + 1]] != [number]):
        if number <= 3 and _under_way(state):
            return ()
        if not _under_way(state) and wind_down.due(state):
            return None
        plan = fresh_plan(state, style)
        # A search from any other map might not find this plan again, so no block is spent meanwhile.
        return _step(state, plan, 0) if plan.steps else _finish(state, plan)
    if at == len(plan.steps):
        return _finish(state, plan)
    return _step(state, plan, at) or _meanwhile(state, plan, at)


def _dice_needed(plan: Plan, at: int) -> int:
    """Until the next bloom."""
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


def _blocks_over(state: State, plan: Plan) -> int:
    return state.rules.blocks - (spent(plan.boards[-1]) | spent(state.board)).bit_count()


def _one_on(state: State, area: Bitboard) -> tuple[Placement, ...]:
    return tuple(each for each in state.placements() if each.dice & area)[:1]


def _meanwhile(state: State, plan: Plan, at: int) -> tuple[Placement, ...]:
    """A [1] that brings the end closer. With other cards 1 and 2, it could hinder a fresh start."""
    assert state.card
    plain = (state.rules.card(1), state.rules.card(2)) == printed_cards()[:2]
    if state.card.number != 1 or not plain or plan.steps[at].card == 1:
        return ()
    if _blocks_over(state, plan) <= plan.unused_dice or state.board.supply(0) <= _dice_needed(plan, at):
        return ()
    unused = plan.spare
    for step in plan.steps[at:]:
        unused &= ~step.dice
    return _one_on(state, unused)


def _finish(state: State, plan: Plan) -> tuple[Placement, ...] | None:
    assert state.card
    rules, board, left = state.rules, state.board, _blocks_over(state, plan)
    lasting = board.without(board.numbered(1)).with_blocks(board.numbered(1))
    if left > (rules.card(1).may.reach(lasting.dice[0][0], plan.spare & board.empty)).bit_count():
        plain = rules.card(1) == printed_cards()[0]
        return None if plain or state.card.number > 1 else _one_on(state, plan.spare) or None
    if state.card.number != 1:
        return ()
    if left > 0:
        return _one_on(state, plan.spare & neighbours(lasting.dice[0][0])) or _one_on(state, plan.spare)
    # The last [1] crowds nobody out if card 2 is sure to end the game before card 6 comes.
    sure, safe = 2 in state.deck and 6 not in state.deck, safe_sixes(rules, board)
    harmless = sum(at for at in iter_bits(board.empty) if safe_sixes(rules, board.with_blocks(at)) == safe)
    return _one_on(state, harmless) or _one_on(state, board.empty if sure else 0)


def removal(state: State, style: PlayStyle, known: Plan | None = None) -> Bitboard:
    """The [2] to thin out."""
    plan, board = known or opening(state.rules, style), state.board
    for at, step in enumerate(plan.steps, 1):
        if step.thinned & state.removable() and (plan.progress(board.without(step.thinned)) or 0) >= at:
            weeds = step.thinned
            break
    else:
        weeds = fresh_plan(state, style).steps[0].thinned
    # From the ends inwards, since a [2] that no longer touches another cannot be removed.
    twos = board.numbered(2)
    return min(iter_bits(weeds & state.removable()), key=lambda at: (neighbours(at) & twos).bit_count())
