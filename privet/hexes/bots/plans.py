"""A planner's turn: follow the plan, and meanwhile spend blocks where they do no harm."""

from functools import lru_cache

from privet.hexes.board import NUMBERS, Board
from privet.hexes.bots.honeycomb import Honeycomb
from privet.hexes.bots.search import Search
from privet.hexes.bots.styles import Style
from privet.hexes.bots.waves import Future
from privet.hexes.cards import printed_cards
from privet.hexes.grid import Area, beside
from privet.hexes.placing import Placement
from privet.hexes.rules import State

_LEEWAY = 6  # hexes that a good plan may leave unused


def can_plan(state: State) -> bool:
    rules, board = state.rules, state.board
    if state.players > 1 or rules.blight or tuple(map(rules.card, NUMBERS)) != printed_cards():
        return False  # rivals and blight would upset a plan, and other cards need other patterns
    # On a map that somebody else has been playing, too little of the pattern may be left.
    comb, free = Honeycomb.fitting(board), board.land & ~board.blocks & ~board.numbered(6)
    unused = comb.spare(free, board.numbered(6)).bit_count() - state.blocks_left
    return not comb.spoilt(board) and 3 * comb.sites(free).bit_count() + _LEEWAY >= unused


@lru_cache(maxsize=16)
def plan(board: Board, blocks: int, style: Style) -> Future:
    return Search(board, blocks, style).plan(board)


def follow(state: State, style: Style) -> State:
    assert state.card
    if not state.placements():
        return state
    end = plan(state.board, state.rules.blocks, style)
    wanted, before = _wanted(state, end), state
    while fitting := [each for each in state.placements() if not each.dice & ~wanted]:
        state = state.place(fitting[0])
    if state is before and before.card and before.card.number <= 2 and (spent := _spend(state, end, style)):
        return state.place(spent)
    return state


def _wanted(state: State, end: Future) -> Area:
    """The plan's dice for the card in hand, if their time has come."""
    assert state.card
    number, own = state.card.number, state.board.dice[0]
    if number == 3 and (own[3] or own[2] & beside(own[2])):
        return 0  # card 4 must come first
    taken = beside(own[3]) if number == 2 else 0  # card 3 would turn such a [2] into a [1]
    for card, dice in end.steps:
        if card == number:
            return dice & ~taken
        if card == 3:
            break
        taken |= dice
    return 0


def _spend(state: State, end: Future, style: Style) -> Placement | None:
    """A [1] that brings the end closer, or a [2] from which more [1]s can be placed."""
    assert state.card
    number, search = state.card.number, Search(state.board, state.rules.blocks, style)
    waves, left = search.waves, search.blocks_left(end.board)
    unused = end.board.empty
    for _, dice in end.steps:
        unused &= ~dice
    near_sites = beside(waves.comb.sites(state.board.empty))

    def outcome(dice: Area) -> tuple[float, bool, bool]:
        after = waves.play(waves.play(waves.play(end, number, dice), 4), 6)
        sealed = search.score(waves.play(after, 2).board)  # should no [2] follow the [1]
        score = sealed if end.steps else (sealed + search.score(after.board)) / 2
        return score, not dice & near_sites, not dice & beside(end.own[6])

    options = [each for each in state.placements() if each.dice & unused]
    if not options:
        return None
    best = max(options, key=lambda each: outcome(each.dice))
    gain = outcome(best.dice)[0] - outcome(0)[0]
    if number == 2:
        return best if gain > (0.5 if end.steps else 0) and state.board.supply(0) > 1 else None
    if end.steps:
        if left <= 0 or gain < -0.25:
            return None
        # The next search starts from the changed map, and may not find this plan again.
        after = plan(state.place(best).board, state.rules.blocks, style)
        return best if search.score(after.board) > search.score(end.board) - 0.25 else None
    # The last [1] crowds nobody out if card 2 is sure to end the game before card 6 comes.
    harmless = gain > -0.5 or (2 in state.deck and 6 not in state.deck)
    return best if left > 0 or (left == 0 and harmless) else None
