"""Resident memory over fifty games in one window, and that of the computer players' process."""

import gc
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from measures.common import draw_until_smooth, easy_move, menu_window, new_match
from measures.launches import BARE, launch
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToGame
from privet.referee import jobs
from privet.referee.worker import Worker
from privet.storage.saved_match import SavedMatch

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

_STATUS = Path("/proc/self/status")
_EXPERT_MOVES = 10  # in each game


def _megabytes(status: str, field: str = "VmRSS") -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6


def _play(window: "Window", number: int) -> None:
    """Play one game. Some frames are drawn during a move, and the first and last are antialiased."""
    match = new_match("privet" if number % 2 else "species", 4, seed=number)
    window.shell.go(ToGame(SavedMatch.begin(match)))
    screen = window.shell.top
    assert isinstance(screen, Play)
    draw_until_smooth(window)
    while not match.state.over:
        screen.live.play(easy_move(match))
        window.shell.advance(0.3)
        if match.cursor % 48 == 0:
            window.draw()
        screen.skip()
    while window.shell.advance(5):
        pass
    draw_until_smooth(window)


def _ask(worker: Worker, function: Callable[..., Any], *args: object) -> Any:
    answers: list[object] = []
    worker.submit(function, args, answers.append)
    while not answers:
        time.sleep(0.002)
        worker.deliver()
    return answers[0]


def _worker(worker: Worker) -> None:
    worker.cancel()
    for game, players in (("privet", 4), ("species", 4)):
        match = new_match(game, players)
        for _ in range(_EXPERT_MOVES):
            while move := match.automatic():
                match.play(move)
            match.play(_ask(worker, jobs.choose, match.game, match.state.view(), "expert"))
    status = _ask(worker, Path.read_text, _STATUS)
    print(
        f"The worker after {2 * _EXPERT_MOVES} moves by expert: at most {_megabytes(status, 'VmHWM'):.0f} MB"
    )


def run() -> None:
    bare = launch(BARE, "en")
    print(f"A bare window takes {bare:.0f} MB")
    with menu_window() as window:
        from privet.gui.render.gpu import objects_alive

        for first in range(1, 51, 10):
            sizes = []
            for number in range(first, first + 10):
                _play(window, number)
                gc.collect()
                sizes.append(_megabytes(_STATUS.read_text()))
            print(
                f"After {number} games: {min(sizes):.0f} to {max(sizes):.0f} MB over the last ten, "
                f"at most {max(sizes) / bare:.2f} of bare; {objects_alive()} OpenGL objects"
            )
        print(f"Of that, the files of libraries: {_megabytes(_STATUS.read_text(), 'RssFile'):.0f} MB")
        print(f"At the peak: {_megabytes(_STATUS.read_text(), 'VmHWM'):.0f} MB")
        _worker(window.shell.worker)
