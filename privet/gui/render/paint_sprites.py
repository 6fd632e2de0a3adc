"""Painting sprites with Pillow, with premultiplied alpha."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from privet.gui.render.silhouettes import SILHOUETTES, Cut
from privet.gui.scene.surfaces import Floats, noise
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.text.bundled_font import font
from privet.gui.toolkit.theme import CLEAR, Colour

RAW = "CMYK"  # stands in for RGBA, in which Pillow would treat the alpha as not premultiplied


def _ring(corners: int, radii: tuple[float, ...] = (1,)) -> list[Point]:
    angles = (math.tau * at / corners for at in range(corners))
    return [
        (radii[at % len(radii)] * math.sin(a), -radii[at % len(radii)] * math.cos(a))
        for at, a in enumerate(angles)
    ]


def _rounded_square(radius: float) -> list[Point]:
    return [
        (x * radius + math.copysign(1 - radius, x), y * radius + math.copysign(1 - radius, y))
        for x, y in _CIRCLE
    ]


_CIRCLE = [(math.cos(math.tau * (at + 0.5) / 64), math.sin(math.tau * (at + 0.5) / 64)) for at in range(64)]
_ARM = [(-0.36, -1.0), (0.36, -1.0), (0.36, -0.36)]  # of the cross
_QUARTERS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_OUTLINES: dict[str, list[Point]] = {
    "tile": _rounded_square(0.36),
    "cube": _rounded_square(0.22),
    "square": _rounded_square(0.1),
    "circle": _CIRCLE,
    "triangle": [(0, -1), (1, 0.85), (-1, 0.85)],
    "star": [(x, y + 0.08) for x, y in _ring(10, (1.06, 0.47))],
    "diamond": _ring(4),
    "hexagon": _ring(6),
    "cross": [(a * x - b * y, a * y + b * x) for x, y in _QUARTERS for a, b in _ARM],
}
_SILHOUETTE, _ON_DISC = 0.92, 0.76  # scale factors, since some silhouettes overflow their square
_INLAY = 0.78  # the share of a cube's side that is coloured
_TEXT_SIZE = 72  # pixels; smaller digits are shrunk from this size
_SYMBOL_SIZES = {"circle": 0.19, "square": 0.175, "star": 0.27}  # so that all look equally heavy


def _outlines(name: str, share: float) -> list[list[Point]]:
    if name == "pill":
        return [[(x * (share - 0.38) + math.copysign(0.38, x), y * (share - 0.38)) for x, y in _CIRCLE]]
    return [[(x * share, y * share) for x, y in _OUTLINES[name]]]


@lru_cache(maxsize=96)
def _shape(name: str, size: int, share: float = 1) -> Image.Image:
    if name == "shadow":
        return _shape("tile", size, 0.66).filter(ImageFilter.GaussianBlur(size * 0.07))
    if name == "round shadow":
        return _shape("circle", size, 0.86).filter(ImageFilter.GaussianBlur(size * 0.028))
    half = size * 2  # paint four times larger and shrink, since Pillow does not smooth polygons
    mask = Image.new("L", (2 * half, 2 * half))
    drawn = SILHOUETTES.get(name)
    reach = half * share * _SILHOUETTE if drawn else half
    for layer in drawn or _outlines(name, share):
        outline, level = (layer.outline, 0) if isinstance(layer, Cut) else (layer, 255)
        ImageDraw.Draw(mask).polygon(
            [(half + x * reach - 0.5, half + y * reach - 0.5) for x, y in outline], level
        )
    return mask.reduce(4)


@lru_cache(maxsize=96)
def _text_mask(text: str, size: int, share: float, on_cube: bool) -> Image.Image:
    if (large := round(_TEXT_SIZE / share)) > size:  # loading each font size takes a millisecond
        return _text_mask(text, large, share, on_cube).resize((size, size), Image.Resampling.HAMMING)
    mask = Image.new("L", (size, size))
    draw = ImageDraw.Draw(mask)
    height, shift = size * share, 0.06 * on_cube  # the shift leaves room for the colour's symbol
    underlined = on_cube and text in ("6", "9")
    x, y = size * (0.5 + shift), size * (0.5 + shift / 3) + height * (0.29 if underlined else 0.364)
    draw.text((x, y), text, 255, font(max(1, round(height)), True), anchor="ms")
    if underlined:
        draw.rectangle((x - height * 0.27, y + height * 0.075, x + height * 0.27, y + height * 0.15), 255)
    return mask


def _paint(picture: Image.Image, colour: Colour, mask: Image.Image, at: tuple[int, int] = (0, 0)) -> None:
    if alpha := colour[3]:
        premultiplied = tuple(round(255 * alpha * part) for part in (*colour[:3], 1))
        picture.paste(premultiplied, (*at, at[0] + mask.width, at[1] + mask.height), mask)


def paint_sprite(sprite: Sprite, size: int) -> Image.Image:
    if sprite.painter:
        return Image.merge(RAW, sprite.painter(size).convert("RGBa").split())
    if sprite.body[3]:
        return _paint_cube_side(sprite, size)
    picture = Image.new(RAW, (size, size))
    share = 1.0
    if sprite.rim[3]:
        _paint(picture, sprite.rim, _shape(sprite.shape, size, share))
        share *= 1 - sprite.rim_size
        picture.paste(0, mask=_shape(sprite.shape, size, share))
    _paint(picture, sprite.ground, _shape(sprite.shape, size, share))
    if sprite.emblem:
        _paint(picture, sprite.ink, _shape(sprite.emblem, size, share * _ON_DISC))
    if sprite.symbol:
        small = max(2, round(size * _SYMBOL_SIZES.get(sprite.symbol, 0.235)))
        corner = round(size * (0.24 if sprite.rim[3] else 0.2) - small / 2)
        _paint(picture, sprite.ink, _shape(sprite.symbol, small), (corner, corner))
    if sprite.text:
        height = sprite.text_size * share * (0.85 if sprite.shape == "diamond" else 1)
        _paint(picture, sprite.ink, _text_mask(sprite.text, size, height, bool(sprite.symbol)))
    return picture


def _paint_cube_side(sprite: Sprite, size: int) -> Image.Image:
    """The sprite set into a cube's side. The rounded corners make even a flat square look like a cube."""
    picture = Image.new(RAW, (size, size))
    _paint(picture, sprite.body, _shape("cube", size, 0.985))
    margin = round(size * (1 - _INLAY) / 2)
    inlay = paint_sprite(sprite._replace(body=CLEAR), size - 2 * margin)
    picture.paste(
        ImageChops.multiply(inlay, _inlay_light(inlay.width)), (margin, margin), inlay.getchannel(3)
    )
    return picture


