"""Which solid lies under a point: one slab test for cubes, dice, blocks and tiles."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Generic, TypeVar

import numpy as np

from privet.gui.scene.camera import Camera
from privet.gui.toolkit.geometry import Point, Vector

T = TypeVar("T")
Slab = tuple[float, float, float, float]  # a unit normal, and half the thickness along it
BEVEL = 0.125  # the radius of a cube's edges, as a share of its size
# One axis for each pair of a cube's faces, edges and corners.
_CUBE_AXES = [axis for axis in product((-1, 0, 1), repeat=3) if axis > (0, 0, 0)]


def cube_slabs(size: float) -> list[Slab]:
    """The slabs of a cube with rounded edges."""
    slabs = []
    for x, y, z in _CUBE_AXES:
        length = math.hypot(x, y, z)
        slabs.append((x / length, y / length, z / length, size * ((0.5 - BEVEL) * length + BEVEL)))
    return slabs


def box_slabs(extent: Vector) -> list[Slab]:
    return [(1, 0, 0, extent[0] / 2), (0, 1, 0, extent[1] / 2), (0, 0, 1, extent[2] / 2)]


def prism_slabs(radius: float, height: float) -> list[Slab]:
    """A hexagonal prism with a corner to the north."""
    sides = [
        (math.cos(a), math.sin(a), 0.0, radius * math.sqrt(3) / 2) for a in (0, math.pi / 3, -math.pi / 3)
    ]
    return [*sides, (0, 0, 1, height / 2)]


class Targets(Generic[T]):
    """Convex solids that can be clicked, each with the value that a click on it returns."""

    def __init__(self, solids: Sequence[tuple[T, Vector, list[Slab]]]) -> None:
        self._things = [thing for thing, _, _ in solids]
        self._centres = np.array([centre for _, centre, _ in solids]).reshape(-1, 3)
        most = len(_CUBE_AXES)  # pad by repeating slabs, so that all solids fit one array
        slabs = np.array([(each * most)[:most] for _, _, each in solids]).reshape(-1, most, 4)
        self._normals, self._halves = slabs[..., :3], slabs[..., 3]
        self._reach = 3 * self._halves.max(axis=1) ** 2

    def at(self, camera: Camera, point: Point) -> T | None:
        ray, away = camera.ray(point), self._centres - camera.eye
        # Most solids are nowhere near the ray, and a sphere around each rules them out cheaply.
        near = np.flatnonzero(
            np.einsum("ij,ij->i", away, away) - (away @ ray) ** 2 / (ray @ ray) < self._reach
        )
        if not near.size:
            return None
        normals = self._normals[near]
        speed = normals @ ray + 1e-12  # never quite zero, for a ray that runs along a face
        middle, half = np.einsum("ijk,ik->ij", normals, away[near]) / speed, self._halves[near] / abs(speed)
        enter, leave = (middle - half).max(axis=1), (middle + half).min(axis=1)
        first = np.where(enter <= leave, enter, np.inf).argmin()
        return self._things[near[first]] if enter[first] <= leave[first] else None
