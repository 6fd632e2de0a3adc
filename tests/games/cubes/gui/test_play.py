"""Privet at the table: selecting, taking, the reveal, undo, and the view."""

import pytest

from privet.games import load
from privet.games.cubes.gui.scene import model as stack_model
from privet.games.cubes.rules.stack import COLUMN_NAMES, FULL, STEPS, top_cell
from tests.gui.screens.moving import by_mouse

A1 = top_cell(FULL, COLUMN_NAMES.index("a1"))


def test_the_first_click_selects_and_the_second_takes(driver):
    game = driver.begin("privet")
    point = driver.find(A1)
    driver.click(point)
    assert (game.controller.selected, game.match.moves) == (A1, [])
    driver.click(point)
    assert game.match.moves == ["take a1"]
    assert load(game.saved.path).moves == ["take a1"]
    assert game.controller.selected is None


def test_one_click_takes_when_that_is_set(driver):
    driver.shell.change_settings(one_click=True)
    game = driver.begin("privet")
    driver.click(driver.find(A1))
    assert game.match.moves == ["take a1"]


def test_a_drag_turns_and_never_picks(driver):
    game = driver.begin("privet")
    x, y = driver.find(A1)
    pose = game.controller.orbit.pose
    driver.inputs.press((x, y))
    driver.inputs.drag((x + 30, y))
    assert game.controller.orbit.pose.yaw > pose.yaw
    driver.inputs.drag((x, y))
    driver.inputs.release((x, y))
    assert game.controller.selected is None


@pytest.mark.parametrize(
    ("cell", "reason"),
    [(A1 - 72, "another on top"), (A1 + 2, "only 2 faces show"), (A1 + 30, "no face on your side")],
)
def test_a_cube_that_cannot_be_taken_says_why(driver, cell, reason):
    game = driver.begin("privet")
    x, y, z = stack_model.centre(cell)
    driver.click(game.controller.camera(game.viewport).project((x - 0.4, y, z + 0.4))[0])
    assert reason in driver.shell.notice.lower()


@pytest.mark.parametrize("how", ["click", "key"])
def test_what_skips_an_animation_does_nothing_else(driver, how):
    game = driver.begin("privet")
    by_mouse(driver, "take a1")
    assert game.controller.animating
    driver.click(game.viewport.frame.centre) if how == "click" else driver.type("u")
    assert not game.controller.animating
    assert game.match.cursor == 1


def test_undoing_a_reveal_marks_the_game_and_redo_returns(driver):
    game = driver.begin("privet")
    by_mouse(driver, "take a1")
    driver.settle()
    driver.press("undo")
    saved = load(game.saved.path)
    assert (saved.moves, saved.setup.assisted) == ([], True)
    driver.settle()
    driver.key("ctrl+y")
    assert game.match.cursor == 1


@pytest.mark.parametrize(
    ("follow", "kinds", "turn"), [(True, "human", 180), (False, "human", 0), (True, "easy", 0)]
)
def test_the_view_swings_to_the_next_person_only(driver, follow, kinds, turn):
    driver.shell.change_settings(follow_turn=follow)
    game = driver.begin("privet", ["human", kinds], {"showing_only": True})
    yaw = game.controller.orbit.pose.yaw
    by_mouse(driver, "take a1")
    driver.settle()
    assert (game.controller.orbit.pose.yaw - yaw) % 360 == turn


def test_scrolling_keys_and_buttons_each_move_the_view_and_my_side_returns(driver):
    game = driver.begin("privet")
    home, middle = game.controller.orbit.pose, game.viewport.frame.centre
    gestures = {
        "yaw": [
            lambda: driver.inputs.scroll(middle, 2, 0, False),
            lambda: driver.key("left"),
            lambda: driver.press("view left"),
        ],
        "pitch": [
            lambda: driver.inputs.scroll(middle, 0, 2, False),
            lambda: driver.key("up"),
            lambda: driver.key("up"),
        ],
        "zoom": [
            lambda: driver.inputs.scroll(middle, 0, 2, True),
            lambda: driver.type("+"),
            lambda: driver.type("+"),
        ],
    }
    for what, ways in gestures.items():
        for gesture in ways:
            gesture()
            driver.settle()
            assert getattr(game.controller.orbit.pose, what) > getattr(home, what)
            driver.key("home")
            driver.settle()
            assert game.controller.orbit.pose == home


@pytest.mark.parametrize("key", ["escape", "enter"])
def test_the_main_button_and_escape_lead_back_from_a_rivals_cubes(driver, key):
    game = driver.begin("privet")
    driver.press("look at 1")
    assert "Back" in driver.words() and game.controller.looked_at == 1
    driver.key(key)
    assert driver.screen is game and game.controller.looked_at is None and not game.match.moves


def test_a_rivals_cubes_can_be_looked_at(driver):
    game = driver.begin("privet")
    driver.type("v")
    assert [COLUMN_NAMES[cell % 36] for cell in game.controller.assists.choices] == ["a6", "f6"]
    assert "What North could take" in driver.words()


def test_the_table_can_agree_to_end(driver):
    game = driver.begin("privet")
    for name in ("menu", "end", "main"):
        driver.press(name)
    driver.settle()
    assert "agreed to end" in driver.words()
    assert load(game.saved.path).state.over


def test_each_emblem_is_on_its_players_side_of_the_turntable_while_the_stack_turns_each_round(driver):
    game = driver.begin("privet", ["human"] * 4, {"turning_stack": True})
    for _ in range(9):
        state, markings = game.match.state, game.controller.models()[1]
        for seat, emblem in enumerate(game.controller.emblems):
            (part,) = [part for part in markings.parts if part.sprite == emblem]
            assert tuple(round(each / 4) for each in part.centre[:2]) == STEPS[state.side(seat, state.turn)]
        game.live.play(state.legal()[0])
        driver.settle()
