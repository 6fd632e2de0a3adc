"""Dealing the stack, from the standard set or from somebody's own."""

from collections.abc import Sequence
from functools import cache

from privet.core.rng import Chance
from privet.games.cubes.rules.pieces import BOTTOM, EAST, NORTH, SOUTH, TOP, WEST, Cube, Face
from privet.games.cubes.rules.stack import CUBES

_SPIN = (TOP, BOTTOM, WEST, NORTH, EAST, SOUTH)
_TIP = (SOUTH, NORTH, BOTTOM, WEST, TOP, EAST)


@cache
def orientations() -> list[tuple[int, ...]]:
    """The 24 ways in which a real cube can lie."""
    found = [tuple(range(6))]
    for lying in found:
        for turn in (_SPIN, _TIP):
            if (turned := tuple(lying[direction] for direction in turn)) not in found:
                found.append(turned)
    return found


def standard_set(chance: Chance) -> list[Cube]:
    """One face of each colour and six different digits on every cube; each pair 21 or 22 times."""
    digits: list[list[int]] = [[] for _ in range(CUBES)]
    for _colour in range(6):
        pile = chance.shuffled((chance.shuffled(range(10)) * 22)[:CUBES])
        for cube, taken in enumerate(digits):
            # Swapping within a colour keeps its counts, and never spoils a cube that was settled.
            while pile[cube] in taken:
                other = chance.below(CUBES)
                if pile[cube] not in digits[other]:
                    pile[cube], pile[other] = pile[other], pile[cube]
        for taken, digit in zip(digits, pile, strict=True):
            taken.append(digit)
    return [tuple(chance.shuffled(map(Face, range(6), cube))) for cube in digits]


def deal(seed: int, own_set: Sequence[Cube] = ()) -> list[Cube]:
    chance = Chance(seed, "deal")
    cubes = chance.shuffled(own_set or standard_set(chance))
    return [tuple(cube[direction] for direction in chance.pick(orientations())) for cube in cubes]
