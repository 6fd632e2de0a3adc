"""The wooden turntable under the stack, with each player's emblem on their side."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from privet.games.cubes.gui.scene.model import centre, occlusion
from privet.games.cubes.rules.pieces import SIDES
from privet.games.cubes.rules.stack import SIZE, STEPS, Heights
from privet.gui.scene.camera import Camera, Floats
from privet.gui.scene.model import FLAT, GRAIN, Model, Part, mesh_part, turned
from privet.gui.scene.surfaces import LazyLodMesh, LodMesh, Surface, net
from privet.gui.toolkit.geometry import Rect, Vector
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import BLACK, CLEAR, CREAM, Colour, rgb

RADIUS, _HEIGHT = 5.0, 0.42
_WOOD = rgb("b0733f")
# The rim from the foot up, and then a groove in the top: radius, height and light.
_RIM = [(4.94, -_HEIGHT, 0.36), (RADIUS, -0.12, 0.68), (4.94, -0.02, 1.3), (4.84, 0, 1.04)]
_GROOVE = [(4.74, 0, 1.02), (4.72, 0, 0.66), (4.68, 0, 1.1)]
_SHADOW = Sprite("round shadow", BLACK)
_LETTERS = {sign: Sprite("tile", CLEAR, sign, CREAM, text_size=0.8) for sign in "abcdef123456"}
_SEAT = 4.12  # from the middle to a player's emblem


def _ring(radius: Floats | float, z: float, angles: Floats) -> Floats:
    return np.stack([radius * np.cos(angles), radius * np.sin(angles), np.full_like(angles, z)], axis=1)


def _circle(count: int) -> Floats:
    return np.linspace(0, math.tau, count + 1)


# What the camera keeps in its frame: the turntable, and a full stack at any angle.
_OUTERMOST = np.concatenate([_ring(RADIUS, -_HEIGHT, _circle(16)), _ring(4.1, SIZE, _circle(16))])
OUTLINE: tuple[Vector, ...] = tuple((x, y, z) for x, y, z in _OUTERMOST.tolist())


def side_yaw(side: int) -> float:
    return 90 * SIDES.index(side)


def _surfaces(heights: Heights, segments: int, profile: list[tuple[float, float, float]]) -> list[Surface]:
    """The wood that can be seen. None lies under the stack, and the stack's shadow is baked in."""
    angles = _circle(segments)

    def top(rows: Floats) -> Surface:
        light = 1.04 - 1.3 * occlusion(heights, rows.reshape(-1, 3)) ** 1.15
        return net(rows, _WOOD, np.maximum(light, 0.3).reshape(rows.shape[:2]))

    footprint = (SIZE / 2 - 0.005) / np.maximum(abs(np.cos(angles)), abs(np.sin(angles)))
    inner = profile[-1][0]
    rings = [_ring(inner + (footprint - inner) * share, 0, angles) for share in (0, 0.6, 1)]
    square = np.array([[(x, y, -0.5) for x in (-0.5, 0.5)] for y in (-0.5, 0.5)])
    return [
        net([_ring(radius, z, angles) for radius, z, _ in profile], _WOOD, [[each[2]] for each in profile]),
        top(np.array(rings)),
        *(top(square + centre(column)) for column, height in enumerate(heights) if height < 2),
    ]


@lru_cache(maxsize=2)
def _wood(heights: Heights) -> Model:
    plain = _surfaces(heights, 48, _RIM)
    # The rounded edges of the detailed cubes let a little of the wood under them show.
    under = net([[(x, y, -0.02) for x in (-3.1, 3.1)] for y in (-3.1, 3.1)], _WOOD, 0.2)
    mesh = LazyLodMesh(2 * RADIUS, lambda: [*_surfaces(heights, 128, _RIM + _GROOVE), under], plain)
    return Model((GRAIN,), [mesh_part(mesh, (0, 0, 0))._replace(sprite=GRAIN)])


def wood(heights: Heights) -> Model:
    """Only the lowest three layers cast a shadow on it, so that it seldom has to be built again."""
    return _wood(tuple(min(height, 3) for height in heights))


def draw_shadow(ui: LayoutFrame, camera: Camera) -> None:
    """The shadow on the felt. It is flat and does not turn, so that it can be cached with the felt."""
    outline = camera.project(_ring(RADIUS * 1.16, -0.72, _circle(32)))
    ui.sprite(Rect.bounding(outline), _SHADOW, 0.66, painted=128)


@cache
def _arcs(colour: Colour) -> LodMesh:
    """A line on either side of the emblem in the south."""
    ends = np.radians(np.linspace([-124, -82], [-98, -56], 9).T)
    arcs = [net([_ring(radius, 0.02, angles) for radius in (4.44, 4.32)], colour) for angles in ends]
    return LodMesh(arcs, arcs)


def markings(emblems: Mapping[int, Sprite], active: int | None, facing: float, letters: bool) -> Model:
    """The `emblems` by side, a line on the `active` side, and with `letters` the names of the columns."""
    model, upright = Model((*emblems.values(), *(_LETTERS.values() if letters else ()))), turned(FLAT, facing)
    for side, emblem in emblems.items():
        x, y = STEPS[side]
        size = 0.95 if side == active else 0.7
        place = x * _SEAT, y * _SEAT, 0.03
        model.parts.append(Part("decal", place, (size, size, 0), upright, sprite=emblem, lit=False))
        if side == active:
            arcs = mesh_part(_arcs(emblem.ground), (0, 0, 0), axes=turned(FLAT, side_yaw(side)))
            model.parts.append(arcs._replace(lit=False))
    for at in range(SIZE if letters else 0):
        for edge in (-3.36, 3.36):
            for sign, x_y in (("abcdef"[at], (at - 2.5, edge)), (str(at + 1), (edge, at - 2.5))):
                model.parts.append(
                    Part("decal", (*x_y, 0.02), (0.62, 0.62, 0), upright, sprite=_LETTERS[sign])
                )
    return model
