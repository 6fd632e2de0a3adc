"""A game that the program has never heard of gets every shared screen and command."""

import io
import json

import pytest

from privet import api
from privet.cli import main
from privet.games import PACKAGES, load
from privet.gui.screens.routes import To
from privet.storage.codes import code_of, match_from_code
from privet.storage.library import saved_paths
from tests.games.stones import PACKAGE


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(PACKAGES, "stones", PACKAGE)


def take(driver, count):
    driver.click(driver.find(driver.screen.match.state.left - count))
    driver.settle()


def test_it_is_set_up_played_by_mouse_saved_undone_and_reviewed(driver):
    for name in ("new stones", "stones", "more", "first next", "main", "seat 1", "easy", "main", "main"):
        driver.press(name)
    game = driver.screen
    take(driver, 1)
    assert load(game.saved.path).moves == ["take 1", "take 1"]  # the second is the computer's
    driver.press("undo")
    assert load(game.saved.path).state.left == 5
    take(driver, 2)
    take(driver, 2)
    assert "Left wins" in driver.words()
    driver.press("review")
    driver.settle()
    assert "Move 0 of 3" in driver.words()
    driver.shell.go(To.MENU)
    driver.press("library")
    assert "Stones" in driver.words() and driver.shell.frame().layers


def test_it_has_rules_and_a_lesson(driver):
    for name in ("new stones", "rules", "game stones"):
        driver.press(name)
    assert "The last stone wins" in driver.words()
    for name in ("main", "back", "learn stones"):
        driver.press(name)
    take(driver, 1)
    assert "Now you cannot lose" in driver.words()


def test_it_is_played_and_undone_in_the_terminal(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("take 1\nundo\n2\nhint\n2\n1\n"))
    assert main(["play", "--text", "--game", "stones", "--rule", "stones=5"]) == 0
    said = capsys.readouterr().out
    assert "taken back" in said and "multiple of three" in said and "Game over" in said
    match = load(*saved_paths())
    assert match.moves == ["take 2", "take 2", "take 1"]
    assert match_from_code(code_of(match.record)).state == match.states[0]


def test_it_is_simulated_on_all_cores_and_played_from_python(capsys):
    assert main(["simulate", "--game=stones", "--players=hard,hard", "--games=4", "--cores=2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["starter"]["wins"] == 4
    assert api.play(["easy", "hard"], "stones", first=1).state.winners == (1,)
