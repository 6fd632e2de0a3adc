"""Drawing in 3D: the models of a scene."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pyglet import gl

from privet.gui.render import gpu
from privet.gui.render.atlases import Atlas, Atlases
from privet.gui.render.meshes import PASSES, PLAIN, SEE_THROUGH, meshes
from privet.gui.scene.camera import Floats
from privet.gui.scene.model import Model, Scene

ALL = 10**8  # triangles


class Built(NamedTuple):
    made: list[tuple[int, gpu.Mesh]]
    pending: Iterator[tuple[int, gpu.Mesh]]


@contextmanager
def _depth_tested(see_through: bool) -> Iterator[None]:
    gl.glEnable(gl.GL_DEPTH_TEST)
    gl.glEnable(gl.GL_CULL_FACE)
    gl.glDepthMask(gl.GL_FALSE) if see_through else gl.glDisable(gl.GL_BLEND)
    yield
    gl.glEnable(gl.GL_BLEND)
    gl.glDepthMask(gl.GL_TRUE)
    gl.glDisable(gl.GL_CULL_FACE)
    gl.glDisable(gl.GL_DEPTH_TEST)


class Drawer3D:
    def __init__(self) -> None:
        self._printed, self._plain = gpu.program("solid", "printed"), gpu.program("solid", "plain")
        self._atlases = Atlases()
        self._built: dict[tuple[Model, bool], Built] = {}

    def _building(self, scene: Scene, cell: int, fine: bool) -> Iterator[None]:
        """Build the meshes that the scene lacks, yielding after each."""
        for model in scene.models:
            if (model, fine) not in self._built:
                self._built[model, fine] = Built([], meshes(model, self._atlases.of(model, cell), fine))
            made, pending = self._built[model, fine]
            for each in pending:
                made.append(each)
                yield

    def draw_calls(
        self, scene: Scene, to_clip: Floats, cell: int, fine: bool, most: int = ALL
    ) -> Iterator[None]:
        """Draw the scene, yielding after each mesh that is built and after every `most` triangles.

        `to_clip` maps layout units to the bound canvas, and `cell` is a sprite's size in pixels.
        """
        yield from self._building(scene, cell, fine)
        matrices = [each.ravel().tolist() for each in (scene.camera.to_screen @ to_clip, scene.camera.view)]
        for which in PASSES:
            # Later models stand on earlier ones. Drawn first, they let the depth test skip hidden pixels.
            for model in scene.models if which == SEE_THROUGH else reversed(scene.models):
                for mesh in [mesh for its, mesh in self._built[model, fine].made if its == which]:
                    for start in range(0, mesh.count, 3 * most):
                        atlas = None if which == PLAIN else self._atlases.of(model, cell)
                        self._use(matrices, atlas, fine)
                        with _depth_tested(see_through=which == SEE_THROUGH):
                            mesh.draw(start, min(start + 3 * most, mesh.count))
                        yield

    def _use(self, matrices: list[list[float]], atlas: Atlas | None, fine: bool) -> None:
        program = self._printed if atlas else self._plain
        program["to_clip"], program["to_eye"] = matrices
        if atlas:
            program["cell"] = 0.49 / atlas.across
            atlas.texture.bind(gl.GL_LINEAR_MIPMAP_LINEAR if fine else gl.GL_LINEAR_MIPMAP_NEAREST)
            # This sharpens digits. As a bias in the shader, it would slow software rendering even when 0.
            gl.glTexParameterf(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_LOD_BIAS, -0.6 if fine else 0)
        program.use()

    def keep_only(self, models: set[Model]) -> None:
        self._atlases.keep_only(models)
        for key in [key for key in self._built if key[0] not in models]:
            for _, mesh in self._built.pop(key).made:
                mesh.delete()
