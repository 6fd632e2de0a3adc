"""What is about to happen, found by playing it."""

from dataclasses import replace
from typing import NamedTuple

from privet.hexes.board import NUMBERS, Board, Piece
from privet.hexes.duties import Remove
from privet.hexes.grid import Area, Hex, beside, hexes
from privet.hexes.rules import State


class Preview(NamedTuple):
    fates: dict[Hex, Piece | None]  # what each changed piece becomes; None if it goes
    to_thin: Area  # dice among which the player will have to choose
    sixes_lost: int
    ends: bool


def changes(before: Board, after: Board) -> dict[Hex, Piece | None]:
    old, new = before.pieces(), after.pieces()
    return {at: new.get(at) for at in old | new if old.get(at) != new.get(at)}


def preview(state: State) -> Preview:
    """All that is compulsory if the player finishes now, with rivalry and blight as things stand."""
    after = state if state.thinning else state.done()
    board = after.board
    if after.card and (hazards := after.hazards(board)):
        board = hazards[-1].board
    lost = state.board.dice[state.turn][6] & ~board.dice[state.turn][6]
    return Preview(changes(state.board, board), after.removable(), lost.bit_count(), bool(after.short))


def last_card(state: State) -> int | None:
    """The card that would end the game if it came up now."""
    between = replace(state, card=None, served=0, placed=(), thinning=False, short=())
    for number in NUMBERS:
        trial = between.flip(number)
        while trial.card and not trial.thinning:
            trial = trial.done()
        if trial.short:
            return number
    return None


def room_needed(state: State) -> int:
    """How many empty neighbours keep a [6] on the map, under this game's card 6."""
    duties = state.rules.card(6).must
    return max((duty.which.room or 0 for duty in duties if isinstance(duty, Remove)), default=0)


def spare_room(state: State) -> dict[Hex, int]:
    """For every [6], its empty neighbours beyond those it needs; below zero, card 6 removes it."""
    needed, board = room_needed(state), state.board
    return {at: (beside(at.area) & board.empty).bit_count() - needed for at in hexes(board.numbered(6))}


def put_at_risk(state: State, filled: Area) -> list[Hex]:
    """The [6]s that are safe now, and would not be with pieces on these hexes."""
    filled &= state.board.empty
    return [
        at for at, spare in spare_room(state).items() if 0 <= spare < (beside(at.area) & filled).bit_count()
    ]
