"""The wordmark, and the hedge along the foot of a screen."""

import math

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import LOW
from privet.gui.toolkit.layout_frame import Sheet
from privet.gui.toolkit.marks import Mark
from privet.gui.toolkit.sprites import Token
from privet.gui.toolkit.theme import CLEAR, CREAM, LEAF, Style

HEDGE = 64  # its height
WORDMARK = 2.5  # its width, in heights
HEDGE_TILES = 8  # squares, after which it repeats


def hedge(sheet: Sheet) -> list[Mark]:
    """A layer of its own. A low window has no room for it."""
    layer, size = sheet.blank(), round(HEDGE * sheet.scale) / sheet.scale  # whole pixels leave no seams
    for at in range(math.ceil(sheet.area.w / size) if sheet.area.h >= LOW else 0):
        layer.token(
            Rect(at * size, sheet.area.bottom - size, size, size), Token(f"hedge {at % HEDGE_TILES}", CLEAR)
        )
    return layer.back


def wordmark(sheet: Sheet, rect: Rect) -> list[Mark]:
    """The name, as high as the rectangle, with a sprig for the dot of its i. A layer of its own."""
    layer, style, sprig = sheet.blank(), Style(rect.h * 0.8, True), rect.h * 0.5
    layer.text(rect.moved(0, rect.h * 0.1), "Prıvet", style, CREAM)
    dot = rect.x + sheet.width("Pr", style) + sheet.width("ı", style) / 2
    layer.token(Rect(dot - sprig * 0.42, rect.y - rect.h * 0.1, sprig, sprig), Token("sprig", LEAF))
    return layer.back
