"""The result of laying out a screen once: the marks to draw, and the controls that take input."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from privet.gui.toolkit.geometry import Point, Rect, Viewport, clamp
from privet.gui.toolkit.sprites import Sprite, number_sprite
from privet.gui.toolkit.text import bidi, metrics
from privet.gui.toolkit.theme import BLACK, BODY, INK, Colour, Palette, Style, faded


class Box(NamedTuple):
    rect: Rect
    clip: Rect
    fill: Colour
    radius: float
    outline: float  # draw only a line this wide, inside the edge
    blur: float
    angle: float


class Text(NamedTuple):
    rect: Rect
    clip: Rect
    text: str
    size: int  # in pixels
    bold: bool
    colour: Colour


class DrawSprite(NamedTuple):
    rect: Rect
    clip: Rect
    sprite: Sprite
    size: int  # in pixels, at which it is painted
    opacity: float


Mark = Box | Text | DrawSprite


class Label(NamedTuple):
    """A whole line or paragraph, for a screen reader."""

    rect: Rect
    text: str
    region: str | None


Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
Role = Literal["button", "arrow", "radio", "switch", "slider", "field", "picture"]
BOARD = "board"
NOTICE = "notice"  # the name of the place at whose bottom notices are shown
MAIN = "main"  # the id of the button that Enter presses


@dataclass
class Control:
    id: str  # not the label, which changes with the language
    rect: Rect
    press: Action | None = None
    key: Callable[[str], bool] | None = None  # returns whether it used the key
    write: Callable[[str], None] | None = None  # typed or pasted text
    paint: Callable[[Point, bool], None] | None = None  # takes a point, and whether a stroke begins there
    caret: Callable[[float, bool, int], None] | None = None  # takes x, whether to select, the click count
    selection: str = ""  # the text that Ctrl+C copies
    slide: Callable[[float], object] | None = None  # takes the pointer's place along it, from 0 to 1
    focused: Action | None = None
    on_board: bool = False  # a cube or hex. Only the keyboard uses it: the mouse picks through the scene
    keyless: bool = False  # Tab skips it, because it has a key of its own
    clip: Rect | None = None
    region: str | None = None
    # The rest is for screen readers.
    name: str = ""  # needed only where the words on the control do not say what it is
    description: str = ""
    role: Role = "button"
    on: bool = False  # switched on, or chosen
    text: str = ""  # of a field
    span: tuple[int, int] = 0, 0  # a field's selection, with the caret last; or a slider's value and maximum


@dataclass
class FocusState:
    """What a screen keeps from one layout to the next: the hover, the focus and the scroll positions."""

    hover: str | None = None
    focus: str | None = None
    by_keys: bool = False  # the focus ring is shown only after the keyboard has moved it
    scrolled: dict[str, float] = field(default_factory=dict)
    # A form keeps its top edge and never shrinks, so that its buttons stay under the pointer.
    first_height: float = 0
    tallest: float = 0


class LayoutFrame:
    def __init__(
        self, area: Rect, scale: float, palette: Palette, focus_state: FocusState | None = None
    ) -> None:
        self.area, self.scale, self.palette = area, scale, palette
        self.focus_state = focus_state or FocusState()
        self.back: list[Mark] = []  # behind the board; the renderer keeps it as a picture
        self.front: list[Mark] = []
        self.controls: dict[str, Control] = {}
        self.contents: list[Control | Label] = []  # for a screen reader, with the disabled controls too
        self.announced: list[str] = []  # texts that a screen reader speaks when they appear
        self.repeating: set[str] = set()  # ids of controls on which both clicks of a double click count
        self.regions: dict[str, tuple[Rect, float]] = {}  # scrolling regions, and how far each scrolls
        self.viewports: dict[str, Viewport] = {}  # where boards go
        self.places: dict[str, Rect] = {}  # named rectangles that input or an animation needs
        self.felt = palette.felt
        self.form_height = 0.0
        self.shortened: list[str] = []  # texts that did not fit
        self._marks, self._clip = self.back, area
        self._region: str | None = None

    def blank(self) -> "LayoutFrame":
        """An empty frame of the same size, to measure on or to draw over this one."""
        return LayoutFrame(self.area, self.scale, self.palette)

    @property
    def marks(self) -> list[Mark]:
        return self.back + self.front

    @property
    def board(self) -> Viewport:
        return self.viewports[BOARD]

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

    def sprite(self, rect: Rect, sprite: Sprite, opacity: float = 1, painted: float | None = None) -> None:
        """For a sprite whose size is animated, give a fixed `painted` size, so that it is painted once."""
        size = max(2, round((painted or rect.w) * self.scale))
        self._marks.append(DrawSprite(rect, self._clip, sprite, size, opacity))

    def width(self, text: str, style: Style = BODY) -> float:
        return metrics.width(text, self.pixels(style), style.bold) / self.scale

    def text(
        self, rect: Rect, text: str, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """Draw one line, centred vertically. If it is too long, it ends in an ellipsis."""
        self.label(rect, text)
        self.draw_line(rect, text, style, colour, align)

    def label(self, rect: Rect, text: str) -> None:
        """Give a screen reader some text, without drawing it."""
        self.contents.append(Label(rect, text, self._region))

    def draw_line(self, rect: Rect, text: str, style: Style, colour: Colour | None, align: Align) -> None:
        """Like `text`, but a screen reader is not told."""
        size = self.pixels(style)
        shown = metrics.shortened(text, size, style.bold, rect.w * self.scale)
        if shown != text:
            self.shortened.append(text)
        x = rect.x + (rect.w - self.width(shown, style)) * {"left": 0, "centre": 0.5, "right": 1}[align]
        colour = colour or self.palette.text
        for run in metrics.runs(shown):
            place = Rect(x, rect.centre[1] - style.size * 0.6, self.width(run, style), style.size * 1.2)
            if run in metrics.DICE:
                die = number_sprite(self.palette, metrics.DICE.index(run) + 1)
                self.sprite(place.square(), die._replace(rim=INK) if colour == INK else die, colour[3])
            elif run.strip():
                self._marks.append(Text(place, self._clip, run, size, style.bold, colour))
            x += place.w

    def lines(self, text: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return metrics.wrapped(text, self.pixels(style), style.bold, max(1, width * self.scale))

    def height(self, text: str, width: float, style: Style = BODY) -> float:
        return len(self.lines(text, width, style)) * style.line

    def paragraph(
        self, rect: Rect, text: str, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """Draw wrapped text from the top of the rectangle, in as many lines as fit."""
        self.label(rect, text)
        lines, room = self.lines(text, rect.w, style), max(1, int((rect.h + 1) // style.line))
        if align == "left" and lines[0].startswith(bidi.LEFTWARD):
            align = "right"
        for at, line in enumerate([*lines[: room - 1], " ".join(lines[room - 1 :])]):
            self.draw_line(
                Rect(rect.x, rect.y + at * style.line, rect.w, style.line), line, style, colour, align
            )

    def control(self, control: Control, enabled: bool = True) -> None:
        control.clip, control.region = self._clip, self._region
        self.contents.append(control)
        if enabled:
            self.controls[control.id] = control

    def hovered(self, id: str) -> bool:
        return self.focus_state.hover == id

    def ringed(self, id: str) -> bool:
        return self.focus_state.by_keys and self.focus_state.focus == id

    @contextmanager
    def region(self, name: str, clip: Rect) -> Iterator[None]:
        self._clip, self._region = clip, name
        yield
        self._clip, self._region = self.area, None

    def remember(self) -> bool:
        """Update the focus state. Returns False if a scroll position changed, so the layout is stale."""
        focus_state, before = self.focus_state, dict(self.focus_state.scrolled)
        focus_state.first_height = focus_state.first_height or self.form_height
        focus_state.tallest = max(focus_state.tallest, self.form_height)
        for name in before.keys() & self.regions.keys():
            focus_state.scrolled[name] = clamp(before[name], 0, self.regions[name][1])
        return focus_state.scrolled == before

    def pixels(self, style: Style) -> int:
        return max(1, round(style.size * self.scale))
