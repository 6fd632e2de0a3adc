"""The bundled font, in which all of the game's own text is drawn."""

import unicodedata
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import ImageFont

from privet.core.files import asset_dir

if TYPE_CHECKING:
    import uharfbuzz as hb

_LAST_LATIN = "ň"  # the font has every letter up to this one
_SIGNS = "…×·–’“”‹›←↑→↓↺↻★✓"  # and these, which the game's own text uses


def path(bold: bool) -> Path:
    return asset_dir("assets") / "fonts" / f"Inter-{'Bold' if bold else 'Regular'}.ttf"


@lru_cache(maxsize=16)  # each size maps the whole file again
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is the one that every build of Pillow has, so text is as wide everywhere.
    return ImageFont.truetype(str(path(bold)), max(1, size), layout_engine=ImageFont.Layout.BASIC)


@cache
def harfbuzz_font(bold: bool) -> "hb.Font":
    import uharfbuzz as hb  # imported late: it is slow, and Latin text does not need it

    return hb.Font(hb.Face(path(bold).read_bytes()))


def covers(text: str) -> bool:
    """Whether the bundled font can draw this text with no shaping and no other font."""
    return text.isascii() or all(map(_has, text))


@lru_cache(maxsize=4096)
def _has(letter: str) -> bool:
    if letter.isascii() or letter in _SIGNS or (letter.isalpha() and letter <= _LAST_LATIN):
        return True
    needs_shaping = unicodedata.category(letter) in ("Cf", "Cs", "Me") or "\ufe00" <= letter <= "\ufe0f"
    return not needs_shaping and bool(harfbuzz_font(False).get_nominal_glyph(ord(letter)))


def stops(characters: list[str], size: int, bold: bool) -> list[float]:
    """The x at which each character begins, followed by the x at which the last one ends."""
    return [font(size, bold).getlength(part) for part in accumulate(characters, initial="")]
