"""Drawing models: every part of a model goes into one mesh."""

import math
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
from privet.ui.tokens import Token

_ROW = (3, 3, 4, 4, 3)  # the attributes of solid.vert
_ATLASES = 4  # two games, at two sizes or in two palettes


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
        self.texture.paste(picture)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, 3)  # beyond that, cells would bleed
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)


class Built(NamedTuple):
    mesh: gpu.Mesh
    opaque: int  # the triangles' corners up to here are opaque, and the rest are see-through


def _copies(name: str, parts: list[Part], atlas: Atlas, fine: bool) -> tuple[NDArray[Any], NDArray[Any]]:
    """The rows of every part of one shape, and that shape's triangles."""
    unit = shape(name, fine)
    _, centres, sizes, axes, bodies, tokens, inlays, shades, opacities, lit = zip(*parts, strict=True)
    rows = np.empty((len(parts), len(unit.points), sum(_ROW)), np.float32)
    turns = np.array(axes, np.float32)
    rows[..., 0:3] = (
        unit.points @ (turns * np.array(sizes, np.float32)[..., None]) + np.array(centres)[:, None]
    )
    rows[..., 3:6] = unit.normals @ turns
    stretch = (1 - 2 * Atlas.MARGIN) / atlas.across / np.array(inlays)
    rows[..., 6:8] = unit.points[:, :2] * (1, -1) * stretch[:, None, None]
    rows[..., 8:10] = (np.array([atlas.cells[token] for token in tokens])[:, None] + 0.5) / atlas.across
    rows[..., 10:14] = np.array(bodies)[:, None]
    rows[..., 14] = np.array(shades, np.float32) @ unit.corners.T
    rows[..., 15] = np.array(opacities)[:, None]
    rows[..., 16] = np.array(lit)[:, None]
    triangles = unit.triangles.ravel() + len(unit.points) * np.arange(len(parts))[:, None]
    return rows.reshape(-1, sum(_ROW)), triangles.ravel()


def build(model: Model, atlas: Atlas, fine: bool) -> Built:
    groups: dict[tuple[bool, str], list[Part]] = {}
    for part in model.parts:
        groups.setdefault((part.shape == "decal" or part.opacity < 1, part.shape), []).append(part)
    rows, triangles = [np.empty((0, sum(_ROW)))], [np.empty(0)]
    opaque = 0
    for (see_through, name), parts in sorted(groups.items()):
        more, corners = _copies(name, parts, atlas, fine)
        triangles.append(corners + sum(map(len, rows)))
        rows.append(more)
        opaque += 0 if see_through else len(corners)
    mesh = gpu.Mesh(np.concatenate(rows, dtype=np.float32), np.concatenate(triangles).astype(np.uint32), _ROW)
    return Built(mesh, opaque)


class Solids:
    def __init__(self) -> None:
        self._program = gpu.program("solid")
        self._atlases: dict[tuple[int, int], tuple[tuple[Token, ...], Atlas]] = {}
        self._built: dict[tuple[Model, bool], Built] = {}

    def draw(self, scene: Scene, to_clip: Floats, scale: float, fine: bool) -> None:
        """`to_clip` leads from layout units to the canvas in use."""
        self._program.use()
        self._program["to_clip"] = (scene.camera.to_screen @ to_clip).ravel().tolist()
        self._program["to_eye"] = scene.camera.view.ravel().tolist()
        atlas = self._atlas(scene.models[0].tokens, 256 if scale > 1.4 else 128)
        self._program["cell"] = 0.49 / atlas.across
        self._program["sharpen"] = -0.6 if fine else 0.0
        atlas.texture.bind(gl.GL_LINEAR_MIPMAP_LINEAR if fine else gl.GL_LINEAR_MIPMAP_NEAREST)
        for model in scene.models:
            if (model, fine) not in self._built:
                self._built[model, fine] = build(model, atlas, fine)
        meshes = [self._built[model, fine] for model in scene.models]
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_BLEND)
        for mesh, opaque in meshes:
            mesh.draw(0, opaque)
        gl.glEnable(gl.GL_BLEND)
        gl.glDepthMask(gl.GL_FALSE)
        for mesh, opaque in meshes:
            mesh.draw(opaque)
        gl.glDepthMask(gl.GL_TRUE)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_DEPTH_TEST)

    def keep_only(self, models: set[Model]) -> None:
        for key in [key for key in self._built if key[0] not in models]:
            self._built.pop(key).mesh.delete()

    def _atlas(self, tokens: tuple[Token, ...], cell: int) -> Atlas:
        # By identity: comparing sixty tokens on every frame would cost more than all the picking.
        key = id(tokens), cell
        if key not in self._atlases:
            if len(self._atlases) == _ATLASES:
                self._atlases.pop(next(iter(self._atlases)))[1].texture.delete()
            self._atlases[key] = tokens, Atlas(tokens, cell)
        return self._atlases[key][1]
