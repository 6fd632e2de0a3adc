"""Computers at the table, hints, the review, and an evening of games."""

import pytest

from privet.games import load
from privet.games.hexes.ai.piece_history import losses
from privet.storage.library import saved_paths
from tests.core.playing import table
from tests.folders import CASES
from tests.games.hexes.games import played_out
from tests.gui.screens.moving import by_keys, by_mouse, play_out


def test_a_computer_answers_and_undo_returns_to_the_persons_turn(driver):
    game = driver.begin("privet", ["human", "hard"], {"showing_only": True})
    by_mouse(driver, "take a1")
    driver.key("space")
    assert "North is thinking" in driver.words()
    driver.settle()
    assert game.match.state.cubes_left == 214
    driver.press("undo")
    driver.press("main")
    assert game.match.cursor == 0


def test_undo_cancels_the_thinking(driver):
    game = driver.begin("privet", ["human", "expert"], {"showing_only": True})
    by_mouse(driver, "take a1")
    driver.key("space")
    driver.press("undo")
    driver.press("main")
    assert not driver.shell.worker.busy
    driver.settle()
    assert game.match.cursor == 0


def test_a_computer_takes_over_a_seat(driver):
    game = driver.begin("privet")
    for name in ("menu", "seat 0 next", "main"):
        driver.press(name)
    driver.settle()
    assert game.match.state.turn == 1
    assert load(game.saved.path).setup.players[0].bot == "easy"


def test_a_hint_marks_a_move_gives_a_reason_and_counts_as_help(driver):
    game = driver.begin("privet")
    driver.press("hint")
    driver.press("main")
    driver.settle()
    assert game.controller.taking in game.match.state.legal()
    assert "%" in game.live.advice or "fit" in game.live.advice
    assert load(game.saved.path).setup.assisted


def test_a_hints_reason_stands_only_under_the_hinted_cube(driver):
    game = driver.begin("privet")
    elsewhere = game.viewport.frame.centre
    driver.screen.point(elsewhere)
    driver.type("h")
    driver.key("enter")
    driver.settle()
    reason = game.live.advice[:20]
    assert reason in driver.words() and f"Cube {game.controller.taking.split()[1]}" in driver.words()
    driver.screen.point(elsewhere)
    assert reason not in driver.words()


@pytest.mark.slow
def test_trying_again_from_a_review_leaves_the_old_game_whole(driver):
    game = driver.sit(load(CASES / "privet-won.json"))
    before = game.saved.path.read_bytes()
    driver.press("review")
    driver.settle()
    assert "SKILL AND LUCK" in driver.words()
    driver.type(".....")
    driver.press("try again")
    again = load(driver.screen.saved.path)
    assert (again.cursor, again.setup.assisted) == (5, True)
    assert game.saved.path.read_bytes() == before


def test_a_review_opens_on_the_side_of_whoever_started(driver):
    match = load(CASES / "privet-won.json")
    assert match.state.turn != match.states[0].turn
    driver.sit(match)
    driver.press("review")
    assert driver.screen.controller.orbit.pose == driver.screen.controller.home()


def test_the_review_follows_its_slider_and_keys(driver):
    driver.sit(load(CASES / "privet-won.json"))
    driver.press("review")
    slider = driver.controls["move"].rect
    driver.drag(slider.centre, (0, slider.y))
    assert driver.screen.match.cursor == 0
    driver.type("...,")
    assert driver.screen.match.cursor == 2


def test_reviewing_an_unfinished_game_counts_as_a_hint(driver):
    game = driver.sit(load(CASES / "privet-choice-of-rows.json"))
    for name in ("menu", "review"):
        driver.press(name)
    assert not game.match.setup.assisted
    driver.press("main")
    assert load(game.saved.path).setup.assisted


def test_an_evening_piles_up_rules_and_its_tally_survives_a_restart(driver):
    driver.begin("privet", ["human"] * 3, {"colours_to_win": 1, "row_length": 3})
    play_out(driver, by_keys)
    for name in ("main", "extra_turn"):
        driver.press(name)
    assert "two or more colours" in driver.shell.notice
    for name in ("count_down", "main"):
        driver.press(name)
    assert driver.screen.match.names == ("South", "West", "North")
    play_out(driver, by_keys)
    driver.press("leave")
    for name in ("main", "main", "typed"):  # Continue, and then the new rule
        driver.press(name)
        driver.settle()
    driver.type("Hum when you take a [6]")
    driver.key("enter")
    assert "Hum when you take a [6]" in driver.words()
    third = load(saved_paths()[0]).setup
    assert third.rules["count_down"] and sum(third.wins) == 2


def test_the_review_of_the_map_begins_with_three_sentences_and_shows_what_doomed_a_6(driver):
    match = played_out(table("species", 2, "radius=5", "blocks=30", seed=2), "easy")
    driver.sit(match)
    driver.press("review")
    driver.settle()
    assert driver.screen.match.cursor == match.cursor and "You fell furthest behind" in driver.words()
    driver.press("finding 2 0")
    assert driver.screen.match.cursor == losses(match.states, 0)[0].placed
    assert "You fell furthest behind" not in driver.words()
    driver.press("next player")
    assert f"How it went for {match.names[1]}" in driver.words()
