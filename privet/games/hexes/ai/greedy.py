"""One player's turn on one card by rule of thumb: a die at a time, for as long as that gains anything."""

from cmath import rect
from collections.abc import Iterable
from functools import reduce
from heapq import heappop, heappush
from itertools import chain, islice
from math import inf, tau
from statistics import fmean

from privet.games.hexes.ai.evaluation import Outlook
from privet.games.hexes.ai.styles import PlayStyle
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits
from privet.games.hexes.rules.lookahead import outcome
from privet.games.hexes.rules.preview import preview
from privet.games.hexes.rules.state import State

_GRACE = 20  # cards before the pace begins to count: about as many as it takes for card 6 to turn up


def weigh(outlook: Outlook, state: State, placement: Placement | None = None) -> float:
    """The worth of the map with this placement made and the card's duties done."""
    assert state.card
    board = state.board
    if placement:
        board = board.with_dice(outlook.player, state.card.may.die, placement.dice)
    return outlook.worth(state.card.carry_out(board, outlook.player))


def place(state: State, style: PlayStyle) -> State:
    card, legal = state.card, state.placements()
    if not card or not legal:
        return state
    if state.flips == 1 and state.players > 1 and not state.placed:
        return state.place(_homestead(state, legal))
    rng = state.rng()
    if _circling(state) and rng.below(2):
        moves = [] if rng.below(state.players) else _lasting(state, rng.shuffled(legal))
        return state.place(moves[0]) if moves else state
    outlook = Outlook(state, style)
    base = weigh(outlook, state)
    whims = {each: style.whim * (rng.fraction() - 0.5) for each in legal}

    def entry(each: Placement) -> tuple[float, int, Placement]:
        gain = weigh(outlook, state, each) - base
        # Not even on a whim is a die put down that changes nothing.
        return -gain - whims[each] if abs(gain) > 1e-9 else 0, len(state.placed), each

    queue = sorted(map(entry, legal))
    if card.number == 1 and state.flips > _GRACE + style.pace * _blocks_each(state):
        # Placing is optional, so a game would never end unless somebody felt obliged to.
        for each in _lasting(state, [each for *_, each in queue]):
            heappush(queue, (-inf, 0, each))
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

    def point(single: Bitboard) -> complex:
        q, r = hex_at(single)
        return q + r * rect(1, tau / 6)

    spread = fmean(abs(point(single)) for single in iter_bits(state.board.land))
    home = rect(0.9 * spread, tau * (state.players_done + 0.5) / state.players)
    return min(options, key=lambda each: round(abs(point(each.anchor) - home), 6))


def _blocks_each(state: State) -> float:
    return state.board.blocks.bit_count() / state.players


def _circling(state: State) -> bool:
    """Far from a block a round. The best moves may be undoing each other, which only chance can cure."""
    assert state.card
    grace = (3 if state.card.number == 1 else 10) * _GRACE
    return state.flips > grace + len(NUMBERS) * _blocks_each(state) or state.idle > 5 * _GRACE


def _lasting(state: State, options: list[Placement]) -> list[Placement]:
    """The first of these that would leave its mark on the map, unless a die has been placed already."""
    if not state.card or state.placed:
        return []
    return list(islice((each for each in options if state.alters(state.card, state.turn, each.dice)), 1))


def thrifty(state: State, turn: tuple[Placement, ...]) -> tuple[Placement, ...]:
    """The turn without the [6]s that would not outlive this card, or would only take the place of another."""
    if not state.card or state.card.may.die != 6:
        return turn

    def standing(placements: Iterable[Placement]) -> Bitboard:
        after = reduce(State.place, placements, state)
        return outcome(after).dice[state.turn][6] & ~preview(after).to_thin

    while turn:
        left = standing(turn)
        without = {each: tuple(other for other in turn if other != each) for each in turn}
        dying = (each for each in reversed(turn) if each.dice & ~left)
        idle = (each for each in reversed(turn) if standing(without[each]).bit_count() >= left.bit_count())
        if not (wasted := next(chain(dying, idle), None)):
            break
        turn = without[wasted]
    return turn


def removal(state: State, style: PlayStyle) -> Bitboard:
    outlook = Outlook(state, style)
    return max(iter_bits(state.removable()), key=lambda each: outlook.worth(state.board.without(each)))
