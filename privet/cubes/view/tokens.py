"""The pictures of faces."""

from functools import cache

from privet.cubes.pieces import Face
from privet.ui.theme import Palette, ink_on
from privet.ui.tokens import SYMBOLS, Token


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
