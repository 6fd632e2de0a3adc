"""Scenes at their best: drawn large and shrunk, which smooths digits as well as edges."""

import math
import time
from collections.abc import Iterator

import numpy as np
from pyglet import gl

from privet.render import gpu
from privet.ui.geometry import Rect
from privet.ui.scene import Scene

_CORNERS = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])


def changed(before: Scene, after: Scene) -> Rect | None:
    """All that may look different, in layout units."""
    if (before.window, before.camera, len(before.models)) != (after.window, after.camera, len(after.models)):
        return after.window
    pairs = zip(before.models, after.models, strict=True)
    parts = [part for old, new in pairs if old is not new for part in set(old.parts) ^ set(new.parts)]
    if not parts:
        return None
    centres, sizes, axes = map(np.array, zip(*((p.centre, p.size, p.axes) for p in parts), strict=True))
    points = np.array(after.camera.project(_CORNERS * sizes[:, None] @ axes + centres[:, None]))
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    return Rect(left, top, right - left, bottom - top)


class Still:
    """One scene's large picture. Only what has changed is drawn again, so that hovering stays quick."""

    def __init__(self, pixels: Rect, scale: float, factor: float) -> None:
        self.made_for = pixels, scale, factor
        self.canvas = gpu.Canvas(int(pixels.w * factor), int(pixels.h * factor), depth=True)
        self.scene: Scene | None = None  # what it shows, or will when the strokes are done
        self._strokes: Iterator[None] | None = None
        self._scissors = [0, 0, 0, 0]

    @property
    def finished(self) -> bool:
        return self._strokes is None

    def begin(self, scene: Scene, strokes: Iterator[None]) -> None:
        stale = changed(self.scene, scene) if self.scene and self.finished else scene.window
        self.scene, self._strokes = scene, None
        if stale:
            pixels, scale, factor = self.made_for
            x, y, w, h = Rect(*(each * scale for each in stale)).inset(-3).within(pixels)
            self._scissors = [
                math.ceil(each * factor) for each in (x - pixels.x, pixels.bottom - y - h, w, h)
            ]
            self._strokes = _cleared(strokes)

    def abandon(self) -> None:
        if not self.finished:
            self.scene = self._strokes = None

    def paint(self, seconds: float = math.inf) -> None:
        """Go on with the strokes for about so long."""
        if self._strokes is None:
            return
        deadline = time.perf_counter() + seconds
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.canvas.id)
        gl.glViewport(0, 0, *self.canvas.size)
        gl.glScissor(*self._scissors)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for _ in self._strokes:
            if seconds < math.inf:
                gl.glFinish()  # or the work would only be queued, and fall on some later frame
                if time.perf_counter() > deadline:
                    break
        else:
            self._strokes = None
        gl.glDisable(gl.GL_SCISSOR_TEST)


def _cleared(strokes: Iterator[None]) -> Iterator[None]:
    gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
    yield
    yield from strokes
