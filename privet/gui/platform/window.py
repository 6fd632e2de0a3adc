"""The game's window: it passes pyglet's events to the application, and draws the application's frames."""

import gc
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import pyglet
from PIL import ImageOps
from pyglet.window import key, mouse

from privet.core.errors import PrivetError
from privet.gui.platform import keyboard
from privet.gui.platform.event_loop import NEXT_TICK, FrameScheduler
from privet.gui.platform.keyboard import MAC, SHIFT_KEYS, ZOOM_KEYS
from privet.gui.platform.placement import Placement, area, default_bounds, fit_on_screen
from privet.gui.platform.screen_reader import ScreenReader
from privet.gui.platform.sounds import Sounds
from privet.gui.render.icon import paint_icon
from privet.gui.render.renderer import Renderer
from privet.gui.screens.application import Application
from privet.gui.toolkit.geometry import Point, Rect
from privet.gui.toolkit.inputs import Inputs
from privet.i18n.language import tr
from privet.storage.crash import write_log
from privet.storage.settings import load_placement

if sys.platform == "win32":
    from privet.gui.platform.win32 import Win32Window as BaseWindow
elif sys.platform == "darwin":
    from privet.gui.platform.cocoa import CocoaWindow as BaseWindow
else:
    from privet.gui.platform.x11 import X11Window as BaseWindow

_SAVE_DELAY = 0.5  # seconds. Systems report a new size before they report that the window is maximised.


def gl_config() -> "pyglet.gl.Config":
    return pyglet.gl.Config(  # type: ignore[abstract]  # a template, which the screen matches
        double_buffer=True, depth_size=24, major_version=3, minor_version=3, forward_compatible=True
    )


