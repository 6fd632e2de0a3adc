"""Dealing the stack, from the standard set of cubes or from a player's own set."""

from collections.abc import Sequence
from functools import cache

from privet.core.rng import Rng
from privet.games.cubes.rules.pieces import BOTTOM, EAST, NORTH, SOUTH, TOP, WEST, Cube, Face
from privet.games.cubes.rules.stack import CUBES

_SPIN = (TOP, BOTTOM, WEST, NORTH, EAST, SOUTH)
_TIP = (SOUTH, NORTH, BOTTOM, WEST, TOP, EAST)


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
