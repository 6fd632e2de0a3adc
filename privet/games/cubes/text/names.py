"""The names of colours, faces and sides in the player's language. Records and moves always use English."""

from collections.abc import Iterable

from privet.games.cubes.rules.pieces import EAST, NORTH, SOUTH, WEST, Face
from privet.i18n.formatting import listed
from privet.i18n.language import N_, tr, trc

_FACES = (
    # Translators: a face of a cube. It stands as a noun in sentences, such as "It keeps the red 3 from Ann."
    N_("red {digit}"),
    N_("orange {digit}"),
    N_("yellow {digit}"),
    N_("green {digit}"),
    N_("blue {digit}"),
    N_("purple {digit}"),
)


def face_name(face: Face) -> str:
    return tr(_FACES[face.colour], digit=face.digit)


def face_names(faces: Iterable[Face]) -> str:
    return listed(map(face_name, faces))


def colour_name(colour: int) -> str:
    # Translators: the name of a colour, which is also the name of its row. It is never inflected.
    red, orange, yellow = trc("colour", "red"), trc("colour", "orange"), trc("colour", "yellow")
    green, blue, purple = trc("colour", "green"), trc("colour", "blue"), trc("colour", "purple")
    return (red, orange, yellow, green, blue, purple)[colour]


def colour_names(colours: Iterable[int]) -> str:
    return listed(map(colour_name, colours))


def side_name(side: int) -> str:
    return {
        SOUTH: trc("side", "south"),
        WEST: trc("side", "west"),
        NORTH: trc("side", "north"),
        EAST: trc("side", "east"),
    }[side]
