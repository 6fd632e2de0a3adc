"""Measuring, shortening and wrapping text, in pixels. A line may hold little dice."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise

from privet.gui.toolkit.text import bidi, bundled_font

# A die is written as a control character. Users cannot type one, because `sanitize` removes them.
DICE = "\x01\x02\x03\x04\x05\x06"
DIE_WIDTH = 1.3  # of the type size
_GUARD = "\x0e"
_RUNS = re.compile(f"[{DICE}]|[^{DICE}]+")


def with_dice(text: str) -> str:
    """Turn each "[n]" of the game's own words into a die."""
    return re.sub(r"\[([1-6])\]", lambda found: DICE[int(found[1]) - 1], text).replace(_GUARD, "")


def escape_dice(names: Iterable[str]) -> list[str]:
    """Escape names, so that `with_dice` leaves a "[3]" in one as it was typed."""
    return [name.replace("[", "[" + _GUARD) for name in names]


def runs(text: str) -> list[str]:
    """Split text into dice and the words between. Only the game's left-to-right sentences hold dice."""
    found: list[str] = _RUNS.findall(text)
    return [run if len(found) == 1 or bundled_font.covers(run) else bidi.RIGHTWARD + run for run in found]


@lru_cache(maxsize=8192)
def width(text: str, size: int, bold: bool) -> float:
    return sum(size * DIE_WIDTH if run in DICE else _width(run, size, bold) for run in runs(text))


def _width(run: str, size: int, bold: bool) -> float:
    if bundled_font.covers(run):
        return bundled_font.font(size, bold).getlength(run)
    from privet.gui.toolkit.text import shaping

    return shaping.line(run, size, bold).width


@lru_cache(maxsize=64)
def edges(text: str, size: int, bold: bool) -> list[tuple[float, float]]:
    """Where each character begins and ends, in a line with no dice."""
    if bundled_font.covers(text):
        return list(pairwise(bundled_font.stops(bidi.characters(text), size, bold)))
    from privet.gui.toolkit.text import shaping

    return shaping.line(text, size, bold).edges


def fitting(text: str, size: int, bold: bool, room: float) -> int:
    """The length of the longest run of whole characters, from the start, that fits in `room`."""
    ends = list(accumulate(map(len, bidi.characters(text))))
    return [0, *ends][bisect_right(ends, room, key=lambda end: width(text[:end], size, bold))]


def shortened(text: str, size: int, bold: bool, room: float) -> str:
    if width(text, size, bold) <= room + 0.5:
        return text
    kept = text[: fitting(text, size, bold, room - width("…", size, bold))]
    return bidi.direction_mark(text) + kept.rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, bold: bool, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    space, used = width(" ", size, bold), room
    for word in text.split(" "):
        used += space + width(word, size, bold)
        if used <= room - 1:
            lines[-1] += " " + word
            continue
        while width(word, size, bold) > room and len(characters := bidi.characters(word)) > 1:
            cut = fitting(word, size, bold, room) or len(characters[0])
            cut = word.rfind("-", 1, cut) + 1 or cut
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
        used = width(word, size, bold)
    mark = bidi.direction_mark(text) if len(lines) > 1 else ""
    return tuple(mark + line for line in lines)
