"""Scenes at their best: drawn large and shrunk, which smooths digits as well as edges."""

import math
from collections.abc import Callable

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
        self._shows: Scene | None = None

    def update(self, scene: Scene, draw: Callable[[gpu.Pixels], None]) -> None:
        """`draw` fills the viewport that it is given."""
        stale = changed(self._shows, scene) if self._shows else scene.window
        self._shows = scene
        if stale:
            pixels, scale, factor = self.made_for
            x, y, w, h = Rect(*(each * scale for each in stale)).inset(-3).within(pixels)
            gl.glScissor(*(math.ceil(each * factor) for each in (x - pixels.x, pixels.bottom - y - h, w, h)))
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.canvas.id)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            draw((0, 0, *self.canvas.size))
            gl.glDisable(gl.GL_SCISSOR_TEST)
