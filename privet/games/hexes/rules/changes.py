"""What a move did to the map. It is found by comparing boards, so it works for any card."""

from collections import defaultdict
from typing import NamedTuple

from privet.games.hexes.rules.board import Board, Piece
from privet.games.hexes.rules.grid import Bitboard, Hex
from privet.games.hexes.rules.state import Stage, State

PLACING, THINNING = "placing", "thinning"


class Change(NamedTuple):
    """Pieces of one kind that changed in the same way, for the same cause."""

    cause: str  # PLACING, THINNING or a stage's cause
    old: Piece | None  # None for an empty hex
    new: Piece | None
    area: Bitboard


def fates(before: Board, after: Board) -> dict[Hex, Piece | None]:
    """What now stands on each hex that differs."""
    if before == after:
        return {}
    old, new = before.pieces(), after.pieces()
    return {at: new.get(at) for at in old | new if old.get(at) != new.get(at)}


def between(before: Board, after: Board, cause: str) -> list[Change]:
    old, areas = before.pieces(), defaultdict[tuple[Piece | None, Piece | None], Bitboard](int)
    for at, new in fates(before, after).items():
        areas[old.get(at), new] |= at.area
    return [Change(cause, *kind, area) for kind, area in areas.items()]


def stages(before: State, after: State) -> list[Stage]:
    """The map after each step of a move, with that step's cause."""
    if not after.stages:
        return [] if before.board == after.board else [Stage(PLACING, after.board)]
    first, *later = after.stages
    return [first._replace(cause=THINNING) if before.thinning else first, *later]


def of_move(before: State, after: State) -> list[Change]:
    found, board = [], before.board
    for cause, changed in stages(before, after):
        found += between(board, changed, cause)
        board = changed
    return found
