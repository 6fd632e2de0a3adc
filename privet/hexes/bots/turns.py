"""One player's turn on one card by rule of thumb: a die at a time, for as long as that gains anything."""

from cmath import rect
from heapq import heappop, heappush
from math import inf, tau
from statistics import fmean

from privet.hexes.board import NUMBERS
from privet.hexes.bots.outlook import Outlook
from privet.hexes.bots.styles import Style
from privet.hexes.grid import Area, hex_at, singles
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
    if state.flips == 1 and state.players > 1 and not state.placed:
        return state.place(_homestead(state, legal))
    outlook, sway = Outlook(state, style), state.chance().fraction
    base = weigh(outlook, state)
    whims = {each: style.whim * (sway() - 0.5) for each in legal}

    def entry(each: Placement) -> tuple[float, int, Placement]:
        gain = weigh(outlook, state, each) - base
        # Not even on a whim is a die put down that changes nothing.
        return -gain - whims[each] if abs(gain) > 1e-9 else 0, len(state.placed), each

    queue = sorted(map(entry, legal))
    if duty := _obligation(state, style, [each for *_, each in queue]):
        heappush(queue, (-inf, 0, duty))
    # Gains mostly shrink as dice go down, so only the front of the queue is weighed again.
    while legal and queue and queue[0][0] < 0:
        _, weighed_at, each = heappop(queue)
        if each in legal and weighed_at == len(state.placed):
            state = state.place(each)
            base, legal = weigh(outlook, state), state.placements()
        elif each in legal:
            heappush(queue, entry(each))
    return state


def _homestead(state: State, options: list[Placement]) -> Placement:
    """The first die at a table. Left to the weights, everybody would jostle for the centre."""

    def point(single: Area) -> complex:
        q, r = hex_at(single)
        return q + r * rect(1, tau / 6)

    spread = fmean(abs(point(single)) for single in singles(state.board.land))
    home = rect(0.9 * spread, tau * (state.served + 0.5) / state.players)
    return min(options, key=lambda each: round(abs(point(each.anchor) - home), 6))


def _obligation(state: State, style: Style, ranked: list[Placement]) -> Placement | None:
    """Placing is optional, so a game would never end unless somebody felt obliged to."""
    assert state.card
    card, used = state.card, state.board.blocks.bit_count() / state.players
    if state.flips > 3 * _GRACE + len(NUMBERS) * used:
        # Not even a block a round: the players undo each other's best moves, and chance breaks the circle.
        ranked = state.chance().shuffled(ranked)
    elif card.number > 1 or state.flips <= _GRACE + style.pace * used:
        return None
    lasting = (each for each in ranked if state.alters(card, state.turn, each.dice))
    return None if state.placed else next(lasting, None)


def removal(state: State, style: Style) -> Area:
    outlook = Outlook(state, style)
    return max(singles(state.removable()), key=lambda each: outlook.worth(state.board.without(each)))


def take_turn(state: State, style: Style) -> State:
    state = place(state, style).done()
    while state.thinning:
        state = state.remove(removal(state, style))
    return state
