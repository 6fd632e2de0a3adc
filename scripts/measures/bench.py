"""What every part works with: an empty folder, a window and a stopwatch."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import TYPE_CHECKING

from measures.positions import new, played_out
from privet.gui.platform import launch
from privet.gui.screens.routes import To
from privet.referee import jobs

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

Size = tuple[int, int]
USUAL, LARGE = (1280, 800), (1920, 1080)


@contextmanager
def empty_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIVET_HOME"] = home
        yield Path(home)


@contextmanager
def opened(size: Size = USUAL) -> Iterator["Window"]:
    """On the menu, with an empty folder."""
    with empty_home():
        window = launch.make_window(size)
        try:
            window.set_vsync(False)
            window.shell.resize(size, 1)  # whatever density the screen's size suggests
            window.shell.go(To.MENU)
            window.draw()
            yield window
        finally:
            window.close()


def timed(*actions: Callable[[], object]) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    for action in actions:
        action()
    return 1000 * (time.perf_counter() - start)


def worst(times: list[float]) -> float:
    """The 99th percentile."""
    return quantiles(times, n=100, method="inclusive")[98]


def frame(window: "Window") -> None:
    """The layout, the drawing and the swap, until OpenGL has finished."""
    from pyglet import gl

    window.draw()
    gl.glFinish()


def at_its_best(window: "Window") -> list[float]:
    """Works as the window does until the picture is smooth. Gives the time of each frame and each slice."""
    times: list[float] = []
    while not times or window.renderer.unfinished:
        while window.renderer.smoothing:
            times.append(timed(window.renderer.smooth))
        times.append(timed(lambda: frame(window)))
    return times


def on_screen(window: "Window") -> bytes:
    """Mesa's software renderer keeps its picture after the swap."""
    from privet.gui.render.gpu import read_pixels

    return read_pixels(*window.shell.size).tobytes()


def thinker(window: "Window") -> Callable[[], None]:
    """Call what this gives before every frame, and `expert` thinks without a break."""
    match, worker = played_out(new("privet", 2), 40), window.shell.worker

    def think() -> None:
        for _ in range(0 if worker.busy else 20):  # the next is there as soon as one is done
            worker.submit(jobs.choose, (match.game, match.state.view(), "expert"), lambda move: None)

    return think
