"""Reading an owner's list of physical cubes from a text or CSV file."""

from pathlib import Path
from typing import Any, NamedTuple

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import content_files, find, read_text, split_name
from privet.games.cubes.rules.pieces import Cube, read_cube, write_cube
from privet.games.cubes.rules.stack import CUBES
from privet.games.cubes.sets.table import read_table
from privet.i18n.formatting import sanitize

SUFFIXES = (".csv", ".txt", ".tsv")


class CubeSet(NamedTuple):
    name: str
    cubes: tuple[Cube, ...]


def cube_sets() -> dict[str, Path]:
    return content_files("cubes", *SUFFIXES)


def parse_cubes(text: str) -> list[Cube]:
    table = read_table(text)
    if table.mistakes:
        raise Malformed(table.mistakes[0].message)
    if not table.cubes:
        raise Malformed("holds no cubes; write one a line, like r3 o7 y0 g1 b9 p4")
    return [tuple(filter(None, cube)) for cube in table.cubes]


def load_set(name: str) -> dict[str, Any]:
    """A set by name or path, as the record stores it."""
    path = find(name, cube_sets(), "cube set")
    with error_context(path):
        title, text = split_name(read_text(path, limits.CUBE_LIST_BYTES))
        cubes = parse_cubes(text)
    return {"name": sanitize(title) or path.stem, "cubes": [write_cube(cube) for cube in cubes]}


def read_cubes(value: object, what: str) -> tuple[Cube, ...]:
    cubes = []
    for at, text in enumerate(checks.sequence(value, what, CUBES, CUBES)):
        with error_context(f"{what}[{at}]"):
            cubes.append(read_cube(checks.text(text, "it", 100)))
    return tuple(cubes)


def read_set(value: object) -> CubeSet:
    entry = checks.mapping(value, "it", ("name", "cubes"))
    name = sanitize(checks.text(entry.get("name"), "name", limits.NAME_LETTERS))
    return CubeSet(name, read_cubes(entry.get("cubes"), "cubes"))
