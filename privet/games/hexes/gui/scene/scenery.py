"""Which pieces, signs and badges a position shows."""

from collections.abc import Sequence

from privet.games.hexes.gui.clickable import Clickable
from privet.games.hexes.gui.scene import marks
from privet.games.hexes.gui.scene.model import Pieces
from privet.games.hexes.rules import preview
from privet.games.hexes.rules.board import Board, Piece
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import Bitboard, hex_at, hexes, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import Projection, crowding_spots, doomed_spots, safe_sixes
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.rules.state import State
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CLEAR

_MOST_SIXES = 24  # a [1] can lead almost anywhere, and so many digits would bury the map


def standing(pieces: Pieces, board: Board, changing: Bitboard) -> None:
    for at, piece in board.pieces().items():
        if not at.area & changing:
            pieces.piece(at, piece)


def badges(
    pieces: Pieces, state: State, changing: Bitboard, coming: preview.Preview | None, warn: bool
) -> None:
    """Besides its owner's emblem, a die wears one only for cause."""
    board = state.board
    due, to_thin = (coming.fates, coming.to_thin) if coming else ({}, 0)
    journeys = state.card.journeys(board, state.turn) if state.card and due and not state.thinning else {}
    crowded = board.numbered(6) & ~safe_sixes(state.rules, board) if warn else 0
    for at, piece in board.pieces().items():
        if at.area & changing:
            continue
        pieces.emblem(at, piece)
        if at.area in journeys:
            pieces.arrow(at, hex_at(journeys[at.area]))
        elif at in due and not at.area & to_thin:
            pieces.fate(at, piece, due[at])
        elif at.area & to_thin and not state.thinning:
            pieces.badge(at, marks.THINS)
        elif at.area & crowded:
            pieces.badge(at, marks.CROWDED)


def signs(
    clickable: Clickable, hinted: Sequence[str], played: Sequence[str], empty: Bitboard
) -> dict[Bitboard, Sprite]:
    """The sign on each hex. `hinted` and `played` are moves."""
    state, lit = clickable.state, clickable.signed
    better, worse = hexes_of(state, hinted), hexes_of(state, played)
    layers = (  # each covers those before it
        (lit, marks.OPEN),
        (lit and lit & crowding_spots(state), marks.CROWDS),
        (lit and lit & doomed_spots(state), marks.WILTS),
        (clickable.sources, marks.SOURCE),
        (clickable.removable, marks.REMOVABLE),
        ((clickable.source | better | worse) & ~empty, marks.CHOSEN),
        (worse & empty, marks.PLAYED),
        (better & empty, marks.HINTED),
    )
    return {single: sign for area, sign in layers for single in iter_bits(area)}


def hexes_of(state: State, moves: Sequence[str]) -> Bitboard:
    found = {read_move(move).at.area for move in moves if move.startswith("remove")}
    placements = (each for each in state.placements() if each.move in moves) if moves else ()
    return sum(found | {single for each in placements for single in iter_bits(each.dice)})


def marked(pieces: Pieces, signs: dict[Bitboard, Sprite], circled: Bitboard, empty: Bitboard) -> None:
    for single, sign in signs.items():
        (pieces.mark if single & empty else pieces.ring)(hex_at(single), sign)
    for at in hexes(circled & empty):
        pieces.mark(at, marks.BREATHING._replace(ground=CLEAR) if at.area in signs else marks.BREATHING)


def changing(pieces: Pieces, before: Board, after: Board, share: float) -> None:
    old = before.pieces()
    for at, new in fates(before, after).items():
        pieces.change(at, old.get(at), new, share)


def pointed(
    pieces: Pieces, clickable: Clickable, spot: Bitboard, seen: Projection | None, hinted: Sequence[str]
) -> None:
    """The hex under the pointer, and its plan."""
    state, dice = clickable.state, clickable.dice(spot)
    pieces.ring(hex_at(spot), marks.POINTED)
    if state.card and seen:
        for at in hexes(dice):
            pieces.ghost(at, Piece(state.card.may.die, state.turn))
        for start, end in seen.moves.items():
            pieces.arrow(hex_at(start), hex_at(end))
        for change in seen.upsets:
            for at in hexes(change.area):
                pieces.fate(at, state.board.pieces()[at], change.new)
        sites = seen.leads_to & state.board.empty & ~(dice | hexes_of(state, hinted))
        if sites.bit_count() <= _MOST_SIXES:
            for at in hexes(sites):
                pieces.mark(at, marks.PROMISED)
        else:
            for at in hexes(sites & ~clickable.signed):  # a dot would only blot their signs
                pieces.dot(at, marks.DISTANT)
        for area, badge in ((seen.crowds, marks.CROWDED), (seen.kills, marks.GOES)):
            for at in hexes(area):
                pieces.ring(at, marks.REMOVABLE)
                pieces.badge(at, badge)
    elif hex_at(spot) in preview.room(state):
        for at in hexes(neighbours(spot) & state.board.empty):
            pieces.mark(at, marks.BREATHING)
    elif spot & state.board.empty:
        for at in preview.put_at_risk(state, spot):
            pieces.badge(at, marks.CROWDED)
