"""Trying a card out: a small map for its picture, one to practise on, and its effect on whole games."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from privet.core.rng import Rng
from privet.games.hexes.cards.actions import Place
from privet.games.hexes.cards.card import Card, printed_cards
from privet.games.hexes.cards.effects import Wander
from privet.games.hexes.rules import grid
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, Hex
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State

_LAND = grid.bitboard_of(
    at for at in grid.hexes(grid.hexagon(2)) if abs(at.r) < 2
)  # rows of four, five and four
_MOST_PLACED = 2


class Example(NamedTuple):
    board: Board
    new: Bitboard  # the dice just placed


def example(card: Card) -> Example:
    """A tiny map on which the card's dice have just been placed."""
    may, board = card.may, Board.bare(_LAND, 2)
    span = may.span + any(isinstance(effect, Wander) for effect in card.changes)
    source = Hex(-(span // 2), 0).area
    if isinstance(may, Place) and may.touching_block:
        board = board.with_blocks(source)
    else:
        board = board.with_dice(0, may.source or 2, source)
    if isinstance(may, Place):
        choices = _from_the_east(may.open(board, 0))
        # Dice that need room, or must not touch, are shown apart; other dice are shown together.
        thinned = card.thinning and card.thinning.die == may.die
        needs_room = any(each.room and each.die == may.die for each in card.threats)
        most, new = 1 if needs_room else min(may.limit or _MOST_PLACED, _MOST_PLACED), 0
        for single in choices:
            if new.bit_count() < most:
                new |= 0 if thinned and single & grid.neighbours(new) else single
    else:
        new = may.cover(source, "e")
    board = board.with_dice(0, may.die, new)
    for selector in (effect.selector for effect in card.changes):
        nearby = _from_the_east(grid.neighbours(new) & board.empty)
        if selector.rivals and nearby:
            boards = [board.with_dice(1, selector.die, at) for at in nearby]
            board = next((each for each in boards if selector.on(each, 0)), boards[0])
        elif not selector.die:  # one block to clear
            board = board.with_blocks(sum(nearby[:1]))
        elif selector.shelter:
            board = board.with_blocks(sum(nearby))
    return Example(board, new)


def _from_the_east(area: Bitboard) -> list[Bitboard]:
    return sorted(grid.iter_bits(area), key=lambda single: -2 * grid.hex_at(single).q - grid.hex_at(single).r)


_TRIES = 40


def practice(card: Card, seed: int) -> State:
    """A small position with this card in hand, for trying it out. The rival never moves."""
    states = [_scattered(card, Rng("practice", seed, at)) for at in range(_TRIES)]
    return max(states, key=_usefulness)


def _scattered(card: Card, rng: Rng) -> State:
    board = Board.bare(grid.hexagon(3), 2)
    free = rng.shuffled(grid.iter_bits(board.land))
    dice = [(0, card.may.source or 2)] * 2 + [(1, 2), (1, 6)]  # by owner and number
    dice += [(0, card.thinning.die)] * 2 if card.thinning else []
    for selector in (effect.selector for effect in card.changes):
        dice += (
            [(int(selector.rivals), selector.die)]
            * 2
            * bool(selector.die and selector.die != card.may.source)
        )
        dice += [(0, selector.touching)] if selector.touching and selector.touching != card.may.die else []
        dice += [(int(not selector.rivals), 2)] * (selector.rival_neighbours or 0)
    for (owner, die), at in zip(dice, free[3:24], strict=False):
        board = board.with_dice(owner, die, at)
    return State(rules=Rules(cards=(card,)), board=board.with_blocks(sum(free[:3]))).flip(card.number)


def _usefulness(state: State) -> tuple[bool, int, int]:
    """Whether something can be placed, how many effects can then act, and how much choice there is."""
    assert state.card
    options = state.placements()
    acting = max((len(state.place(each).done().stages) for each in options[:8]), default=0)
    return bool(options), acting, min(len(options), 8)


def card_impact(states: Sequence[State]) -> tuple[int, int]:
    """The number of turns in which an extra card made a difference, and the number of turns on such cards."""
    turns, start = [], states[0]
    for state, after in pairwise(states):
        if not state.card or state.thinning or state.card in printed_cards():
            continue
        start = start if state.placed else state
        if len(after.placed) <= len(state.placed):  # this move was "done"
            turns.append(_differs(start, state))
    return sum(turns), len(turns)


def _differs(start: State, end: State) -> bool:
    """Whether this turn, from its first position to its last before `done`, differed from a printed one."""
    assert end.card
    card, printed, player = end.card, printed_cards()[end.card.number - 1], end.turn
    offered, usual = (
        {(may.die, each.dice) for each in may.placements(start.board, player, 0)}
        for may in (card.may, printed.may)
    )
    made = {(card.may.die, each.dice) for each in end.placed}
    impossible = made & offered - usual or len(made) > (printed.may.limit or len(made))
    prevented = usual - offered and not made
    hit_limit = len(made) == card.may.limit != printed.may.limit
    boards = [each.carry_out(end.board, player) for each in (card, printed)]
    thinned = {each.thinning.crowded(boards[0], player) if each.thinning else 0 for each in (card, printed)}
    return bool(impossible or prevented or hit_limit or boards[0] != boards[1] or len(thinned) > 1)
