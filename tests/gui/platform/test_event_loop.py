"""pyglet's real event loop and clock, with fake time and fake input in place of the system's."""

import math
from collections import deque
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from privet.gui.platform import event_loop
from privet.gui.platform.event_loop import FRAME, FrameScheduler


class System:
    """A platform event loop. Each input event asks for a frame, as a drag or a scroll does."""

    def __init__(self, name, draw_time, vsync, animating):
        self.name, self.draw_time, self.vsync, self.animating = name, draw_time, vsync, animating
        self.now, self.events, self.event_time = 1.0, deque(), 0.0001
        self.frames = FrameScheduler(self.draw)
        self.log = []  # "read" and "draw", in order
        self.drawn_at, self.unread = [], []  # for each frame
        self.start = self.stop = self.notify = self.dispatch_posted_events = Mock()

    def waiting(self):
        return sum(time <= self.now for time in self.events)

    def draw(self, seconds):
        self.log.append("draw")
        self.drawn_at.append(self.now)
        self.unread.append(self.waiting())
        self.now += self.draw_time
        if self.vsync:
            self.now = math.ceil(self.now / FRAME) * FRAME
        return self.animating and bool(self.events)

    def step(self, timeout):
        import pyglet

        self.log.append("read")
        if timeout is None and not self.events:
            pyglet.app.exit()
            return True
        wake = self.now + (math.inf if timeout is None else timeout + 1e-6)
        self.now = max(self.now, min([wake, *self.events]))
        count = min(1, self.waiting()) if self.name == "darwin" else self.waiting()
        for _ in range(count):
            self.events.popleft()
            self.now += self.event_time
            self.frames.request()
        return not count if self.name == "darwin" else bool(count)  # as pyglet's loops do


@pytest.fixture
def run(monkeypatch):
    """Run the loop through two seconds of input at 125 events a second, until it is idle."""
    import pyglet
    from pyglet.app.base import EventLoop

    def run(system, on_audio_error=pytest.fail):
        system.events.extend(system.now + count / 125 for count in range(250))
        # First, because on Windows the import opens a hidden window. The loop changes this attribute.
        monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)
        monkeypatch.setattr(pyglet.clock, "_default", pyglet.clock.Clock(lambda: system.now))
        monkeypatch.setattr(pyglet.app, "event_loop", EventLoop())
        monkeypatch.setattr(pyglet.app, "platform_event_loop", system)
        monkeypatch.setattr(pyglet.app, "windows", [])
        monkeypatch.setattr(event_loop, "sys", SimpleNamespace(platform=system.name))
        event_loop.run(on_audio_error)
        return system

    return run


@pytest.mark.parametrize("name", ["linux", "darwin"], ids=["all events a step", "one event a step"])
@pytest.mark.parametrize("animating", [False, True])
@pytest.mark.parametrize(
    ("draw_time", "vsync", "rate"),
    [(0.008, False, 60), (0.008, True, 60), (0.020, True, 30), (0.040, False, 25), (0.5, False, 2)],
)
def test_waiting_input_is_read_before_every_frame(run, name, animating, draw_time, vsync, rate):
    system = run(System(name, draw_time, vsync, animating))
    assert ("draw", "draw") not in pairwise(system.log)
    assert max(system.unread) <= 1  # one may arrive while the others are being handled
    assert sum(time < 3 for time in system.drawn_at) == pytest.approx(2 * rate, abs=2)
    assert system.drawn_at[-1] < 3 + 2 * max(draw_time, FRAME)  # no input is left to work off


def test_input_that_comes_faster_than_it_is_handled_does_not_stop_the_frames(run):
    system = System("darwin", 0.008, True, False)
    system.event_time = 0.01
    assert max(later - earlier for earlier, later in pairwise(run(system).drawn_at)) < 0.15


def test_the_loop_carries_on_after_an_error_in_an_event_that_the_audio_driver_posted(run):
    class Failing(System):
        def step(self, timeout):
            self.dispatch_posted_events()
            return super().step(timeout)

    system, errors = Failing("win32", 0.008, True, False), []
    system.dispatch_posted_events = Mock(side_effect=OSError)
    assert len(run(system, errors.append).drawn_at) > 100 and isinstance(errors[0], OSError)
