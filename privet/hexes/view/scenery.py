"""The three models of a position: the island, what stands still on it, and what moves or is pointed at."""

from typing import NamedTuple

from privet.hexes import preview
from privet.hexes.board import Board, Piece
from privet.hexes.changes import fates
from privet.hexes.foresight import Prospect, safe_sixes
from privet.hexes.grid import Area, beside, hex_at, hexes, singles
from privet.hexes.rules import State
from privet.hexes.view import marks
from privet.hexes.view.model import Pieces


class Choices(NamedTuple):
    """What the player to move is shown on the map."""

    offered: Area = 0
    sources: Area = 0
    removable: Area = 0
    chosen: Area = 0
    hinted: Area = 0
    wilting: Area = 0
    crowding: Area = 0
    played: Area = 0
    circled: Area = 0
    coming: preview.Preview | None = None


def standing(pieces: Pieces, state: State, towards: Board, choices: Choices, warn: bool) -> None:
    """All but the hexes that are changing `towards` another map. A badge is worn only for cause."""
    board, coming = state.board, choices.coming
    changing, due = fates(board, towards), coming.fates if coming else {}
    crowded = board.numbered(6) & ~safe_sixes(state.rules, board) if warn else 0
    for at, piece in board.pieces().items():
        if at in changing:
            continue
        pieces.piece(at, piece)
        if at in due and not (coming and at.area & coming.to_thin):
            pieces.fate(at, piece, due[at])
        elif coming and at.area & coming.to_thin and not state.thinning:
            pieces.badge(at, marks.THINS)
        elif at.area & crowded:
            pieces.badge(at, marks.CROWDED)
    for at, comer in due.items():
        if comer and comer.number and at.area & towards.empty:
            pieces.ghost(at, comer)
    signs = dict.fromkeys(singles(choices.offered), marks.OPEN)
    signs |= dict.fromkeys(singles(choices.offered & choices.crowding), marks.CROWDS)
    signs |= dict.fromkeys(singles(choices.offered & choices.wilting), marks.WILTS)
    signs |= dict.fromkeys(singles(choices.sources), marks.SOURCE)
    signs |= dict.fromkeys(singles(choices.removable), marks.REMOVABLE)
    signs |= dict.fromkeys(
        singles((choices.chosen | choices.hinted | choices.played) & ~towards.empty), marks.CHOSEN
    )
    signs |= dict.fromkeys(singles(choices.played & towards.empty), marks.PLAYED)
    signs |= dict.fromkeys(singles(choices.hinted & towards.empty), marks.HINTED)
    for single, sign in signs.items():
        (pieces.mark if single & towards.empty else pieces.ring)(hex_at(single), sign)
    for at in hexes(choices.circled & towards.empty):
        pieces.mark(at, marks.BREATHING)


def changing(pieces: Pieces, before: Board, after: Board, share: float) -> None:
    old = before.pieces()
    for at, new in fates(before, after).items():
        pieces.change(at, old.get(at), new, share)


def pointed(pieces: Pieces, state: State, spot: Area, dice: Area, seen: Prospect | None) -> None:
    """The hex under the pointer, and its plan. `dice` are those that a click would place."""
    pieces.ring(hex_at(spot), marks.POINTED)
    if state.card and seen:
        for at in hexes(dice):
            pieces.ghost(at, Piece(state.card.may.die, state.turn))
        for at in hexes(seen.leads_to & ~dice & state.board.empty):
            pieces.mark(at, marks.PROMISED)
        for area, badge in ((seen.crowds, marks.CROWDED), (seen.kills, marks.GOES)):
            for at in hexes(area):
                pieces.badge(at, badge)
                pieces.ring(at, marks.REMOVABLE)
    elif hex_at(spot) in preview.room(state):
        for at in hexes(beside(spot) & state.board.empty):
            pieces.mark(at, marks.BREATHING)
    elif spot & state.board.empty:
        for at in preview.put_at_risk(state, spot):
            pieces.badge(at, marks.CROWDED)
