"""Screens of other sizes, systems with other keys, and a worker that will not live."""

from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.gui.platform import placement
from privet.gui.screens.help import Keys
from privet.gui.screens.routes import To
from privet.gui.toolkit.geometry import Rect
from privet.storage.settings import WindowPlace, load_placement, save_placement

LAPTOP, MONITOR = Rect(0, 0, 1366, 768), Rect(-1920, -200, 1920, 1080)


@pytest.mark.parametrize(
    ("screen", "unit", "size"),
    [
        ((1024, 600), 1, (1000, 520)),
        ((1366, 768), 1, (1280, 688)),
        ((1920, 1080), 1, (1536, 864)),
        ((1920, 1080), 1.5, (1884, 960)),
        ((5120, 1440), 1, (2048, 1152)),
    ],
)
def test_the_opening_size_suits_the_screen(screen, unit, size):
    assert placement.default_bounds(Rect(0, 0, *screen), unit)[2:] == size


def test_only_a_dense_screen_is_guessed_to_be_one():
    sizes = [(1920, 1080), (2560, 1440), (1440, 2560), (3000, 2000), (3840, 2160)]
    assert [placement.guessed_density(Rect(0, 0, *size)) for size in sizes] == [1, 1, 1, 1.75, 2]


def test_a_window_stays_on_its_monitor_while_there_is_one():
    window = Rect(-1500, 0, 900, 600)
    assert placement.fit_on_screen(window, [LAPTOP, MONITOR]) == window
    assert placement.fit_on_screen(window, [LAPTOP]) == Rect(233, 100, 900, 600)


@settings(max_examples=60)
@given(st.builds(Rect, *[st.integers(-3000, 3000)] * 4))
def test_any_window_comes_back_whole_onto_a_screen(window):
    back = placement.fit_on_screen(window, [LAPTOP, MONITOR])
    assert back in (back.within(LAPTOP), back.within(MONITOR)) and min(back.w, back.h) >= 200


@pytest.mark.parametrize("content", ["", "[]", '{"x": 1}', '{"x": 1e99, "y": 0, "width": 9, "height": 9}'])
def test_a_wrong_memory_of_the_window_is_replaced(privet_home, content):
    (privet_home / "window.json").write_text(content, encoding="utf-8")
    assert load_placement() is None
    save_placement(WindowPlace(-5, 6, 700, 500, True))
    assert load_placement() == (-5, 6, 700, 500, True)


@pytest.mark.parametrize(
    ("system", "said", "unsaid"),
    [
        ("darwin", "Cmd and scroll", "Ctrl and"),
        ("win32", "with Shift, turn", "Cmd"),
        ("linux", "F11", "Cmd"),
    ],
)
def test_the_keys_page_speaks_of_this_system(driver, monkeypatch, system, said, unsaid):
    monkeypatch.setattr(Keys, "system", system)
    driver.shell.go(To.KEYS)
    assert said in driver.words() and unsaid not in driver.words()


@pytest.mark.parametrize("game", ["privet", "species"])
def test_a_computer_that_cannot_think_says_so_and_tries_again(driver, monkeypatch, game):
    with monkeypatch.context() as broken:
        broken.setattr("privet.referee.worker.start_pool", Mock(side_effect=OSError("no memory")))
        match = driver.begin(game, ["easy", "human"]).match
    assert "could not move" in driver.words() and "thinking" not in driver.words()
    stuck_at = match.cursor
    driver.press("main")
    driver.settle()
    assert match.cursor > stuck_at and "could not move" not in driver.words()


def test_a_window_may_shrink_to_one_pixel(driver):
    driver.shell.resize((1, 1), 1)
    assert driver.shell.frame().layers
    for game in ("privet", "species"):
        driver.begin(game)
        assert driver.shell.frame().layers
