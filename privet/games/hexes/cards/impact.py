"""How often an extra card did something that the printed card could not have done."""

from collections.abc import Sequence
from itertools import pairwise

from privet.games.hexes.cards.card import printed_cards
from privet.games.hexes.rules.state import State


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
