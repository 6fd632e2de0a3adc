"""When frames are drawn: only after a change, at most 60 a second, and only once waiting input is read."""

import sys
from collections.abc import Callable
from typing import Any

import pyglet

FRAME = 1 / 60
# pyglet makes a call that has no delay in the present tick of its clock, and reads input only between ticks.
NEXT_TICK = 0.001
_TOLERANCE = 0.001  # a frame may begin this much before its time
_LONGEST_STEP = 0.1  # so that a slow frame delays an animation instead of skipping part of it
_LONGEST_DRAIN = 0.1  # so that input which never stops cannot prevent drawing


class FrameScheduler:
    """Calls `draw` with the seconds since the last frame, and again for as long as it returns True."""

    def __init__(self, draw: Callable[[float], bool]) -> None:
        self._draw = draw
        self._requested = False
        self._last_frame: float | None = None  # None while nothing moves
        self._earliest_frame = 0.0

    def request(self) -> None:
        if not self._requested:
            self._requested = True
            pyglet.clock.schedule_once(self._draw_when_due, NEXT_TICK)

    def cancel(self) -> None:
        pyglet.clock.unschedule(self._draw_when_due)
        self._requested = False

    def _draw_when_due(self, dt: float) -> None:
        # pyglet counts a delay from the start of the tick, so the wait is worked out here, before drawing.
        wait = self._earliest_frame - _now()
        if wait > _TOLERANCE:
            pyglet.clock.schedule_once(self._draw_when_due, wait)
        else:
            self.draw_now()

    def draw_now(self) -> None:
        now = _now()
        # The system's timer may be coarse, so the next frame may make up for a late one by half a frame.
        self._earliest_frame = max(min(self._earliest_frame, now) + FRAME, now + FRAME / 2)
        self._requested = True  # this frame will show whatever changes while it is being made
        moving = self._draw(min(_LONGEST_STEP, now - (self._last_frame or now)))
        self.cancel()
        self._last_frame = now if moving else None
        if moving:
            self.request()


def _now() -> float:
    return float(pyglet.clock.get_default().time())


def run(on_audio_error: Callable[[Exception], None]) -> None:
    """Run pyglet's event loop until the window leaves."""
    clock: Any = pyglet.clock.get_default()
    events: Any = pyglet.app.platform_event_loop

    # Audio drivers also schedule calls and post events. Ours catch their own errors, so these are theirs.
    def catching(method: Callable[..., object]) -> Callable[..., None]:
        def call(*args: float) -> None:
            try:
                method(*args)
            except Exception as error:
                on_audio_error(error)
                events.notify()  # other posted events may still be waiting

        return call

    def drain(timeout: float | None, step: Callable[[float | None], bool] = events.step) -> None:
        """On macOS, pyglet's `step` handles only one event. It returns True if there was none."""
        empty, deadline = step(timeout), _now() + _LONGEST_DRAIN
        while not empty and _now() < deadline:
            empty = step(0)

    clock.call_scheduled_functions = catching(clock.call_scheduled_functions)
    events.dispatch_posted_events = catching(events.dispatch_posted_events)
    events.step = drain if sys.platform == "darwin" else events.step
    try:
        # On M1 Macs pyglet's loop is driven by a timer, which without an interval would keep a core busy.
        pyglet.app.run(FRAME if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop" else None)
    finally:
        del clock.call_scheduled_functions, events.dispatch_posted_events, events.step
