"""Colours and type."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from privet.i18n.language import N_

Colour = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Colour, share: float) -> Colour:
    return *colour[:3], colour[3] * share


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


CLEAR: Colour = (0, 0, 0, 0)
BLACK, WHITE = rgb("000000"), rgb("ffffff")
INK = rgb("141a17")
MUTED_INK = rgb("4d574f")
CREAM = rgb("f8efd8")
GOLD = rgb("ffd166")
AQUA = rgb("6fe7ff")  # for the selected cube: no face has a colour like it
WALNUT = rgb("5b3a24")
LEAF = rgb("7cc468")
DANGER = rgb("ff9d8a")
SAFE = rgb("8fe3b0")


@cache
def ink_on(ground: Colour) -> Colour:
    return max(WHITE, INK, key=lambda ink: contrast(ink, ground))


@dataclass(frozen=True, eq=False)
class Palette:
    felt: Colour  # at its brightest, under the lamp
    panel: Colour
    raised: Colour  # buttons and slots on a panel
    line: Colour
    text: Colour
    muted: Colour
    # Both lists climb in lightness by even steps, so that they survive colour blindness and grey.
    faces: tuple[Colour, ...]  # red, orange, yellow, green, blue, purple
    dice: tuple[Colour, ...]  # by number; entry 0 is a block


_FACES = tuple(map(rgb, ("d3302b", "ffa126", "fdeb55", "0fa170", "1a50c8", "c587f2")))
_DICE = tuple(map(rgb, ("33373b", "fbf7ea", "1a50c8", "ffd83d", "c587f2", "ff8f1f", "d3202f")))
FELT = Palette(
    felt=rgb("22493d"),
    panel=rgb("11231e"),
    raised=rgb("223b33"),
    line=rgb("47655a"),
    text=rgb("f6f1e3"),
    muted=rgb("b2c6bb"),
    faces=_FACES,
    dice=_DICE,
)
HIGH_CONTRAST = replace(
    FELT,
    felt=rgb("101614"),
    panel=BLACK,
    raised=rgb("202624"),
    line=rgb("c8d2cd"),
    text=WHITE,
    muted=rgb("e4ebe7"),
    faces=tuple(map(rgb, ("d40f0f", "ffb02e", "ffff70", "00a37a", "0a35c8", "d88cff"))),
)
# They climb in lightness, and none is green, which is the felt's and the land's.
PLAYER_COLOURS = {
    "plum": rgb("7337a8"),
    "berry": rgb("cc2a5e"),
    "amber": rgb("e07b26"),
    "sky": rgb("5cbcf0"),
    "honey": rgb("f5cf55"),
    "ivory": rgb("fbf7ea"),
}
# By the level of computer that a solo player has matched.
MEDALS = {
    "easy": (N_("Bronze medal"), rgb("d08c54")),
    "normal": (N_("Silver medal"), rgb("cfd6dc")),
    "hard": (N_("Gold medal"), GOLD),
    "expert": (N_("Best in show"), rgb("ff9ec4")),
}


class Style(NamedTuple):
    size: float
    bold: bool = False

    @property
    def line(self) -> float:
        return round(self.size * 1.36)


TITLE = Style(26, True)
HEADING = Style(19, True)
STRONG = Style(15, True)
BODY = Style(15)
DETAIL = Style(14)
NOTE = Style(13.5)
SMALL = Style(13)
LABEL = Style(13, True)
CAPTION = Style(12, True)
