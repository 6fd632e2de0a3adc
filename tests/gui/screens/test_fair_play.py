"""No way round the mark of an assisted game, and no way to lose a game or a result by a slip."""

import pytest

from privet.games import deal, load, seated
from privet.gui.screens.routes import To, ToGame
from privet.storage.library import saved_paths
from privet.storage.saved_match import SavedMatch
from tests.folders import CASES
from tests.gui.screens.moving import by_mouse
from tests.storage.disks import failing
from tests.waiting import until


@pytest.mark.parametrize("case", ["privet-opening", "species-lines"])
def test_ending_early_and_undoing_it_counts_as_help(driver, case):
    game = driver.sit(load(CASES / f"{case}.json"))
    for name in ("menu", "end", "main"):
        driver.press(name)
    driver.settle()
    assert game.match.state.over and not game.match.setup.assisted
    driver.press("menu")
    driver.press("undo")
    assert load(game.saved.path).setup.assisted


def test_undoing_a_finished_game_leaves_its_result(driver):
    game = driver.sit(load(CASES / "species-ended.json"))
    finished = game.saved.path
    driver.press("menu")
    driver.press("undo")
    assert load(finished).state.finished and not load(finished).setup.assisted
    assert not load(game.saved.path).state.over


def test_the_daily_challenge_is_begun_once(driver):
    for _ in range(2):
        driver.shell.go(To.MENU)
        driver.press("daily species")
    assert [load(path).setup.daily != "" for path in saved_paths()] == [True]


def test_leaving_an_unsaved_game_asks_first_and_tries_again(driver, monkeypatch):
    game = driver.begin("species")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", failing())
        by_mouse(driver, "place 0,0")
        assert "No space left" in driver.shell.notice and "not saved" in driver.words()
        for name in ("menu", "leave", "cancel"):
            driver.press(name)
    for name in ("menu", "leave"):
        driver.press(name)
    assert load(game.saved.path).moves == ["card 1", "place 0,0"]


def test_the_menu_can_be_reached_while_computers_play_alone(driver):
    driver.shell.go(ToGame(SavedMatch.begin(deal("privet", seated("privet", ["easy"] * 2)))))
    game = driver.screen

    def moving():
        driver.shell.advance(0)
        return game.controller.timeline.steps

    until(moving)
    driver.key("escape")
    assert "leave" in driver.controls


def test_the_end_is_shown_after_a_computers_last_move(driver):
    driver.begin("species", ["easy"], {"radius": 4, "blocks": 5})
    assert "You scored" in driver.words()
    driver.press("main")
    assert driver.screen.match.setup.wins == ()  # one player makes no series
