"""Meshes that a game models for itself, with colours and lighting baked in."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from privet.gui.toolkit.theme import Colour

Floats = NDArray[np.float32]
_SUN = np.array([-0.48, 0.42, 0.77])  # from the far left, so that slopes show in a view from above


def noise(seed: str, *shape: int) -> Floats:
    """Random numbers from 0 to 1 that are the same on every machine. numpy.random is slow to import."""
    data = hashlib.shake_128(seed.encode()).digest(int(np.prod(shape)))
    return (np.frombuffer(data, np.uint8).reshape(shape) / 255).astype(np.float32)


class Surface(NamedTuple):
    """Triangles that run anticlockwise as seen from outside. Each has the colour of its last point."""

    points: Floats
    colours: Floats
    shades: Floats  # the light at each point, which blends across a triangle
    triangles: NDArray[np.uint32]

    def placed(self, degrees: float = 0, shift: ArrayLike = (0, 0, 0)) -> "Surface":
        """Turned anticlockwise about the vertical, and then moved."""
        cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turn = np.array([(cosine, sine, 0), (-sine, cosine, 0), (0, 0, 1)])
        return self._replace(points=(self.points @ turn + np.array(shift)).astype(np.float32))

    def shaded(self, light: ArrayLike) -> "Surface":
        return self._replace(shades=self.shades * np.array(light, np.float32))

    def sunlit(self, strength: float = 0.6) -> "Surface":
        """Brighter where it leans towards the sun than where it lies flat, and darker where it leans away."""
        a, b, c = self.points[self.triangles.T]
        normals = np.zeros_like(self.points)
        np.add.at(normals, self.triangles.T, np.cross(b - a, c - a))
        facing = normals @ _SUN / (np.linalg.norm(normals, axis=1) + 1e-9)
        return self.shaded(1 + strength * (facing - _SUN[2]))


def surface(points: ArrayLike, triangles: ArrayLike, colour: Colour, shades: ArrayLike = 1) -> Surface:
    at = np.array(points, np.float32).reshape(-1, 3)
    return Surface(
        at,
        np.tile(np.array(colour, np.float32), (len(at), 1)),
        np.ones(len(at), np.float32) * np.array(shades, np.float32).ravel(),
        np.array(triangles, np.uint32).reshape(-1, 3),
    )


def net(rows: ArrayLike, colour: Colour, shades: ArrayLike = 1) -> Surface:
    """Rows of points, joined up. Seen from outside, each row runs to the right and lies above the last."""
    at = np.array(rows, np.float32)
    high, wide, _ = at.shape
    cells = (np.arange(high - 1)[:, None] * wide + np.arange(wide - 1)).ravel()
    triangles = cells[:, None] + np.array([0, 1, wide + 1, 0, wide + 1, wide])
    return surface(at, triangles, colour, np.broadcast_to(shades, (high, wide)))


def joined(surfaces: Sequence[Surface]) -> Surface:
    if not surfaces:
        return surface([], [], (0, 0, 0, 0))
    points, colours, shades, triangles = zip(*surfaces, strict=True)
    starts = np.cumsum([0, *map(len, points)], dtype=np.uint32)
    moved = [each + start for each, start in zip(triangles, starts, strict=False)]
    return Surface(*map(np.concatenate, (points, colours, shades, moved)))


class LodMesh:
    """A mesh at two levels of detail: `fine` at rest, and `plain` while the view turns."""

    def __init__(self, fine: Sequence[Surface], plain: Sequence[Surface] = ()) -> None:
        both = joined(fine), joined(plain)
        # Shapes are stored scaled to fit a cube of size 1. A part of this size restores the scale.
        self.size = 2 * float(max(np.abs(each.points).max(initial=0.5) for each in both))
        self.fine, self.plain = map(self._shrunk, both)

    def _shrunk(self, whole: Surface) -> Surface:
        return whole._replace(points=whole.points / self.size)


class LazyLodMesh(LodMesh):
    """Builds the slow, detailed mesh only when it is needed. It must fit a cube of `size`."""

    def __init__(self, size: float, fine: Callable[[], Sequence[Surface]], plain: Sequence[Surface] = ()):
        self.size, self._model = size, fine
        self.plain = self._shrunk(joined(plain))

    @cached_property
    def fine(self) -> Surface:  # type: ignore[override]  # it can be set, like any cached property
        return self._shrunk(joined(self._model()))
