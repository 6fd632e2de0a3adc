"""Thin wrappers around the few OpenGL objects that we use."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException, ShaderProgram

from privet.core.files import asset_dir
from privet.gui.render.errors import ShaderError

Pixels = tuple[int, int, int, int]  # x, y, width and height, from the lower left


def program(vertex: str, fragment: str = "") -> ShaderProgram:
    def source(name: str) -> str:
        return (asset_dir("shaders") / name).read_text(encoding="utf-8")

    first, second = f"{vertex}.vert", f"{fragment or vertex}.frag"
    try:
        return ShaderProgram(Shader(source(first), "vertex"), Shader(source(second), "fragment"))
    except ShaderException as error:  # a BaseException, which `except Exception` would miss
        raise ShaderError(f"{first}, {second}", str(error)) from error


class Texture:
    def __init__(self, width: int, height: int, window_format: bool = False) -> None:
        self.id = gl.GLuint()
        gl.glGenTextures(1, self.id)
        self.bind()
        # With the window's channel order, a copy to the window needs no conversion and is 10 times faster.
        kept, given = (gl.GL_RGBA, gl.GL_BGRA) if window_format else (gl.GL_RGBA8, gl.GL_RGBA)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, kept, width, height, 0, given, gl.GL_UNSIGNED_BYTE, None)
        for wrap in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, wrap, gl.GL_CLAMP_TO_EDGE)
        self.bind(gl.GL_LINEAR)

    def bind(self, shrinking: int | None = None) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        if shrinking:
            gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, shrinking)

    def paste(self, picture: Image.Image, x: int = 0, y: int = 0) -> None:
        self.bind()
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x, y, *picture.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, picture.tobytes()
        )

    def paste_with_mipmaps(self, picture: Image.Image, levels: int) -> None:
        """Pillow makes the mipmaps, because a software driver would have to compile a shader for it."""
        self.bind()
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, levels)
        for level in range(levels + 1):
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D,
                level,
                gl.GL_RGBA8,
                *picture.size,
                0,
                gl.GL_RGBA,
                gl.GL_UNSIGNED_BYTE,
                picture.tobytes(),
            )
            picture = picture.reduce(2)

    def delete(self) -> None:
        gl.glDeleteTextures(1, self.id)


class Canvas:
    """An off-screen framebuffer with its texture."""

    def __init__(self, width: int, height: int, window_format: bool = False) -> None:
        self.size = width, height
        self.texture = Texture(width, height, window_format)
        self.id, self._depth = gl.GLuint(), gl.GLuint()
        gl.glGenFramebuffers(1, self.id)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture.id, 0
        )

    def add_depth(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        gl.glGenRenderbuffers(1, self._depth)
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, self._depth)
        gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, gl.GL_DEPTH_COMPONENT24, *self.size)
        gl.glFramebufferRenderbuffer(
            gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, gl.GL_RENDERBUFFER, self._depth
        )

    def use(self, viewport: Pixels) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        gl.glViewport(*viewport)

    def delete(self) -> None:
        gl.glDeleteFramebuffers(1, self.id)
        gl.glDeleteRenderbuffers(1, self._depth)
        self.texture.delete()


class Mesh:
    """Indexed triangles. Each row is a vertex, and `widths` gives the size of each attribute in it."""

    def __init__(
        self, rows: NDArray[np.float32], triangles: NDArray[np.uint32], widths: Sequence[int]
    ) -> None:
        self.count = triangles.size
        self._array, self._buffers = gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(2, self._buffers)
        gl.glBindVertexArray(self._array)
        kinds = (gl.GL_ARRAY_BUFFER, gl.GL_ELEMENT_ARRAY_BUFFER)
        for kind, buffer, data in zip(kinds, self._buffers, (rows, triangles), strict=True):
            gl.glBindBuffer(kind, buffer)
            gl.glBufferData(kind, data.nbytes, np.ascontiguousarray(data).ctypes, gl.GL_STATIC_DRAW)
        for at, width in enumerate(widths):
            gl.glEnableVertexAttribArray(at)
            gl.glVertexAttribPointer(
                at, width, gl.GL_FLOAT, gl.GL_FALSE, 4 * sum(widths), 4 * sum(widths[:at])
            )

    def draw(self, start: int = 0, end: int | None = None) -> None:
        count = (self.count if end is None else end) - start
        if count:
            gl.glBindVertexArray(self._array)
            gl.glDrawElements(gl.GL_TRIANGLES, count, gl.GL_UNSIGNED_INT, 4 * start)

    def delete(self) -> None:
        gl.glDeleteVertexArrays(1, self._array)
        gl.glDeleteBuffers(2, self._buffers)


@contextmanager
def clipped_to(area: Sequence[float]) -> Iterator[None]:
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glScissor(*map(int, area))
    yield
    gl.glDisable(gl.GL_SCISSOR_TEST)


def read_pixels(width: int, height: int) -> Image.Image:
    data = ctypes.create_string_buffer(width * height * 4)
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data)
    return Image.frombytes("RGB", (width, height), data.raw, "raw", "RGBX", 0, -1)


def in_software() -> bool:
    name = ctypes.string_at(gl.glGetString(gl.GL_RENDERER)).lower()
    return any(
        word in name for word in (b"llvmpipe", b"softpipe", b"software", b"swiftshader", b"basic render")
    )


def objects_alive() -> int:
    """Count the textures, buffers and other OpenGL objects, to test that none leak."""
    kinds = (gl.glIsTexture, gl.glIsBuffer, gl.glIsVertexArray, gl.glIsFramebuffer, gl.glIsRenderbuffer)
    fresh = gl.GLuint()
    gl.glGenBuffers(1, fresh)  # a driver that never reuses names has given out none above this
    gl.glDeleteBuffers(1, fresh)
    return sum(bool(is_one(name)) for is_one in kinds for name in range(1, fresh.value + 2000))
