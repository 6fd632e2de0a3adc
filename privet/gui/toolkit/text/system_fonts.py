"""Finding one of the system's fonts for a character that the bundled font lacks."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import regex
import uharfbuzz as hb

from privet.gui.toolkit.text import bundled_font

# How the file names of each system's interface fonts begin, best first.
_FAVOURITES = [
    *("notosans", "notocoloremoji"),
    *("segoeui", "nirmala", "msyh", "yugoth", "malgun", "leela", "segui"),
    *("sfarabic", "sfhebrew", "geeza", "arialhb", "kohinoor", "pingfang", "hiragino", "apple"),
    *("dejavusans", "arial", "noto"),
]
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|.*[\ufe0f\u20e3\p{Emoji_Modifier}]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def folders() -> list[Path]:
    if sys.platform == "win32":
        places = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
        return [Path(os.environ[name], below) for name, below in places.items() if name in os.environ]
    if sys.platform == "darwin":
        names = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = [*os.environ.get("XDG_DATA_DIRS", "").split(":"), "/usr/share", "/usr/local/share"]
        names = [f"{each}/fonts" for each in (*shared, "~/.local/share") if each] + ["~/.fonts"]
    return [Path(os.path.expanduser(name)) for name in dict.fromkeys(names)]


@cache
def _files() -> list[tuple[str, Path]]:
    """Each font file, after its simplified name. macOS's LastResort is left out: it draws only boxes."""
    paths = (Path(top, name) for folder in folders() for top, _, names in os.walk(folder) for name in names)
    fonts = (path for path in paths if path.suffix.lower() in (".ttf", ".otf", ".ttc", ".otc"))
    named = ((re.sub(r"[\W_]", "", path.stem.lower()), path) for path in fonts)
    return sorted((name, path) for name, path in named if name != "lastresort")


@cache
def _open(path: Path, bold: bool) -> list[hb.Font]:
    try:
        blob = hb.Blob.from_file_path(str(path))
    except (hb.HarfBuzzError, UnicodeError):
        return []
    fonts = [hb.Font(hb.Face(blob, index)) for index in range(hb.Face(blob).count)]
    for font in fonts:
        if font.face.has_var_data:
            font.set_variations({"wght": 700 if bold else 400})
    return fonts


def is_emoji(character: str) -> bool:
    return bool(_EMOJI.match(character))


def has(font: hb.Font, character: str) -> bool:
    return all(font.get_nominal_glyph(ord(each)) for each in _INVISIBLE.sub("", character))


def _draws(font: hb.Font, character: str) -> bool:
    """Some of a Mac's fonts have outlines in a form that only the Mac can read."""
    extents = font.get_glyph_extents(font.get_nominal_glyph(ord(character[0])) or 0)
    return character[0].isspace() or bool(extents and extents.width) or is_emoji(character)


def _style_distance(font: hb.Font, bold: bool) -> tuple[float, ...]:
    weight, slant, width = (
        font.get_style_value(tag) for tag in (hb.StyleTag.WEIGHT, hb.StyleTag.SLANT_ANGLE, hb.StyleTag.WIDTH)
    )
    family = font.face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or ""
    # One file may hold the Chinese, Japanese and Korean forms, and a name does not say which it wants.
    return abs(slant), abs(width - 100), abs(weight - (700 if bold else 400)), not family.endswith(" SC")


@cache
def _ranked_files(script: str) -> list[list[Path]]:
    """All font files in groups, with those most likely to cover the script first."""

    def likelihood(file: tuple[str, Path]) -> tuple[bool, int]:
        rank = next(
            (at for at, start in enumerate(_FAVOURITES) if file[0].startswith(start)), len(_FAVOURITES)
        )
        return not re.search(script, file[0]), rank

    return [[path for _, path in group] for _, group in groupby(sorted(_files(), key=likelihood), likelihood)]


def _candidates(character: str, bold: bool) -> Iterator[list[hb.Font]]:
    script = re.split("[ -]", unicodedata.name(character[0], "cjk").lower())[0]
    for group in _ranked_files("emoji|emj" if is_emoji(character) else f"(sans|sf|kohinoor){script}"):
        yield [font for path in group for font in _open(path, bold)]


@lru_cache(maxsize=4096)
def font_for(character: str, bold: bool) -> hb.Font:
    """The best font for a character. If none has it, this is the bundled font, which draws a box."""
    bundled = bundled_font.harfbuzz_font(bold)
    if is_emoji(character) or not has(bundled, character):
        for fonts in _candidates(character, bold):
            if able := [font for font in fonts if has(font, character) and _draws(font, character)]:
                return min(able, key=lambda font: _style_distance(font, bold))
    return bundled if len(character) == 1 else font_for(character[0], bold)
