"""Drags and clicks from xdotool, through the real event loop. Each program runs in a process of its own."""

import json
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean, median
from typing import Any

from measures.common import LAPTOP, Size, empty_home, new_match, played
from privet.core.record import Record
from privet.core.rng import Rng
from privet.games import GAMES, seated
from privet.games.cubes.gui.scene.animation import IN_HAND
from privet.games.hexes.gui.scene.animation import EBB
from privet.games.hexes.rules.state import HARVEST, NEW_LAND
from privet.storage.settings import WindowPlace, save_placement, save_settings

_MOUSE_RATE = 125  # events a second, as from a USB mouse
_DRAG_SECONDS, _MOVES_SECONDS = 3.5, 6.5
_START = 0.5  # seconds at the start of a drag, which are not measured
_CLICKS = 24
_ANIMATIONS: dict[str, dict[str, Collection[str]]] = {
    "privet": {"reveal": IN_HAND},
    "species": {"harvest": [HARVEST], "tide": [EBB, NEW_LAND]},
}

Frames = list[dict[str, Any]]  # as the probe reports them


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


@cache
def _middle_of(game: str) -> Record:
    """A game of four, stopped half way or, with seasons, at the last choice before the third harvest."""
    states = played(new_match(game, 4)).states
    if game == "privet":
        return played(new_match(game, 4), len(states) // 2).record
    last = max(at for at, state in enumerate(states) if len(state.harvests) < 3 and state.placements())
    return played(new_match(game, 4), last).record


@contextmanager
def _running(name: str, size: Size = LAPTOP, player: str = "human") -> Iterator[Program]:
    """Start a baseline or a game."""
    with empty_home() as home:
        arguments = [name, *map(str, size)]
        if name in GAMES:
            record = replace(_middle_of(name), players=seated(name, [player] * 4))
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


def _drag(program: Program, seconds: float = _DRAG_SECONDS, keys: str = "") -> Frames:
    """Drag from the window's centre, 300 pixels to the right and back again, over and over."""
    x, y = program.centre
    offsets = (300 - abs(step * 3 % 600 - 300) for step in range(round(seconds * _MOUSE_RATE)))
    moves = [f"mousemove {x + offset} {y} sleep {1 / _MOUSE_RATE}" for offset in offsets]
    start = round(_START * _MOUSE_RATE)
    program.send(f"mousemove {x} {y} mousedown 1 {' '.join(moves[:start])}")
    frames: Frames = program.send(f"{keys} {' '.join(moves[start:])}")["frames"]
    program.send("sleep 0.15 mouseup 1")  # after a pause, so that it is no flick
    return [frame for frame in frames if frame["new"]]


def _gaps(frames: Frames, activities: Collection[str] = ()) -> list[float]:
    """The seconds before each frame, or before those that show one of these activities."""
    return [
        frame["shown"] - last["shown"]
        for last, frame in pairwise(frames)
        if not activities or set(activities) & set(frame["activities"])
    ]


def _report(title: str, gaps: list[float], bare: list[float]) -> None:
    print(
        f"{title}: {1 / mean(gaps):.1f} a second, {mean(bare) / mean(gaps):.2f} of bare; "
        f"the longest of {len(gaps)} gaps is {max(gaps) * 1000:.0f} ms"
    )


def _frame_time(frames: Frames) -> float:
    """The median seconds of work for a picture: input, layout, drawing and the swap."""
    return float(median(frame["cost"] for frame in frames))


def _delay(frames: Frames) -> float:
    """The median seconds from a mouse event to the picture that shows it."""
    return float(median(frame["shown"] - event for frame in frames for event in frame["events"]))


def drags() -> None:
    for width, height in (LAPTOP, (1920, 1080)):
        modes: dict[str, dict[str, Frames]] = {"without vsync": {}, "with vsync": {}}
        for name in ("bare", "faces", *GAMES):
            with _running(name, (width, height)) as program:
                for drawn in modes.values():
                    drawn[name] = _drag(program)
                    program.send("key F10")
        for mode, drawn in modes.items():
            print(f"Different pictures under a drag at {width}x{height}, {mode}")
            for name, frames in drawn.items():
                _report(name, _gaps(frames), _gaps(drawn["bare"]))
                cost, baseline = _frame_time(frames), _frame_time(drawn["faces"])
                print(
                    f"  {_delay(frames) * 1000:.0f} ms from input to picture; "
                    f"a frame takes {cost * 1000:.1f} ms, {cost / baseline:.2f} of faces"
                )


def moves() -> None:
    """With no drag, every frame counts, because an animation has pauses in which the picture is the same."""
    with _running("bare") as program:
        program.send("key F10")
        bare = _gaps(_drag(program))
    for game, animations in _ANIMATIONS.items():
        with _running(game) as program:
            program.send("key F10")
            dragged = _drag(program, _MOVES_SECONDS, "key F9")
        with _running(game) as program:
            watched = program.send(f"key F10 key F9 sleep {_MOVES_SECONDS}")["frames"]
        for title, steps in animations.items():
            _report(f"Different pictures in the {title}, under a drag", _gaps(dragged, steps), bare)
            _report(f"Frames in the {title}, with no drag", _gaps(watched, steps), bare)
        with _running(game, player="expert") as program:
            program.send("key F10")
            frames = _drag(program, 2 * _MOVES_SECONDS)
        _report(f"Different pictures in {game} while four experts play", _gaps(frames), bare)
        _report("Of those, while one thinks", _gaps(frames, ["thinking"]), bare)


def _click(program: Program, rng: Rng) -> float | None:
    """Returns the seconds from releasing the button to a new picture, or None if nothing changed."""
    x, y = rng.pick(program.send("sleep 0.3")["targets"] or [program.centre])
    program.send(f"mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.1")
    frames = program.send("mouseup 1 sleep 0.2")["frames"]
    return next((each["shown"] - each["events"][0] for each in frames if each["events"]), None)


def clicks() -> None:
    for game in GAMES:
        with _running(game) as program:
            turning_frame, rng = _frame_time(_drag(program)), Rng("clicks")
            program.send("key Home sleep 1")  # the drag may have turned a hex out of the window
            delays = [delay for _ in range(_CLICKS) if (delay := _click(program, rng))]
        print(
            f"From a click to a new picture in {game}, over {len(delays)} clicks: "
            f"median {median(delays) * 1000:.0f} ms, or {median(delays) / turning_frame:.1f} turning frames; "
            f"at most {max(delays) * 1000:.0f} ms"
        )