@lru_cache(maxsize=4)
def _inlay_light(size: int) -> Image.Image:
    """An inlay lies a little below the side, so the rim shades its edge, most of all at the top."""
    inside = Image.new("L", (size, size))
    inside.paste(_shape("tile", size, 0.96), (0, round(size * 0.025)))
    light = inside.filter(ImageFilter.GaussianBlur(size * 0.02)).point(lambda level: 185 + level * 70 // 255)
    return Image.merge(RAW, (light, light, light, Image.new("L", (size, size), 255)))


def paint_grain(width: int, height: int) -> Image.Image:
    """Dark lines, running from left to right, that turn a plain brown into wood."""

    def cloud(across: int, down: int) -> Floats:
        coarse = Image.fromarray(noise("grain", down, across))
        return np.asarray(coarse.resize((width, height), Image.Resampling.BICUBIC))

    rings = np.linspace(0, 30, height)[:, None] + 3.4 * cloud(3, 7) + 0.5 * cloud(7, 30)
    late_wood = np.sin(np.pi * (rings % 1) ** 2) ** 2  # each year's ring darkens slowly, and ends sharply
    dark = 0.15 * late_wood + 0.2 * cloud(2, 14) + 0.14 * cloud(10, 220) + 0.08 * cloud(70, 400)
    levels = np.clip(dark - 0.08, 0, 1)[..., None] * np.array([40, 16, 4, 255])
    return Image.frombytes(RAW, (width, height), levels.astype(np.uint8).tobytes())
