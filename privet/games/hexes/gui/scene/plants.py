"""The meshes of the plants that grow round the dice, and of the thickets that stand for blocks.

Each is centred on a hex of radius 1 with a corner to the north, and stays inside that hex.
"""

from functools import cache

import numpy as np

from privet.core.rng import Rng
from privet.gui.scene.surfaces import LodMesh, Surface, joined, net, surface
from privet.gui.toolkit.theme import WHITE, Colour, blend, rgb

_SOIL, _YOUNG, _LEAF, _DEEP = map(rgb, ("7a5735", "a5dc52", "3f9a3c", "1f6b35"))
_HEDGE, _HEDGE_TIP, _POLLEN = map(rgb, ("16452a", "4a9148", "ffc533"))
_WITHERED, _SHADE = rgb("8a6a3a"), rgb("40102a")
THICKET_HEIGHT = 0.5
THICKETS = 4  # different shapes, so that neighbours do not look alike
_CORNERS = range(30, 390, 60)
# Outlines of leaves, from stalk to tip: the share of the length, and the share of the width there.
_POINTED = ((0, 0.3), (0.4, 1), (0.72, 0.74), (1, 0))
_ROUNDED = ((0, 0.45), (0.55, 1), (0.86, 0.78), (1, 0.26))
_SPRIG = ((0, 0), (0.45, 1), (1, 0))


def _leaf(
    start: float,
    end: float,
    width: float,
    colour: Colour,
    heights: tuple[float, float] = (0.06, 0.2),
    outline: tuple[tuple[float, float], ...] = _POINTED,
    fold: float = 0.45,
    foot: float = 0.6,
) -> Surface:
    """Return a leaf that points east. Its halves share no points, so that the midrib shows as a crease."""
    along, wide = np.array(outline).T
    x, half = start + (end - start) * along, wide * width / 2
    z = heights[0] + (heights[1] - heights[0]) * np.sin(along * 2.1) / np.sin(1.57)
    rib, left, right = (np.stack([x, side * half, z + abs(side) * fold * half], 1) for side in (0, 1, -1))
    light = foot + (1.08 - foot) * np.sqrt(along)
    return joined(
        [net([right, rib], colour, [light, light * 0.9]), net([rib, left], colour, [light * 0.9, light])]
    )


def _dome(radius: float, height: float, colour: Colour, sides: int = 8, foot: float = 0.6) -> Surface:
    around = np.linspace(0, 2 * np.pi, sides + 1)
    rings = [
        np.stack(
            [radius * wide * np.cos(around), radius * wide * np.sin(around), 0 * around + height * up], 1
        )
        for wide, up in ((1, 0), (0.72, 0.7), (0, 1))
    ]
    return net(rings, colour, [[foot], [0.95], [1.1]])


def _cone(
    radius: float, heights: tuple[float, float], colour: Colour, shades: tuple[float, float]
) -> Surface:
    """Return six triangles, which stand in for a plant while the view turns."""
    rim = [(radius * np.cos(a), radius * np.sin(a), heights[0]) for a in np.radians(_CORNERS)]
    fan = [(at, (at + 1) % 6, 6) for at in range(6)]
    return surface([*rim, (0, 0, heights[1])], fan, colour, [shades[0]] * 6 + [shades[1]])


def _whorl(leaf: Surface, angles: range | tuple[int, ...]) -> list[Surface]:
    return [leaf.placed(angle) for angle in angles]


