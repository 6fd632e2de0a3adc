"""Faces and cubes, and how they are written in a record."""

from typing import NamedTuple

from privet.core.errors import Malformed
from privet.i18n.formatting import quoted

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
DIRECTIONS = ("top", "bottom", "south", "west", "north", "east")
TOP, BOTTOM, SOUTH, WEST, NORTH, EAST = range(6)
SIDES = (SOUTH, WEST, NORTH, EAST)  # clockwise from above


class Face(NamedTuple):
    colour: int  # an index into COLOURS
    digit: int

    def __str__(self) -> str:
        return f"{COLOURS[self.colour]} {self.digit}"

    @property
    def code(self) -> str:
        return f"{COLOURS[self.colour][0]}{self.digit}"


Cube = tuple[Face, ...]  # six faces, in the order of DIRECTIONS
PartialCube = tuple[Face | None, ...]  # a cube with None for each face that cannot be seen

FACES = {face.code: face for face in (Face(colour, digit) for colour in range(6) for digit in range(10))}


def read_cube(text: str) -> Cube:
    codes = text.lower().split()
    for code in codes:
        if code not in FACES:
            raise Malformed(f"{quoted(code)} is not a face; write a colour (r, o, y, g, b, p) and a digit")
    if len(codes) != 6:
        raise Malformed(f"a cube has 6 faces, but this has {len(codes)}")
    return tuple(FACES[code] for code in codes)


def write_cube(cube: Cube) -> str:
    return " ".join(face.code for face in cube)
