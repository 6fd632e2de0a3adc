"""Make the manual's screenshots and its animation with the real renderer."""

import os
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image

from privet.core.match import Match
from privet.games import GAMES, deal, engine_of, seated
from privet.games.cubes.gui.scene.animation import reveal_of
from privet.gui.platform import launch
from privet.gui.screens.play.play import Play
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE, ANIMATION_SIZE = (1366, 768), (854, 480)
FRAME_MS, PAUSE_MS = 60, 700
TURN_FRAMES, TURN_DEGREES = 12, -50


def next_move(game: str, state: Any) -> str:
    return engine_of(GAMES[game]).choose(state.view(), "normal")


def played_until(game: str, players: int, rules: dict[str, int], wanted: Callable[[Any], bool]) -> Match[Any]:
    """Return the first position that is wanted, in games with one seed after another."""
    for seed in count(1):
        match = deal(game, seated(game, ["human"] * players), rules, seed=seed, first=0)
        while not match.state.over:
            if move := match.automatic():
                match.play(move)
            elif wanted(match.state):
                return match
            else:
                match.play(next_move(game, match.state))
    raise AssertionError


def in_mid_game(state: Any) -> bool:
    return state.turn == 0 and not state.held and 130 < state.cubes_left < 155


def with_a_fit_showing(state: Any) -> bool:
    return in_mid_game(state) and any(state.view().seen_to_fit(column, 0) for column in state.takeable(0))


def before_a_lucky_find(state: Any) -> bool:
    if not in_mid_game(state):
        return False
    after = state.play(next_move("privet", state))
    reveal = reveal_of(state, after.last)
    return reveal.lucky and len(reveal.turns) > 2 and not after.held


def before_a_harvest(state: Any) -> bool:
    flowers = sum(piece.number == 6 for piece in state.pieces.values())
    return state.season == 3 and state.card_number == 6 and flowers > 9 and len(state.legal()) > 2


def main() -> None:
    window = launch.make_window(SIZE)
    window.renderer.hurried = window.renderer.software = False  # every frame at its best
    shell = window.shell
    shell.change_settings(follow_turn=False)  # so that the animation ends as the cube lands

    def show(match: Match[Any]) -> Play:
        shell.show(screen := Play(shell, Referee(SavedMatch(match, None))))
        return screen

    def picture() -> Image.Image:
        shell.refresh()
        return window.renderer.picture(shell.frame())

    def animation() -> Iterator[tuple[Image.Image, int]]:
        """Yield each frame of the running animation with its duration, and then a pause."""
        while shell.advance(FRAME_MS / 1000):
            yield picture(), FRAME_MS
        yield picture(), PAUSE_MS

    def turn(screen: Play) -> Iterator[tuple[Image.Image, int]]:
        """The stack is turned, and a cube is selected and taken."""
        move = next_move("privet", screen.match.state)
        yield from animation()
        for _ in range(TURN_FRAMES):
            screen.controller.drag_view(yaw=TURN_DEGREES / TURN_FRAMES)
            yield picture(), FRAME_MS
        screen.controller.suggest(move)
        yield from animation()
        screen.live.play(move)
        yield from animation()

    show(played_until("species", 3, {"seasons": 4}, before_a_harvest))
    picture().save(FOLDER / "species.webp", quality=85)
    show(played_until("privet", 4, {}, with_a_fit_showing))
    picture().save(FOLDER / "privet.webp", quality=85)
    screen = show(played_until("privet", 4, {}, before_a_lucky_find))
    frames = [(frame.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS), ms) for frame, ms in turn(screen)]
    (first, *rest), durations = zip(*frames, strict=True)
    first.save(
        FOLDER / "reveal.webp",
        save_all=True,
        append_images=rest,
        duration=durations,
        quality=60,
        minimize_size=True,
    )
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRIVET_HOME"] = home  # so that nobody's own settings show
        main()
