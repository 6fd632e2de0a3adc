"""The menu, set-up, the library, codes and settings."""

import json

import pytest

from privet.games import load
from privet.games.hexes.gui.scene.island import turf
from privet.games.hexes.rules.grid import hexagon
from privet.gui.screens.routes import To
from privet.storage.library import saved_paths
from privet.storage.settings import load_settings
from tests.folders import CASES
from tests.gui.screens.moving import by_keys, by_mouse


def test_set_up_reaches_the_record_and_the_next_game_remembers_all_but_the_seed(driver):
    for name in ("main", "seat 0"):
        driver.press(name)
    driver.type("Zoë")
    for name in ("move", "add", "remove", "add", "main", "seat 1", "move", "seat 2", "expert", "main"):
        driver.press(name)
    for name in ("preset 1", "even_out", "more", "first next", "undo", "hints", "seed"):
        driver.press(name)
    driver.type("42")
    for _ in range(2):
        driver.key("enter")
    first = load(saved_paths()[0]).setup
    assert [(each.name, each.bot) for each in first.players] == [
        ("South", None),
        ("Zoë", None),
        ("Owl", "expert"),
    ]
    assert (first.seed, first.first, first.no_undo, first.no_hints) == (42, 0, True, True)
    assert first.rules == {"colours_to_win": 1, "turning_stack": True}
    assert not {"undo", "hint"} & set(driver.controls)

    driver.shell.settings = load_settings()[0]
    driver.shell.go(To.MENU)
    driver.press("new privet")
    driver.press("main")
    second = driver.screen.match.setup
    assert (second.players, second.rules, second.first, second.no_undo) == (
        first.players,
        first.rules,
        0,
        True,
    )
    assert second.seed != 42


def test_every_option_of_invasive_species_can_be_set_up(driver):
    for name in (
        "new species",
        "length full",
        "add",
        "main",
        "maps",
        "file lake",
        "more",
        "blocks next",
        "rivalry",
        "blight",
        "blight next",
        "cards",
        "use 1",
        "main",
        "main",
        "main",
    ):
        driver.press(name)
    rules = driver.screen.match.state.rules
    assert (rules.map.name, rules.rivalry, rules.blight, len(rules.cards)) == ("Lake", None, 5, 1)
    assert "blocks" in driver.screen.match.setup.rules


def test_a_bad_seed_is_reported_and_the_form_is_kept(driver):
    for name in ("main", "more", "seed"):
        driver.press(name)
    driver.type("soon")
    for _ in range(2):
        driver.key("enter")
    assert "whole number" in driver.shell.notice
    driver.press("more")
    assert "soon" in driver.words()


def test_a_cube_set_dropped_on_the_set_up_screen_is_dealt(driver, tmp_path):
    (tmp_path / "mine.csv").write_text("r1,r1,r1,r1,r1,r1\n" * 216)
    driver.press("main")
    driver.inputs.drop(tmp_path / "mine.csv")
    driver.press("main")
    assert set(driver.screen.match.setup.deal) == {"r1 r1 r1 r1 r1 r1"}


@pytest.mark.parametrize(
    "remembered", [7, {"players": "many"}, {"players": [{"name": "A"}], "rules": {"gone": 1}}]
)
def test_a_set_up_that_cannot_be_remembered_starts_afresh(driver, remembered):
    driver.shell.change_settings(setups={"privet": remembered})
    driver.press("main")
    driver.press("main")
    assert driver.screen.match.setup.rules == {"colours_to_win": 2}


def test_continue_resumes_the_last_game_and_reports_a_bad_save(driver):
    game = driver.begin("privet")
    by_mouse(driver, "take a1")
    game.saved.path.with_name("torn.json").write_text('{"format": 1, "ga')
    driver.shell.go(To.MENU)
    assert "torn.json" in driver.shell.notice
    driver.press("main")
    assert (driver.screen.match.moves, driver.screen.saved.path) == (["take a1"], game.saved.path)


def test_a_click_on_a_saved_game_opens_it_and_its_button_offers_the_review(driver):
    path = driver.sit(load(CASES / "privet-won.json")).saved.path
    for presses, screen in ((["open 0"], "Play"), (["more 0", "review"], "Review")):
        driver.shell.go(To.MENU)
        for name in ("library", *presses):
            driver.press(name)
        assert (type(driver.screen).__name__, driver.screen.saved.path) == (screen, path)


