"""Measuring, shortening and wrapping text, in pixels. A line may hold little dice."""

import re
from collections.abc import Iterable
from functools import lru_cache

from PIL import ImageFont

from privet.core.files import shipped

# Dice travel as control characters, which nothing that a user typed can hold (see `plain`).
DICE = "\x01\x02\x03\x04\x05\x06"
DIE_WIDTH = 1.3  # of the type size
_GUARD = "\x0e"
_RUNS = re.compile(f"[{DICE}]|[^{DICE}]+")


def with_dice(text: str) -> str:
    """Turn each "[n]" of the game's own words into a die."""
    return re.sub(r"\[([1-6])\]", lambda found: DICE[int(found[1]) - 1], text).replace(_GUARD, "")


def guarded(names: Iterable[str]) -> list[str]:
    """Names that `with_dice` will leave as they were typed."""
    return [name.replace("[", "[" + _GUARD) for name in names]


def runs(text: str) -> list[str]:
    return _RUNS.findall(text)


@lru_cache(maxsize=48)
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = shipped("assets") / "fonts" / f"Inter-{'Bold' if bold else 'Regular'}.ttf"
    # The basic layout is the one that every build of Pillow has, so text is as wide everywhere.
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def width(text: str, size: int, bold: bool) -> float:
    return sum(size * DIE_WIDTH if run in DICE else font(size, bold).getlength(run) for run in runs(text))


def fitting(text: str, size: int, bold: bool, room: float) -> int:
    """How many leading characters fit."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], size, bold) <= room else (low, middle - 1)
    return low


def shortened(text: str, size: int, bold: bool, room: float) -> str:
    if width(text, size, bold) <= room + 0.5:
        return text
    return text[: fitting(text, size, bold, room - width("…", size, bold))].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, bold: bool, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    space, used = width(" ", size, bold), room
    for word in text.split(" "):
        used += space + width(word, size, bold)
        if used <= room - 1:
            lines[-1] += " " + word
            continue
        while width(word, size, bold) > room and len(word) > 1:
            cut = max(1, fitting(word, size, bold, room))
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
        used = width(word, size, bold)
    return tuple(lines)
