"""Make the README's screenshots and its animation with the real renderer."""

import os
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from privet.core.match import Match
from privet.games import GAMES, deal, engine_of, seated
from privet.games.cubes.rules.lookahead import forecast
from privet.gui.platform import launch
from privet.gui.screens.play.play import Play
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = 1280, 800
TRAP_SEED = 35  # a game for four that comes to such a cube
FRAME = 0.06  # seconds


def played_until(game: str, players: int, seed: int, far_enough: Callable[[Any], bool]) -> Match[Any]:
    match = deal(game, seated(game, ["human"] * players), seed=seed, first=0)
    while not far_enough(match.state):
        match.play(match.automatic() or engine_of(GAMES[game]).choose(match.state.view(), "normal"))
    return match


def traps(state: Any) -> list[int]:
    """The cubes that fit, and would hand a rival the game."""
    picks = [] if state.held else [forecast(state.view(), column) for column in state.takeable(state.turn)]
    return [pick.own.cell for pick in picks if pick.own.fits and pick.handed]


def main() -> None:
    window = launch.make_window(SIZE)
    window.renderer.hurried = window.renderer.software = False  # every frame at its best
    shell = window.shell

    def sit(match: Match[Any]) -> Play:
        shell.show(screen := Play(shell, Referee(SavedMatch(match, None))))
        return screen

    def picture() -> Image.Image:
        shell.refresh()
        return window.renderer.picture(shell.frame())

    def turn(screen: Play) -> Iterator[Image.Image]:
        """A look round the corner, a cube selected, and its reveal."""
        move = engine_of(GAMES["privet"]).choose(screen.match.state.view(), "normal")
        table = screen.controller
        for step in (
            partial(table.steer, yaw=-38),
            partial(table.suggest, move),
            partial(screen.live.play, move),
        ):
            step()
            while shell.advance(FRAME):
                yield picture()
            yield from [picture()] * 10

    FOLDER.mkdir(exist_ok=True)
    screen = sit(played_until("privet", 4, TRAP_SEED, lambda state: bool(traps(state))))
    screen.controller.selected = traps(screen.match.state)[0]
    picture().save(FOLDER / "privet.webp", quality=92)
    screen = sit(played_until("privet", 4, 12, lambda state: state.cubes_left <= 170 and not state.held))
    first, *rest = (frame.resize((800, 500), Image.Resampling.LANCZOS) for frame in turn(screen))
    first.save(
        FOLDER / "reveal.webp", save_all=True, append_images=rest, duration=round(FRAME * 1000), quality=70
    )

    def blooming(state: Any) -> bool:
        return bool(
            sum(state.scores) > 9 and len(state.placed) > 1 and state.card.number == 6 and state.placements()
        )

    sit(played_until("species", 3, 5, blooming))
    picture().save(FOLDER / "species.webp", quality=92)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIVET_HOME"] = home  # so that nobody's own settings show
        main()
