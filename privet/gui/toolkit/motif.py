"""The wordmark, and the hedge along the foot of a screen."""

import math

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import LOW
from privet.gui.toolkit.layout_frame import LayoutFrame, Mark
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CLEAR, CREAM, LEAF, Style

HEDGE = 64  # the hedge's height
WORDMARK = 2.5  # the wordmark's width, as a multiple of its height
HEDGE_TILES = 8  # the hedge repeats after this many square tiles


def hedge(ui: LayoutFrame) -> list[Mark]:
    """Return the hedge as a layer, which is empty in a low window."""
    layer, size = ui.blank(), round(HEDGE * ui.scale) / ui.scale  # whole pixels leave no seams
    for at in range(math.ceil(ui.area.w / size) if ui.area.h >= LOW else 0):
        layer.sprite(
            Rect(at * size, ui.area.bottom - size, size, size), Sprite(f"hedge {at % HEDGE_TILES}", CLEAR)
        )
    return layer.back


def wordmark(ui: LayoutFrame, rect: Rect) -> list[Mark]:
    """Return the game's name as a layer, with a sprig for the dot of the i."""
    layer, style, sprig = ui.blank(), Style(rect.h * 0.8, True), rect.h * 0.5
    layer.text(rect.moved(0, rect.h * 0.1), "Prıvet", style, CREAM)
    dot = rect.x + ui.width("Pr", style) + ui.width("ı", style) / 2
    layer.sprite(Rect(dot - sprig * 0.42, rect.y - rect.h * 0.1, sprig, sprig), Sprite("sprig", LEAF))
    return layer.back
