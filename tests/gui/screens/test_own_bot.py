"""A bot of one's own in the window."""

import pytest

from privet.games import deal, load
from privet.gui.screens.routes import ToGame
from privet.referee.own_bot import seated_with_bots
from privet.storage.saved_match import SavedMatch

GOOD = "import sys\ndef mine(view):\n    assert 'pyglet' not in sys.modules\n    return view.legal()[0]\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "bot.py"


def begin(driver, file, text):
    file.write_text(text)
    return driver.sit(deal("privet", seated_with_bots("privet", [f"{file}:mine", "human"]), seed=1, first=0))


def test_it_moves_and_its_saved_game_asks_who_takes_the_seat(driver, file):
    game = begin(driver, file, GOOD)
    assert game.match.state.turn == 1 and "mine" in driver.words()
    driver.press("menu")
    assert "Own bot" in driver.words()
    driver.shell.go(ToGame(SavedMatch.open(game.saved.path)))
    assert "Who takes the seat of mine?" in driver.words() and "again" not in driver.controls
    driver.click((2, 2))
    driver.press("hard")
    assert [player.bot for player in load(game.saved.path).setup.players] == ["hard", None]


def test_an_error_names_its_line_and_a_mended_file_can_be_tried_again(driver, file):
    game = begin(driver, file, "def mine(view):\n    return view.moves")
    assert "AttributeError" in driver.words() and "line 2)" in driver.words()
    assert load(game.saved.path).moves == []
    file.write_text(GOOD)
    driver.press("again")
    driver.settle()
    assert driver.screen is game and game.match.state.turn == 1 and not game.match.setup.assisted


def test_a_person_takes_the_seat_after_an_illegal_move(driver, file):
    game = begin(driver, file, "def mine(view):\n    return 'take c3'")
    assert "not a legal move" in driver.words()
    driver.press("main")
    driver.settle()
    assert game.controller.ready and game.match.state.turn == 0
