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


@lru_cache(maxsize=96)
def shape(kind: str | LodMesh, fine: bool) -> Shape:
    if isinstance(kind, str):
        return _face(fine) if kind == "face" and fine else _plate()  # also a "decal", which is see-through
    # Its lighting is baked in, so all normals point up and the lamp lights it evenly.
    points, colours, shades, triangles = kind.fine if fine else kind.plain
    level = np.broadcast_to((0, 0, 1), points.shape)
    return _shape(points, level, triangles, shades * _LEVEL)._replace(colours=colours)