@pytest.mark.parametrize(
    ("game", "own", "other"), [("privet", "1 – 6", "+ drag"), ("species", "+ drag", "red to purple")]
)
def test_the_keys_sheet_lists_only_the_game_in_hand(driver, game, own, other):
    driver.begin(game)
    driver.key("f2")
    assert own in driver.words() and other not in driver.words()


def test_the_library_deletes_only_after_asking(driver):
    path = driver.begin("species").saved.path
    driver.shell.go(To.MENU)
    for name in ("library", "more 0", "delete", "cancel"):
        driver.press(name)
    assert path.exists()
    for name in ("more 0", "delete", "main"):
        driver.press(name)
    assert not path.exists() and "more 0" not in driver.controls


def test_a_dropped_record_opens_and_a_bad_one_is_reported(driver, tmp_path):
    (tmp_path / "new.json").write_text(json.dumps({"format": 2}))
    driver.inputs.drop(tmp_path / "new.json")
    assert "newer" in driver.shell.notice
    driver.inputs.drop(CASES / "privet-choice-of-rows.json")
    assert driver.screen.match.cursor == 26


def test_a_copied_code_gives_the_same_deal(driver):
    game = driver.begin("privet", rules={"wild_digit": 0}, seed=77)
    for name in ("menu", "code", "leave", "library", "code"):
        driver.press(name)
    for key in ("ctrl+v", "enter", "enter"):
        driver.key(key)
    assert driver.screen is not game and driver.screen.match.state == game.match.state


def test_settings_are_changed_by_arrow_keys_and_kept(driver):
    driver.tab_to("settings")
    for key in ("enter", "down", "right", "enter"):
        driver.key(key)
    assert load_settings()[0].size == 125 and driver.shell.scale == 1.25


def test_a_field_is_edited_like_any_other(driver):
    for name in ("main", "seat 0"):
        driver.press(name)
    driver.type("Ana\x1b Lu")
    for key in ("left", "left", "backspace", "home", "delete"):
        driver.key(key)
    driver.type("Ø")
    for _ in range(2):
        driver.key("enter")
    assert driver.screen.match.names[0] == "Øna Lu"


@pytest.mark.parametrize("game", ["privet", "species"])
@pytest.mark.parametrize("make", [by_mouse, by_keys])
def test_a_lesson_can_be_finished(driver, game, make):
    driver.press(f"learn {game}")
    lesson = driver.screen
    while driver.screen is lesson:
        make(driver, lesson.referee.wanted) if lesson.referee.wanted else driver.key("enter")
        driver.settle()
    assert lesson.match.state.scores[0] == 3
    assert driver.screen.referee.number == 0 if game == "species" else driver.screen.game.name == game
    assert not saved_paths()


def test_a_lesson_holds_the_learner_to_its_move(driver):
    driver.press("learn species")
    by_mouse(driver, "place 2,0")
    assert "follow the lesson" in driver.shell.notice and not driver.screen.match.state.placed


def test_the_board_beside_the_set_up_follows_the_choice(driver):
    def radius():
        _, scene = driver.screen.scenery(driver.shell.ui())
        return next(size for size in (4, 5) if turf(hexagon(size), False) in scene.models[0].parts)

    driver.press("new species")
    driver.press("length full")
    assert radius() == 5
    driver.press("length short")
    assert radius() == 4


def test_a_form_that_grows_stays_under_the_pointer(driver):
    driver.shell.resize((1366, 1000), 1)
    driver.press("new species")
    driver.press("more")
    switch, start = driver.controls["blight"].rect, driver.controls["main"].rect
    driver.press("blight")
    assert driver.controls["blight"].rect == switch
    assert driver.controls["main"].rect.y > start.y


def test_the_keyboard_stays_on_a_seat_that_was_just_added(driver):
    driver.press("main")
    for seat in (1, 3):
        driver.tab_to("add")
        driver.key("enter")
        driver.key("escape")
        assert driver.screen.focus_state.focus == f"seat {seat}"
