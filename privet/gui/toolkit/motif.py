"""Wooden boards and signs, and the game's name."""

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LOOSE, MARGIN, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame, Mark
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import BLACK, CREAM, GOLD, LEAF, Colour, Style, blend, faded, rgb

WORDMARK = 2.5  # the wordmark's width, as a multiple of its height
_WOOD = rgb("6f4426")  # the lightest on which all text colours can be read
_LIGHT_GRAIN, _DARK_GRAIN = rgb("c98546", 0.2), rgb("2a1205", 0.26)


def wood(ui: LayoutFrame, rect: Rect, radius: float = LOOSE) -> None:
    """Draw a wooden board. In high contrast it is a plain panel."""
    if ui.palette.panel == BLACK:
        ui.panel(rect, radius=radius)
        return
    ui.box(rect.moved(HAIR, GAP), faded(BLACK, 0.5), radius, blur=LOOSE)
    ui.box(rect.moved(0, TIGHT), blend(_WOOD, BLACK, 0.5), radius)
    ui.box(rect, _WOOD, radius)
    inside = rect.inset(TIGHT)
    for line in range(int(inside.h / 3)):
        # Multiples of irrational numbers scatter the lines evenly, and the same way each time.
        start, length, strength = (line * step % 1 for step in (0.618, 0.414, 0.732))
        width = inside.w * (0.35 + 0.65 * length)
        streak = Rect(inside.x + start * (inside.w - width), inside.y + 3 * line, width, 1 + 2 * start)
        ui.box(streak, faded(_DARK_GRAIN if length < 0.55 else _LIGHT_GRAIN, strength), HAIR, blur=1.5)
    ui.box(rect, faded(GOLD, 0.2), radius, outline=1.5)


def framed_panel(ui: LayoutFrame, rect: Rect) -> None:
    """Draw a panel with a narrow wooden rim."""
    ui.panel(rect, radius=MARGIN)
    ui.box(rect, _WOOD, MARGIN, outline=TIGHT + 1)
    ui.box(rect, faded(GOLD, 0.2), MARGIN, outline=1.5)


def well(ui: LayoutFrame, rect: Rect, lining: Colour) -> None:
    """Draw a hollow in a wooden board. Its rim casts a shadow on the lining."""
    ui.box(rect.inset(-1.5), faded(GOLD, 0.2), LOOSE)
    ui.box(rect, blend(lining, BLACK, 0.55), GAP)
    ui.box(rect.inset(LOOSE, 12).moved(0, HAIR), lining, GAP, blur=LOOSE)


def sign(ui: LayoutFrame, line: Rect, text: str, style: Style) -> Rect:
    """Draw a wooden sign at the left of `line`. Return the rest of the line."""
    board, rest = line.cut_left(min(line.w, ui.width(text, style) + 2 * MARGIN), GAP)
    wood(ui, board)
    ui.text(board, text, style, CREAM, "centre")
    return rest


def wordmark(ui: LayoutFrame, rect: Rect) -> list[Mark]:
    """Return the game's name as a layer, with a sprig for the dot of the i."""
    layer, style, sprig = ui.blank(), Style(rect.h * 0.8, True), rect.h * 0.5
    layer.text(rect.moved(0, rect.h * 0.1), "Prıvet", style, CREAM, "centre")
    dot = rect.centre[0] - ui.width("Prıvet", style) / 2 + ui.width("Pr", style) + ui.width("ı", style) / 2
    layer.sprite(Rect(dot - sprig * 0.42, rect.y - rect.h * 0.1, sprig, sprig), Sprite("sprig", LEAF))
    return layer.back
