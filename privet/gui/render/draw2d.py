"""Drawing in 2D. A list of boxes, text and sprites becomes one mesh."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageOps
from pyglet.graphics.shader import ShaderProgram

from privet.gui.render import gpu
from privet.gui.render.paint_sprites import paint_sprite
from privet.gui.render.paint_text import TextPicture
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import Box, DrawSprite, Mark, Text

_ROW = (4, 4, 4, 4, 4)  # rectangle, clip, colour, place in the atlas, then radius, outline, blur and angle
_QUAD = np.array([0, 1, 2, 2, 1, 3], np.uint32)
_LARGE_SCALE = 1.25  # above this scale, the smallest atlas would fill up too often
_ROW_STEP = 8  # row heights are multiples of this, so that pictures of similar height share a row
_CAP_MIDDLE = 0.364  # the height of the middle of a capital letter, as a share of the font size


def changed_area(before: Sequence[Mark], after: Sequence[Mark], scale: float) -> Rect | None:
    """The pixels outside which two lists of marks look the same. None if shared marks have changed order."""
    changed = set(before) ^ set(after)
    if [mark for mark in before if mark not in changed] != [mark for mark in after if mark not in changed]:
        return None
    rects = [mark.rect.inset(-_overhang(mark, scale)) for mark in changed]
    corners = [(round(x * scale), round(y * scale)) for r in rects for x, y in (r[:2], (r.right, r.bottom))]
    return Rect.bounding(corners).inset(-2) if corners else None


def _overhang(mark: Mark, scale: float) -> float:
    """How far a mark may reach beyond its rectangle, in layout units."""
    if isinstance(mark, Box):
        return mark.blur + (max(mark.rect.w, mark.rect.h) / 2 if mark.angle else 0)
    return mark.size / scale if isinstance(mark, Text) else 0


class AtlasFull(Exception):
    pass


class TextAtlas:
    """Painted text and sprites, packed in rows on one texture."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.texture = gpu.Texture(side, side)
        self.clear()

    def clear(self) -> None:
        self._places: dict[object, Rect] = {}
        self._rows: dict[int, tuple[int, int]] = {}  # by height, where the next picture goes
        self._bottom = 0

    def place(self, mark: Text | DrawSprite) -> Rect:
        key = TextPicture.of(mark) if isinstance(mark, Text) else (mark.sprite, mark.size)
        if key not in self._places:
            self._places[key] = self._add(key.paint() if isinstance(key, TextPicture) else paint_sprite(*key))
        return self._places[key]

    def _add(self, picture: Image.Image) -> Rect:
        padded = ImageOps.expand(picture, 1)
        height = -(-padded.height // _ROW_STEP) * _ROW_STEP
        x, y = self._rows.get(height, (self.side, 0))
        if x + padded.width > self.side:
            x, y = 0, self._bottom
            self._bottom += height
        if self._bottom > self.side or padded.width > self.side:
            raise AtlasFull
        self._rows[height] = x + padded.width, y
        self.texture.paste(padded, x, y)
        return Rect(x + 1, y + 1, *picture.size)


class Drawer2D:
    def __init__(self) -> None:
        self._marks, self._picture = gpu.program("flat"), gpu.program("flat", "picture")
        self._atlas = TextAtlas(1024)
        self._meshes: dict[int, tuple[Sequence[Mark], gpu.Mesh]] = {}
        self._age = 0  # frames since the atlas was empty

    def draw(
        self, marks: Sequence[Mark], size: tuple[int, int], scale: float, upside_down: bool = False
    ) -> None:
        if marks:
            self.prepare(marks, scale)
            _use(self._marks, self._atlas.texture, size, upside_down)
            self._meshes[id(marks)][1].draw()

    def prepare(self, marks: Sequence[Mark], scale: float) -> None:
        if marks and id(marks) not in self._meshes:
            mesh = self._build(marks, scale)
            self._meshes[id(marks)] = marks, mesh

    def draw_picture(
        self,
        texture: gpu.Texture,
        where: Rect,
        source: tuple[int, int],
        size: tuple[int, int],
        upside_down: bool = False,
    ) -> None:
        """Draw a whole texture of size `source` on a target of size `size`. All are in pixels."""
        width, height = source
        mesh = _mesh([(*where, *where, 1, 1, 1, 1, 0, height, width, -height, 0, 0, 0, 0)])
        _use(self._picture, texture, size, upside_down)
        mesh.draw()
        mesh.delete()

    def draw_nothing(self) -> None:
        self.draw_picture(self._atlas.texture, Rect(-2, -2, 1, 1), (1, 1), (1, 1))

    def end_frame(self, drawn: Sequence[object]) -> None:
        self._age += 1
        self._keep_only(drawn)

    def _keep_only(self, lists: Sequence[object]) -> None:
        for key in self._meshes.keys() - set(map(id, lists)):
            self._meshes.pop(key)[1].delete()

    def _build(self, marks: Sequence[Mark], scale: float) -> gpu.Mesh:
        seen = [
            mark
            for mark in marks
            if mark.clip.y - 40 < mark.rect.bottom and mark.rect.y < mark.clip.bottom + 40
        ]
        emptied = False
        while True:
            try:
                return _mesh([self._row(mark, scale) for mark in seen])
            except AtlasFull:
                self._keep_only([])
                # Usually the atlas is full of old text, so emptying it is enough.
                if emptied or ((self._age < 2 or scale > _LARGE_SCALE) and self._atlas.side < 2048):
                    self._atlas.texture.delete()
                    self._atlas = TextAtlas(self._atlas.side * 2)
                self._atlas.clear()
                emptied, self._age = True, 0

    def _row(self, mark: Mark, scale: float) -> tuple[float, ...]:
        """The vertex attributes of a mark. Unrotated marks snap to whole pixels, to stay sharp."""
        x, y, w, h = (each * scale for each in mark.rect)
        clip = [round(each * scale) for each in mark.clip]
        if isinstance(mark, Box):
            if not mark.angle:
                x, y, w, h = round(x), round(y), round(x + w) - round(x), round(y + h) - round(y)
            outline = mark.outline and max(1, round(mark.outline * scale))
            form = min(mark.radius * scale, w / 2, h / 2), outline, mark.blur * scale, mark.angle
            return x, y, w, h, *clip, *mark.fill, 0, 0, 0, 0, *form
        place = self._atlas.place(mark)
        if isinstance(mark, DrawSprite):
            return round(x), round(y), round(w), round(h), *clip, 1, 1, 1, mark.opacity, *place, 0, 0, 0, 0
        words = TextPicture.of(mark)
        left, top = round(x) - words.origin[0], round(y + h / 2 + mark.size * _CAP_MIDDLE) - words.origin[1]
        return left, top, place.w, place.h, *clip, *words.tint(mark.colour), *place, 0, 0, 0, 0


def _use(program: ShaderProgram, texture: gpu.Texture, size: tuple[int, int], upside_down: bool) -> None:
    program.use()
    program["downwards"] = 1.0 if upside_down else -1.0
    program["screen"] = size
    texture.bind()


def _mesh(rows: list[tuple[float, ...]]) -> gpu.Mesh:
    corners = np.array(rows, np.float32).reshape(-1, sum(_ROW)).repeat(4, axis=0)
    return gpu.Mesh(corners, _QUAD + 4 * np.arange(len(rows), dtype=np.uint32)[:, None], _ROW)
