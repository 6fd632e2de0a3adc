"""The pyglet window: it turns events into the shell's terms, and draws only when asked to."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import pyglet
from PIL import ImageOps
from pyglet.window import key, mouse

from privet.app.application import Application
from privet.app.sounds import Sounds
from privet.app.x11 import MendedWindow
from privet.render.art import paint_icon
from privet.render.renderer import Renderer
from privet.ui.geometry import Point
from privet.ui.inputs import Inputs

_MAC = pyglet.compat_platform == "darwin"
FRAME = 1 / 60
LONGEST_STEP = 0.1  # a slow frame delays an animation, rather than swallowing it

# Keys that repeat arrive as text motions, and characters as text. These are the rest.
_KEYS = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.ESCAPE: "escape",
    key.TAB: "tab",
    key.user_key(23): "tab",  # on X11, pyglet knows Shift+Tab only by its key code
    key.F1: "f1",
    key.F2: "f2",
    key.F11: "f11",
}
_WITH_CONTROL = {key.A: "a", key.V: "v", key.Y: "y", key.Z: "z"}
_MOTIONS = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BEGINNING_OF_FILE: "home",
    key.MOTION_END_OF_FILE: "end",
    key.MOTION_PREVIOUS_PAGE: "pageup",
    key.MOTION_NEXT_PAGE: "pagedown",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}
_CONTROL_KEYS = {key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND}
_SHIFT_KEYS = {key.LSHIFT, key.RSHIFT}


def gl_config() -> "pyglet.gl.Config":
    return pyglet.gl.Config(  # type: ignore[abstract]  # a template, which the screen matches
        double_buffer=True, depth_size=24, major_version=3, minor_version=3, forward_compatible=True
    )


def _opening_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    density = 1 if _MAC else screen.get_scale()  # macOS measures in points
    return min(1280, int(screen.width / density) - 24), min(800, int(screen.height / density) - 80)


class Window(MendedWindow):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.guard: Callable[[], AbstractContextManager[None]] = nullcontext  # around all that might fail
        self._due = False
        self._drawn_at: float | None = None  # None after a rest
        self._held: set[int] = set()  # keys that are down: scroll events do not carry modifiers
        self._sounds = Sounds()
        self.shell = Application(self, (1, 1))
        self.inputs = Inputs(self.shell)
        super().__init__(
            *(size or _opening_size()), "Privet", resizable=True, config=gl_config(), file_drops=True
        )
        self.renderer = Renderer()
        self.renderer.hurried = True  # the first frame; a finer one follows at once
        self.on_resize()

    # What the shell asks of its host.

    def redraw(self) -> None:
        if not self._due:
            self._due = True
            wait = 0 if self._drawn_at is None else self._drawn_at + FRAME - time.perf_counter()
            pyglet.clock.schedule_once(self.draw, max(0, wait))

    def wake(self) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_expose")

    def sound(self, name: str, volume: float) -> None:
        self._sounds.play(name, volume)

    def warm_up(self, dt: float) -> None:
        """What can wait until after the first frame, but not until the middle of a move."""
        self._show_icon()
        if self.shell.settings.volume:
            self._sounds.play("", 0)

    def _show_icon(self) -> None:
        icon = ImageOps.flip(paint_icon(64))
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes()))

    def fill_screen(self, full: bool) -> None:
        # Later: macOS rebuilds the window, which must not happen inside its own mouse handler.
        pyglet.clock.schedule_once(self._fill_screen, 0, full)

    def _fill_screen(self, dt: float, full: bool) -> None:
        if full and not self.fullscreen:
            self._windowed = [round(side / (self.scale if _MAC else 1)) for side in self.get_size()]
            self.set_fullscreen(True)
        elif self.fullscreen and not full:
            self.set_fullscreen(False, None, None, *self._windowed)  # pyglet would take pixels for points
            self._show_icon()  # on X11 this is a new window
        self.on_resize()

    def leave(self) -> None:
        pyglet.app.exit()

    def draw(self, dt: float | None = None) -> None:
        """One frame, and a request for the next while anything moves. A loop that polls gives `dt`."""
        if dt is not None and not self._due:
            return
        pyglet.clock.unschedule(self.draw)
        now, moving = time.perf_counter(), True
        self._due = True  # whatever changes from here on is in this frame
        with self.guard():
            moved = self.shell.advance(min(LONGEST_STEP, now - (self._drawn_at or now)))
            self.switch_to()
            self.renderer.draw(self.shell.frame())
            self.flip()
            moving, self.renderer.hurried = moved or self.renderer.hurried or self.renderer.unfinished, False
        self._due, self._drawn_at = False, now if moving else None
        if moving:
            self.redraw()

    def dispatch_event(self, *event: Any) -> None:
        with self.guard():  # here, because Windows and macOS call us from C, where an error would be lost
            super().dispatch_event(*event)

    def close(self) -> None:
        for scheduled in (self.draw, self.warm_up, self._fill_screen):
            pyglet.clock.unschedule(scheduled)
        self.shell.worker.close()
        self._sounds.close()
        super().close()

    # Events. pyglet counts y upwards from the bottom row of pixels.

    def _pixel(self, x: float, y: float) -> Point:
        return x + 0.5, self.shell.size[1] - y - 0.5

    def on_resize(self, *_: float) -> None:
        self.shell.resize(self.get_framebuffer_size(), self.scale)

    on_scale = on_resize

    def on_expose(self) -> None:
        self.redraw()
        # Windows and macOS go to sleep after a posted event, without another look at the clock.
        pyglet.app.platform_event_loop.notify()

    def on_close(self) -> None:
        self.shell.quit()

    def on_deactivate(self) -> None:
        self._held.clear()

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        self.inputs.move(self._pixel(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        shift = button == mouse.LEFT and bool(modifiers & key.MOD_SHIFT)
        self.inputs.press(self._pixel(x, y), time.monotonic(), shift)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.inputs.drag(self._pixel(x, y), panning=buttons != mouse.LEFT or bool(modifiers & key.MOD_SHIFT))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.inputs.release(self._pixel(x, y), picking=button == mouse.LEFT)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        scroll_y = -scroll_y if _MAC else scroll_y  # pyglet turns it over there
        if self._held & _SHIFT_KEYS:  # for a plain wheel, and for Windows, which sends no sideways
            scroll_x, scroll_y = scroll_x + scroll_y, 0
        self.inputs.scroll(self._pixel(x, y), scroll_x, scroll_y, zooming=bool(self._held & _CONTROL_KEYS))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        shift = "shift+" if modifiers & key.MOD_SHIFT else ""
        self._held.add(symbol)
        if symbol in _KEYS and not modifiers & key.MOD_ALT:
            self.inputs.key((shift if _KEYS[symbol] == "tab" else "") + _KEYS[symbol])
        elif symbol in _WITH_CONTROL and modifiers & key.MOD_ACCEL and not modifiers & key.MOD_ALT:
            self.inputs.key(f"ctrl+{shift}{_WITH_CONTROL[symbol]}")

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held.discard(symbol)

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self.inputs.write(text)

    def on_text_motion(self, motion: int) -> None:
        if motion in _MOTIONS:
            self.inputs.key(_MOTIONS[motion])

    def on_text_motion_select(self, motion: int) -> None:
        if motion in _MOTIONS:
            name = _MOTIONS[motion]
            self.inputs.key(name if name in ("backspace", "delete") else f"shift+{name}")

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.inputs.drop(Path(paths[0]))
