"""The pyglet window: it turns events into the shell's terms, and draws only when asked to."""

import gc
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import pyglet
from PIL import ImageOps
from pyglet.window import key, mouse

from privet.gui.platform import keyboard
from privet.gui.platform.keyboard import MAC, SHIFT_KEYS, ZOOM_KEYS
from privet.gui.platform.placed_window import PlacedWindow
from privet.gui.platform.sounds import Sounds
from privet.gui.render.hedge import paint_icon
from privet.gui.render.renderer import Renderer
from privet.gui.screens.application import Application
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.inputs import Inputs

FRAME = 1 / 60
LONGEST_STEP = 0.1  # a slow frame delays an animation, rather than swallowing it
_NEXT_TICK = 0.001  # with no delay at all, pyglet would call again before it looked for input
_EARLY = 0.001  # by so much a frame may come before its time


def gl_config() -> "pyglet.gl.Config":
    return pyglet.gl.Config(  # type: ignore[abstract]  # a template, which the screen matches
        double_buffer=True, depth_size=24, major_version=3, minor_version=3, forward_compatible=True
    )


class Window(PlacedWindow):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.guard: Callable[[], AbstractContextManager[None]] = nullcontext  # around all that might fail
        self._due = False
        self._drawn_at: float | None = None  # None after a rest
        self._next_at = 0.0  # no frame begins before this
        self._held: set[int] = set()  # keys that are down: scroll events do not carry modifiers
        self._sounds = Sounds()
        self.shell = Application(self, (1, 1))
        self.inputs = Inputs(self.shell)
        super().__init__(size, caption="Privet", resizable=True, config=gl_config(), file_drops=True)
        self.renderer = Renderer()
        self.renderer.hurried = True  # the first frame; a finer one follows at once
        self.on_resize()

    # What the shell asks of its host.

    def redraw(self) -> None:
        if self.context and not self._due:  # a closed window has no context, but events still reach it
            self._due = True
            pyglet.clock.schedule_once(self.draw, _NEXT_TICK)

    def wake(self) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_expose")

    def sound(self, name: str, volume: float) -> None:
        self._sounds.play(name, volume)

    def warm_up(self, dt: float) -> None:
        """What can wait until after the first frame, but not until the middle of a move."""
        gc.enable()
        icon = ImageOps.flip(paint_icon(64))
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes()))
        if self.shell.settings.volume:
            self._sounds.play("", 0)

    def leave(self) -> None:
        self.note_place()
        pyglet.app.exit()

    def draw(self, dt: float | None = None) -> None:
        """One frame, and a request for the next while anything moves. The event loop gives `dt`."""
        if dt is not None and not self._due:
            return
        pyglet.clock.unschedule(self.draw)
        now, moving = time.perf_counter(), True
        if dt is not None and now < self._next_at - _EARLY:
            # Here, where a tick has just begun, because pyglet counts every delay from the start of one.
            pyglet.clock.schedule_once(self.draw, self._next_at - now)
            return
        # The next frame may make up for a late one, since the system's timer may be coarse.
        self._next_at = max(min(self._next_at, now) + FRAME, now + FRAME / 2)
        self._due = True  # whatever changes from here on is in this frame
        with self.guard():
            moved = self.shell.advance(min(LONGEST_STEP, now - (self._drawn_at or now)))
            self.switch_to()
            self.renderer.draw(self.shell.frame())
            self.flip()
            moving, self.renderer.hurried = moved or self.renderer.hurried, False
        self._due, self._drawn_at = False, now if moving else None
        pyglet.clock.unschedule(self._smooth)
        if moving:
            self.redraw()
        elif self.renderer.unfinished:
            pyglet.clock.schedule_once(self._smooth, _NEXT_TICK)

    def _smooth(self, dt: float) -> None:
        """Until the smooth picture is whole, every frame would look like the last, so none is drawn."""
        with self.guard():
            self.switch_to()
            self.renderer.smooth()
            if self.renderer.smoothing:
                pyglet.clock.schedule_once(self._smooth, _NEXT_TICK)
            else:
                self.redraw()

    def dispatch_event(self, *event: Any) -> None:
        with self.guard():  # here, because Windows and macOS call us from C, where an error would be lost
            super().dispatch_event(*event)

    def close(self) -> None:
        self.shell.worker.close()
        self._sounds.close()
        super().close()
        # Last, since Windows sends events while it closes.
        for scheduled in (self.draw, self._smooth, self.warm_up):
            pyglet.clock.unschedule(scheduled)

    # Events. pyglet counts y upwards from the bottom row of pixels.

    def _pixel(self, x: float, y: float) -> Point:
        return x + 0.5, self.shell.size[1] - y - 0.5

    def on_resize(self, *_: float) -> None:
        self.shell.resize(self.get_framebuffer_size(), self.density())
        self.on_move()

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
        self.inputs.press(self._pixel(x, y), self.event_time(), shift)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        panning = buttons != mouse.LEFT or bool(modifiers & key.MOD_SHIFT)
        self.inputs.drag(self._pixel(x, y), panning, self.event_time())

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.inputs.release(self._pixel(x, y), button == mouse.LEFT, self.event_time())

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        scroll_y = -scroll_y if MAC else scroll_y  # pyglet turns it over there
        if self._held & SHIFT_KEYS:  # for a plain wheel, and for Windows, which sends no sideways
            scroll_x, scroll_y = scroll_x + scroll_y, 0
        self.inputs.scroll(self._pixel(x, y), scroll_x, scroll_y, zooming=bool(self._held & ZOOM_KEYS))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._held.add(symbol)
        if symbol not in SHIFT_KEYS:  # Windows tells of these apart, in the middle of another key's stroke
            self._key(keyboard.pressed(symbol, modifiers, self.stroke.place))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held.discard(symbol)

    def on_text(self, text: str) -> None:
        if text != "\r":
            place, held = self.stroke
            self.inputs.write(text, keyboard.shortcut(text, place, bool(self._held & SHIFT_KEYS)), held)

    def on_text_motion(self, motion: int) -> None:
        self._key(keyboard.moved(motion, shift=False))

    def on_text_motion_select(self, motion: int) -> None:
        self._key(keyboard.moved(motion, shift=True))

    def _key(self, name: str | None) -> None:
        if name:
            self.inputs.key(name, self.stroke.held)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.inputs.drop(Path(paths[0]))
