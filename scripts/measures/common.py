"""What the parts of the benchmark share: an empty user folder, a window, a timer and played games."""

import math
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from privet.core.match import Match
from privet.games import deal, seated
from privet.gui.platform import launch
from privet.gui.screens.routes import To
from privet.referee import jobs

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

Size = tuple[int, int]
LAPTOP = 1366, 768


@contextmanager
def empty_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIVET_HOME"] = home
        yield Path(home)


@contextmanager
def menu_window() -> Iterator["Window"]:
    """A window on the menu, with an empty user folder."""
    with empty_home():
        window = launch.make_window(LAPTOP)
        try:
            window.shell.go(To.MENU)
            window.draw()
            yield window
        finally:
            window.close()


def timed(*actions: Callable[[], object]) -> float:
    """Run the actions, and return the milliseconds that they took."""
    start = time.perf_counter()
    for action in actions:
        action()
    return 1000 * (time.perf_counter() - start)


def draw_until_smooth(window: "Window") -> None:
    """Do what the event loop would do, until the antialiased picture is on screen."""
    window.draw()
    while window.renderer.unfinished:
        while window.renderer.smoothing:
            window.renderer.smooth()
        window.draw()


def new_match(game: str, players: int, seed: int = 1) -> Match[Any]:
    """Invasive Species is played in seasons, as the menu offers it."""
    return deal(game, seated(game, ["human"] * players), {"seasons": 4} if game == "species" else {}, seed)


def easy_move(match: Match[Any]) -> str:
    return match.automatic() or jobs.choose(match.game, match.state.view(), "easy")


def played(match: Match[Any], moves: float = math.inf) -> Match[Any]:
    """Let `easy` play until the match has this many moves, or is over."""
    while match.cursor < moves and not match.state.over:
        match.play(easy_move(match))
    return match
