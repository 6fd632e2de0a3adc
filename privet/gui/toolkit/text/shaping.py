"""Shaping a line that the bundled font cannot draw alone. It is imported late, as few players need it."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from privet.gui.toolkit.text import bidi, bundled_font, system_fonts


class Glyph(NamedTuple):
    id: int
    x: float  # pixels from the start of its run
    y: float  # pixels above the baseline


class Run(NamedTuple):
    """Characters in one font and one direction."""

    x: float
    text: str
    font: hb.Font | None  # None means the bundled font, with no shaping
    glyphs: list[Glyph]


class ShapedLine(NamedTuple):
    runs: list[Run]
    edges: list[tuple[float, float]]  # where each character begins and ends, in the order of typing
    width: float


class _Setting(NamedTuple):
    level: int
    font: hb.Font | None
    script: str | None


@lru_cache(maxsize=4096)
def _script(character: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character[0])])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def _settings(characters: list[str], bold: bool) -> list[_Setting]:
    settings = [_Setting(0, None, None)]
    for character, level in zip(characters, bidi.levels(characters), strict=True):
        last, script = settings[-1], _script(character)
        if bundled_font.covers(character):
            # Right-to-left text needs shaping even in the bundled font, to mirror its brackets.
            settings.append(_Setting(level, bundled_font.harfbuzz_font(bold) if level % 2 else None, None))
        elif (
            last.font
            and last.script
            and script in (None, last.script)
            and not system_fonts.is_emoji(character)
            and system_fonts.has(last.font, character)
        ):
            settings.append(last._replace(level=level))  # letters join only within one font
        else:
            settings.append(_Setting(level, system_fonts.font_for(character, bold), script))
    return settings[1:]


def _shape(
    characters: list[str], font: hb.Font, leftward: bool, size: int
) -> tuple[list[Glyph], list[float]]:
    """The glyphs, and the width of each character."""
    buffer, scale = hb.Buffer(), size / font.face.upem
    buffer.add_codepoints([ord(each) for each in "".join(characters)])
    buffer.direction = "rtl" if leftward else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    owners = [at for at, character in enumerate(characters) for _ in character]
    glyphs, widths, x = [], {0: 0.0}, 0.0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True):
        glyphs.append(Glyph(info.codepoint, x + place.x_offset * scale, place.y_offset * scale))
        widths[owners[info.cluster]] = widths.get(owners[info.cluster], 0) + place.x_advance * scale
        x += place.x_advance * scale
    # The characters of a ligature share its width.
    heads = list(accumulate((at if at in widths else 0 for at in range(len(characters))), max))
    sharers = Counter(heads)
    return glyphs, [widths[head] / sharers[head] for head in heads]


@lru_cache(maxsize=512)
def line(text: str, size: int, bold: bool) -> ShapedLine:
    characters = bidi.characters(text)
    settings = _settings(characters, bold)
    groups = [list(group) for _, group in groupby(range(len(characters)), settings.__getitem__)]
    runs, edges, x = [], [(0.0, 0.0)] * len(characters), 0.0
    for index in bidi.visual_order([settings[group[0]].level for group in groups]):
        group = groups[index]
        (level, font, _), these = settings[group[0]], [characters[at] for at in group]
        if font:
            glyphs, widths = _shape(these, font, level % 2 == 1, size)
            stops = [0, *accumulate(widths)]
        else:
            glyphs, stops = [], bundled_font.stops(these, size, bold)
        runs.append(Run(x, "".join(these), font, glyphs))
        places = [x + (stops[-1] - stop if level % 2 else stop) for stop in stops]
        edges[group[0] : group[-1] + 1] = pairwise(places)
        x += round(stops[-1])  # the bundled font is sharp only on whole pixels
    return ShapedLine(runs, edges, x)
