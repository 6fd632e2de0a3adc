"""Reading an owner's list of physical cubes from a text or CSV file."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from privet.core import checks, limits
from privet.core.errors import Malformed, located
from privet.core.files import find, read_text, shelf
from privet.core.words import plain
from privet.cubes.pieces import COLOURS, DIRECTIONS, FACES, Cube, read_cube, write_cube
from privet.cubes.stack import CUBES

_COLOUR_AND_DIGIT = re.compile(rf"\b({'|'.join(f'{name}|{name[0]}' for name in COLOURS)}) *(\d)\b")
_WORD = re.compile(r"""[^\s,;"'`|]+""")


class CubeSet(NamedTuple):
    name: str
    cubes: tuple[Cube, ...]


def cube_sets() -> dict[str, Path]:
    return shelf("cubes", ".txt", ".csv", ".tsv")


def parse_cubes(text: str) -> list[Cube]:
    """One cube a line. Titles and a header may come first, and a number or a note may stand beside a cube."""
    cubes: list[Cube] = []
    last, order = 0, list(DIRECTIONS)
    for number, line in enumerate(text.lower().split("\n"), 1):
        line = _COLOUR_AND_DIGIT.sub(lambda found: found[1][0] + found[2], line.partition("#")[0])
        words = _WORD.findall(line)
        faces = [word for word in words if word in FACES]
        if not words or (not cubes and len(faces) < 2):
            header = [word for word in words if word in DIRECTIONS]
            order = header if sorted(header) == sorted(DIRECTIONS) else order
            continue
        with located(f"line {number}"):
            if len(cubes) == CUBES:
                raise Malformed(f"this is cube {CUBES + 1}, and a set has {CUBES}")
            if len(faces) != 6:  # so that the error can name the word that is wrong
                faces = words[1:] if words[0].rstrip(".:").isdecimal() else words
            cube = read_cube(" ".join(faces))
        cubes.append(tuple(cube[order.index(direction)] for direction in DIRECTIONS))
        last = number
    if not cubes:
        raise Malformed("holds no cubes; write one a line, like r3 o7 y0 g1 b9 p4")
    if len(cubes) < CUBES:
        raise Malformed(f"line {last}: the list ends after {len(cubes)} cubes, and a set has {CUBES}")
    return cubes


def load_set(name: str) -> dict[str, Any]:
    """A set by name or path, as the record stores it."""
    path = find(name, cube_sets(), "cube set")
    with located(path):
        return {"name": path.stem, "cubes": [write_cube(cube) for cube in parse_cubes(read_text(path))]}


def read_cubes(value: object, what: str) -> tuple[Cube, ...]:
    cubes = []
    for at, text in enumerate(checks.sequence(value, what, CUBES, CUBES)):
        with located(f"{what}[{at}]"):
            cubes.append(read_cube(checks.text(text, "it", 100)))
    return tuple(cubes)


def read_set(value: object) -> CubeSet:
    entry = checks.mapping(value, "it", ("name", "cubes"))
    name = plain(checks.text(entry.get("name"), "name", limits.NAME_LETTERS))
    return CubeSet(name, read_cubes(entry.get("cubes"), "cubes"))
