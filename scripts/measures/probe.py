"""Runs the `privet` command or a baseline, and records its mouse events and the pictures that it shows.

    python -m measures.probe open FILE
    python -m measures.probe bare|faces WIDTH HEIGHT

The key F12 prints what was recorded as a line of JSON, and F10 switches the simulated vsync on or off.
After F9, a move is played whenever no other is being shown, since a click would end a drag.
Times are seconds on the monotonic clock, which the X server also uses for its events.
"""

import ctypes
import json
import signal
import sys
import time
import zlib
from typing import Any

import pyglet

REFRESH = 1 / 60
_ROW_SPACING = 16  # pictures are compared by every 16th row, since reading all would slow the frames


class Probe:
    def __init__(self, window: Any) -> None:
        self._window, self._vsync, self._playing = window, False, False
        self._shell: Any = getattr(window, "shell", None)  # a baseline has none
        self._events: list[float] = []  # the times of the mouse events handled since the last new picture
        self._frames: list[dict[str, Any]] = []
        self._checksum, self._tick_start, self._input_seconds = 0, 0.0, 0.0
        loop: Any = pyglet.app.event_loop
        self._flip, window.flip = window.flip, self.flip
        handlers = window.display._window_map  # pyglet's handler of X11 events for each window
        self._dispatch, handlers[window._view] = handlers[window._view], self.event
        self._idle, loop.idle = loop.idle, self.idle
        window.push_handlers(on_key_press=self.on_key_press)

    def event(self, event: Any) -> None:
        from pyglet.libs.x11 import xlib

        start = time.monotonic()
        self._dispatch(event)
        self._input_seconds += time.monotonic() - start
        if event.type in (xlib.MotionNotify, xlib.ButtonRelease):
            age = (int(start * 1000) - event.xbutton.time) % 2**32  # X11 counts milliseconds in 32 bits
            self._events.append(start - age / 1000)

    def idle(self) -> Any:
        self._tick_start = time.monotonic()
        if self._playing and not self._activities():
            moves = self._shell.top.match.state.legal()
            self._shell.top.live.play("done" if "done" in moves else moves[0])
        return self._idle()

    def flip(self) -> None:
        self._flip()
        pyglet.gl.glFinish()
        cost, self._input_seconds = time.monotonic() - self._tick_start + self._input_seconds, 0
        checksum = self._read_checksum()
        if self._vsync:
            time.sleep(REFRESH - time.monotonic() % REFRESH)
        frame = {"shown": time.monotonic(), "cost": cost, "activities": self._activities(), "events": []}
        self._frames.append(frame | {"new": checksum != self._checksum})
        if checksum != self._checksum:
            self._frames[-1]["events"], self._events, self._checksum = self._events, [], checksum

    def _activities(self) -> list[str]:
        """The kind of animation step that is being shown, if any, and "thinking" if a computer is busy."""
        if not self._shell:
            return []
        step = self._shell.top.controller.timeline.step
        return ([step.kind] if step else []) + (["thinking"] if self._shell.worker.busy else [])

    def _read_checksum(self) -> int:
        """Mesa's software renderer still holds the picture after the swap."""
        gl, (width, height) = pyglet.gl, self._window.get_framebuffer_size()
        row, checksum = ctypes.create_string_buffer(4 * width), 0
        for y in range(0, height, _ROW_SPACING):
            gl.glReadPixels(0, y, width, 1, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, row)
            checksum = zlib.crc32(row, checksum)
        return checksum

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._vsync ^= symbol == pyglet.window.key.F10
        self._playing |= symbol == pyglet.window.key.F9
        if symbol == pyglet.window.key.F12:
            self.report()

    def report(self, dt: float = 0) -> None:
        print(json.dumps({"frames": self._frames, "targets": self._targets()}), flush=True)
        self._frames, self._events = [], []

    def _targets(self) -> list[tuple[int, int]]:
        """The screen positions of the cubes, hexes and buttons that a player might click to play on."""
        if not (shell := self._shell):
            return []
        left, top = self._window.get_location()
        return [
            (left + round(x * shell.scale), top + round(y * shell.scale))
            for name, control in shell.ui().controls.items()
            if control.press and (control.on_board or name.startswith(("main", "place ", "card ")))
            for x, y in [control.rect.centre]
        ]


def main() -> None:
    def run_with_probe(*interval: Any, run: Any = pyglet.app.run) -> None:
        (window,) = pyglet.app.windows
        pyglet.clock.schedule_once(Probe(window).report, 1)  # the first report says that it is ready
        signal.signal(signal.SIGTERM, lambda *_: pyglet.app.exit())  # so that the worker is closed
        run(*interval)

    pyglet.app.run = run_with_probe  # type: ignore[assignment]
    if sys.argv[1] in ("bare", "faces"):
        pyglet.options.debug_gl = False  # as in the game
        from measures import baselines

        getattr(baselines, sys.argv[1])(pyglet.window.Window(*map(int, sys.argv[2:])))
    else:
        from privet import cli

        cli.main(sys.argv[1:])


if __name__ == "__main__":
    main()
