"""The [6]s that one player lost in a game, and the moves that put them in danger."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.changes import stages
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes
from privet.games.hexes.rules.state import HARVEST, State


class Loss(NamedTuple):
    sixes: Bitboard
    cause: str  # "card", "rivalry" or "blight"
    taken: int  # the index of the move that removed them
    placed: int | None  # the index of the placement that put them in danger, if there was one


def dice_placed(states: Sequence[State], cursor: int) -> Bitboard:
    """Return the hexes on which the move at this index placed dice."""
    before, after = states[cursor : cursor + 2]
    return after.placed[-1].dice if len(after.placed) > len(before.placed) else 0


def losses(states: Sequence[State], player: int) -> list[Loss]:
    """Return the lost [6]s in order of play, grouped by the moves that caused it."""
    found: dict[tuple[str, int, int | None], Bitboard] = {}
    for cursor, board, cause, lost in _removals(states, player):
        for six in iter_bits(lost):
            key = cause, cursor, _placement_to_blame(states, cursor, board, cause, six)
            found[key] = found.get(key, 0) | six
    return [Loss(sixes, *key) for key, sixes in found.items()]


def _removals(states: Sequence[State], player: int) -> Iterator[tuple[int, Board, str, Bitboard]]:
    """Yield the move's index, the map before, the cause and the [6]s, for each step that removed some."""
    for cursor in range(len(states) - 1):
        board = states[cursor].board
        for cause, after in stages(states[cursor], states[cursor + 1]):
            if cause != HARVEST and (lost := board.dice[player][6] & ~after.dice[player][6]):
                yield cursor, board, cause, lost
            board = after


def _placement_to_blame(
    states: Sequence[State], taken: int, last: Board, cause: str, six: Bitboard
) -> int | None:
    state, rules = states[taken], states[taken].rules
    assert state.card

    def in_danger(board: Board) -> bool:
        if cause in ("rivalry", "blight"):
            return bool(six & (rules.outnumbered(board) if cause == "rivalry" else rules.blighted(board)))
        return bool(six & board.numbered(6) & ~safe_sixes(rules, board))

    crowded_out = (
        cause == "card" and state.card.number == 6 and six & last.dice[state.turn][6] and in_danger(last)
    )
    if not crowded_out and cause not in ("rivalry", "blight"):
        this_turn = range(taken - 1, taken - 1 - len(state.placed), -1)
        return next((at for at in this_turn if dice_placed(states, at) & neighbours(six)), None)
    since = taken  # Walk back to the move that put it in danger.
    while in_danger(states[since].board):
        since -= 1
    if dice_placed(states, since) & six:
        return since
    if cause == "blight":
        new_blocks = last.blocks & ~states[since].board.blocks & neighbours(six)
        return next((at for at in range(since, -1, -1) if dice_placed(states, at) & new_blocks), None)
    return since if dice_placed(states, since) else None
