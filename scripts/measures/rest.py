"""The program at rest, at every stop of the tests' tour of all the screens."""

import sys
import time
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unittest.mock import patch

import pyglet

from measures.bench import at_its_best, opened

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

_SPELL = 0.05  # seconds at each stop
_LONG_SPELL = 5


class Spell(NamedTuple):
    seconds: float
    busy: float  # seconds of the processor, in all threads
    restless: bool  # a frame was drawn, or something is yet on the clock


def _left_alone(window: "Window", seconds: float) -> Spell:
    """In the real event loop."""
    readings = []

    def read(dt: float) -> None:
        readings.append((time.perf_counter(), time.process_time()))

    def stop(dt: float) -> None:
        read(dt)
        pyglet.app.exit()

    pyglet.app.platform_event_loop.dispatch_posted_events()  # the worker's, for answers that are already in
    window.dispatch_events()
    at_its_best(window)
    pyglet.clock.tick()  # delays count from the last tick
    pyglet.clock.schedule_once(read, 0.01)
    pyglet.clock.schedule_once(stop, 0.01 + seconds)
    with patch.object(window, "flip", wraps=window.flip) as flip:
        pyglet.app.run(None)
    (start, before), (end, after) = readings
    return Spell(end - start, after - before, flip.called or pyglet.clock.get_sleep_time(True) is not None)


def run() -> None:
    sys.path.append(str(Path(__file__).parents[2]))
    tour, hands_of = (
        import_module("tests.gui.screens.tour").tour,
        import_module("tests.gui.screens.driver").Driver,
    )
    with opened() as window:
        window.finish_starting(0)
        _left_alone(window, 1)  # other parts run no event loop, and leave their worker's wake-up calls in it
        driver, stops = hands_of(window.shell, window.inputs), []
        for name in tour(driver):
            driver.settle()
            stops.append((name, _left_alone(window, _SPELL)))
        driver.begin("privet", ["human"] * 4)
        game = _left_alone(window, _LONG_SPELL)
    restless = [name for name, spell in stops if spell.restless]
    share = sum(spell.busy for _, spell in stops) / sum(spell.seconds for _, spell in stops)
    most, where = max((spell.busy / spell.seconds, name) for name, spell in stops)
    print(f"At rest on {len(stops)} screens: {share:.2%} of a core, and at most {most:.2%} ({where})")
    print(f"Screens where a frame was drawn or due: {', '.join(restless) or 'none'}")
    print(f"At rest in a game for {_LONG_SPELL} seconds: {game.busy / game.seconds:.2%} of a core")
