"""One player's turn on one card by rule of thumb: a die at a time, for as long as that gains anything."""

from heapq import heappop, heappush
from math import inf

from privet.hexes.bots.outlook import Outlook
from privet.hexes.bots.styles import Style
from privet.hexes.grid import Area, singles
from privet.hexes.placing import Placement
from privet.hexes.rules import State

_GRACE = 20  # cards before the pace begins to count: about as many as it takes for card 6 to turn up


def weigh(outlook: Outlook, state: State, placement: Placement | None = None) -> float:
    """The worth of the map with this placement made and the card's duties done."""
    assert state.card
    board = state.board
    if placement:
        board = board.with_dice(outlook.player, state.card.may.die, placement.dice)
    return outlook.worth(state.card.carry_out(board, outlook.player))


def place(state: State, style: Style) -> State:
    card, legal = state.card, state.placements()
    if not card or not legal:
        return state
    outlook, sway = Outlook(state, style), state.chance().fraction
    base = weigh(outlook, state)
    whims = {each: style.whim * (sway() - 0.5) for each in legal}

    def entry(each: Placement) -> tuple[float, int, Placement]:
        gain = weigh(outlook, state, each) - base
        # Not even on a whim is a die put down that changes nothing.
        return -gain - whims[each] if abs(gain) > 1e-9 else 0, len(state.placed), each

    queue = sorted(map(entry, legal))
    if _hurried(state, style):
        lasting = (each for *_, each in queue if state.alters(card, state.turn, each.dice))
        if first := next(lasting, None):
            heappush(queue, (-inf, 0, first))
    # Gains mostly shrink as dice go down, so only the front of the queue is weighed again.
    while legal and queue and queue[0][0] < 0:
        _, weighed_at, each = heappop(queue)
        if each in legal and weighed_at == len(state.placed):
            state = state.place(each)
            base, legal = weigh(outlook, state), state.placements()
        elif each in legal:
            heappush(queue, entry(each))
    return state


def _hurried(state: State, style: Style) -> bool:
    """Placing is optional, so a game would never end unless somebody felt obliged to."""
    assert state.card
    blocks = state.board.blocks.bit_count()
    due = style.pace * blocks / state.players if state.card.number == 1 else 6 * blocks + 5 * _GRACE
    return not state.placed and state.flips > _GRACE + due


def removal(state: State, style: Style) -> Area:
    outlook = Outlook(state, style)
    return max(singles(state.removable()), key=lambda each: outlook.worth(state.board.without(each)))


def take_turn(state: State, style: Style) -> State:
    state = place(state, style).done()
    while state.thinning:
        state = state.remove(removal(state, style))
    return state
