"""The program at rest, at every stop of the tests' walk through all the screens."""

import sys
import time
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unittest.mock import patch

import pyglet

from measures.common import draw_until_smooth, menu_window

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

_STOP_SECONDS = 0.05  # seconds at each stop
_GAME_SECONDS = 5


class Rest(NamedTuple):
    seconds: float
    busy: float  # CPU seconds, in all threads
    drawing: bool  # a frame was drawn, or a call is still scheduled


def _measure_rest(window: "Window", seconds: float) -> Rest:
    """Run the real event loop with no input."""
    readings = []

    def read(dt: float) -> None:
        readings.append((time.perf_counter(), time.process_time()))

    def stop(dt: float) -> None:
        read(dt)
        pyglet.app.exit()

    pyglet.app.platform_event_loop.dispatch_posted_events()  # the worker's leftover wake-up events
    window.dispatch_events()
    draw_until_smooth(window)
    pyglet.clock.tick()  # delays count from the last tick
    pyglet.clock.schedule_once(read, 0.01)
    pyglet.clock.schedule_once(stop, 0.01 + seconds)
    with patch.object(window, "flip", wraps=window.flip) as flip:
        pyglet.app.run(None)
    (start, before), (end, after) = readings
    return Rest(end - start, after - before, flip.called or pyglet.clock.get_sleep_time(True) is not None)


def run() -> None:
    sys.path.append(str(Path(__file__).parents[2]))
    walk, driver_class = (
        import_module("tests.gui.screens.walk").walk,
        import_module("tests.gui.screens.driver").Driver,
    )
    with menu_window() as window:
        window.finish_starting(0)
        _measure_rest(window, 1)  # other parts run no event loop, so their posted events are still queued
        driver, stops = driver_class(window.shell, window.inputs), []
        for name in walk(driver):
            driver.settle()
            stops.append((name, _measure_rest(window, _STOP_SECONDS)))
        driver.begin("privet", ["human"] * 4)
        game = _measure_rest(window, _GAME_SECONDS)
    drawing = [name for name, rest in stops if rest.drawing]
    share = sum(rest.busy for _, rest in stops) / sum(rest.seconds for _, rest in stops)
    most, where = max((rest.busy / rest.seconds, name) for name, rest in stops)
    print(f"At rest on {len(stops)} screens: {share:.2%} of a core, and at most {most:.2%} ({where})")
    print(f"Screens where a frame was drawn or due: {', '.join(drawing) or 'none'}")
    print(f"At rest in a game for {_GAME_SECONDS} seconds: {game.busy / game.seconds:.2%} of a core")
