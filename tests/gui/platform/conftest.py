"""A real window. With no display these tests fail; they never skip."""

import sys
import time

import pytest

from privet.gui.platform import launch
from privet.gui.screens.routes import To
from tests.gui.screens.driver import Driver

collect_ignore = [] if sys.platform == "win32" else ["test_win32.py"]
NAMED_KEYS = {"enter": "ENTER", "tab": "TAB", "escape": "ESCAPE", "ctrl+a": "A"}


class WindowDriver(Driver):
    """Sends each gesture as the events that pyglet would."""

    def __init__(self, window):
        super().__init__(window.shell, window.inputs)
        self.window = window

    def send(self, *event):
        self.window.dispatch_event(*event)
        self.window.dispatch_events()

    def place(self, point):
        x, y = self.pixel(point)
        return int(x), self.shell.size[1] - 1 - int(y)

    def click(self, point):
        self.inputs.pause()
        self.send("on_mouse_motion", *self.place(point), 0, 0)
        self.send("on_mouse_press", *self.place(point), 1, 0)
        self.send("on_mouse_release", *self.place(point), 1, 0)

    def drag(self, start, end):
        self.inputs.pause()
        self.send("on_mouse_press", *self.place(start), 1, 0)
        self.send("on_mouse_drag", *self.place(end), 0, 0, 1, 0)
        self.send("on_mouse_release", *self.place(end), 1, 0)

    def key(self, name):
        from pyglet.window import key

        self.send("on_key_press", getattr(key, NAMED_KEYS[name]), key.MOD_ACCEL * ("ctrl" in name))

    def type(self, text):
        self.send("on_text", text)

    def settle(self):
        self.shell.advance(0.3)
        self.window.draw()  # one frame in the middle of whatever moves
        super().settle()


@pytest.fixture
def window():
    window = launch.make_window((1024, 640))
    window.shell.go(To.MENU)
    window.draw()
    yield window
    window.close()


@pytest.fixture
def fake_clock(window, monkeypatch):
    """A fresh pyglet clock, and a list that holds its time. Time passes only when a test adds to it."""
    import pyglet

    now = [time.perf_counter() + 1]
    window.frames.cancel()  # or the real clock would keep these for a later test
    pyglet.clock.unschedule(window._smooth)
    clock = pyglet.clock.Clock(lambda: now[0])
    monkeypatch.setattr(pyglet.clock, "_default", clock)
    return clock, now


@pytest.fixture
def driver(window):
    return WindowDriver(window)
