"""The spacings that every screen uses, and the ways to divide room into columns, rows and grids."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout_frame import Align, LayoutFrame
from privet.gui.toolkit.theme import BODY, NOTE, Colour, Style, faded

T = TypeVar("T")

HAIR, TIGHT, SNUG, GAP = 2, 4, 6, 8  # between things that belong together
LOOSE, INSET, PAD, MARGIN = 10, 12, 14, 16  # between groups, and inside a card or dialog
LINE, ROW, BUTTON = 18, 30, 38  # the heights of a small line, a row of a list, and a button
LOW, WIDE = 560, 760  # screens are compact below this height, and have two columns above this width


class Column:
    """Hands out rows of a rectangle, from the top down."""

    def __init__(self, ui: LayoutFrame, rect: Rect) -> None:
        self.ui, self.rect = ui, rect
        self.used = 0.0
        self._gap = 0.0

    def row(self, height: float, gap: float = GAP) -> Rect:
        """Return the next row. If another follows, `gap` is left between them."""
        top = self.used + self._gap
        self.used, self._gap = top + height, gap
        return Rect(self.rect.x, self.rect.y + top, self.rect.w, height)

    def space(self, gap: float) -> None:
        self._gap += gap

    def write(
        self,
        text: str,
        style: Style = BODY,
        colour: Colour | None = None,
        gap: float = GAP,
        align: Align = "left",
    ) -> None:
        height = self.ui.height(text, self.rect.w, style)
        self.ui.paragraph(self.row(height, gap), text, style, colour, align)

    def note(self, text: str, gap: float = GAP) -> None:
        self.write(text, NOTE, self.ui.palette.muted, gap)


def row(rect: Rect, *widths: float | None, gap: float = GAP) -> list[Rect]:
    """Split a rectangle into places side by side. Those whose width is None share what is left."""
    rest = (rect.w - sum(filter(None, widths)) - gap * (len(widths) - 1)) / max(1, widths.count(None))
    places = []
    for width in widths:
        place, rect = rect.cut_left(rest if width is None else width, gap)
        places.append(place)
    return places


def grid(
    column: Column,
    things: Sequence[T],
    across: int,
    height: float | Callable[[T, float], float],
    gap: float = GAP,
) -> Iterator[tuple[Rect, T]]:
    """Yield a place for each thing. `height` may be a function of a thing and its width."""
    width = column.rect.columns(across, gap)[0].w
    for start in range(0, len(things), across):
        these = things[start : start + across]
        highest = max(height(thing, width) for thing in these) if callable(height) else height
        yield from zip(column.row(highest, gap).columns(across, gap), these, strict=False)


@contextmanager
def halves(column: Column, share: float = 0.5) -> Iterator[tuple[Column, Column]]:
    """Yield two columns side by side. In a narrow window both are the column itself."""
    if column.rect.w < WIDE:
        yield column, column
        return
    line, gutter = column.row(0, 0), 2 * LINE
    left, right = (Column(column.ui, half) for half in line.cut_left((line.w - gutter) * share, gutter))
    yield left, right
    column.row(max(left.used, right.used))


@contextmanager
def scrolling(ui: LayoutFrame, name: str, rect: Rect) -> Iterator[Column]:
    """Yield a column that scrolls when it outgrows the rectangle."""
    offset = ui.focus_state.scrolled.get(name, 0)
    column = Column(ui, rect.moved(0, -offset))
    with ui.region(name, rect.inset(-SNUG, 1 - SNUG)):  # with room for a focus ring
        yield column
    hidden = max(0, column.used - rect.h)
    ui.regions[name] = rect, hidden
    if hidden > 0.5:
        length = max(2 * INSET, rect.h * rect.h / column.used)
        track = Rect(rect.right + GAP - 1, rect.y, TIGHT, rect.h)
        ui.box(track, faded(ui.palette.line, 0.4), HAIR)
        thumb = track._replace(y=rect.y + (rect.h - length) * clamp(offset / hidden), h=length)
        ui.box(thumb, ui.palette.muted, HAIR)
