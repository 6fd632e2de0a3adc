"""The bundled font, which sets all of the game's own words."""

import unicodedata
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from PIL import ImageFont

from privet.core.files import asset_dir

_NO_LETTER = "\U0010ffff"


def path(bold: bool) -> Path:
    return asset_dir("assets") / "fonts" / f"Inter-{'Bold' if bold else 'Regular'}.ttf"


@lru_cache(maxsize=16)  # each size maps the whole file again
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every build of Pillow has, so text is as wide everywhere.
    return ImageFont.truetype(str(path(bold)), max(1, size), layout_engine=ImageFont.Layout.BASIC)


def covers(text: str) -> bool:
    """Whether it can set this alone, one letter after another."""
    return text.isascii() or all(map(_has, text))


@lru_cache(maxsize=4096)
def _has(letter: str) -> bool:
    if letter.isascii():
        return True
    steers = unicodedata.category(letter) in ("Cf", "Cs", "Me") or "\ufe00" <= letter <= "\ufe0f"
    return not steers and _look(letter) != _look(_NO_LETTER)


@lru_cache(maxsize=2)
def _look(letter: str) -> tuple[float, bytes]:
    """Pillow has no way to ask for a letter, except to draw it."""
    face = font(16, False)
    return face.getlength(letter), bytes(face.getmask(letter))


def stops(characters: list[str], size: int, bold: bool) -> list[float]:
    """How far along a line each of its characters begins, and the last one ends."""
    return [font(size, bold).getlength(part) for part in accumulate(characters, initial="")]
