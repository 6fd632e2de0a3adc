"""Two plain pyglet programs to measure the game against. Both follow a drag, in pyglet's default loop."""

import math
from itertools import product
from typing import Any

import numpy as np
import pyglet
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.math import Mat4, Vec3

_VERTEX = """#version 330 core
in vec3 position;
in vec2 uv;
uniform mat4 camera;
out vec2 texel;
void main() { texel = uv; gl_Position = camera * vec4(position, 1.0); }
"""
_FRAGMENT = """#version 330 core
uniform sampler2D faces;
in vec2 texel;
out vec4 colour;
void main() { colour = texture(faces, texel); }
"""
_CORNERS = (0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)  # of a square's two triangles


def bare(window: Any) -> None:
    """One square that moves with the pointer."""
    square = pyglet.shapes.Rectangle(0, window.height / 2, 100, 100)

    def on_mouse_drag(x: int, *_: int) -> None:
        square.x = x

    def on_draw() -> None:
        window.clear()
        square.draw()

    window.push_handlers(on_mouse_drag, on_draw)
    pyglet.app.run()


def faces(window: Any) -> None:
    """The 180 faces that a full stack shows, textured, in one call, with no light and no table."""
    positions, uvs = list[float](), list[float]()
    for (axis, side), column, row in product([(0, -3), (0, 3), (1, -3), (1, 3), (2, 3)], range(6), range(6)):
        for u, v in _CORNERS:
            positions += np.insert([column + u - 3, row + v - 3], axis, side).tolist()
            uvs += (column + u) / 8, (row + v) / 8
    program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))
    mesh = program.vertex_list(len(uvs) // 2, gl.GL_TRIANGLES, position=("f", positions), uv=("f", uvs))
    noise = Image.effect_noise((1024, 1024), 60).convert("RGBA")
    texture = pyglet.image.ImageData(*noise.size, "RGBA", noise.tobytes()).get_texture()
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture.id)
    gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
    gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR)
    gl.glEnable(gl.GL_DEPTH_TEST)
    lens = Mat4.perspective_projection(window.width / window.height, 5, 80, fov=24)

    def on_mouse_drag(x: int, *_: int) -> None:
        yaw = math.radians(0.4 * x)
        eye = Vec3(-26.5 * math.sin(yaw), -26.5 * math.cos(yaw), 16)
        program["camera"] = lens @ Mat4.look_at(eye, Vec3(0, 0, 0), Vec3(0, 0, 1))

    def on_draw() -> None:
        window.clear()
        program.use()
        mesh.draw(gl.GL_TRIANGLES)

    window.push_handlers(on_mouse_drag, on_draw)
    pyglet.app.run()