def _growth(number: int, petal: Colour) -> list[Surface]:
    match number:
        case 1:  # two seed leaves
            return _whorl(_leaf(0.3, 0.8, 0.4, _YOUNG, (0.16, 0.3), _ROUNDED, foot=0.7), (18, 162))
        case 2:
            return _whorl(
                _leaf(0.3, 0.88, 0.46, blend(_YOUNG, _LEAF, 0.4), (0.12, 0.24)), (32, 148, 212, 328)
            )
        case 3:  # runners that point at the corners
            return [
                *_whorl(_leaf(0.3, 0.92, 0.34, _LEAF, (0.1, 0.16)), _CORNERS),
                *_whorl(_leaf(0.25, 0.78, 0.24, _YOUNG, (0.14, 0.26)), range(0, 360, 60)),
            ]
        case 4:  # a fan to either side
            return [
                *_whorl(_leaf(0.2, 0.9, 0.5, _DEEP, (0.04, 0.12)), (32, 148, 212, 328)),
                *_whorl(_leaf(0.2, 0.8, 0.5, _LEAF, (0.14, 0.24)), (0, 180)),
                *_whorl(_leaf(0.2, 0.74, 0.3, _YOUNG, (0.1, 0.2)), (68, 112, 248, 292)),
            ]
        case 5:
            bud = joined(
                [_dome(0.17, 0.16, petal, 7, 0.7), _leaf(0, 0.26, 0.28, petal, (0.1, 0.1), _SPRIG, -0.6, 1)]
            )
            return [
                *_whorl(_leaf(0.2, 0.82, 0.66, _DEEP, (0.06, 0.09)), range(0, 360, 60)),
                *_whorl(_leaf(0.2, 0.92, 0.5, _LEAF, (0.1, 0.14), fold=0.2), _CORNERS),
                *_whorl(bud.placed(0, (0.62, 0, 0.16)), _CORNERS),
            ]
    return [*_whorl(_leaf(0.5, 0.95, 0.42, _DEEP, (0.03, 0.06), _SPRIG), _CORNERS), *_petals(petal, 0.3)]


def _petals(colour: Colour, start: float) -> list[Surface]:
    """Return two rings of petals. Petals that start at a die are dark there, so that it stands out."""
    outer = _leaf(
        start, 0.82, 0.52, blend(colour, _SHADE, 0.1), (0.1, 0.15), _ROUNDED, 0.3, 0.3 if start else 0.55
    )
    inner = _leaf(
        start, 0.7, 0.42, blend(colour, WHITE, 0.35), (0.24, 0.33), _ROUNDED, 0.3, 0.2 if start else 0.7
    )
    return [*_whorl(outer, range(0, 360, 45)), *_whorl(inner, range(22, 382, 45))]


@cache
def flower(petal: Colour) -> LodMesh:
    """Return a harvested flower, which has neither leaves nor a die."""
    middle = _dome(0.26, 0.14, _POLLEN, 14, 0.8).placed(0, (0, 0, 0.4))
    return LodMesh([joined([*_petals(petal, 0), middle]).sunlit(0.4)])


@cache
def plant(number: int, petal: Colour, withered: bool = False) -> LodMesh:
    grown = joined(_growth(number, petal)).sunlit(0.45 if number == 6 else 0.8)
    if withered:
        grown = grown._replace(colours=(0.25 * grown.colours + 0.75 * np.array(_WITHERED)).astype(np.float32))
    return LodMesh([grown], [_cone(0.84, (0.1, 0.1), petal, (1, 0.6))] if number == 6 else [])


@cache
def soil() -> LodMesh:
    """Return the bare earth that makes a plant stand out from the turf."""
    return LodMesh([_dome(0.76, 0.07, _SOIL, 18, 0.8)])


@cache
def thicket(variant: int) -> LodMesh:
    """Return a round bush: a spiral of leaves over a dark dome, paler towards the top."""
    rng, sprigs, count = Rng("thicket", variant), [], 44
    for at in range(count):
        out = np.sqrt((at + 0.3) / count)
        height = (THICKET_HEIGHT - 0.06) * np.sqrt(1.04 - out**2)
        colour = blend(_HEDGE_TIP, _HEDGE, 0.55 * out + 0.35 * rng.fraction())
        sprig = _leaf(0, 0.33, 0.23, colour, (height + 0.03, height + 0.08 - 0.12 * out), _SPRIG, -0.35, 0.85)
        sprig = sprig.placed(70 * rng.fraction() - 35, (0.52 * out, 0, 0))
        sprigs.append(sprig.placed(137.5 * at + 90 * variant))
    bush = joined([_dome(0.72, THICKET_HEIGHT - 0.1, _HEDGE), *sprigs]).sunlit(0.9)
    across = bush.points[:, 1] - bush.points[:, 0]
    bush = bush.shaded(1.05 + 0.26 * across)
    return LodMesh([bush], [_cone(1, (0, THICKET_HEIGHT), blend(_HEDGE, _HEDGE_TIP, 0.5), (0.6, 1.3))])
