"""What is about to happen, found by playing the move. In seasons, previews stop before the harvest."""

from dataclasses import replace
from typing import NamedTuple

from privet.games.hexes.rules.board import NUMBERS, Board, Piece
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import Bitboard, Hex, hexes, neighbours
from privet.games.hexes.rules.state import BLIGHT, CARD, RIVALRY, Stage, State


class Preview(NamedTuple):
    before: Board
    carried_out: Board  # after the card's effects
    hazards: tuple[Stage, ...]  # rivalry and blight, which later players may still change
    to_thin: Bitboard  # dice among which the player will have to choose
    ends: bool  # whether the blocks run out

    @property
    def board(self) -> Board:
        return self.hazards[-1].board if self.hazards else self.carried_out

    @property
    def fates(self) -> dict[Hex, Piece | None]:
        """What each changed piece becomes; None if it goes."""
        return fates(self.before, self.board)


class Neighbours(NamedTuple):
    """How many empty neighbours a [6] has, and how many it needs."""

    empty: int
    needed: int

    @property
    def spare(self) -> int:
        return self.empty - self.needed


def preview(state: State) -> Preview:
    """What would happen if the player finished the card now."""
    after = state if state.thinning else state.done()
    if after.card:
        return Preview(
            state.board,
            after.board,
            after.hazards(after.board),
            after.removable(),
            bool(after.short_of_blocks),
        )
    boards = [state.board, *(each.board for each in after.stages if each.cause == CARD)]
    hazards = tuple(each for each in after.stages if each.cause in (RIVALRY, BLIGHT))
    return Preview(state.board, boards[-1], hazards, 0, bool(after.short_of_blocks))


def sixes_lost(state: State, board: Board) -> int:
    """How many [6]s of the player to move are gone from this later map."""
    return (state.board.dice[state.turn][6] & ~board.dice[state.turn][6]).bit_count()


def last_card(state: State) -> int | None:
    """The card that would end the game if it came up now."""
    if state.season:
        return None
    between = replace(state, card=None, players_done=0, placed=(), thinning=False, short_of_blocks=())
    for number in NUMBERS:
        after = between.flip(number)
        while after.card and not after.thinning:
            after = after.done()
        if after.short_of_blocks:
            return number
    return None


def goes_anywhere(state: State) -> bool:
    """Whether the player has no die on the map, and may put one on any empty hex."""
    board = state.board
    return not board.dice[state.turn][0] and 0 < sum(each.dice for each in state.placements()) == board.empty


def room(state: State) -> dict[Hex, Neighbours]:
    """The empty neighbours of each [6] that needs some to survive this game's card 6."""
    board, card = state.board, state.rules.card(6)
    return {
        at: Neighbours((neighbours(at.area) & board.empty).bit_count(), needed)
        for at in hexes(board.numbered(6))
        if (needed := card.room_needed(at.area, board.blocks))
    }


def put_at_risk(state: State, filled: Bitboard) -> list[Hex]:
    """The [6]s that are safe now, and would not be with dice on these hexes."""
    board, survivors = state.board, state.rules.card(6).survivors
    safe = survivors(board.numbered(6), board.empty, board.blocks)
    return hexes(safe & ~survivors(safe, board.empty & ~filled, board.blocks))
