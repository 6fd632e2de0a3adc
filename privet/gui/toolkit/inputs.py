"""Passes pointer and key events first to a control, then to the screen. Positions are given in pixels.

The second click of a double click, and the repeats of a held key, never act on anything that appeared
after the first click or press.
"""

import math
from pathlib import Path
from typing import NamedTuple

from privet.gui.toolkit import focus
from privet.gui.toolkit.geometry import Point, between, clamp
from privet.gui.toolkit.layout_frame import MAIN, Control, LayoutFrame
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell

DOUBLE = 0.5  # the most seconds between the two clicks of a double click
NEAR = 8  # the most layout units between them
# Only keys that move the focus or the view, or that undo and redo, repeat while they are held.
_REPEATING = {
    *focus.ARROWS,
    *(f"shift+{arrow}" for arrow in focus.ARROWS),
    *"wasd+=-,.ur",
    *("tab", "shift+tab", "pageup", "pagedown", "ctrl+z", "ctrl+y", "ctrl+shift+z"),
}
_EDITING = {  # these repeat in a field
    *("backspace", "delete", "ctrl+backspace", "ctrl+delete", "ctrl+v"),
    *("ctrl+left", "ctrl+right", "ctrl+shift+left", "ctrl+shift+right"),
}


class Click(NamedTuple):
    """A press of the mouse button, and what was on the screen at that moment."""

    point: Point
    time: float
    screen: Screen
    turn: object
    ui: LayoutFrame
    control: Control | None
    spent: bool = False  # it only skipped an animation or stopped a spin
    clicks: int = 1

    def follows(self, first: "Click") -> bool:
        return 0 <= self.time - first.time <= DOUBLE and math.dist(self.point, first.point) <= NEAR

    def has_same_target(self, first: "Click") -> bool:
        if first.spent or self.screen is not first.screen:
            return False
        if not (self.control and first.control):
            return self.control is first.control and self.turn == first.turn
        if self.control.id != first.control.id or self.control.id == MAIN:
            return False
        if self.control.id in self.ui.repeating or self.control.slide or self.control.write:
            return True
        # When a row is removed from a list, the next one takes its place, and perhaps its id.
        gone = first.ui.controls.keys() - self.ui.controls.keys()
        return self.turn == first.turn and not gone


class Hold(NamedTuple):
    """The screen and the text field that had the focus when a key went down."""

    screen: Screen
    field: str | None

    def lets_repeat(self, name: str, now: "Hold") -> bool:
        return self == now and (name in _REPEATING or (bool(self.field) and name in _EDITING))


DRAG = 6  # layout units that the pointer may wander in a click
_LIST_DRAG = 14  # the same in a list, where a slip of the hand on a button must still press it
WHEEL = 48  # layout units that one notch scrolls
_FLICK_SECONDS = 0.1  # a flick's speed is measured over this last part of the drag


