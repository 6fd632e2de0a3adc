"""The geometry of each kind of part. Each fits a cube of size 1, and faces +z."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from privet.gui.scene.picking import BEVEL
from privet.gui.scene.surfaces import LodMesh

Floats = NDArray[np.float32]
_LEVEL = 0.92  # cancels the lamp's extra brightness on a level surface


class Shape(NamedTuple):
    points: Floats
    normals: Floats
    corners: Floats  # for each point, the weights of a part's four shades
    triangles: NDArray[np.uint32]
    colours: Floats | None = None  # for each point; they replace the part's body colour


def _shape(points: object, normals: object, triangles: object, shade: object = 1) -> Shape:
    at = np.array(points, np.float32)
    x, y = (at[:, :2] + 0.5).T
    corners = np.stack([(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y]) * np.array(shade)
    return Shape(
        at, np.array(normals, np.float32), corners.T.astype(np.float32), np.array(triangles, np.uint32)
    )


def _grid(rows: int, columns: int) -> list[tuple[int, int, int]]:
    cells = [row * columns + column for row in range(rows - 1) for column in range(columns - 1)]
    return [each for a in cells for each in ((a, a + 1, a + columns + 1), (a, a + columns + 1, a + columns))]


def _plate() -> Shape:
    return _shape([(x, y, 0.5) for y in (-0.5, 0.5) for x in (-0.5, 0.5)], [(0, 0, 1)] * 4, _grid(2, 2))


def _face(fine: bool) -> Shape:
    """One side of a rounded cube, bending half way round each edge to meet the next side."""
    flat = 0.5 - BEVEL
    half = [flat, flat + BEVEL * math.tan(math.pi / 8), 0.5] if fine else [flat, 0.5]
    lines = [-line for line in reversed(half)] + half
    square = np.array([(x, y, 0.5) for y in lines for x in lines])
    inner = square.clip(-flat, flat)
    normals = (square - inner) / np.linalg.norm(square - inner, axis=1, keepdims=True)
    return _shape(inner + BEVEL * normals, normals, _grid(len(lines), len(lines)))


# A slab's rings from the foot up: inset, height, how far the normal leans out, and light.
_MOULDING = [(0, -0.5, 1, 0.5), (0, 0.34, 1, 0.78), (0.003, 0.46, 0.7, 1.3), (0.011, 0.5, 0, 1.08)]


def _slab() -> Shape:
    """A board with rounded corners and a moulded edge."""
    radius = 0.035
    angles = [(quarter, math.tau * (quarter + step / 4) / 4) for quarter in range(4) for step in range(5)]
    signs = (1, 1), (-1, 1), (-1, -1), (1, -1)
    around = [(signs[quarter], math.cos(angle), math.sin(angle)) for quarter, angle in (*angles, angles[0])]
    points = [
        (sx * (0.5 - radius) + x * (radius - inset), sy * (0.5 - radius) + y * (radius - inset), z)
        for inset, z, _, _ in _MOULDING
        for (sx, sy), x, y in around
    ]
    normals = [
        (x * lean, y * lean, math.sqrt(1 - lean**2)) for _, _, lean, _ in _MOULDING for _, x, y in around
    ]
    top = len(points) - len(around)
    lid = [(top, top + at, top + at + 1) for at in range(1, len(angles) - 1)]
    light = [ring[3] for ring in _MOULDING for _ in around]
    return _shape(points, normals, lid + _grid(len(_MOULDING), len(around)), light)


@lru_cache(maxsize=128)
def shape(kind: str | LodMesh, fine: bool) -> Shape:
    if kind == "slab":
        return _slab()
    if isinstance(kind, str):
        return _face(fine) if kind == "face" and fine else _plate()  # also a "decal", which is see-through
    # Its lighting is baked in, so all normals point up and the lamp lights it evenly.
    points, colours, shades, triangles = kind.fine if fine else kind.plain
    level = np.broadcast_to((0, 0, 1), points.shape)
    return _shape(points, level, triangles, shades * _LEVEL)._replace(colours=colours)
