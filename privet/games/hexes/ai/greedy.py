"""A greedy turn in the printed game: make the best placement, until none raises the map's value."""

from cmath import rect
from collections.abc import Iterable
from functools import reduce
from heapq import heappop, heappush
from itertools import chain, islice
from math import inf, tau
from statistics import fmean

from privet.games.hexes.ai.evaluation import Evaluator, PlayStyle
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits
from privet.games.hexes.rules.lookahead import outcome
from privet.games.hexes.rules.preview import preview
from privet.games.hexes.rules.state import State

_OPENING_CARDS = 20  # Card 6 first turns up after about this many cards. Until then nobody is hurried.


def _value_after(evaluator: Evaluator, state: State, placement: Placement | None = None) -> float:
    """Return the value of the map after this placement and the card's effects."""
    assert state.card
    board = state.board
    if placement:
        board = board.with_dice(evaluator.player, state.card.may.die, placement.dice)
    return evaluator.value_of(state.card.carry_out(board, evaluator.player))


def place(state: State, style: PlayStyle) -> State:
    card, legal = state.card, state.placements()
    if not card or not legal:
        return state
    if state.flips == 1 and state.players > 1 and not state.placed:
        return state.place(_first_die(state, legal))
    rng = state.rng()
    if _is_stalled(state) and rng.below(2):
        moves = [] if rng.below(state.players) else _first_effective(state, rng.shuffled(legal))
        return state.place(moves[0]) if moves else state
    evaluator = Evaluator(state, style)
    base = _value_after(evaluator, state)
    noise = {each: style.noise * (rng.fraction() - 0.5) for each in legal}

    def entry(each: Placement) -> tuple[float, int, Placement]:
        gain = _value_after(evaluator, state, each) - base
        # Noise must not cause a placement that changes nothing.
        return -gain - noise[each] if abs(gain) > 1e-9 else 0, len(state.placed), each

    queue = sorted(map(entry, legal))
    if card.number == 1 and state.flips > _OPENING_CARDS + style.cards_per_block * _blocks_each(state):
        # Placing is optional, so a slow game needs a forced [1] to bring it to an end.
        for each in _first_effective(state, [each for *_, each in queue]):
            heappush(queue, (-inf, 0, each))
    # Gains mostly shrink as dice are placed, so only the best entry is evaluated again.
    while legal and queue and queue[0][0] < 0:
        _, evaluated_at, each = heappop(queue)
        if each in legal and evaluated_at == len(state.placed):
            state = state.place(each)
            base, legal = _value_after(evaluator, state), state.placements()
        elif each in legal:
            heappush(queue, entry(each))
    return state


def gains(state: State, style: PlayStyle, placement: Placement) -> bool:
    """Return whether a placement raises the map's value. If not, it is made only to bring the end nearer."""
    evaluator = Evaluator(state, style)
    return _value_after(evaluator, state, placement) > _value_after(evaluator, state)


def _first_die(state: State, options: list[Placement]) -> Placement:
    """Spread the players' first dice round the map. By value alone, all would take the centre."""

    def point(single: Bitboard) -> complex:
        q, r = hex_at(single)
        return q + r * rect(1, tau / 6)

    spread = fmean(abs(point(single)) for single in iter_bits(state.board.land))
    home = rect(0.9 * spread, tau * (state.players_done + 0.5) / state.players)
    return min(options, key=lambda each: round(abs(point(each.anchor) - home), 6))


def _blocks_each(state: State) -> float:
    return state.board.blocks.bit_count() / state.players


def _is_stalled(state: State) -> bool:
    """Return whether blocks are used so slowly that the players may be undoing each other's moves."""
    assert state.card
    allowed = (3 if state.card.number == 1 else 10) * _OPENING_CARDS
    return state.flips > allowed + len(NUMBERS) * _blocks_each(state) or state.idle > 5 * _OPENING_CARDS


def _first_effective(state: State, options: list[Placement]) -> list[Placement]:
    """Return a list of the first option that changes the map, or none if a die is already placed."""
    if not state.card or state.placed:
        return []
    return list(islice((each for each in options if state.alters(state.card, state.turn, each.dice)), 1))


def without_wasted_sixes(state: State, turn: tuple[Placement, ...]) -> tuple[Placement, ...]:
    """Drop each [6] that this card would remove, or that would cost another [6]."""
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
    evaluator = Evaluator(state, style)
    return max(iter_bits(state.removable()), key=lambda each: evaluator.value_of(state.board.without(each)))
