"""The value of a player's rows, measured as the expected number of turns until they win."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from privet.games.cubes.rules.options import Rules
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.rules.position import Position

FIT_CHANCE = 0.25  # the assumed chance of getting one particular face in a turn
# When the stack will run out first, cubes count for more than being near the finish.
TURNS_PER_CUBE, RACE_WEIGHT = 1.5, 0.25


def wanted(rules: Rules, length: int) -> list[int]:
    """Return the digits that fit a row of this length."""
    return [digit for digit in range(10) if rules.fits(Face(0, digit), [length])]


def _grown(shape: tuple[int, ...], length: int) -> tuple[int, ...]:
    at = shape.index(length)  # the first of its length, so the rows stay in order
    return (*shape[:at], length + 1, *shape[at + 1 :])


class RowValues:
    """Tables of values, indexed by shape: the lengths of a player's six rows, sorted longest first.

    With `race`, only reaching the finish counts. Without it, the stack is expected to run out first, so
    that every cube in the best rows counts.
    """

    def __init__(self, rules: Rules, race: bool) -> None:
        lengths = range(rules.row_length + 1)
        # A shape is listed after every shape that it can grow into, so one pass computes them all.
        shapes = list(combinations_with_replacement(reversed(lengths), 6))
        self._numbers = {shape: number for number, shape in enumerate(shapes)}
        self.to_go = np.array([rules.score(shapes[0]) - rules.score(shape) for shape in shapes])
        chances = [1 - (1 - FIT_CHANCE) ** len(wanted(rules, length)) for length in lengths]
        grown = [[number] * len(lengths) for number in range(len(shapes))]
        turns = [0.0] * len(shapes)
        for number in np.flatnonzero(self.to_go).tolist():
            shape = shapes[number]
            rows = [length for length in shape if chances[length]]
            for length in rows:
                grown[number][length] = self._numbers[_grown(shape, length)]
            total, no_fit_yet = 1.0, 1.0
            for after, chance in sorted((turns[grown[number][length]], chances[length]) for length in rows):
                total += no_fit_yet * chance * after
                no_fit_yet *= 1 - chance
            turns[number] = total / (1 - no_fit_yet)
        self.turns = np.array(turns) if race else TURNS_PER_CUBE * self.to_go + RACE_WEIGHT * np.array(turns)
        self.grown = np.array(grown)  # by shape and by the length of the row that gets a cube
        # A gain is always above zero, so that a useless fit still differs from no fit.
        self.gains = np.maximum(self.turns[:, None] - self.turns[self.grown], 1e-6).astype(np.float32)

    def shape(self, rows: Sequence[int]) -> int:
        return self._numbers[tuple(sorted(rows, reverse=True))]


_cached_values = lru_cache(maxsize=8)(RowValues)


def row_values(position: Position) -> RowValues:
    race = _cached_values(position.rules, True)
    soonest = min(race.turns[race.shape(rows)] for rows in position.rows)
    return race if soonest * position.racks <= position.cubes_left else _cached_values(position.rules, False)
