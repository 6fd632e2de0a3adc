"""Drags and clicks from xdotool, through the real event loop. Each program runs in a process of its own."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from measures.common import Size, empty_home, new_match, play_randomly
from privet.core.rng import Rng
from privet.games import GAMES, seated
from privet.storage.settings import WindowPlace, save_placement, save_settings

_MOUSE_RATE = 125  # events a second, as from a USB mouse
_DRAG_SECONDS = 4
_CLICKS = 30


class Program:
    """A running game or baseline, with `measures.probe` inside it."""

    def __init__(self, process: "subprocess.Popen[str]", size: Size) -> None:
        self._process, self.centre = process, (size[0] // 2, size[1] // 2)
        self._read()
        self.send("mousemove {} {}".format(*self.centre))  # with no window manager, keys follow the pointer

    def _read(self) -> Any:
        assert self._process.stdout
        return json.loads(self._process.stdout.readline() or sys.exit("The measured program has stopped."))

    def send(self, commands: str) -> Any:
        """Run xdotool, and return the probe's report on what happened since the last one."""
        subprocess.run(["xdotool", *commands.split(), "key", "F12"], check=True)
        return self._read()


@contextmanager
def _running(name: str, size: Size, player: str = "human") -> Iterator[Program]:
    """Start a baseline, or a game of four that is half played."""
    with empty_home() as home:
        arguments = [name, *map(str, size)]
        if name in GAMES:
            match = play_randomly(new_match(name, 4), play_randomly(new_match(name, 4)).cursor // 2)
            record = replace(match.record, players=seated(name, [player] * 4))
            (home / "game.json").write_text(record.dumps(), encoding="utf-8")
            arguments = ["open", str(home / "game.json")]
            save_placement(WindowPlace(0, 0, *size, False))
            save_settings(volume=0, lesson_offered=True)
        command, scripts = [sys.executable, "-m", "measures.probe", *arguments], Path(__file__).parents[1]
        with subprocess.Popen(command, cwd=scripts, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Program(process, size)
            finally:
                process.terminate()


class Drag(NamedTuple):
    rate: float  # different pictures a second
    delay: float  # the median seconds from a mouse event to the picture that shows it
    longest_gap: float  # seconds between two pictures
    frame: float  # the median seconds of work for a picture: input, layout, drawing and the swap


def _drag(program: Program) -> Drag:
    """Drag from the window's centre, 300 pixels to the right and back again, over and over."""
    x, y = program.centre
    offsets = (300 - abs(step * 3 % 600 - 300) for step in range(round((_DRAG_SECONDS + 0.5) * _MOUSE_RATE)))
    moves = " ".join(f"mousemove {x + offset} {y} sleep {1 / _MOUSE_RATE}" for offset in offsets)
    pictures = program.send(f"mousemove {x} {y} mousedown 1 {moves}")["pictures"]
    program.send("sleep 0.15 mouseup 1")  # after a pause, so that it is no flick
    start = 0.5 + min(event for picture in pictures for event in picture["events"])  # once it is under way
    pictures = [picture for picture in pictures if picture["shown"] > start]
    times = [picture["shown"] for picture in pictures]
    return Drag(
        (len(times) - 1) / (times[-1] - times[0]),
        median(picture["shown"] - event for picture in pictures for event in picture["events"]),
        max(later - earlier for earlier, later in pairwise(times)),
        median(picture["cost"] for picture in pictures),
    )


def drags(size: Size, players: list[str]) -> None:
    """Computer players keep playing during the drag, so their moves are animated and `expert` thinks."""
    results: dict[str, dict[str, Drag]] = {"no vsync": {}, "vsync": {}}
    for name, player in [("bare", ""), ("faces", ""), *product(GAMES, players)]:
        with _running(name, size, player) as program:
            for rows in results.values():
                rows[f"{name} {player}".strip()] = _drag(program)
                program.send("key F10")
    for mode, rows in results.items():
        title = "A drag at {}x{}, {}".format(*size, mode)
        print(f"{title:32}pictures/s  /bare  input to picture, ms  longest gap, ms  frame, ms  /faces")
        for name, drag in rows.items():
            print(
                f"{name:32}{drag.rate:10.1f}{drag.rate / rows['bare'].rate:7.2f}{drag.delay * 1000:22.0f}"
                f"{drag.longest_gap * 1000:17.0f}{drag.frame * 1000:11.1f}"
                f"{drag.frame / rows['faces'].frame:8.2f}"
            )


def _click(program: Program, rng: Rng) -> float | None:
    """Returns the seconds from releasing the button to a new picture, or None if nothing changed."""
    x, y = rng.pick(program.send("sleep 0.3")["targets"] or [program.centre])
    program.send(f"mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.1")
    pictures = program.send("mouseup 1 sleep 0.3")["pictures"]
    return next((each["shown"] - each["events"][0] for each in pictures if each["events"]), None)


def clicks(size: Size) -> None:
    for game in GAMES:
        with _running(game, size) as program:
            turning_frame, rng = _drag(program).frame, Rng("clicks")
            delays = [delay for _ in range(_CLICKS) if (delay := _click(program, rng))]
        print(
            f"From a click to a new picture in {game}, over {len(delays)} clicks: "
            f"median {median(delays) * 1000:.0f} ms, or {median(delays) / turning_frame:.1f} turning frames; "
            f"at most {max(delays) * 1000:.0f} ms"
        )
