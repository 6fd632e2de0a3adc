"""Odds and samples of hidden faces, assuming that a cube has six colours and six different digits."""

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

SAMPLES = 1024  # a power of two, so that an index can wrap with a bit mask


def _unseen(cube_seen: PartialCube) -> tuple[list[int], list[int]]:
    """Return the colours and the digits that are left for the hidden faces."""
    seen = [face for face in cube_seen if face]
    colours, digits = {face.colour for face in seen}, {face.digit for face in seen}
    return sorted(set(range(6)) - colours), sorted(set(range(10)) - digits)


def odds(view: View, column: int) -> dict[tuple[int, ...], float]:
    """Return the exact chance of each set of colours in which a top cube's hidden faces fit the mover."""
    cube_seen, showing = view.top(column), stack.showing(view.heights, stack.top_cell(view.heights, column))
    count = sum(not face and view.rules.counts(at, showing) for at, face in enumerate(cube_seen))
    needs = [wanted(view.rules, length) for length in view.rows[view.turn]]
    colours, digits = _unseen(cube_seen)
    ways = Counter(
        tuple([colour for colour, digit in zip(these, those, strict=True) if digit in needs[colour]])
        for these, those in product(combinations(colours, count), permutations(digits, count))
    )
    return {fits: number / ways.total() for fits, number in ways.items()}


def hidden_fit_chance(view: View, column: int) -> float:
    """Return the chance that any hidden face of a top cube fits the mover."""
    return sum(chance for colours, chance in odds(view, column).items() if colours)


@lru_cache(maxsize=1024)
def sample_cubes(cube_seen: PartialCube) -> NDArray[np.uint8]:
    """Return cubes with these visible faces, by direction and sample. A face is 10 × colour + digit."""
    # This text must never change, or the computers would play other games from the same seeds.
    faces = (f"Face(colour={face.colour}, digit={face.digit})" if face else "None" for face in cube_seen)
    rng = Rng.from_text(f"(({', '.join(faces)}),)")
    # numpy keeps only a generator's raw bits the same from version to version.
    bits = np.random.PCG64(rng.below(2**53))
    hidden = [at for at, face in enumerate(cube_seen) if not face]
    colours, digits = (
        np.array(left)[bits.random_raw((SAMPLES, len(left))).argsort()[:, : len(hidden)]]
        for left in _unseen(cube_seen)
    )
    cubes = np.array([[10 * face.colour + face.digit if face else 0] for face in cube_seen], np.uint8)
    cubes = cubes.repeat(SAMPLES, axis=1)
    cubes[hidden] = (10 * colours + digits).T
    return cubes
