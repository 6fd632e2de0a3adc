"""The table of the set-up screen: the board in the middle, and a name plate for each seat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from privet.gui.screens.setup.seats import EAST, NORTH, SOUTH, WEST
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, Viewport, clamp
from privet.gui.toolkit.layout import GAP, INSET, LINE, ROW, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import BOARD, Action, LayoutFrame
from privet.gui.toolkit.motif import wood
from privet.gui.toolkit.sprites import Look
from privet.gui.toolkit.theme import CREAM, HEADING, SMALL, STRONG, Colour
from privet.i18n.language import tr

_SMALLEST = 560, 400  # with less room, the seats are a list
_LYING = 270, 84  # the width and height of the north and south cards
_STANDING = 132, 164, 172  # the least width, greatest width and height of the west and east cards
_EMBLEM = 58


class SeatCard(NamedTuple):
    id: str
    action: Action
    look: Look | None = None  # None for a free seat
    name: str = ""
    lines: Sequence[tuple[str, Colour]] = ()  # at most two


def lay_table(ui: LayoutFrame, room: Rect, cards: dict[int, SeatCard]) -> None:
    """Draw the seats, and leave room for the board. The keys of `cards` are sides of the table."""
    order = [side for side in (NORTH, WEST, EAST, SOUTH) if side in cards]
    if room.w < _SMALLEST[0] or room.h < _SMALLEST[1]:
        column, height = Column(ui, room), min(_LYING[1], (room.h + SNUG) / 4 - SNUG)
        for side in sorted(cards, key=lambda side: (not cards[side].look, side)):
            _card(ui, column.row(height, SNUG), cards[side], _lying)
        return
    width = clamp(room.w * 0.2, *_STANDING[:2])
    middle = room.inset((width + SNUG) * (WEST in cards), _LYING[1] + SNUG)
    ui.viewports[BOARD] = Viewport(room, middle.inset(TIGHT))
    places = {
        NORTH: Rect.around(room.cut_top(_LYING[1])[0].centre, *_LYING),
        SOUTH: Rect.around(room.cut_bottom(_LYING[1])[0].centre, *_LYING),
        WEST: Rect.around(room.cut_left(width)[0].centre, width, _STANDING[2]),
        EAST: Rect.around(room.cut_right(width)[0].centre, width, _STANDING[2]),
    }
    with ui.in_front():
        for side in order:
            _card(ui, places[side], cards[side], _lying if side in (NORTH, SOUTH) else _standing)


def _card(
    ui: LayoutFrame, rect: Rect, card: SeatCard, fill: Callable[[LayoutFrame, Rect, SeatCard, Look], None]
) -> None:
    if card.look:
        wood(ui, rect, LINE)
        fill(ui, rect, card, card.look)
    else:
        label = tr("+ Add a player")
        lines = ui.lines(label, rect.w - 2 * INSET, STRONG)
        rect = Rect.around(rect.centre, rect.w, min(rect.h, len(lines) * STRONG.line + ROW))
        ui.panel(rect, radius=LINE)
        words = Rect.around(rect.centre, rect.w - 2 * INSET, len(lines) * STRONG.line)
        ui.paragraph(words, label, STRONG, align="centre")
    widgets.area(ui, rect, card.id, card.action, LINE)


def _lying(ui: LayoutFrame, rect: Rect, card: SeatCard, look: Look) -> None:
    disc, words = rect.inset(INSET, TIGHT).cut_left(min(_EMBLEM, rect.h - 2 * GAP), INSET)
    ui.sprite(disc.square(), look.sprite)
    lines = card.lines[-max(1, int((words.h - HEADING.line) // LINE)) :]
    column = Column(ui, Rect.around(words.centre, words.w, HEADING.line + LINE * len(lines)))
    ui.text(column.row(HEADING.line, 0), card.name, HEADING, CREAM)
    for line, colour in lines:
        ui.text(column.row(LINE, 0), line, SMALL, colour)


def _standing(ui: LayoutFrame, rect: Rect, card: SeatCard, look: Look) -> None:
    width = rect.w - 2 * SNUG
    lines = [(line, colour) for text, colour in card.lines for line in ui.lines(text, width, SMALL)]
    words = HEADING.line + LINE * len(lines)
    size = min(_EMBLEM, rect.h - words - 2 * GAP - SNUG)
    column = Column(ui, Rect.around(rect.centre, width, size + SNUG + words))
    ui.sprite(column.row(size, SNUG).square(), look.sprite)
    style = HEADING if ui.width(card.name, HEADING) <= width - GAP else STRONG
    ui.text(column.row(HEADING.line, 0), card.name, style, CREAM, "centre")
    for line, colour in lines:
        ui.text(column.row(LINE, 0), line, SMALL, colour, "centre")
