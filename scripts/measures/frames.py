"""Frames while the view turns, beside two baselines; and as it starts, and comes to rest."""

from collections.abc import Callable
from functools import partial
from statistics import median
from typing import TYPE_CHECKING

from measures.bench import LARGE, USUAL, at_its_best, frame, on_screen, opened, thinker, timed, worst
from measures.positions import full_map, new
from privet.gui.screens.play.play import Play
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

_STACK, _MAP = "stack, four players", "largest map, full"
_STEP = 7.5  # of the pointer in each frame, which turns the view by three degrees
_ROUNDS, _WARMING, _FRAMES = 6, 5, 40


def turn(window: "Window", screen: Play, meanwhile: Callable[[], object] = int) -> None:
    window.shell.screens = [screen]
    meanwhile()
    screen.drag(_STEP, 0, False)
    frame(window)


def _ways(window: "Window", stack: Play, island: Play) -> dict[str, Callable[[], None]]:
    from pyglet import gl

    from measures.baselines import Baselines

    plain, yaws = Baselines(window.shell.size), iter(range(0, 10**9, 3))

    def baseline(draw: Callable[[float], None]) -> None:
        draw(next(yaws))
        window.flip()
        gl.glFinish()

    def save() -> None:
        stack.saved.mark(no_hints=not stack.match.setup.no_hints)

    return {
        "plain: a call a cube": partial(baseline, plain.one_call_a_cube),
        "floor: showing faces": partial(baseline, plain.showing_faces),
        _STACK: partial(turn, window, stack),
        _MAP: partial(turn, window, island),
        "stack, saving each frame": partial(turn, window, stack, save),
        "stack, expert thinking": partial(turn, window, stack, thinker(window)),
    }


def _turning(window: "Window", ways: dict[str, Callable[[], None]]) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(_ROUNDS):  # in turns, so that a busy spell on the machine falls on all alike
        for name, way in ways.items():
            times[name] += [timed(way) for _ in range(_WARMING + _FRAMES)][_WARMING:]
            before = on_screen(window)
            way()
            assert on_screen(window) != before, f"{name}: the picture stands still"
            window.shell.worker.cancel()
    medians = {name: median(each) for name, each in times.items()}
    plain, floor, *_ = medians.values()
    print(f"{'Frames at {}x{}, in ms'.format(*window.shell.size):28}  median    99th  /plain  /floor")
    for name, middle in medians.items():
        print(f"{name:28}{middle:8.1f}{worst(times[name]):8.1f}{middle / plain:8.2f}{middle / floor:8.2f}")
    return medians


def _resting(window: "Window", name: str, screen: Play, turning: float) -> None:
    """Each turn is so far that every digit must face a new way, and the models are built again."""
    starts, rests = [], list[list[float]]()
    for _ in range(7):
        starts.append(timed(lambda: turn(window, screen)))
        for _ in range(29):
            turn(window, screen)
        rests.append([])
        while screen.controller.turning:
            rests[-1].append(timed(lambda: frame(window)))
        rests[-1] += at_its_best(window)
    points = [(100 + at * 0.7, 150 + at * 37 % 500) for at in range(1000)]
    pick = median(timed(partial(screen.spot_at, point)) for point in points)
    print(
        f"{name}, in turning frames: the longest in coming to rest {median(map(max, rests)) / turning:.1f}; "
        f"the first of a turn {median(starts) / turning:.1f}; a pick {pick / turning:.1%}. "
        f"Smooth {median(map(sum, rests)):.0f} ms after the last drag"
    )


def run() -> None:
    for size in (USUAL, LARGE):
        with opened(size) as window:
            stack = Play(window.shell, Referee(SavedMatch.begin(new("privet", 4))))
            island = Play(window.shell, Referee(SavedMatch(full_map(), None)))
            medians = _turning(window, _ways(window, stack, island))
            for name, screen in ((_STACK, stack), (_MAP, island)):
                _resting(window, name, screen, medians[name])
