"""The stack as a 3D model. It is built from a view, so it cannot draw a hidden face."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from privet.games.cubes.gui.scene.sprites import BLANK_SIDE, cube_sprites, side_sprite
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import BOTTOM, SIDES, TOP
from privet.games.cubes.rules.stack import COLUMNS, SIZE, Heights
from privet.games.cubes.rules.state import View
from privet.gui.scene.camera import Floats
from privet.gui.scene.model import FACE_AXES, LIT, Axes, Model, Part, Shades, turned
from privet.gui.scene.picking import Slab, Targets, box_slabs, cube_slabs
from privet.gui.toolkit.geometry import Vector
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import AQUA, Palette, rgb

LIFT = 0.5  # how far the selected cube rises
HOVER_LIFT = 0.08
SHADE, DUSK = 0.7, 0.46  # the light on a cube that cannot be taken, and on the stack behind a cube in hand
_SEAM = rgb("54442f")  # shows round the rounded corners of a side while the stack turns
_CORE = rgb("3a3024")
_GROOVE = 0.06  # how far the dark core lies below the faces. It stops light from showing between cubes
_AROUND = np.array([(math.cos(angle), math.sin(angle)) for angle in np.arange(12) * math.tau / 12 + 0.1])
_DISTANCES = np.array([0.3, 0.7, 1.3, 2.2, 3.4])  # at which to look for cubes that block the light
_CORNERS = np.array([(x, y, 0.56) for y in (-0.44, 0.44) for x in (-0.44, 0.44)])  # just off a face
_FALL, _FALL_HEIGHT = 0.16, 3.0  # in the deal: the share of the time that a cube falls for, and how far


def centre(cell: int, lift: float = 0) -> Vector:
    z, column = divmod(cell, COLUMNS)
    return column % SIZE - 2.5, column // SIZE - 2.5, z + 0.5 + lift


def face_axes(direction: int, facing: float) -> Axes:
    """A face's axes. The top one is turned so that its digit is upright for a viewer at this yaw."""
    return turned(FACE_AXES[TOP], facing) if direction == TOP else FACE_AXES[direction]


def cube_side(sprite: Sprite, at: Vector, axes: Axes, shades: Shades = LIT, size: float = 1) -> Part:
    return Part("face", at, (size, size, size), axes, _SEAM, sprite, shades=shades)


def height_at(heights: Heights, places: Floats) -> Floats:
    """The height of the stack at each (x, y), or 0 beside it."""
    padded = np.pad(np.reshape(heights, (SIZE, SIZE)), 1)
    index = np.clip(places + SIZE / 2 + 1, 0, SIZE + 1).astype(int)
    return np.array(padded[index[..., 1], index[..., 0]])


def occlusion(heights: Heights, points: Floats, normals: ArrayLike = (0, 0, 1)) -> Floats:
    """Ambient occlusion at each point: from 0 in the open, to 1 where the stack blocks all light."""
    places = points[:, None, None, :2] + _AROUND[:, None] * _DISTANCES[:, None]
    above = height_at(heights, places) - points[:, None, None, 2]
    blocked = np.sin(np.arctan(np.maximum(above / _DISTANCES, 0).max(axis=2)))
    outwards = np.broadcast_to(normals, points.shape)
    weights = np.maximum(outwards[:, :2] @ _AROUND.T, 0) + outwards[:, 2:]
    # A side is also darker close above whatever lies in front of it.
    near_floor = np.exp(-1.6 * abs(points[:, 2] - height_at(heights, points[:, :2]))) * (1 - outwards[:, 2])
    return np.array(np.minimum((blocked * weights).sum(axis=1) / weights.sum(axis=1) + 0.5 * near_floor, 1))


@lru_cache(maxsize=2)
def _corner_occlusion(heights: Heights) -> dict[tuple[int, int], list[float]]:
    """The occlusion at the four corners of each face that shows, by cell and direction."""
    faces = [(cell, at) for cell in stack.cells(heights) for at in stack.showing(heights, cell)]
    axes = np.array([FACE_AXES[direction] for _, direction in faces])
    points = _CORNERS @ axes + np.array([centre(cell) for cell, _ in faces])[:, None]
    found = occlusion(heights, points.reshape(-1, 3), axes[:, 2].repeat(4, axis=0))
    return dict(zip(faces, found.reshape(-1, 4).tolist(), strict=True))


def _shades(heights: Heights, cell: int, direction: int, facing: float, light: float) -> Shades:
    depth = 0.2 if light == 1 else 0.62
    a, b, c, d = (light * (1 - depth * each) for each in _corner_occlusion(heights)[cell, direction])
    for _ in range(round(facing / 90) if direction == TOP else 0):  # the corners turn with the digit
        a, b, c, d = c, a, d, b
    return a, b, c, d


