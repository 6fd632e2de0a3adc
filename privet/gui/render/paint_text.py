"""Painting a line of text, with premultiplied alpha."""

import math
from typing import NamedTuple

from PIL import Image, ImageDraw

from privet.gui.render.paint_sprites import RAW
from privet.gui.toolkit.layout_frame import Text
from privet.gui.toolkit.text import bundled_font
from privet.gui.toolkit.theme import WHITE, Colour

_MARGIN = 2  # pixels, for letters that overhang
_BASELINE, _HEIGHT = 1.15, 1.5  # from the top of the picture, in font sizes


class TextPicture(NamedTuple):
    """Everything that the picture of a line depends on, so that it can be a cache key."""

    text: str
    size: int
    bold: bool
    ink: Colour | None  # None paints it white, to be tinted when drawn. Emoji cannot be tinted.

    @classmethod
    def of(cls, mark: Text) -> "TextPicture":
        return cls(
            mark.text, mark.size, mark.bold, None if bundled_font.covers(mark.text) else (*mark.colour[:3], 1)
        )

    def tint(self, colour: Colour) -> Colour:
        return (*WHITE[:3], colour[3]) if self.ink else colour

    @property
    def _extra_margin(self) -> int:
        """Extra margin, since other scripts reach further above and below the line."""
        return self.size // 2 if self.ink else 0

    @property
    def origin(self) -> tuple[int, int]:
        """Where in the picture the baseline starts."""
        return _MARGIN + self._extra_margin, round(self.size * _BASELINE) + self._extra_margin

    def _blank(self, width: float) -> Image.Image:
        height = math.ceil(self.size * _HEIGHT) + 2 * self._extra_margin
        return Image.new("L", (math.ceil(width) + 2 * self.origin[0], height))

    def paint(self) -> Image.Image:
        face = bundled_font.font(self.size, self.bold)
        if not self.ink:
            mask = self._blank(face.getlength(self.text))
            ImageDraw.Draw(mask).text(self.origin, self.text, 255, face, anchor="ls")
            return Image.merge(RAW, (mask,) * 4)
        from privet.gui.render.glyphs import paint_line
        from privet.gui.toolkit.text.shaping import line

        shaped = line(self.text, self.size, self.bold)
        picture = paint_line(shaped, face, self._blank(shaped.width), self.origin, self.ink)
        return Image.merge(RAW, picture.convert("RGBa").split())
