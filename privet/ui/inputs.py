"""Routes the pointer and the keys: first to a control, then to the screen. Positions come in pixels."""

import math
from pathlib import Path

from privet.ui import focus
from privet.ui.geometry import Point, clamp
from privet.ui.sheet import MAIN, Control
from privet.ui.shell import Shell

DRAG = 6  # layout units that the pointer may wander in a click
WHEEL = 48  # layout units that one notch scrolls


class Inputs:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._pressed_at: Point | None = None
        self._last: Point = (0, 0)
        self._held: Control | None = None
        self._bar: str | None = None
        self._dragged = self._spent = False

    def _in_units(self, pixel: Point) -> Point:
        return pixel[0] / self.shell.scale, pixel[1] / self.shell.scale

    def move(self, pixel: Point) -> None:
        shell, point = self.shell, self._in_units(pixel)
        control = focus.control_at(shell.sheet(), point)
        if shell.top.attention.hover != (name := control.id if control else None):
            shell.top.attention.hover = name
            shell.refresh()
        shell.top.point(None if control else point)

    def press(self, pixel: Point) -> None:
        shell = self.shell
        self._pressed_at = self._last = point = self._in_units(pixel)
        self._dragged = False
        shell.say(None)
        self._spent = shell.top.skip()
        self._held = None if self._spent else focus.control_at(shell.sheet(), point)
        self._bar = None if self._held else focus.scroll_bar_at(shell.sheet(), point)
        shell.top.attention.by_keys = False
        shell.top.attention.focus = self._held.id if self._held else None
        self._slide(point)
        shell.refresh()

    def drag(self, pixel: Point, panning: bool = False) -> None:
        point = self._in_units(pixel)
        if self._pressed_at is None or self._slide(point):
            return
        self._dragged |= not self._held and math.dist(point, self._pressed_at) > DRAG
        if self._dragged:
            self.shell.top.drag(point[0] - self._last[0], point[1] - self._last[1], panning)
            self._last = point

    def _slide(self, point: Point) -> bool:
        held = self._held and self.shell.sheet().controls.get(self._held.id)
        if held and held.slide:
            held.slide(clamp((point[0] - held.rect.x) / held.rect.w))
        elif self._bar in self.shell.sheet().regions and self._bar:
            focus.scroll_to(self.shell.sheet(), self._bar, point[1])
        else:
            return False
        self.shell.refresh()
        return True

    def release(self, pixel: Point, picking: bool = True) -> None:
        shell, point, start = self.shell, self._in_units(pixel), self._pressed_at
        self._pressed_at = None
        if start is None or self._spent or self._dragged or self._bar or not picking:
            return
        control = focus.control_at(shell.sheet(), point)
        with shell.reporting():
            if not self._held:
                if math.dist(point, start) <= DRAG:
                    shell.top.click(start)
            elif control and control.id == self._held.id and control.press:
                control.press()
        shell.refresh()

    def scroll(self, pixel: Point, dx: float, dy: float, zooming: bool) -> None:
        sheet = self.shell.sheet()
        if region := focus.region_at(sheet, self._in_units(pixel)):
            if focus.scroll(sheet, region, -dy * WHEEL):
                self.shell.refresh()
        else:
            self.shell.top.scroll(dx, dy, zooming)

    def write(self, text: str) -> None:
        """Typed text. Outside a field each character is a key, so shortcuts follow the keyboard's layout."""
        control = focus.focused(self.shell.sheet())
        if control and control.write:
            control.write(text)
            self.shell.refresh()
        else:
            for character in text:
                self.key("space" if character == " " else character.lower())

    def key(self, name: str) -> None:
        shell = self.shell
        shell.say(None)
        with shell.reporting():
            if not shell.top.skip():
                self._route(name)
        shell.refresh()

    def _route(self, name: str) -> None:
        shell, sheet = self.shell, self.shell.sheet()
        control = focus.focused(sheet)
        if control and control.key and control.key(name):
            return
        if name == "ctrl+v" and control and control.write:
            control.write(shell.host.get_clipboard_text())
        elif name in ("tab", "shift+tab"):
            focus.tab(sheet, 1 if name == "tab" else -1)
        elif name in ("enter", "space"):
            self._activate(name)
        elif not (shell.key(name) or shell.top.key(name)):
            shell.back() if name == "escape" else self._wander(name)

    def _activate(self, name: str) -> None:
        """Space presses what the keys have moved to. Enter does too, or else presses the main button."""
        sheet = self.shell.sheet()
        control = focus.focused(sheet) if sheet.attention.by_keys else None
        if name == "enter" and (not control or control.on_board or control.write):
            control = sheet.controls.get(MAIN)
        if control and control.press:
            control.press()

    def _wander(self, name: str) -> None:
        """Arrows move the focus, and scroll where there is no more to focus on."""
        sheet = self.shell.sheet()
        distance = {"up": -WHEEL, "down": WHEEL, "pageup": -5 * WHEEL, "pagedown": 5 * WHEEL}.get(name, 0)
        reading = [
            region for region in sheet.regions if all(c.region != region for c in sheet.controls.values())
        ]
        if distance and reading and focus.scroll(sheet, reading[0], distance):
            return
        if not (name in focus.ARROWS and focus.arrow(sheet, name, list(sheet.controls.values()))):
            for region in sheet.regions:
                focus.scroll(sheet, region, distance)

    def drop(self, path: Path) -> None:
        with self.shell.reporting():
            if not self.shell.top.dropped(path):
                self.shell.open_file(path)
        self.shell.refresh()
