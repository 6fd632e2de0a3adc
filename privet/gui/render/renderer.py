"""Draws a frame: the cached background, and then each layer in order."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from PIL import Image
from pyglet import gl

from privet.gui.render import gpu
from privet.gui.render.draw2d import Drawer2D, changed_area
from privet.gui.render.draw3d import ALL, Drawer3D
from privet.gui.render.supersample import SmoothPicture, changed, changed_parts
from privet.gui.scene.camera import Floats
from privet.gui.scene.model import Backdrop, Frame, Layer, Pace, Scene
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import Mark

_SMOOTHING = 0.004  # seconds spent on the smooth picture between two checks for input
_HURRIED_CELL = 64  # the size of a sprite in the first frame, in pixels
_BATCH = 400  # triangles drawn between two checks of the clock
_FEW_PARTS = 64  # if no more have changed, the smooth picture is mended at once, even without a GPU


def _pixels(scene: Scene, frame: Frame) -> Rect:
    return Rect(*(round(each * frame.scale) for each in scene.window)).within(Rect(0, 0, *frame.size))


def _to_clip(pixels: Rect, scale: float) -> Floats:
    """The matrix from layout units to clip space, for a viewport that shows these pixels."""
    matrix = np.diag([2 * scale / pixels.w, -2 * scale / pixels.h, 1, 1])
    matrix[3, :2] = -1 - 2 * pixels.x / pixels.w, 1 + 2 * pixels.y / pixels.h
    return matrix


class Renderer:
    def __init__(self) -> None:
        self.software = gpu.in_software()
        self.hurried = False  # draw every scene in the quickest way, whatever its pace
        self.unfinished = False  # the last frame showed a rough picture, and a smooth one is on its way
        self._deadline = 0.0
        self._rough: dict[int, bool] = {}  # scenes last drawn straight on the window, and if with fine shapes
        self._drawer2d, self._drawer3d = Drawer2D(), Drawer3D()
        self._felt = gpu.program("felt")
        self._whole = gpu.Mesh(
            np.array([[-1, -1], [3, -1], [-1, 3]], np.float32), np.arange(3, dtype=np.uint32), [2]
        )
        self._canvases: dict[str, gpu.Canvas] = {}
        self._contents: dict[str, object] = {}  # what the table was last drawn from
        self._pictures: dict[int, SmoothPicture] = {}  # by the scene's place among those of a frame
        self._backdrop_pictures: dict[int, SmoothPicture] = {}  # likewise, for the scenes of a backdrop
        self._back: list[Mark] = []  # the marks in the background, whose mesh is kept
        self._merged: SmoothPicture | None = None  # the picture in the background

    def draw(self, frame: Frame, target: int = 0) -> None:
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glViewport(0, 0, *frame.size)
        table, redrawn = self._table(frame)
        scenes = [layer for layer in frame.layers if isinstance(layer, Scene)]
        self.unfinished, self._deadline = False, time.perf_counter() + _SMOOTHING
        pictures = [self._update(scene, number, frame, target) for number, scene in enumerate(scenes)]
        layers = [layer for layer in frame.layers if not isinstance(layer, Backdrop)]
        merged = pictures[0] if layers and isinstance(layers[0], Scene) else None
        self._copy(self._background(table, redrawn, frame, merged), target, flip=True)
        numbers = count()
        for layer in layers:
            if not isinstance(layer, Scene):
                self._drawer2d.draw(layer, frame.size, frame.scale)
            elif not (picture := pictures[number := next(numbers)]):
                self._draw_rough(layer, frame, fine=self._rough.get(number, False))
            elif picture is not merged:
                picture.show(frame.size)
        self._drawer2d.end_frame([self._back, *layers])
        for number in self._pictures.keys() - range(len(scenes)):
            self._pictures.pop(number).delete()
        self._rough = {number: fine for number, fine in self._rough.items() if number < len(scenes)}
        scenes += [
            picture.scene for picture in self._pictures.values() if picture.scene and not picture.finished
        ]
        self._drawer3d.keep_only({model for scene in scenes for model in scene.models})

    @property
    def smoothing(self) -> bool:
        return not all(picture.finished for picture in self._pictures.values())

    def smooth(self) -> None:
        """Work briefly on an unfinished smooth picture, off screen."""
        for picture in [picture for picture in self._pictures.values() if not picture.finished][:1]:
            picture.paint(_SMOOTHING)

    def picture(self, frame: Frame) -> Image.Image:
        canvas = gpu.Canvas(*frame.size)
        canvas.add_depth()
        self.draw(frame, canvas.id.value)
        picture = gpu.read_pixels(*frame.size)
        canvas.delete()
        return picture

    def _canvas(self, name: str, size: tuple[int, int]) -> gpu.Canvas:
        if name in self._canvases and self._canvases[name].size != size:
            self._canvases.pop(name).delete()
        if name not in self._canvases:
            self._canvases[name] = gpu.Canvas(*size, window_format=True)
        return self._canvases[name]

    def _stale(self, name: str, *content: object) -> bool:
        stale, self._contents[name] = self._contents.get(name) != content, content
        return stale

    def _copy(self, source: gpu.Canvas, target: int, area: Rect | None = None, flip: bool = False) -> None:
        x, y, w, h = map(int, area or (0, 0, *source.size))
        low, high = (y + h, y) if flip else (y, y + h)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.id)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
        gl.glBlitFramebuffer(x, low, x + w, high, x, y, x + w, y + h, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)
        gl.glViewport(0, 0, *source.size)

    def _table(self, frame: Frame) -> tuple[gpu.Canvas, list[Rect]]:
        """The felt and the backdrop, with the areas that were drawn again.

        The canvas is upside down, like a window's pixels, so that Mesa copies it without a shader.
        """
        table = self._canvas("table", frame.size)
        backdrops = [layer for layer in frame.layers[:1] if isinstance(layer, Backdrop) and not self.hurried]
        if not self._stale("table", table, frame.felt, frame.scale, backdrops):
            return table, []
        layers = backdrops[0].layers if backdrops else ()
        pictures = self._update_backdrop(layers, frame)
        areas = [area for picture in pictures.values() for area in picture.repainted]
        layout = [layer.window if isinstance(layer, Scene) else layer for layer in layers]
        if self._stale("table's layout", table, frame.felt, frame.scale, layout):
            areas = [Rect(0, 0, *frame.size)]
        table.use((0, 0, *frame.size))
        for area in areas:
            with gpu.clipped_to(area):
                self._felt.use()
                self._felt["felt"] = frame.felt[:3]
                self._whole.draw()
                for number, layer in enumerate(layers):
                    if not isinstance(layer, Scene):
                        self._drawer2d.draw(layer, frame.size, frame.scale, upside_down=True)
                    elif number in pictures:
                        pictures[number].show(frame.size, upside_down=True)
        gl.glFlush()  # so that it is painted on another core, while this one builds the rest
        return table, areas

    def _update_backdrop(self, layers: Sequence[Layer], frame: Frame) -> dict[int, SmoothPicture]:
        """Each scene keeps its own picture, so that a change to one does not draw the others again."""
        pictures, scenes = self._backdrop_pictures, set()
        for number, layer in enumerate(layers):
            if isinstance(layer, Scene) and (pixels := _pixels(layer, frame)).w * pixels.h:
                scenes.add(number)
                picture = self._smooth_picture(pictures, number, pixels, frame)
                picture.begin(layer, self._draw_calls(layer, frame, fine=True))
                picture.paint()
        for number in pictures.keys() - scenes:
            pictures.pop(number).delete()
        return pictures

    def _background(
        self, table: gpu.Canvas, areas: list[Rect], frame: Frame, picture: SmoothPicture | None
    ) -> gpu.Canvas:
        """The table, `frame.back` and the first scene's smooth picture. Only what has changed is redrawn."""
        background, whole = self._canvas("background", frame.size), Rect(0, 0, *frame.size)
        if picture is not self._merged:
            areas = [*areas, *(each.made_for[0] for each in (self._merged, picture) if each)]
        elif picture:
            areas = [*areas, *picture.repainted]
        if frame.back != self._back:
            areas = [*areas, changed_area(self._back, frame.back, frame.scale) or whole]
            self._back = frame.back
        if sum(each.w * each.h for each in areas) > whole.w * whole.h:  # they overlap
            areas = [whole]
        for area in (each.within(whole) for each in areas):
            self._copy(table, background.id.value, area)
            with gpu.clipped_to(area):
                self._drawer2d.draw(self._back, frame.size, frame.scale, upside_down=True)
                if picture:
                    picture.show(frame.size, upside_down=True)
        self._merged = picture
        for each in (*self._pictures.values(), *self._backdrop_pictures.values()):
            each.repainted.clear()
        return background

    def _draw_calls(self, scene: Scene, frame: Frame, fine: bool, batch: int = ALL) -> Iterator[None]:
        to_clip = _to_clip(_pixels(scene, frame), frame.scale)
        cell = _HURRIED_CELL if self.hurried else 256 if frame.scale > 1.4 else 128
        return self._drawer3d.draw_calls(scene, to_clip, cell, fine, batch)

    def _update(self, scene: Scene, number: int, frame: Frame, target: int) -> SmoothPicture | None:
        """Work on a scene's smooth picture. Return it, or None if the scene must be drawn roughly."""
        pixels = _pixels(scene, frame)
        if not pixels.w * pixels.h or self.hurried or (self.software and scene.pace is not Pace.STILL):
            self._rough[number] = scene.pace is not Pace.TURNING and not self.hurried
            if number in self._pictures:
                self._pictures[number].abandon()
            return None
        picture = self._smooth_picture(self._pictures, number, pixels, frame)
        if not self.software or target:
            self._rough.pop(number, None)
        elif number in self._rough or len(changed_parts(picture.scene or scene, scene)) > _FEW_PARTS:
            self._rough.setdefault(number, False)
            self._continue_smoothing(picture, number, scene, self._draw_calls(scene, frame, True, _BATCH))
        if number in self._rough:
            return None
        picture.begin(scene, self._draw_calls(scene, frame, fine=True))
        picture.paint()
        return picture

    def _draw_rough(self, scene: Scene, frame: Frame, fine: bool) -> None:
        x, y, w, h = map(int, _pixels(scene, frame))
        if w and h:
            gl.glViewport(x, frame.size[1] - y - h, w, h)
            gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
            deque(self._draw_calls(scene, frame, fine), 0)
            gl.glViewport(0, 0, *frame.size)

    def _continue_smoothing(
        self, picture: SmoothPicture, number: int, scene: Scene, draw_calls: Iterator[None]
    ) -> None:
        """The rough picture stays in sight while the smooth one is made, so that no input waits for it."""
        if picture.finished and picture.scene and not changed(picture.scene, scene):
            del self._rough[number]
            return
        if picture.finished or not picture.scene or picture.scene.camera != scene.camera:
            picture.begin(scene, draw_calls)  # and no more: this frame has had to lay everything out
        elif (left := self._deadline - time.perf_counter()) > 0 or not self.unfinished:
            picture.paint(left)
        self.unfinished = True

    def _smooth_picture(
        self, pictures: dict[int, SmoothPicture], number: int, pixels: Rect, frame: Frame
    ) -> SmoothPicture:
        factor = 2 if frame.size[0] * frame.size[1] < 3_000_000 else 1.5 if frame.scale < 3 else 1
        if number in pictures and pictures[number].made_for != (pixels, frame.scale, factor):
            pictures.pop(number).delete()
        if number not in pictures:
            pictures[number] = SmoothPicture(pixels, frame.scale, factor, self._drawer2d)
        return pictures[number]
