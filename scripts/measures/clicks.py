"""From letting go of the button to the end of the first frame that looks different."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import median
from typing import TYPE_CHECKING

from measures.bench import LARGE, USUAL, at_its_best, frame, on_screen, opened, thinker, timed, worst
from measures.positions import new
from privet.core.rng import Rng
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import ToGame
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.layout_frame import MAIN
from privet.storage.saved_match import SavedMatch

if TYPE_CHECKING:
    from privet.gui.platform.window import Window

_CLICKS = 100


def _targets(screen: Play) -> list[Point]:
    """Where a player might click next: on a spot that is in sight, or on a button that goes on."""
    controller, controls = screen.controller, screen.shell.ui().controls
    onwards = [
        control.rect.centre
        for name, control in controls.items()
        if control.press and (name == MAIN or name.startswith("place "))
    ]
    spots = [
        control.rect.centre
        for name, control in controls.items()
        if control.on_board
        and name == f"spot {screen.spot_at(control.rect.centre)}" != f"spot {controller.selected}"
    ]
    listed = [control.rect.centre for name, control in controls.items() if name.startswith("choice ")]
    return onwards + spots[: 2 if onwards else None] or listed


def _click(window: "Window", screen: Play, point: Point, meanwhile: Callable[[], object]) -> float | None:
    """None if there is nothing to show, as after a click on the die that is chosen already."""
    pixel, cursor = (point[0] * window.shell.scale, point[1] * window.shell.scale), screen.match.cursor
    window.inputs.move(pixel)
    window.inputs.press(pixel)
    at_its_best(window)
    before = on_screen(window)
    meanwhile()
    taken = timed(lambda: window.inputs.release(pixel), lambda: frame(window))
    while on_screen(window) == before:
        if not (screen.controller.animating or window.renderer.unfinished):
            assert screen.match.cursor == cursor, "a move changed nothing on the screen"
            return None
        taken += timed(lambda: frame(window))
    return taken


def _clicks(window: "Window", game: str, meanwhile: Callable[[], object]) -> Iterator[float]:
    """Four people play by clicks alone, and every move is saved."""
    shell, rng = window.shell, Rng("clicks")
    for seed in count(1):
        shell.go(ToGame(SavedMatch.begin(new(game, 4, seed))))
        screen = shell.top
        assert isinstance(screen, Play)
        while not screen.match.state.over:
            if taken := _click(window, screen, rng.pick(_targets(screen)), meanwhile):
                yield taken
            while shell.advance(5):
                pass


def run() -> None:
    print(f"{'A click to its first changed frame, in ms':44}  median    99th")
    for size, thinking in ((USUAL, False), (USUAL, True), (LARGE, True)):
        with opened(size) as window:
            for game in ("privet", "species"):
                times = list(islice(_clicks(window, game, thinker(window) if thinking else int), _CLICKS))
                name = f"{game}, {size[0]}x{size[1]}{', expert thinking' * thinking}"
                print(f"{name:44}{median(times):8.1f}{worst(times):8.1f}")
