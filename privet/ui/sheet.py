"""A sheet is one laying-out of a screen: the marks to draw and the controls that answer to input."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from privet.hexes.board import Piece
from privet.ui import lettering
from privet.ui.geometry import Point, Rect, clamp
from privet.ui.marks import Box, Mark, Stamp, Words
from privet.ui.theme import BLACK, BODY, INK, Colour, Palette, Style, faded
from privet.ui.tokens import Token, die_token

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]


@dataclass
class Control:
    name: str
    rect: Rect
    press: Action | None = None
    key: Callable[[str], bool] | None = None  # whether it used the key
    write: Callable[[str], None] | None = None  # typed or pasted text
    slide: Callable[[float], object] | None = None  # where along its width the pointer is, 0 to 1
    focused: Action | None = None
    on_board: bool = False  # a cube or hex: the mouse picks it through the scene, and only keys use this
    keyless: bool = False  # for the pointer alone, because keys have another way
    clip: Rect | None = None
    region: str | None = None


@dataclass
class Attention:
    """What outlasts a sheet: where the pointer and the focus are, and how far things are scrolled."""

    hover: str | None = None
    focus: str | None = None
    by_keys: bool = False  # the focus is shown only to somebody who moves it by key
    scrolled: dict[str, float] = field(default_factory=dict)


class Sheet:
    def __init__(
        self, area: Rect, scale: float, palette: Palette, attention: Attention | None = None
    ) -> None:
        self.area, self.scale, self.palette = area, scale, palette
        self.attention = attention or Attention()
        self.back: list[Mark] = []  # behind the board; the renderer keeps it as a picture
        self.front: list[Mark] = []
        self.controls: dict[str, Control] = {}
        self.regions: dict[str, tuple[Rect, float]] = {}  # what scrolls, and how far it can
        self.shortened: list[str] = []  # texts that did not fit
        self._marks, self._clip = self.back, area
        self._region: str | None = None

    def blank(self) -> "Sheet":
        """Another sheet like this one, to measure on or to lay over it."""
        return Sheet(self.area, self.scale, self.palette)

    @property
    def marks(self) -> list[Mark]:
        return self.back + self.front

    @contextmanager
    def in_front(self) -> Iterator[None]:
        self._marks = self.front
        yield
        self._marks = self.back

    def box(
        self,
        rect: Rect,
        fill: Colour,
        radius: float = 0,
        outline: float = 0,
        blur: float = 0,
        angle: float = 0,
    ) -> None:
        self._marks.append(Box(rect, self._clip, fill, radius, outline, blur, angle))

    def stroke(self, start: Point, end: Point, colour: Colour, width: float = 2) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        rect = Rect.around((start[0] + dx / 2, start[1] + dy / 2), math.hypot(dx, dy) + width, width)
        self.box(rect, colour, width / 2, angle=math.atan2(dy, dx))

    def panel(self, rect: Rect, fill: Colour | None = None, radius: float = 14) -> None:
        self.box(rect.moved(0, 4), faded(BLACK, 0.35), radius, blur=10)
        self.box(rect, fill or self.palette.panel, radius)
        self.box(rect, faded(self.palette.line, 0.45), radius, outline=1)

    def token(self, rect: Rect, token: Token, opacity: float = 1, painted: float | None = None) -> None:
        """A token that grows or shrinks names one size to be `painted` at, and is stretched from that."""
        size = max(2, round((painted or rect.w) * self.scale))
        self._marks.append(Stamp(rect, self._clip, token, size, opacity))

    def width(self, text: str, style: Style = BODY) -> float:
        return lettering.width(text, self._pixels(style), style.bold) / self.scale

    def text(
        self, rect: Rect, text: str, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """One line, centred between the top and the bottom, and shortened if it must be."""
        size = self._pixels(style)
        shown = lettering.shortened(text, size, style.bold, rect.w * self.scale)
        if shown != text:
            self.shortened.append(text)
        x = rect.x + (rect.w - self.width(shown, style)) * {"left": 0, "centre": 0.5, "right": 1}[align]
        colour = colour or self.palette.text
        for run in lettering.runs(shown):
            place = Rect(x, rect.centre[1] - style.size * 0.6, self.width(run, style), style.size * 1.2)
            if run in lettering.DICE:
                die = die_token(self.palette, Piece(lettering.DICE.index(run) + 1))
                self.token(place.square(), die._replace(rim=INK) if colour == INK else die, colour[3])
            elif run.strip():
                self._marks.append(Words(place, self._clip, run, size, style.bold, colour))
            x += place.w

    def lines(self, text: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return lettering.wrapped(text, self._pixels(style), style.bold, max(1, width * self.scale))

    def paragraph(
        self, rect: Rect, text: str, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """As many lines as the rectangle holds, from its top."""
        lines, room = self.lines(text, rect.w, style), max(1, int((rect.h + 1) // style.line))
        for at, line in enumerate([*lines[: room - 1], " ".join(lines[room - 1 :])]):
            self.text(Rect(rect.x, rect.y + at * style.line, rect.w, style.line), line, style, colour, align)

    def control(self, control: Control) -> None:
        control.clip, control.region = self._clip, self._region
        self.controls[control.name] = control

    def hovered(self, name: str) -> bool:
        return self.attention.hover == name

    def ringed(self, name: str) -> bool:
        return self.attention.by_keys and self.attention.focus == name

    @contextmanager
    def scrolling(self, name: str, rect: Rect) -> Iterator["Column"]:
        """A column that scrolls when it outgrows the rectangle."""
        offset = self.attention.scrolled.get(name, 0)
        column = Column(self, rect.moved(0, -offset))
        self._clip, self._region = rect.inset(-6, -5), name  # with room for a focus ring
        yield column
        self._clip, self._region = self.area, None
        hidden = max(0, column.used - rect.h)
        self.regions[name] = rect, hidden
        self.attention.scrolled[name] = clamp(offset, 0, hidden)
        if hidden > 0.5:
            length = max(24, rect.h * rect.h / column.used)
            track = Rect(rect.right + 7, rect.y, 4, rect.h)
            self.box(track, faded(self.palette.line, 0.4), 2)
            thumb = track._replace(y=rect.y + (rect.h - length) * clamp(offset / hidden), h=length)
            self.box(thumb, self.palette.muted, 2)

    def _pixels(self, style: Style) -> int:
        return max(1, round(style.size * self.scale))


class Column:
    """Hands out room from the top down."""

    def __init__(self, sheet: Sheet, rect: Rect) -> None:
        self.sheet, self.rect = sheet, rect
        self.used = 0.0
        self._gap = 0.0

    def row(self, height: float, gap: float = 8) -> Rect:
        """The next `height`, with `gap` left below it if anything follows."""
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
        gap: float = 8,
        align: Align = "left",
    ) -> None:
        height = len(self.sheet.lines(text, self.rect.w, style)) * style.line
        self.sheet.paragraph(self.row(height, gap), text, style, colour, align)

    def note(self, text: str, gap: float = 8) -> None:
        self.write(text, Style(13.5), self.sheet.palette.muted, gap)
