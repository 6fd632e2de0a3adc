"""What became of one player's pieces in a game: the [6]s that were lost, and where the blocks came from."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.changes import stages
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes
from privet.games.hexes.rules.state import HARVEST, State


class Reason(Enum):
    UNSAFE = auto()  # it was in danger from the moment that it was placed
    CROWDED = auto()
    RIVALRY = auto()
    BLIGHT = auto()
    OTHER = auto()  # a rival's card, thinning, or a custom card


class Loss(NamedTuple):
    sixes: Bitboard
    cause: str  # "card", "rivalry" or "blight"
    reason: Reason
    taken: int  # the index of the move that removed them
    placed: int | None  # the index of the placement that put them in danger, if there was one


class Origin(Enum):
    """The kind of die that a block was first placed as."""

    ONE = auto()
    LINE = auto()
    USEFUL_FIVE = auto()  # a [5] beside which its owner planted a [6]
    WASTED_FIVE = auto()
    OTHER = auto()


def dice_placed(states: Sequence[State], cursor: int) -> Bitboard:
    """Return the hexes on which the move at this index placed dice."""
    before, after = states[cursor : cursor + 2]
    return after.placed[-1].dice if len(after.placed) > len(before.placed) else 0


def losses(states: Sequence[State], player: int) -> list[Loss]:
    """Return the lost [6]s in order of play, grouped by the move and the reason."""
    found: dict[tuple[str, Reason, int, int | None], Bitboard] = {}
    for cursor, board, cause, lost in _removals(states, player):
        for six in iter_bits(lost):
            reason, placed = _find_reason(states, cursor, board, cause, six)
            key = cause, reason, cursor, placed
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


def _find_reason(
    states: Sequence[State], taken: int, last: Board, cause: str, six: Bitboard
) -> tuple[Reason, int | None]:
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
        return Reason.OTHER, next((at for at in this_turn if dice_placed(states, at) & neighbours(six)), None)
    since = taken  # Walk back to the move that put it in danger.
    while in_danger(states[since].board):
        since -= 1
    if dice_placed(states, since) & six:
        return Reason.UNSAFE, since
    if cause == "blight":
        new_blocks = last.blocks & ~states[since].board.blocks & neighbours(six)
        return Reason.BLIGHT, next(
            (at for at in range(since, -1, -1) if dice_placed(states, at) & new_blocks), None
        )
    if not dice_placed(states, since):
        return Reason.RIVALRY if cause == "rivalry" else Reason.OTHER, None
    return Reason.CROWDED if crowded_out else Reason.RIVALRY, since


def block_origins(states: Sequence[State], player: int) -> dict[Origin, Bitboard]:
    """Return the final blocks that came from this player's dice, grouped by origin."""
    origins: dict[Bitboard, Origin] = {}
    by_die = {1: Origin.ONE, 2: Origin.LINE, 3: Origin.LINE, 5: Origin.WASTED_FIVE}
    for cursor, state in enumerate(states[:-1]):
        if not state.card or not (dice := dice_placed(states, cursor)):
            continue
        for at in iter_bits(dice):
            origins.pop(at, None)
        if state.turn == player:
            origins |= dict.fromkeys(iter_bits(dice), by_die.get(state.card.may.die, Origin.OTHER))
            fives = neighbours(dice) & state.board.dice[player][5] if state.card.may.die == 6 else 0
            origins |= {
                at: Origin.USEFUL_FIVE for at in iter_bits(fives) if origins.get(at) is Origin.WASTED_FIVE
            }
    found = dict.fromkeys(Origin, 0)
    for at, origin in origins.items():
        found[origin] |= at & states[-1].board.blocks
    return {origin: found[origin] for origin in Origin if found[origin]}
