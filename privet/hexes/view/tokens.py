"""The pictures of dice and blocks."""

from functools import cache

from privet.hexes.board import Piece
from privet.ui.theme import OWNERS, Palette, ink_on
from privet.ui.tokens import Token, number_token

OWNER_SHAPES = ("tile", "circle", "diamond", "shield")


def owner_token(owner: int) -> Token:
    """A player's die with no number on it."""
    return Token(OWNER_SHAPES[owner], OWNERS[owner], rim=ink_on(OWNERS[owner]), body=OWNERS[owner])


@cache
def die_token(palette: Palette, piece: Piece, shared: bool = False) -> Token:
    """On a shared map, the owner shows in the shape of the inlay and in the body around it."""
    if not piece.number:
        return Token("hexagon", palette.dice[0], rim=palette.line)
    token = number_token(palette, piece.number)
    if not shared:
        return token
    return owner_token(piece.owner)._replace(ground=token.ground, text=token.text, ink=token.ink)