class Window(BaseWindow):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """With an explicit size, the saved window position is neither loaded nor updated."""
        self.guard: Callable[[], AbstractContextManager[None]] = nullcontext  # handles unexpected errors
        self.frames = FrameScheduler(self._draw_frame)
        self.sounds = Sounds()
        self.shell = Application(self, (1, 1))
        self.inputs = Inputs(self.shell)
        post = partial(pyglet.app.platform_event_loop.post_event, self, "on_call")
        self.reader = ScreenReader(self.inputs, self.bounds, post)
        self._held: set[int] = set()  # the keys that are down, since scroll events carry no modifiers
        self._saves_placement = not size
        self._full_screen_wanted = False
        self._open(size)
        self.renderer = Renderer()
        self.renderer.hurried = True  # for the first frame only
        self.on_resize()

    def _open(self, size: tuple[int, int] | None) -> None:
        display = pyglet.display.get_display()
        main = display.get_default_screen()
        scale = 1 if MAC else main.get_scale()  # screen coordinates to one of pyglet's units
        if saved := None if size else load_placement():
            rect = fit_on_screen(Rect(*saved[:4]), [*map(area, [main, *display.get_screens()])])
        else:
            rect = default_bounds(area(main), scale)
        self._placement = Placement(self, rect, saved)
        width, height = size or (round(rect.w / scale), round(rect.h / scale))
        super().__init__(
            width, height, "Privet", resizable=True, visible=False, config=gl_config(), file_drops=True
        )
        if saved or not (size or sys.platform == "linux"):  # X11's window managers place new windows well
            self.set_bounds(rect)
        if handle := self.accessibility_handle():  # it must be connected before the window is shown
            self.reader.connect(handle)
        self.set_visible()
        if saved and saved.maximised:
            self.maximize()

    def finish_starting(self, dt: float) -> None:
        """Do the work that would delay the first frame, but must not interrupt a move later on."""
        with self.guard():
            gc.enable()
            icon = ImageOps.flip(paint_icon(64))
            self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes()))
            if self.shell.settings.volume:
                self.sounds.load()
            if sys.platform == "linux":
                self.reader.connect()
                self.reader.set_window_focus(self.has_keyboard())

    def dispatch_event(self, *event: Any) -> None:
        with self.guard():  # Windows and macOS call this from C, where an error would be lost
            super().dispatch_event(*event)

    def close(self) -> None:
        self.shell.worker.close()
        self.sounds.close()
        self.reader.close()
        super().close()
        # Last, because Windows sends events while the window closes.
        self.frames.cancel()
        for scheduled in (self._smooth, self._save_placement, self.finish_starting):
            pyglet.clock.unschedule(scheduled)

    # The methods of `Host`, which the application calls.

    def redraw(self) -> None:
        if self.context:  # a closed window has no context, but events still reach it
            self.frames.request()

    def wake(self) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_expose")

    def sound(self, name: str, volume: float) -> None:
        self.sounds.play(name, volume)

    def fill_screen(self, full: bool) -> None:
        self._full_screen_wanted = full
        try:
            self._placement.set_full_screen(full)
        except Exception as error:
            write_log(error, None)
            raise PrivetError(tr("Full screen does not work on this computer.")) from error
        finally:
            self.on_resize()

    def leave(self) -> None:
        if self._saves_placement:
            self._placement.save()
        pyglet.app.exit()

    # Drawing.

    def draw(self, dt: float | None = None) -> None:
        """Draw a frame now. pyglet's own calls, which pass `dt`, are ignored: `self.frames` sets the pace."""
        if dt is None:
            self.frames.draw_now()

    def _draw_frame(self, seconds: float) -> bool:
        moving = True  # after an error, one more frame shows the page about it
        with self.guard():
            moved = self.shell.advance(seconds)
            self.switch_to()
            self.renderer.draw(self.shell.frame())
            self.flip()
            self.reader.update()
            moving, self.renderer.hurried = moved or self.renderer.hurried, False
        pyglet.clock.unschedule(self._smooth)
        if not moving and self.renderer.unfinished:
            pyglet.clock.schedule_once(self._smooth, NEXT_TICK)
        return moving

    def _smooth(self, dt: float) -> None:
        """Render one slice of the antialiased picture. The screen does not change until all are done."""
        with self.guard():
            self.switch_to()
            self.renderer.smooth()
            if self.renderer.smoothing:
                pyglet.clock.schedule_once(self._smooth, NEXT_TICK)
            else:
                self.redraw()

    # Events. pyglet counts y upwards from the bottom row of pixels.

    def _pixel(self, x: float, y: float) -> Point:
        return x + 0.5, self.shell.size[1] - y - 0.5

    def on_resize(self, *_: float) -> None:
        self.shell.resize(self.get_framebuffer_size(), self.density())
        self.on_move()

    on_scale = on_resize

    def on_move(self, *_: float) -> None:
        if self._saves_placement:
            pyglet.clock.unschedule(self._save_placement)
            pyglet.clock.schedule_once(self._save_placement, _SAVE_DELAY)

    def _save_placement(self, dt: float) -> None:
        with self.guard():
            self._placement.save()
            # The system may have refused full screen, or the player may have used the system's own button.
            if self.is_full_screen() != self._full_screen_wanted:
                self.shell.change_settings(full_screen=self.is_full_screen())

    def on_hide(self) -> None:
        self._placement.minimised = True

    def on_show(self) -> None:
        self._placement.minimised = False

    def on_expose(self) -> None:
        self.redraw()
        # After a posted event, Windows and macOS would wait for input without checking the clock.
        pyglet.app.platform_event_loop.notify()

    def on_close(self) -> None:
        self.shell.quit()

    def on_call(self, function: Callable[..., None], *args: object) -> None:
        """Handle a call that another thread has posted."""
        function(*args)
        self.on_expose()

    def on_activate(self) -> None:
        self.reader.set_window_focus(True)

    def on_deactivate(self) -> None:
        self._held.clear()
        self.reader.set_window_focus(False)

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        self.inputs.move(self._pixel(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        shift = button == mouse.LEFT and bool(modifiers & key.MOD_SHIFT)
        self.inputs.press(self._pixel(x, y), self.event_time(), shift)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        panning = buttons != mouse.LEFT or bool(modifiers & key.MOD_SHIFT)
        self.inputs.drag(self._pixel(x, y), panning, self.event_time())

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.inputs.release(self._pixel(x, y), button == mouse.LEFT, self.event_time())

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        scroll_y = -scroll_y if MAC else scroll_y  # pyglet inverts it there
        if self._held & SHIFT_KEYS:  # for a plain wheel, and for Windows, where pyglet has no sideways scroll
            scroll_x, scroll_y = scroll_x + scroll_y, 0
        self.inputs.scroll(self._pixel(x, y), scroll_x, scroll_y, zooming=bool(self._held & ZOOM_KEYS))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._held.add(symbol)
        if symbol not in SHIFT_KEYS:  # Windows reports Shift in the middle of another key's events
            self._key(keyboard.key_name(symbol, modifiers, self.keystroke.us_key))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held.discard(symbol)

    def on_text(self, text: str) -> None:
        if text != "\r":
            us_key, repeat = self.keystroke
            self.inputs.write(text, keyboard.shortcut(text, us_key, bool(self._held & SHIFT_KEYS)), repeat)

    def on_text_motion(self, motion: int) -> None:
        self._key(keyboard.motion_name(motion, shift=False))

    def on_text_motion_select(self, motion: int) -> None:
        self._key(keyboard.motion_name(motion, shift=True))

    def _key(self, name: str | None) -> None:
        if name == "f3":
            self.reader.say_status()
        if name:
            self.inputs.key(name, self.keystroke.repeat)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.inputs.drop(Path(paths[0]))


Window.register_event_type("on_call")
