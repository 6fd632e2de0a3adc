"""What hidden faces may be, if a cube has one face of each colour and six different digits."""

from collections import Counter
from functools import lru_cache
from itertools import combinations, permutations, product

import numpy as np
from numpy.typing import NDArray

from privet.core.rng import Rng
from privet.games.cubes.ai.evaluation import wanted
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import PartialCube
from privet.games.cubes.rules.state import View

GUESSES = 1024  # a power of two, so that counting round them is quick


def _unseen(glimpse: PartialCube) -> tuple[list[int], list[int]]:
    """The colours and the digits that are left for the hidden faces."""
    seen = [face for face in glimpse if face]
    colours, digits = {face.colour for face in seen}, {face.digit for face in seen}
    return sorted(set(range(6)) - colours), sorted(set(range(10)) - digits)


def odds(view: View, column: int) -> dict[tuple[int, ...], float]:
    """The exact chance of each set of colours that a top cube's hidden faces may fit for the mover."""
    glimpse, showing = view.top(column), stack.showing(view.heights, stack.top_cell(view.heights, column))
    count = sum(not face and view.rules.counts(at, showing) for at, face in enumerate(glimpse))
    needs = [wanted(view.rules, length) for length in view.rows[view.turn]]
    colours, digits = _unseen(glimpse)
    ways = Counter(
        tuple([colour for colour, digit in zip(these, those, strict=True) if digit in needs[colour]])
        for these, those in product(combinations(colours, count), permutations(digits, count))
    )
    return {fits: number / ways.total() for fits, number in ways.items()}


def hope(view: View, column: int) -> float:
    """The chance that any of them fits."""
    return sum(chance for colours, chance in odds(view, column).items() if colours)


@lru_cache(maxsize=1024)
def guesses(glimpse: PartialCube) -> NDArray[np.uint8]:
    """Cubes that look like this one, by direction and guess. A face is 10 × colour + digit."""
    # Of numpy's chance, only the raw bits stay the same from version to version.
    bits = np.random.PCG64(Rng(glimpse).below(2**53))
    hidden = [at for at, face in enumerate(glimpse) if not face]
    colours, digits = (
        np.array(left)[bits.random_raw((GUESSES, len(left))).argsort()[:, : len(hidden)]]
        for left in _unseen(glimpse)
    )
    cubes = np.array([[10 * face.colour + face.digit if face else 0] for face in glimpse], np.uint8)
    cubes = cubes.repeat(GUESSES, axis=1)
    cubes[hidden] = (10 * colours + digits).T
    return cubes
