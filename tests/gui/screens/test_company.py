"""Computers at the table, hints, the review, and an evening of games."""

import pytest

from privet.games import load
from privet.games.hexes.ai.piece_history import losses
from privet.storage.library import saved_paths
from tests.core.playing import table
from tests.folders import CASES
from tests.games.hexes.games import played_out
from tests.gui.screens.moving import by_keys, by_mouse, play_out


def test_a_computer_answers_and_undo_returns_to_the_persons_turn(hands):
    game = hands.begin("privet", ["human", "hard"], {"showing_only": True})
    by_mouse(hands, "take a1")
    hands.key("space")
    assert "North is thinking" in hands.words()
    hands.settle()
    assert game.match.state.cubes_left == 214
    hands.press("undo")
    hands.press("main")
    assert game.match.cursor == 0


def test_undo_cancels_the_thinking(hands):
    game = hands.begin("privet", ["human", "expert"], {"showing_only": True})
    by_mouse(hands, "take a1")
    hands.key("space")
    hands.press("undo")
    hands.press("main")
    assert not hands.shell.worker.busy
    hands.settle()
    assert game.match.cursor == 0


def test_a_computer_takes_over_a_seat(hands):
    game = hands.begin("privet")
    for name in ("menu", "seat 0 next", "main"):
        hands.press(name)
    hands.settle()
    assert game.match.state.turn == 1
    assert load(game.saved.path).setup.players[0].bot == "easy"


def test_a_hint_marks_a_move_gives_a_reason_and_counts_as_help(hands):
    game = hands.begin("privet")
    hands.press("hint")
    hands.press("main")
    hands.settle()
    assert game.controller.taking in game.match.state.legal()
    assert "%" in game.live.advice or "fit" in game.live.advice
    assert load(game.saved.path).setup.assisted


def test_a_hints_reason_stands_only_under_the_hinted_cube(hands):
    game = hands.begin("privet")
    elsewhere = game.viewport.frame.centre
    hands.screen.point(elsewhere)
    hands.type("h")
    hands.key("enter")
    hands.settle()
    reason = game.live.advice[:20]
    assert reason in hands.words() and f"Cube {game.controller.taking.split()[1]}" in hands.words()
    hands.screen.point(elsewhere)
    assert reason not in hands.words()


@pytest.mark.slow
def test_trying_again_from_a_review_leaves_the_old_game_whole(hands):
    game = hands.sit(load(CASES / "privet-won.json"))
    before = game.saved.path.read_bytes()
    hands.press("review")
    hands.settle()
    assert "SKILL AND LUCK" in hands.words()
    hands.type(".....")
    hands.press("try again")
    again = load(hands.screen.saved.path)
    assert (again.cursor, again.setup.assisted) == (5, True)
    assert game.saved.path.read_bytes() == before


def test_a_review_opens_on_the_side_of_whoever_started(hands):
    match = load(CASES / "privet-won.json")
    assert match.state.turn != match.states[0].turn
    hands.sit(match)
    hands.press("review")
    assert hands.screen.controller.orbit.pose == hands.screen.controller.home()


def test_the_review_follows_its_slider_and_keys(hands):
    hands.sit(load(CASES / "privet-won.json"))
    hands.press("review")
    slider = hands.controls["move"].rect
    hands.drag(slider.centre, (0, slider.y))
    assert hands.screen.match.cursor == 0
    hands.type("...,")
    assert hands.screen.match.cursor == 2


def test_reviewing_an_unfinished_game_counts_as_a_hint(hands):
    game = hands.sit(load(CASES / "privet-choice-of-rows.json"))
    for name in ("menu", "review"):
        hands.press(name)
    assert not game.match.setup.assisted
    hands.press("main")
    assert load(game.saved.path).setup.assisted


def test_an_evening_piles_up_rules_and_its_tally_survives_a_restart(hands):
    hands.begin("privet", ["human"] * 3, {"colours_to_win": 1, "row_length": 3})
    play_out(hands, by_keys)
    for name in ("main", "extra_turn"):
        hands.press(name)
    assert "two or more colours" in hands.shell.notice
    for name in ("count_down", "main"):
        hands.press(name)
    assert hands.screen.match.names == ("South", "West", "North")
    play_out(hands, by_keys)
    hands.press("leave")
    for name in ("main", "main", "typed"):  # Continue, and then the new rule
        hands.press(name)
        hands.settle()
    hands.type("Hum when you take a [6]")
    hands.key("enter")
    assert "Hum when you take a [6]" in hands.words()
    third = load(saved_paths()[0]).setup
    assert third.rules["count_down"] and sum(third.wins) == 2


def test_the_review_of_the_map_begins_with_three_sentences_and_shows_what_doomed_a_6(hands):
    match = played_out(table("species", 2, "radius=5", "blocks=30", seed=2), "easy")
    hands.sit(match)
    hands.press("review")
    hands.settle()
    assert hands.screen.match.cursor == match.cursor and "You fell furthest behind" in hands.words()
    hands.press("finding 2 0")
    assert hands.screen.match.cursor == losses(match.states, 0)[0].placed
    assert "You fell furthest behind" not in hands.words()
    hands.press("next player")
    assert f"How it went for {match.names[1]}" in hands.words()
