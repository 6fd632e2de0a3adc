"""Painting text that needs system fonts, such as other scripts and emoji."""

from io import BytesIO

import uharfbuzz as hb
from PIL import Image, ImageChops, ImageDraw, ImageFont

from privet.gui.toolkit.text.shaping import ShapedLine
from privet.gui.toolkit.theme import Colour

_UPWARDS = -1  # HarfBuzz stores rows from the bottom


def paint_line(
    line: ShapedLine, ours: ImageFont.FreeTypeFont, mask: Image.Image, origin: tuple[int, int], ink: Colour
) -> Image.Image:
    """Paint letters in `ink` and emoji in their own colours. `mask` is a blank image of the right size."""
    emoji, outlines = Image.new("RGBA", mask.size), hb.RasterDraw()
    outlines.extents = hb.RasterExtents(0, 0, *mask.size, 0)
    for run in line.runs:
        if not run.font:
            ImageDraw.Draw(mask).text((origin[0] + run.x, origin[1]), run.text, 255, ours, anchor="ls")
            continue
        scale = ours.size / run.font.face.upem
        for glyph in run.glyphs:
            x, y = origin[0] + run.x + glyph.x, origin[1] - glyph.y
            if found := _coloured(run.font, glyph.id, scale):
                picture, left, top = found
                emoji.alpha_composite(picture, (max(0, round(x + left)), max(0, round(y - top))))
            else:
                outlines.transform = scale, 0, 0, scale, x, mask.height - y
                outlines.draw_glyph(run.font, glyph.id)
    if drawn := outlines.render():
        mask = ImageChops.add(mask, _picture(drawn, "L", "L"))
    letters = Image.new("RGBA", mask.size, tuple(round(255 * part) for part in ink))
    letters.putalpha(mask)
    return Image.alpha_composite(letters, emoji)


def _picture(drawn: hb.RasterImage, mode: str, stored: str) -> Image.Image:
    extents = drawn.extents
    size = extents.width, extents.height
    return Image.frombytes(mode, size, drawn.buffer, "raw", stored, extents.stride, _UPWARDS)


def _coloured(font: hb.Font, glyph: int, scale: float) -> tuple[Image.Image, float, float] | None:
    """An emoji's picture and top left corner. Linux and macOS store bitmaps, and Windows stores layers."""
    face, box = font.face, font.get_glyph_extents(glyph)
    if not (box and box.width and box.height):
        return None
    if face.has_color_png and (png := font.get_glyph_color_png(glyph).data):
        size = max(1, round(box.width * scale)), max(1, round(-box.height * scale))
        picture = Image.open(BytesIO(png)).convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        return picture, box.x_bearing * scale, box.y_bearing * scale
    if face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph):
        layers = hb.RasterPaint()
        layers.transform = scale, 0, 0, scale, 0, 0
        layers.set_glyph_extents(box)
        layers.paint_glyph(font, glyph)
        if drawn := layers.render():
            extents = drawn.extents
            return _picture(drawn, "RGBA", "BGRa"), extents.x_origin, extents.y_origin + extents.height
    return None
