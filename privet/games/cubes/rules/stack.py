"""The shape of the stack: columns, their heights, and which faces show."""

from privet.games.cubes.rules.pieces import EAST, NORTH, SIDES, SOUTH, TOP, WEST

SIZE = 6
COLUMNS = SIZE * SIZE
CUBES = COLUMNS * SIZE

# A column is x + 6y, and a cell is column + 36z, as in the record's deal.
Heights = tuple[int, ...]
FULL: Heights = (SIZE,) * COLUMNS
COLUMN_NAMES = tuple(f"{letter}{row}" for row in range(1, SIZE + 1) for letter in "abcdef")

STEPS = {SOUTH: (0, -1), WEST: (-1, 0), NORTH: (0, 1), EAST: (1, 0)}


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
