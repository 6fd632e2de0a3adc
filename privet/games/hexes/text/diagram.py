"""A position of Invasive Species, drawn in text."""

from itertools import groupby

from privet.core.game import Names
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.grid import bitboard_of, hexes
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.prompt import status
from privet.i18n.language import tr

_OWNERS = "abcd"


def diagram(state: State, names: Names) -> list[str]:
    """Each row begins with the name of its first hex, from which q counts up."""
    land, pieces = hexes(state.board.land), state.board.pieces()
    opening = bitboard_of(at for each in state.placements() for at in hexes(each.dice))
    left = min(2 * at.q + at.r for at in land)
    lines = []
    for _, row in groupby(land, key=lambda at: at.r):
        line = ""
        for at in (spots := list(row)):
            mark = _mark(state, pieces[at]) if at in pieces else "+" if at.area & opening else "."
            line = line.ljust(2 * (2 * at.q + at.r - left)) + mark
        lines.append(f"{spots[0]!s:>7}  {line}")
    key = tr("Rows are named by their first hex. A digit is a die, # a block, + open to this card.")
    seats = zip(_OWNERS, names, strict=False)
    owners = [", ".join(tr("{letter} is {name}", letter=letter, name=name) for letter, name in seats) + "."]
    return [*lines, "", key, *(owners if state.players > 1 else []), *status(state, names)]


def _mark(state: State, piece: Piece) -> str:
    owner = _OWNERS[piece.owner] if state.players > 1 else ""
    return f"{piece.number}{owner}" if piece.number else "#"
