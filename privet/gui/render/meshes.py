"""The geometry of each kind of part, and turning a model into meshes small enough to build in a frame."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from privet.gui.render import gpu
from privet.gui.render.atlases import Atlas
from privet.gui.scene.model import BARE, Model, Part
from privet.gui.scene.picking import BEVEL
from privet.gui.scene.surfaces import LodMesh

_ROW = (3, 3, 4, 4, 3)  # the attributes of solid.vert
_POINTS = 8000  # roughly the most vertices in one mesh
# Parts without a sprite have their own pass, since drawing without a texture is much faster.
PRINTED, PLAIN, SEE_THROUGH = PASSES = range(3)

Copies = tuple[NDArray[Any], NDArray[Any]]  # rows, and triangles
Floats = NDArray[np.float32]
_UP = np.array([(0, 0, 1)], np.float32)
_EVENLY = np.full(4, 0.92 / 4, np.float32)  # 0.92 cancels the lamp's extra brightness on a level surface


class Shape(NamedTuple):
    points: Floats
    normals: Floats
    corners: Floats  # for each point, the weights of a part's four shades
    triangles: NDArray[np.uint32]
    colours: Floats | None = None  # for each point; they replace the part's body colour


def _shape(points: object, normals: object, triangles: object) -> Shape:
    at = np.array(points, np.float32)
    x, y = (at[:, :2] + 0.5).T
    corners = np.stack([(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y])
    return Shape(
        at, np.array(normals, np.float32), corners.T.astype(np.float32), np.array(triangles, np.uint32)
    )


def _grid(rows: int, columns: int) -> list[tuple[int, int, int]]:
    cells = [row * columns + column for row in range(rows - 1) for column in range(columns - 1)]
    return [each for a in cells for each in ((a, a + 1, a + columns + 1), (a, a + columns + 1, a + columns))]


@cache
def _plate() -> Shape:
    return _shape([(x, y, 0.5) for y in (-0.5, 0.5) for x in (-0.5, 0.5)], [(0, 0, 1)] * 4, _grid(2, 2))


@cache
def _face() -> Shape:
    """One side of a rounded cube, bending half way round each edge to meet the next side."""
    flat = 0.5 - BEVEL
    half = [flat, flat + BEVEL * math.tan(math.pi / 8), 0.5]
    lines = [-line for line in reversed(half)] + half
    square = np.array([(x, y, 0.5) for y in lines for x in lines])
    inner = square.clip(-flat, flat)
    normals = (square - inner) / np.linalg.norm(square - inner, axis=1, keepdims=True)
    return _shape(inner + BEVEL * normals, normals, _grid(len(lines), len(lines)))


def shape(kind: str | LodMesh, fine: bool) -> Shape:
    if isinstance(kind, str):
        return _face() if kind == "face" and fine else _plate()  # also a "decal", which is see-through
    # Its lighting is baked in, so all normals point up and the lamp lights it evenly.
    points, colours, shades, triangles = kind.fine if fine else kind.plain
    return Shape(points, _UP, shades[:, None] * _EVENLY, triangles, colours)


def _copies(unit: Shape, parts: list[Part], atlas: Atlas) -> Copies:
    _, centres, sizes, axes, bodies, sprites, inlays, shades, opacities, lit, _ = zip(*parts, strict=True)
    rows = np.empty((len(parts), len(unit.points), sum(_ROW)), np.float32)
    turns = np.array(axes, np.float32)
    rows[..., 0:3] = (
        unit.points @ (turns * np.array(sizes, np.float32)[..., None]) + np.array(centres)[:, None]
    )
    rows[..., 3:6] = unit.normals @ turns
    stretch = (1 - 2 * Atlas.MARGIN) / atlas.across / np.array(inlays)
    rows[..., 6:8] = unit.points[:, :2] * (1, -1) * stretch[:, None, None]
    rows[..., 8:10] = (np.array([atlas.cells[sprite] for sprite in sprites])[:, None] + 0.5) / atlas.across
    rows[..., 10:14] = np.array(bodies)[:, None] if unit.colours is None else unit.colours
    rows[..., 14] = np.array(shades, np.float32) @ unit.corners.T
    rows[..., 15] = np.array(opacities)[:, None]
    rows[..., 16] = np.array(lit)[:, None]
    triangles = unit.triangles.ravel() + len(unit.points) * np.arange(len(parts))[:, None]
    return rows.reshape(-1, sum(_ROW)), triangles.ravel()


def _mesh(batch: list[Copies]) -> gpu.Mesh:
    starts = np.cumsum([0, *(len(rows) for rows, _ in batch)])
    triangles = [corners + start for (_, corners), start in zip(batch, starts, strict=False)]
    rows = np.concatenate([rows for rows, _ in batch])
    return gpu.Mesh(rows, np.concatenate(triangles).astype(np.uint32), _ROW)


def meshes(model: Model, atlas: Atlas, fine: bool) -> Iterator[tuple[int, gpu.Mesh]]:
    """Yield each mesh with the pass that draws it."""
    passes: list[dict[str | LodMesh, list[Part]]] = [{} for _ in PASSES]
    for part in model.parts:
        if fine or part.detail != "part":
            plain = part.sprite is BARE or (part.detail == "sprite" and not fine)
            which = SEE_THROUGH if part.shape == "decal" or part.opacity < 1 else PLAIN if plain else PRINTED
            passes[which].setdefault(part.shape, []).append(part)
    for which, groups in enumerate(passes):
        batch: list[Copies] = []
        for kind in sorted(groups, key=lambda kind: kind == "decal"):
            unit, parts = shape(kind, fine), groups[kind]
            if not len(unit.points):
                continue
            step = max(1, _POINTS // len(unit.points))
            for start in range(0, len(parts), step):
                batch.append(_copies(unit, parts[start : start + step], atlas))
                if sum(len(rows) for rows, _ in batch) > _POINTS / 2:
                    yield which, _mesh(batch)
                    batch = []
        if batch:
            yield which, _mesh(batch)