class Inputs:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._down: Click | None = None  # set while the button is down
        self._first: Click | None = None  # the last click that counted
        self._hold: Hold | None = None
        self._last: Point = (0, 0)
        self._trail: list[tuple[float, float]] = []  # the time and x of each recent step of a drag
        self._bar: str | None = None
        self._dragged = self._sweeping = False

    def _in_units(self, pixel: Point) -> Point:
        return pixel[0] / self.shell.scale, pixel[1] / self.shell.scale

    def move(self, pixel: Point) -> None:
        shell, point = self.shell, self._in_units(pixel)
        control = focus.control_at(shell.ui(), point)
        if shell.top.focus_state.hover != (name := control.id if control else None):
            shell.top.focus_state.hover = name
            shell.refresh()
        shell.top.point(None if control else point)

    def press(self, pixel: Point, time: float = math.nan, shift: bool = False) -> None:
        """`time` is when the button went down, in seconds. Without it, this is never a second click."""
        shell, point = self.shell, self._in_units(pixel)
        self._last, self._bar, self._dragged, self._sweeping = point, None, False, False
        self._trail = []
        click = self._click(point, time)
        first = self._first if self._first and click.follows(self._first) else None
        if first and not click.has_same_target(first):
            self._down = click._replace(control=None, spent=True)  # it may still become a drag
            return
        shell.say(None)
        grabbed = not click.control and shell.top.grab()
        # A click skips an animation. It does nothing else, unless it was aimed at a control.
        aimed = click.control and click.control.id
        spent = (shell.top.skip() and not aimed) or grabbed
        shell.refresh()
        click = self._click(point, time)._replace(spent=spent, clicks=first.clicks + 1 if first else 1)
        if spent or aimed != (click.control and click.control.id):
            click = click._replace(control=None, spent=True)
        self._down = self._first = click
        shell.top.focus_state.by_keys = False
        shell.top.focus_state.focus = click.control.id if click.control else None
        if not click.control:
            self._bar = focus.scroll_bar_at(click.ui, point)
            self._sweeping = shift and not spent and self._sweep(point)
        if click.control and click.control.caret:
            click.control.caret(point[0], shift, click.clicks)
        elif click.control and click.control.paint:
            click.control.paint(point, True)
        else:
            self._slide(click, point)
        shell.refresh()

    def _click(self, point: Point, time: float) -> Click:
        screen, ui = self.shell.top, self.shell.ui()
        return Click(point, time, screen, screen.turn, ui, focus.control_at(ui, point))

    def pause(self) -> None:
        """Make sure that the next click is not taken as the second of a double click."""
        self._first = None

    def drag(self, pixel: Point, panning: bool = False, time: float = math.nan) -> None:
        point, down = self._in_units(pixel), self._down
        if not down or down.screen is not self.shell.top or self._slide(down, point):
            return
        if self._sweeping:
            steps = math.ceil(math.dist(self._last, point) / DRAG)  # a fast drag can skip whole hexes
            for step in range(steps):
                self._sweep(between(self._last, point, (step + 1) / steps))
            self._last = point
            return
        if self._scroll_list(down, point):
            return
        self._dragged |= not down.control and math.dist(point, down.point) > DRAG
        if self._dragged:
            self.shell.top.drag(point[0] - self._last[0], point[1] - self._last[1], panning)
            self._last = point
            self._trail = [] if panning else [*self._recent_trail(time), (time, point[0])]

    def _scroll_list(self, down: Click, point: Point) -> bool:
        """Returns False unless the drag began in a list that can scroll."""
        ui = self.shell.ui()
        region = down.control.region if down.control else focus.region_at(ui, down.point)
        if not (region and region in ui.regions and ui.regions[region][1]):
            return False
        self._dragged |= abs(point[1] - down.point[1]) > _LIST_DRAG
        if self._dragged:
            focus.scroll(ui, region, self._last[1] - point[1])
            self._last = point
            self.shell.refresh()
        return True

    def _recent_trail(self, now: float) -> list[tuple[float, float]]:
        return [(time, x) for time, x in self._trail if now - time <= _FLICK_SECONDS]

    def _sweep(self, point: Point) -> bool:
        used = True  # even if it is refused
        with self.shell.reporting():
            used = self.shell.top.sweep(point)
        self.shell.refresh()
        return used

    def _slide(self, down: Click, point: Point) -> bool:
        held = down.control and self.shell.ui().controls.get(down.control.id)
        if held and held.slide:
            held.slide(clamp((point[0] - held.rect.x) / held.rect.w))
        elif held and held.paint:
            held.paint(point, False)
        elif held and held.caret:
            held.caret(point[0], True, down.clicks)
        elif self._bar and self._bar in self.shell.ui().regions:
            focus.scroll_to(self.shell.ui(), self._bar, point[1])
        else:
            return False
        self.shell.refresh()
        return True

    def release(self, pixel: Point, picking: bool = True, time: float = math.nan) -> None:
        shell, point, down = self.shell, self._in_units(pixel), self._down
        self._down = None
        if down and down.screen is shell.top and (trail := self._recent_trail(time)):
            start_time, start_x = trail[0]
            if time > start_time:
                shell.top.flick((point[0] - start_x) / (time - start_time))
        if self._dragged or not picking:
            self.pause()
        elif down and down.screen is shell.top and not (down.spent or self._bar or self._sweeping):
            with shell.reporting():
                self._complete(down, point)
            shell.refresh()

    def _complete(self, down: Click, point: Point) -> None:
        top, control = self.shell.top, focus.control_at(self.shell.ui(), point)
        if down.turn != top.turn and (not down.control or down.control.id == MAIN):
            return  # a computer moved while the button was down
        if not down.control and math.dist(point, down.point) <= DRAG:
            top.click(down.point)
        elif down.control and control and control.press and control.id == down.control.id:
            control.press()

    def scroll(self, pixel: Point, dx: float, dy: float, zooming: bool) -> None:
        ui = self.shell.ui()
        if region := focus.region_at(ui, self._in_units(pixel)):
            if focus.scroll(ui, region, -dy * WHEEL):
                self.shell.refresh()
        else:
            self.shell.top.scroll(dx, dy, zooming)

    def _field(self) -> Control | None:
        control = focus.focused(self.shell.ui())
        return control if control and control.write else None

    def _holding(self) -> Hold:
        return Hold(self.shell.top, field.id if (field := self._field()) else None)

    def write(self, text: str, shortcut: str = "", held: bool = False) -> None:
        """Put typed text into the focused field. With no field, press `shortcut` or each character's key."""
        if (field := self._field()) and field.write:
            if not held or self._hold == self._holding():
                self._hold = self._holding()
                field.write(text)
                self.shell.refresh()
        else:
            for character in shortcut or text:
                self.key("space" if character == " " else character.lower(), held)

    def key(self, name: str, held: bool = False) -> None:
        """`held` is True when the system repeats a key that is still down."""
        shell = self.shell
        if not held:
            self._hold = self._holding()
            self.pause()
        elif not (self._hold and self._hold.lets_repeat(name, self._holding())):
            return
        shell.say(None)
        with shell.reporting():
            if not shell.top.skip() or held:
                self._route(name)
        shell.refresh()

    def focus_on(self, id: str) -> bool:
        """Move the focus for a screen reader. Returns False if the control has gone."""
        if control := self.shell.ui().controls.get(id):
            focus.focus_on(self.shell.ui(), control)
            self.shell.refresh()
        return bool(control)

    def activate(self, id: str) -> None:
        """Press a control for a screen reader, with the same effect as one click."""
        shell = self.shell
        shell.say(None)
        shell.top.skip()
        shell.refresh()
        if (control := shell.ui().controls.get(id)) and control.press:
            shell.top.focus_state.focus, shell.top.focus_state.by_keys = id, True
            with shell.reporting():
                control.press()
            shell.refresh()

    def _route(self, name: str) -> None:
        shell, ui = self.shell, self.shell.ui()
        control = focus.focused(ui)
        if control and control.key and control.key(name):
            return
        if name == "ctrl+v" and control and control.write:
            control.write(shell.host.get_clipboard_text())
        elif name in ("ctrl+c", "ctrl+x") and control and control.write:
            if control.selection:
                shell.host.set_clipboard_text(control.selection)
                if name == "ctrl+x":
                    control.write("")
        elif name in ("tab", "shift+tab"):
            focus.tab(ui, 1 if name == "tab" else -1)
        elif name in ("enter", "space"):
            self._activate(name)
        elif not (shell.key(name) or shell.top.key(name)):
            shell.back() if name == "escape" else self._move_focus(name)

    def _activate(self, name: str) -> None:
        """Space and Enter press the focused control. If there is none, Enter presses the main button."""
        ui = self.shell.ui()
        control = focus.focused(ui) if ui.focus_state.by_keys else None
        if name == "enter" and (not control or control.on_board or control.write):
            control = ui.controls.get(MAIN)
        if control and control.press:
            control.press()

    def _move_focus(self, name: str) -> None:
        """Arrows move the focus, and scroll where there is no more to focus on."""
        ui = self.shell.ui()
        distance = {"up": -WHEEL, "down": WHEEL, "pageup": -5 * WHEEL, "pagedown": 5 * WHEEL}.get(name, 0)
        reading = [region for region in ui.regions if all(c.region != region for c in ui.controls.values())]
        if distance and reading and focus.scroll(ui, reading[0], distance):
            return
        if not (name in focus.ARROWS and focus.arrow(ui, name, list(ui.controls.values()))):
            for region in ui.regions:
                focus.scroll(ui, region, distance)

    def drop(self, path: Path) -> None:
        with self.shell.reporting():
            if not self.shell.top.dropped(path):
                self.shell.open_file(path)
        self.shell.refresh()
