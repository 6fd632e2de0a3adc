"""The little pictures on cubes, dice and badges, described by value so that they can be cached."""

from functools import cache
from typing import NamedTuple

from privet.cubes.pieces import Face
from privet.hexes.board import Piece
from privet.ui.theme import CLEAR, OWNERS, Colour, Palette, ink_on

SYMBOLS = ("circle", "triangle", "star", "diamond", "square", "cross")  # by colour
OWNER_SHAPES = ("tile", "circle", "diamond", "shield")


class Token(NamedTuple):
    shape: str
    ground: Colour
    text: str = ""
    ink: Colour = CLEAR
    symbol: str = ""
    rim: Colour = CLEAR
    body: Colour = CLEAR  # a rounded square behind the shape
    rim_size: float = 0.08  # as a share of the way to the middle
    text_size: float = 0.76  # as a share of the shape


def plain_token(shape: str, ground: Colour, text: str = "") -> Token:
    return Token(shape, ground, text, ink_on(ground))


@cache
def face_token(palette: Palette, face: Face | None) -> Token:
    if face is None:
        return Token("tile", palette.raised, "?", palette.muted)
    ground = palette.faces[face.colour]
    return Token("tile", ground, str(face.digit), ink_on(ground), SYMBOLS[face.colour])


def wanted_token(palette: Palette, face: Face) -> Token:
    """The empty place where a face would go."""
    return Token(
        "tile",
        palette.panel,
        str(face.digit),
        palette.text,
        SYMBOLS[face.colour],
        palette.faces[face.colour],
        rim_size=0.14,
    )


def owner_token(owner: int) -> Token:
    """A player's die with no number on it."""
    return Token(OWNER_SHAPES[owner], OWNERS[owner], rim=ink_on(OWNERS[owner]), body=OWNERS[owner])


@cache
def die_token(palette: Palette, piece: Piece, shared: bool = False) -> Token:
    """On a shared map, the owner shows in the shape of the inlay and in the body around it."""
    if not piece.number:
        return Token("hexagon", palette.dice[0], rim=palette.line)
    token = plain_token("tile", palette.dice[piece.number], str(piece.number))
    if not shared:
        return token
    return owner_token(piece.owner)._replace(ground=token.ground, text=token.text, ink=token.ink)