def cubes(palette: Palette, view: View, cells: Iterable[int], facing: float, light: float = 1) -> list[Part]:
    """The faces that show on these cubes."""
    parts = []
    for cell in cells:
        showing = stack.showing(view.heights, cell)
        for direction in showing:
            sprite = side_sprite(palette, view.faces[cell][direction])
            shades = _shades(view.heights, cell, direction, facing, light)
            parts.append(cube_side(sprite, centre(cell), face_axes(direction, facing), shades))
        parts += _core_plates(cell, showing)
    return parts


def lit_cubes(palette: Palette, view: View, lifts: Mapping[int, float], facing: float) -> Model:
    """The cubes that can be taken, each lifted by the amount in `lifts`."""
    resting = [cell for cell, lift in lifts.items() if not lift]
    model = Model(cube_sprites(palette), cubes(palette, view, resting, facing))
    for cell in (cell for cell, lift in lifts.items() if lift):
        showing = stack.showing(view.heights, cell)
        for direction in range(6):
            sprite = side_sprite(palette, view.faces[cell][direction]) if direction in showing else BLANK_SIDE
            at, axes = centre(cell, lifts[cell]), face_axes(direction, facing)
            model.parts.append(cube_side(sprite, at, axes, (1.04,) * 4))
            if lifts[cell] > HOVER_LIFT:  # a larger cube, turned inside out, shows only as an outline
                model.parts.append(Part("face", at, (-1.13, -1.13, -1.13), axes, AQUA, lit=False))
            if direction not in showing:  # the wall of the hole that it leaves
                out = FACE_AXES[direction][2]
                x, y, z = (middle + way for middle, way in zip(centre(cell), out, strict=True))
                inwards = FACE_AXES[TOP if direction == BOTTOM else SIDES[SIDES.index(direction) - 2]]
                model.parts.append(cube_side(BLANK_SIDE, (x, y, z), inwards, (0.2,) * 4))
    return model


def dealing(palette: Palette, view: View, facing: float, progress: float) -> Model:
    """The full stack being built: cubes fall into place, layer by layer, as `progress` goes from 0 to 1."""
    lifts, landed = {}, [0] * COLUMNS
    for cell in range(stack.CUBES):
        z, column = divmod(cell, COLUMNS)
        order = (z + 1 - sum(divmod(column, SIZE)) / 10.5) / SIZE
        fallen = (progress - order * (1 - _FALL)) / _FALL
        if fallen >= 1:
            landed[column] += 1
        elif fallen > 0:
            lifts[cell] = _FALL_HEIGHT * (1 - fallen**2)
    model, heights = Model(cube_sprites(palette)), tuple(landed)
    for cell in (*stack.cells(heights), *lifts):
        light = 1 if cell in lifts else SHADE
        for direction in (TOP, *SIDES) if cell in lifts else stack.showing(heights, cell):
            face, at = view.faces[cell][direction], centre(cell, lifts.get(cell, 0))
            sprite = side_sprite(palette, face) if face else BLANK_SIDE
            model.parts.append(cube_side(sprite, at, face_axes(direction, facing), (light,) * 4))
    return model


def _core(cell: int, showing: list[int]) -> tuple[Vector, Vector]:
    """The middle and extent of a box that lies under the showing faces and fills the grooves."""
    reach = [0.5 - _GROOVE if direction in showing else 0.5 + _GROOVE for direction in range(6)]
    top, bottom, south, west, north, east = reach
    x, y, z = centre(cell)
    bottom = min(bottom, z)  # not into the turntable
    middle = x + (east - west) / 2, y + (north - south) / 2, z + (top - bottom) / 2
    return middle, (east + west, north + south, top + bottom)


def _core_plates(cell: int, showing: list[int]) -> list[Part]:
    middle, (wide, deep, high) = _core(cell, showing)
    sizes = [(wide, deep, high)] * 2 + [(wide, high, deep), (deep, high, wide)] * 2
    return [Part("plate", middle, sizes[at], FACE_AXES[at], _CORE, detail="part") for at in showing]


def targets(heights: Heights, selected: int | None) -> Targets[int]:
    """The selected cube can be clicked both lifted and in its place, so that a second click cannot miss."""
    slabs = cube_slabs(1)
    solids: list[tuple[int, Vector, list[Slab]]] = []
    for cell in stack.cells(heights):
        if showing := stack.showing(heights, cell):
            middle, extent = _core(cell, showing)
            solids += [(cell, centre(cell), slabs), (cell, middle, box_slabs(extent))]
    return Targets(solids if selected is None else [*solids, (selected, centre(selected, LIFT), slabs)])
