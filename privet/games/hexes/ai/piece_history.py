"""What became of one player's pieces in a game: the [6]s that were lost, and where the blocks came from."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.changes import stages
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes
from privet.games.hexes.rules.state import State


class Doom(Enum):
    UNSAFE = auto()  # from the moment that it was planted
    CROWDED = auto()
    RIVALRY = auto()
    BLIGHT = auto()
    OTHER = auto()  # a rival's card, thinning, or a card of the players' own making


class Loss(NamedTuple):
    sixes: Bitboard
    cause: str  # as a move's stages name it
    doom: Doom
    taken: int  # the cursor of the move that took them
    placed: int | None  # that of the placement that doomed them, if one did


class Use(Enum):
    """What a block was, when it was put down as a die."""

    SEED = auto()
    LINE = auto()
    BLOOMED = auto()  # a [5] beside which its owner planted a [6]
    BARREN = auto()
    OTHER = auto()


def put_down(states: Sequence[State], cursor: int) -> Bitboard:
    """The dice that this move placed."""
    before, after = states[cursor : cursor + 2]
    return after.placed[-1].dice if len(after.placed) > len(before.placed) else 0


def losses(states: Sequence[State], player: int) -> list[Loss]:
    """In the order of play. [6]s that met the same end by the same placement are one loss."""
    found: dict[tuple[str, Doom, int, int | None], Bitboard] = {}
    for cursor, board, cause, lost in _gone(states, player):
        for six in iter_bits(lost):
            doom, placed = _traced(states, cursor, board, cause, six)
            key = cause, doom, cursor, placed
            found[key] = found.get(key, 0) | six
    return [Loss(sixes, *key) for key, sixes in found.items()]


def _gone(states: Sequence[State], player: int) -> Iterator[tuple[int, Board, str, Bitboard]]:
    """Each step that took some of the player's [6]s, with the map just before it."""
    for cursor in range(len(states) - 1):
        board = states[cursor].board
        for cause, after in stages(states[cursor], states[cursor + 1]):
            if lost := board.dice[player][6] & ~after.dice[player][6]:
                yield cursor, board, cause, lost
            board = after


def _traced(
    states: Sequence[State], taken: int, last: Board, cause: str, six: Bitboard
) -> tuple[Doom, int | None]:
    state, rules = states[taken], states[taken].rules
    assert state.card

    def in_danger(board: Board) -> bool:
        if cause in ("rivalry", "blight"):
            return bool(six & (rules.outnumbered(board) if cause == "rivalry" else rules.blighted(board)))
        return bool(six & board.numbered(6) & ~safe_sixes(rules, board))

    culled = cause == "card" and state.card.number == 6 and six & last.dice[state.turn][6] and in_danger(last)
    if not culled and cause not in ("rivalry", "blight"):
        this_turn = range(taken - 1, taken - 1 - len(state.placed), -1)
        return Doom.OTHER, next((at for at in this_turn if put_down(states, at) & neighbours(six)), None)
    turned = taken  # the move since which it has been in danger without a break
    while in_danger(states[turned].board):
        turned -= 1
    if put_down(states, turned) & six:
        return Doom.UNSAFE, turned
    if cause == "blight":
        walled = last.blocks & ~states[turned].board.blocks & neighbours(six)
        return Doom.BLIGHT, next((at for at in range(turned, -1, -1) if put_down(states, at) & walled), None)
    if not put_down(states, turned):
        return Doom.RIVALRY if cause == "rivalry" else Doom.OTHER, None
    return Doom.CROWDED if culled else Doom.RIVALRY, turned


def block_uses(states: Sequence[State], player: int) -> dict[Use, Bitboard]:
    """The blocks on the last map that were this player's dice."""
    uses: dict[Bitboard, Use] = {}
    by_die = {1: Use.SEED, 2: Use.LINE, 3: Use.LINE, 5: Use.BARREN}
    for cursor, state in enumerate(states[:-1]):
        if not state.card or not (dice := put_down(states, cursor)):
            continue
        for at in iter_bits(dice):
            uses.pop(at, None)
        if state.turn == player:
            uses |= dict.fromkeys(iter_bits(dice), by_die.get(state.card.may.die, Use.OTHER))
            buds = neighbours(dice) & state.board.dice[player][5] if state.card.may.die == 6 else 0
            uses |= {at: Use.BLOOMED for at in iter_bits(buds) if uses.get(at) is Use.BARREN}
    found = dict.fromkeys(Use, 0)
    for at, use in uses.items():
        found[use] |= at & states[-1].board.blocks
    return {use: found[use] for use in Use if found[use]}
