"""The stack: its columns and their heights, which faces show, and how its cubes are dealt."""

from collections.abc import Sequence
from functools import cache

from privet.core.rng import Rng
from privet.games.cubes.rules.pieces import BOTTOM, EAST, NORTH, SIDES, SOUTH, TOP, WEST, Cube, Face

SIZE = 6
COLUMNS = SIZE * SIZE
CUBES = COLUMNS * SIZE

# A column is x + 6y, and a cell is column + 36z, as in the record's deal.
Heights = tuple[int, ...]
FULL: Heights = (SIZE,) * COLUMNS
COLUMN_NAMES = tuple(f"{letter}{row}" for row in range(1, SIZE + 1) for letter in "abcdef")

STEPS = {SOUTH: (0, -1), WEST: (-1, 0), NORTH: (0, 1), EAST: (1, 0)}
_SPIN = (TOP, BOTTOM, WEST, NORTH, EAST, SOUTH)
_TIP = (SOUTH, NORTH, BOTTOM, WEST, TOP, EAST)


def _neighbours(column: int) -> tuple[tuple[int, int | None], ...]:
    y, x = divmod(column, SIZE)
    return tuple(
        (side, column + dx + SIZE * dy if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE else None)
        for side, (dx, dy) in STEPS.items()
    )


# For each column and side, the column that stands there, if any.
NEIGHBOURS = tuple(_neighbours(column) for column in range(COLUMNS))
# The same as a plain table for searches, in the order of SIDES. An extra, empty column stands for the edge.
BESIDE = [
    [COLUMNS if (other := dict(near)[side]) is None else other for side in SIDES] for near in NEIGHBOURS
]


def name(cell: int) -> str:
    return COLUMN_NAMES[cell % COLUMNS]


def top_cell(heights: Heights, column: int) -> int:
    return column + COLUMNS * (heights[column] - 1)


def without_top(heights: Heights, column: int) -> Heights:
    return (*heights[:column], heights[column] - 1, *heights[column + 1 :])


def cells(heights: Heights) -> list[int]:
    return [column + COLUMNS * z for column, height in enumerate(heights) for z in range(height)]


def showing(heights: Heights, cell: int) -> list[int]:
    """Return the directions in which no cube touches this one. The underside never shows."""
    z, column = divmod(cell, COLUMNS)
    sides = [side for side, other in NEIGHBOURS[column] if other is None or heights[other] <= z]
    return [TOP, *sides] if z == heights[column] - 1 else sides


@cache
def orientations() -> list[tuple[int, ...]]:
    """Return the 24 ways in which a cube can lie, each as a permutation of its faces."""
    found = [tuple(range(6))]
    for lying in found:
        for turn in (_SPIN, _TIP):
            if (turned := tuple(lying[direction] for direction in turn)) not in found:
                found.append(turned)
    return found


def standard_set(rng: Rng) -> list[Cube]:
    """Make 216 cubes, each with six colours and six different digits. Every face occurs 21 or 22 times."""
    digits: list[list[int]] = [[] for _ in range(CUBES)]
    for _colour in range(6):
        pile = rng.shuffled((rng.shuffled(range(10)) * 22)[:CUBES])
        for cube, taken in enumerate(digits):
            # Swap away a repeated digit. A swap within one colour keeps that colour's counts.
            while pile[cube] in taken:
                other = rng.below(CUBES)
                if pile[cube] not in digits[other]:
                    pile[cube], pile[other] = pile[other], pile[cube]
        for taken, digit in zip(digits, pile, strict=True):
            taken.append(digit)
    return [tuple(rng.shuffled(map(Face, range(6), cube))) for cube in digits]


def deal(seed: int, own_set: Sequence[Cube] = ()) -> list[Cube]:
    rng = Rng(seed, "deal")
    cubes = rng.shuffled(own_set or standard_set(rng))
    return [tuple(cube[direction] for direction in rng.pick(orientations())) for cube in cubes]
