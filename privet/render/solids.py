"""Drawing models: every part of a model goes into one mesh."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from privet.render import gpu
from privet.render.art import RAW, paint_token
from privet.render.shapes import shape
from privet.ui.camera import Floats
from privet.ui.scene import BARE, Model, Part, Scene
from privet.ui.surfaces import Form
from privet.ui.tokens import Token

_ROW = (3, 3, 4, 4, 3)  # the attributes of solid.vert
_ALL = 10**8  # triangles
_ATLASES = 12  # a few for each game, at two sizes or in two palettes


class Atlas:
    """Tokens in a square grid, each with a clear margin."""

    MARGIN = 1 / 16

    def __init__(self, tokens: tuple[Token, ...], cell: int) -> None:
        self.across = math.ceil(math.sqrt(len(tokens) + 1))
        self.cells = {token: divmod(at, self.across)[::-1] for at, token in enumerate((BARE, *tokens))}
        picture = Image.new(RAW, (self.across * cell,) * 2)
        margin = int(cell * self.MARGIN)
        for token, (x, y) in self.cells.items():
            picture.paste(paint_token(token, cell - 2 * margin), (x * cell + margin, y * cell + margin))
        self.texture = gpu.Texture(*picture.size)
        self.texture.paste_with_halvings(picture, 3)  # beyond that, cells would bleed into each other


# A part without a token needs no texture, which is far quicker.
PRINTED, PLAIN, SEE_THROUGH = _PASSES = range(3)


class Built(NamedTuple):
    mesh: gpu.Mesh
    starts: list[int]  # of each pass among the triangles' corners, and then their end


def _copies(
    name: str | Form, parts: list[Part], atlas: Atlas, fine: bool
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The rows of every part of one shape, and that shape's triangles."""
    unit = shape(name, fine)
    _, centres, sizes, axes, bodies, tokens, inlays, shades, opacities, lit, _ = zip(*parts, strict=True)
    rows = np.empty((len(parts), len(unit.points), sum(_ROW)), np.float32)
    turns = np.array(axes, np.float32)
    rows[..., 0:3] = (
        unit.points @ (turns * np.array(sizes, np.float32)[..., None]) + np.array(centres)[:, None]
    )
    rows[..., 3:6] = unit.normals @ turns
    stretch = (1 - 2 * Atlas.MARGIN) / atlas.across / np.array(inlays)
    rows[..., 6:8] = unit.points[:, :2] * (1, -1) * stretch[:, None, None]
    rows[..., 8:10] = (np.array([atlas.cells[token] for token in tokens])[:, None] + 0.5) / atlas.across
    rows[..., 10:14] = np.array(bodies)[:, None] if unit.colours is None else unit.colours
    rows[..., 14] = np.array(shades, np.float32) @ unit.corners.T
    rows[..., 15] = np.array(opacities)[:, None]
    rows[..., 16] = np.array(lit)[:, None]
    triangles = unit.triangles.ravel() + len(unit.points) * np.arange(len(parts))[:, None]
    return rows.reshape(-1, sum(_ROW)), triangles.ravel()


def build(model: Model, atlas: Atlas, fine: bool) -> Built:
    groups: dict[tuple[int, str | Form], list[Part]] = {}
    for part in model.parts:
        if fine or part.trimming != "part":
            plain = part.token is BARE or (part.trimming == "token" and not fine)
            which = SEE_THROUGH if part.shape == "decal" or part.opacity < 1 else PLAIN if plain else PRINTED
            groups.setdefault((which, part.shape), []).append(part)
    rows, triangles = [np.empty((0, sum(_ROW)))], [np.empty(0)]
    counts = [0 for _ in _PASSES]
    for (which, name), parts in sorted(
        groups.items(), key=lambda group: (group[0][0], group[0][1] == "decal")
    ):
        more, corners = _copies(name, parts, atlas, fine)
        triangles.append(corners + sum(map(len, rows)))
        rows.append(more)
        counts[which] += len(corners)
    mesh = gpu.Mesh(np.concatenate(rows, dtype=np.float32), np.concatenate(triangles).astype(np.uint32), _ROW)
    return Built(mesh, [0, *accumulate(counts)])


@contextmanager
def _in_depth(see_through: bool) -> Iterator[None]:
    gl.glEnable(gl.GL_DEPTH_TEST)
    gl.glEnable(gl.GL_CULL_FACE)
    gl.glDepthMask(gl.GL_FALSE) if see_through else gl.glDisable(gl.GL_BLEND)
    yield
    gl.glEnable(gl.GL_BLEND)
    gl.glDepthMask(gl.GL_TRUE)
    gl.glDisable(gl.GL_CULL_FACE)
    gl.glDisable(gl.GL_DEPTH_TEST)


class Solids:
    def __init__(self) -> None:
        self._printed, self._plain = gpu.program("solid", "printed"), gpu.program("solid", "plain")
        self._atlases: dict[tuple[int, int], tuple[tuple[Token, ...], Atlas]] = {}
        self._built: dict[tuple[Model, bool], Built] = {}

    def strokes(
        self, scene: Scene, to_clip: Floats, cell: int, fine: bool, most: int = _ALL
    ) -> Iterator[None]:
        """Draws the scene, pausing after each mesh that it builds and after every `most` triangles.

        `to_clip` leads from layout units to the canvas in use; `cell` is a token's size in pixels.
        """
        meshes = []
        for model in scene.models:
            if (model, fine) not in self._built:
                self._built[model, fine] = build(model, self._atlas(model.tokens, cell), fine)
                yield
            meshes.append((model, *self._built[model, fine]))
        matrices = [each.ravel().tolist() for each in (scene.camera.to_screen @ to_clip, scene.camera.view)]
        for which in _PASSES:
            # Later models stand on earlier ones. Drawing them first spares the pixels that they cover.
            for model, mesh, starts in meshes if which == SEE_THROUGH else reversed(meshes):
                for start in range(starts[which], starts[which + 1], 3 * most):
                    self._use(matrices, None if which == PLAIN else self._atlas(model.tokens, cell), fine)
                    with _in_depth(see_through=which == SEE_THROUGH):
                        mesh.draw(start, min(start + 3 * most, starts[which + 1]))
                    yield

    def _use(self, matrices: list[list[float]], atlas: Atlas | None, fine: bool) -> None:
        program = self._printed if atlas else self._plain
        program["to_clip"], program["to_eye"] = matrices
        if atlas:
            program["cell"], program["sharpen"] = 0.49 / atlas.across, -0.6 if fine else 0.0
            atlas.texture.bind(gl.GL_LINEAR_MIPMAP_LINEAR if fine else gl.GL_LINEAR_MIPMAP_NEAREST)
        program.use()

    def keep_only(self, models: set[Model]) -> None:
        for key in [key for key in self._built if key[0] not in models]:
            self._built.pop(key).mesh.delete()

    def _atlas(self, tokens: tuple[Token, ...], cell: int) -> Atlas:
        # By identity: comparing sixty tokens on every frame would cost more than all the picking.
        key = id(tokens), cell
        if key not in self._atlases:
            same = next(
                (old for old, (held, _) in self._atlases.items() if old[1] == cell and held == tokens), None
            )
            if same is None and len(self._atlases) == _ATLASES:
                self._atlases.pop(next(iter(self._atlases)))[1].texture.delete()
            self._atlases[key] = tokens, self._atlases.pop(same)[1] if same else Atlas(tokens, cell)
        self._atlases[key] = self._atlases.pop(key)  # the one that was used longest ago goes first
        return self._atlases[key][1]
