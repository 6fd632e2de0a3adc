"""The window draws only when needed, frees what it drew, and reports an error in plain words."""

import gc
import os
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image

from privet.games import deal, load, seated
from privet.gui.platform import launch
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To
from privet.storage.saved_match import SavedMatch
from tests.folders import CASES
from tests.gui.screens.moving import by_mouse
from tests.gui.screens.walk import walk
from tests.running import process


def alike(one, other):
    """A patch is drawn from a corner of its own, so a sample may round the other way."""
    levels = abs(np.asarray(one, int) - np.asarray(other, int)).max(axis=2)
    return (levels > 2).sum() < 10


def smoothed(window):
    """Draws until the picture is at its best, and gives the number of frames that took."""
    for frames in range(1, 2000):
        window.draw()
        if not window.renderer.unfinished:
            return frames
    raise AssertionError("the picture is never finished")


@pytest.mark.parametrize("case", ["privet-opening", "species-lines"])
def test_the_smooth_picture_comes_in_slices_and_is_the_same_as_one_drawn_at_once(window, driver, case):
    from privet.gui.render.renderer import Renderer

    window.renderer.software = True
    game = driver.sit(load(CASES / f"{case}.json"))
    for _ in range(2):  # the second turn breaks into the smoothing of the first
        game.drag(40, 10, False)
        window.draw()
        game.advance(1)
        window.draw()
        window.draw()
    game.controller.hovered = next(iter(game.controller.spots()))
    assert smoothed(window) > 1
    assert alike(window.renderer.picture(driver.shell.frame()), Renderer().picture(driver.shell.frame()))


def test_the_smooth_picture_is_made_between_frames_and_then_shown(window, driver, fake_clock, monkeypatch):
    from privet.gui.render.renderer import Renderer

    monkeypatch.setattr("privet.gui.render.renderer._SMOOTHING", 0)  # a stroke at a time, on any machine
    (clock, now), ticks = fake_clock, 0
    window.renderer.software = True
    game = driver.sit(load(CASES / "species-lines.json"))
    game.drag(40, 10, False)
    window.draw()
    game.advance(1)
    with patch.object(window, "flip", wraps=window.flip) as flip:
        while clock.get_sleep_time(True) is not None and ticks < 2000:
            now[0], ticks = now[0] + 0.02, ticks + 1
            clock.tick()
    assert 10 < ticks < 2000 and flip.call_count <= 3 and not window.renderer.unfinished
    assert alike(window.renderer.picture(driver.shell.frame()), Renderer().picture(driver.shell.frame()))


def test_no_frame_is_due_at_rest(window, driver, fake_clock):
    clock, now = fake_clock
    driver.begin("privet")
    by_mouse(driver, "take a1")
    window.draw()
    assert clock.get_sleep_time(True) is not None
    driver.settle()
    smoothed(window)
    for _ in range(20):  # a tick drops what was unscheduled, and draws any last frame that was asked for
        now[0] += 0.02
        clock.tick()
        if window.renderer.unfinished:
            smoothed(window)
    assert clock.get_sleep_time(True) is None


def test_a_wake_that_is_delivered_after_closing_draws_nothing():
    import pyglet

    window = launch.make_window((1024, 640))
    window.shell.go(To.MENU)
    window.draw()
    smoothed(window)
    window.close()
    with patch.object(window.shell, "advance") as advance:
        window.on_expose()
        pyglet.clock.tick()
    advance.assert_not_called()


def test_every_screen_draws_and_leaves_no_opengl_object_behind(window, driver, tmp_path):
    from privet.gui.render.gpu import objects_alive

    def in_a_game():
        game = driver.sit(load(CASES / "privet-opening.json"))
        game.drag(10, 0, False)
        window.draw()
        game.advance(1)
        smoothed(window)
        gc.collect()  # earlier tests' windows share their objects with this one
        window.draw()
        return objects_alive()

    with patch.dict(os.environ, PRIVET_HOME=str(tmp_path)):  # the walk begins with no saved game
        at_first = in_a_game()
    window.shell.go(To.MENU)
    for _ in walk(driver):
        window.draw()
    assert in_a_game() == at_first


@pytest.mark.parametrize("case", ["privet-opening", "species-lines"])
@pytest.mark.parametrize("density", [1, 1.3])
def test_a_picture_that_is_drawn_again_in_part_is_the_same_as_a_fresh_one(window, driver, case, density):
    from privet.gui.render.renderer import Renderer

    shell, window.renderer.hurried = window.shell, False
    shell.resize((1100, 700), density)
    table = driver.sit(load(CASES / f"{case}.json")).controller
    pictures = []
    for spot in [*table.spots()][:3]:
        for table.hovered, table.selected in ((spot, None), (None, spot)):
            pictures.append(window.renderer.picture(shell.frame()))
    assert len({picture.tobytes() for picture in pictures}) > 2
    table.clear()
    assert alike(window.renderer.picture(shell.frame()), Renderer().picture(shell.frame()))


@pytest.mark.parametrize("case", ["privet-choice-of-rows", "seasons-choice-of-two"])
def test_the_cached_table_keeps_up_with_the_game(window, driver, case):
    from privet.gui.render.renderer import Renderer

    shell, window.renderer.hurried = window.shell, False
    shell.resize((1100, 700), 1.3)
    game = driver.sit(load(CASES / f"{case}.json"))
    for _ in range(3):
        window.renderer.picture(shell.frame())
        game.live.play(game.match.state.legal()[0])
        driver.settle()
        assert alike(window.renderer.picture(shell.frame()), Renderer().picture(shell.frame()))


@pytest.mark.parametrize("case", ["privet-won", "species-ended"])
@pytest.mark.parametrize("display", [{}, {"DISPLAY": None}], ids=["on a display", "with none"])
def test_render_draws_the_position(tmp_path, privet_home, case, display):
    result = process(
        "render", CASES / f"{case}.json", "-o", tmp_path / "out.png", "--size", "900x600", env=display
    )
    assert result.returncode == 0, result.stderr
    picture = Image.open(tmp_path / "out.png")
    assert picture.size == (900, 600)
    assert (
        sum(count for count, (r, g, b) in picture.crop((0, 80, 560, 520)).getcolors(10**6) if r > 150 > g + b)
        > 500
    )
    assert not list(privet_home.iterdir())


def test_an_unexpected_error_keeps_the_game_and_says_where_it_and_the_log_are(
    monkeypatch, capsys, privet_home
):
    import pyglet

    from privet.gui.screens.application import CrashScreen

    def fail(screen, seconds):
        screen.live.play("take a1")
        raise ZeroDivisionError

    monkeypatch.setattr(Play, "advance", fail)
    monkeypatch.setattr(
        CrashScreen, "advance", lambda *_: pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 0)
    )
    saved = SavedMatch.begin(deal("privet", seated("privet", ["human"] * 2), first=0))
    assert launch.open_window(saved) == 1
    (log,) = privet_home.rglob("*.log")
    message = capsys.readouterr().err
    assert str(log) in message and str(saved.path) in message
    assert "ZeroDivisionError" in log.read_text("utf-8") and load(saved.path).moves == ["take a1"]
