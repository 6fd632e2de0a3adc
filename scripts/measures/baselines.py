"""Plain ways to draw a full stack, for the benchmark to measure the game against."""

import math

import numpy as np
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyrr import matrix44

from privet.games.cubes.gui.scene.model import centre
from privet.games.cubes.rules import stack
from privet.gui.render import gpu
from privet.gui.scene.model import FACE_AXES

_VERTEX = """#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place;
uniform mat4 camera;
uniform vec3 offset;
out vec2 on_texture;
void main() { on_texture = place; gl_Position = camera * vec4(position + offset, 1.0); }
"""
_FRAGMENT = """#version 330 core
uniform sampler2D faces;
in vec2 on_texture;
out vec4 colour;
void main() { colour = texture(faces, on_texture); }
"""


def _squares(faces: list[tuple[tuple[float, float, float], int]]) -> gpu.Mesh:
    rows = [
        (
            *(np.array(at) + np.array([u - 0.5, v - 0.5, 0.5]) @ FACE_AXES[direction]),
            (u + number % 8) / 8,
            (v + direction) / 8,
        )
        for number, (at, direction) in enumerate(faces)
        for v in (0, 1)
        for u in (0, 1)
    ]
    triangles = np.array([0, 1, 3, 0, 3, 2]) + 4 * np.arange(len(faces))[:, None]
    return gpu.Mesh(np.array(rows, np.float32), triangles.astype(np.uint32), (3, 2))


class Baselines:
    """Flat textured cubes on a bare ground, as large as the game draws them, with no light and no panels."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))
        self._texture = gpu.Texture(1024, 1024)
        self._texture.paste(Image.effect_noise((1024, 1024), 60).convert("RGBA"))
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
        self._cube = _squares([((0, 0, 0), direction) for direction in range(6)])
        cells = stack.cells(stack.FULL)
        self._centres = [centre(cell) for cell in cells]
        self._showing = _squares(
            [(centre(cell), side) for cell in cells for side in stack.showing(stack.FULL, cell)]
        )

    def _begin(self, yaw: float) -> None:
        gl.glViewport(0, 0, *self._size)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_BLEND)
        eye = [-26.5 * math.sin(math.radians(yaw)), -26.5 * math.cos(math.radians(yaw)), 19.0]
        view = matrix44.create_look_at(np.array(eye), np.array([0.0, 0.0, 3.0]), np.array([0.0, 0.0, 1.0]))
        lens = matrix44.create_perspective_projection(24.0, self._size[0] / self._size[1], 5.0, 80.0)
        self._program.use()
        self._program["camera"] = (view @ lens).ravel().tolist()
        self._program["offset"] = 0, 0, 0
        self._texture.bind(gl.GL_LINEAR_MIPMAP_LINEAR)

    def one_call_a_cube(self, yaw: float) -> None:
        self._begin(yaw)
        for at in self._centres:
            self._program["offset"] = at
            self._cube.draw()
        gl.glDisable(gl.GL_DEPTH_TEST)

    def showing_faces(self, yaw: float) -> None:
        self._begin(yaw)
        self._showing.draw()
        gl.glDisable(gl.GL_DEPTH_TEST)
