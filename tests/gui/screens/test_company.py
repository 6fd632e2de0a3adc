"""Computers at the table, hints, the review, and a series of games."""

import pytest

from privet.games import load
from privet.games.hexes.ai.piece_history import losses
from privet.storage.library import saved_paths
from tests.core.playing import table
from tests.folders import CASES
from tests.games.cubes.tables import played_out as played_by_computers
from tests.games.cubes.tables import wander
from tests.games.hexes.games import played_out
from tests.gui.screens.moving import by_keys, by_mouse, play_out


def test_a_computer_answers_and_undo_returns_to_the_persons_turn(driver):
    game = driver.begin("privet", ["human", "hard"], {"showing_only": True})
    by_mouse(driver, "take a1")
    driver.key("space")
    driver.settle()
    assert game.match.state.cubes_left == 214
    driver.press("undo")
    assert game.match.cursor == 0


def test_undo_cancels_the_thinking(driver):
    game = driver.begin("privet", ["human", "expert"], {"showing_only": True})
    by_mouse(driver, "take a1")
    driver.key("space")
    driver.press("undo")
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


def test_a_hint_marks_a_move_says_one_sentence_and_gives_the_odds_on_request(driver):
    game = driver.sit(wander(1, moves=40))
    driver.press("hint")
    driver.settle()
    assert game.controller.taking in game.match.state.legal()
    assert game.live.advice.count(".") == 1 and game.live.advice in driver.words()
    assert "%" not in driver.words()
    driver.press("more")
    assert "%" in driver.words() and "more" not in driver.controls
    assert load(game.saved.path).setup.assisted


def test_a_hints_sentence_goes_when_another_cube_is_chosen(driver):
    game = driver.begin("privet")
    driver.type("h")
    driver.settle()
    reason = game.live.advice
    assert reason in driver.words()
    other = next(spot for spot in game.controller.spots() if spot != game.controller.selected)
    driver.tab_to(f"spot {other}")
    assert game.controller.selected == other and reason not in driver.words()


@pytest.mark.parametrize("button", ["menu", "undo"])
def test_a_button_works_during_an_animation(driver, button):
    game = driver.begin("privet", rules={"showing_only": True})
    by_mouse(driver, "take a1")
    assert game.controller.timeline.step
    driver.press(button)
    assert driver.screen is not game if button == "menu" else game.match.cursor == 0


@pytest.mark.slow
def test_trying_again_from_a_review_leaves_the_old_game_whole(driver):
    game = driver.sit(load(CASES / "privet-won.json"))
    before = game.saved.path.read_bytes()
    driver.press("review")
    driver.settle()
    assert "CUBES THAT FITTED" not in driver.words()
    driver.press("more")
    assert "CUBES THAT FITTED" in driver.words()
    driver.screen.go_to(5)
    driver.press("try again")
    again = load(driver.screen.saved.path)
    assert (again.cursor, again.setup.assisted) == (5, True)
    assert game.saved.path.read_bytes() == before


def test_next_player_in_a_review_goes_to_a_turn_of_that_player_seen_from_their_side(driver):
    driver.sit(load(CASES / "privet-won.json"))
    driver.press("review")
    review = driver.screen
    for player in (0, 1, 0):
        assert review.match.state.turn == player and not review.match.state.over
        assert review.controller.orbit.goal.yaw % 360 == review.controller.home().yaw % 360
        driver.press("next player")


def test_a_review_leads_with_the_chart_and_three_moments(driver):
    match = played_by_computers(3, 2, {"colours_to_win": 1, "row_length": 4}, "easy")
    driver.sit(match)
    driver.press("review")
    driver.settle()
    order = [id for id, each in driver.controls.items() if each.region == "review"]
    assert order == ["chart", "moment 1", "moment 2", "moment 3"] and "Expected" not in driver.words()
    cursors = []
    for id in order[1:]:
        driver.tab_to(id)
        driver.key("enter")
        cursors.append(driver.screen.match.cursor)
        assert f"Before move {cursors[-1] + 1}" in driver.words()
    assert cursors == sorted(set(cursors))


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
    assert load(game.saved.path).setup.assisted


def test_an_evening_piles_up_rules_and_its_tally_survives_a_restart(driver):
    driver.begin("privet", ["human"] * 3, {"colours_to_win": 1, "row_length": 3})
    play_out(driver, by_keys)
    for name in ("new rule", "extra_turn"):
        driver.press(name)
    assert "two or more rows" in driver.shell.notice
    for name in ("count_down", "main"):
        driver.press(name)
    assert driver.screen.match.names == ("South", "West", "North")
    play_out(driver, by_keys)
    for name in ("menu", "leave", "main", "new rule", "typed"):  # Continue, and then the new rule
        driver.press(name)
        driver.settle()
    driver.type("Hum when you take a [6]")
    driver.key("enter")
    assert "Hum when you take a [6]" in driver.words()
    third = load(saved_paths()[0]).setup
    assert third.rules["count_down"] and sum(third.wins) == 2


def test_the_review_of_the_map_sums_up_and_shows_what_doomed_a_6(driver):
    match = played_out(table("species", 2, "radius=5", "blocks=30", seed=2), "easy")
    driver.sit(match)
    driver.press("review")
    driver.settle()
    assert driver.screen.match.cursor == match.cursor and "You lost" in driver.words()
    driver.press("more")
    driver.press("finding 2 0")
    assert driver.screen.match.cursor == losses(match.states, 0)[0].placed
    driver.press("next player")
    assert driver.screen.match.state.turn == 1 and not driver.screen.match.state.over
