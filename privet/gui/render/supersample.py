"""Supersampling: a scene is drawn large and then shrunk, which smooths both digits and edges."""

import math
import time
from collections.abc import Iterator
from itertools import chain

import numpy as np
from pyglet import gl

from privet.gui.render import gpu
from privet.gui.render.draw2d import Drawer2D
from privet.gui.scene.model import Pace, Part, Scene
from privet.gui.toolkit.geometry import Rect

_GRID = 4  # patches align to this many pixels, so that they sample like the whole picture
_CORNERS = np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])


def changed_parts(before: Scene, after: Scene) -> list[Part]:
    """The parts that are in only one of the two scenes."""
    pairs = zip(before.models, after.models, strict=False)
    return [part for old, new in pairs if old is not new for part in set(old.parts) ^ set(new.parts)]


def changed(before: Scene, after: Scene) -> Rect | None:
    """The rectangle, in layout units, outside which two scenes look the same."""
    if (before.window, before.camera, len(before.models)) != (after.window, after.camera, len(after.models)):
        return after.window
    if not (parts := changed_parts(before, after)):
        return None
    centres, sizes, axes = map(np.array, zip(*((p.centre, p.size, p.axes) for p in parts), strict=True))
    points = np.array(after.camera.project(_CORNERS * sizes[:, None] @ axes + centres[:, None]))
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    return Rect(left, top, right - left, bottom - top)


class SmoothPicture:
    """One scene's smooth picture. Only the patch that has changed is drawn again, so hovering is quick."""

    def __init__(self, pixels: Rect, scale: float, factor: float, drawer2d: Drawer2D) -> None:
        self.made_for, self._drawer2d = (pixels, scale, factor), drawer2d
        self.canvas = gpu.Canvas(int(pixels.w), int(pixels.h))
        self.scene: Scene | None = None  # what it shows, or will when the draw calls are done
        self.repainted: list[Rect] = []  # the latest patches, in the window's pixels
        self._shown: Scene | None = None
        self._draw_calls: Iterator[None] | None = None
        self._large: gpu.Canvas | None = None  # takes eight times the memory, so it is freed at rest

    @property
    def finished(self) -> bool:
        return self._draw_calls is None

    @property
    def _resting(self) -> bool:
        return self.scene is not None and self.scene.pace is Pace.STILL

    def begin(self, scene: Scene, draw_calls: Iterator[None]) -> None:
        if not self.finished:
            self.abandon()
        stale = changed(self._shown, scene) if self._shown else scene.window
        patch = self._patch(stale) if stale else None
        self.scene, self._draw_calls = scene, self._painting(patch, draw_calls) if patch else None
        if self.finished:
            self._done()

    def show(self, size: tuple[int, int], upside_down: bool = False) -> None:
        """Draw the picture in its place on the bound target, whose size is `size`."""
        self._drawer2d.draw_picture(
            self.canvas.texture, self.made_for[0], self.canvas.size, size, upside_down
        )

    def abandon(self) -> None:
        self.scene, self._draw_calls = self._shown, None
        self._drop_large()

    def delete(self) -> None:
        self._drop_large()
        self.canvas.delete()

    def paint(self, seconds: float = math.inf) -> None:
        """Continue drawing for about this many seconds."""
        deadline = time.perf_counter() + seconds
        for _ in self._draw_calls or ():
            if seconds < math.inf:
                gl.glFinish()  # otherwise Mesa would put the work off, and the clock would not see it
            if time.perf_counter() > deadline:
                return
        if self._draw_calls:
            self._empty_queue()
        self._done()

    def _empty_queue(self) -> None:
        """Wait for the driver, so that the large canvas can be freed.

        Mesa's queue has several slots, and each holds its textures until it is used again. Only the first
        is sure to be, so all work on the large canvas must start with an empty queue.
        """
        if self._resting:
            gl.glFinish()

    def _done(self) -> None:
        self._shown, self._draw_calls = self.scene, None
        if self._resting:
            self._drop_large()

    def _drop_large(self) -> None:
        if self._large:
            self._large.delete()
        self._large = None

    def _patch(self, stale: Rect) -> gpu.Pixels | None:
        pixels, scale, _ = self.made_for
        x, y, w, h = Rect(*(each * scale for each in stale)).inset(-3).within(pixels)
        x, y = x - pixels.x, pixels.bottom - y - h
        left, foot = (_GRID * math.floor(each / _GRID) for each in (x, y))
        wide, high = (_GRID * math.ceil(each / _GRID) for each in (x + w - left, y + h - foot))
        return (left, foot, wide, high) if w > 0 and h > 0 else None

    def _painting(self, patch: gpu.Pixels, draw_calls: Iterator[None]) -> Iterator[None]:
        factor, (across, up) = self.made_for[2], self.canvas.size
        x, y, w, h = (int(each * factor) for each in patch)
        if not (self._large and self._large.size == (w, h)):
            self._drop_large()
            self._large = gpu.Canvas(w, h)
            yield  # without a GPU, allocating colour and depth each takes as long as a frame
            self._large.add_depth()
            yield
        self._empty_queue()
        large, whole = self._large, (-x, -y, int(across * factor), int(up * factor))
        large.use(whole)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        for _ in chain([None], draw_calls):
            yield
            large.use(whole)  # a frame may have been drawn meanwhile
        self._empty_queue()
        self.canvas.use((0, 0, across, up))
        left, foot, wide, high = patch
        gl.glDisable(gl.GL_BLEND)
        place = Rect(left, up - foot - high, wide, high)
        self._drawer2d.draw_picture(large.texture, place, (w, h), (across, up))
        self.repainted.append(place.moved(*self.made_for[0][:2]))
        gl.glEnable(gl.GL_BLEND)
        self._shown = self.scene
        if self._resting:
            yield
            self._drop_large()
            # Mesa frees it only at the next draw with another texture. That is slow, so do it now.
            self.canvas.use((0, 0, across, up))
            self._drawer2d.draw_nothing()
