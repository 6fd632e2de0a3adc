"""What a player's rows are worth, as the turns that they still need."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from privet.games.cubes.rules.options import Rules
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.rules.position import Position

ON_OFFER = 0.25  # the chance that a turn can get hold of one wanted face
# When the stack will run out first, cubes count for more than being near the finish.
TURNS_A_CUBE, SHARE_OF_RACE = 1.5, 0.25


def wanted(rules: Rules, length: int) -> list[int]:
    """The digits that fit a row of this length."""
    return [digit for digit in range(10) if rules.fits(Face(0, digit), [length])]


def _grown(shape: tuple[int, ...], length: int) -> tuple[int, ...]:
    at = shape.index(length)  # the first of its length, so the rows stay in order
    return (*shape[:at], length + 1, *shape[at + 1 :])


class Worth:
    """Tables by shape: the six lengths of a player's rows, longest first and without their colours."""

    def __init__(self, rules: Rules, race: bool) -> None:
        lengths = range(rules.row_length + 1)
        # Every shape comes after all that it can grow into.
        shapes = list(combinations_with_replacement(reversed(lengths), 6))
        self._numbers = {shape: number for number, shape in enumerate(shapes)}
        self.to_go = np.array([rules.score(shapes[0]) - rules.score(shape) for shape in shapes])
        offers = [1 - (1 - ON_OFFER) ** len(wanted(rules, length)) for length in lengths]
        grown = [[number] * len(lengths) for number in range(len(shapes))]
        turns = [0.0] * len(shapes)
        for number in np.flatnonzero(self.to_go).tolist():
            shape = shapes[number]
            rows = [length for length in shape if offers[length]]
            for length in rows:
                grown[number][length] = self._numbers[_grown(shape, length)]
            total, nothing = 1.0, 1.0
            for after, offer in sorted((turns[grown[number][length]], offers[length]) for length in rows):
                total += nothing * offer * after
                nothing *= 1 - offer
            turns[number] = total / (1 - nothing)
        self.turns = np.array(turns) if race else TURNS_A_CUBE * self.to_go + SHARE_OF_RACE * np.array(turns)
        self.grown = np.array(grown)  # by shape and by the length of the row that gets a cube
        # Never quite nothing, so that a fit can be told from none.
        self.gains = np.maximum(self.turns[:, None] - self.turns[self.grown], 1e-6).astype(np.float32)

    def shape(self, rows: Sequence[int]) -> int:
        return self._numbers[tuple(sorted(rows, reverse=True))]

    def gain(self, rows: Sequence[int], colours: Sequence[int]) -> float:
        """The turns saved by a cube that fits these colours."""
        return max((float(self.gains[self.shape(rows), rows[colour]]) for colour in colours), default=0.0)


_worth = lru_cache(maxsize=8)(Worth)


def worth(position: Position) -> Worth:
    race = _worth(position.rules, True)
    soonest = min(race.turns[race.shape(rows)] for rows in position.rows)
    return race if soonest * position.racks <= position.cubes_left else _worth(position.rules, False)
