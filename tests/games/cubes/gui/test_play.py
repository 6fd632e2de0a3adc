"""Privet at the table: selecting, taking, the reveal, undo, and the view."""

import pytest

from privet.games import load
from privet.games.cubes.gui.scene import model as stack_model
from privet.games.cubes.rules.stack import COLUMN_NAMES, FULL, STEPS, top_cell
from tests.gui.screens.moving import by_mouse

A1 = top_cell(FULL, COLUMN_NAMES.index("a1"))


def test_the_first_click_selects_and_the_second_takes(hands):
    game = hands.begin("privet")
    point = hands.find(A1)
    hands.click(point)
    assert (game.controller.selected, game.match.moves) == (A1, [])
    assert "Cube a1" in hands.words()
    hands.click(point)
    assert game.match.moves == ["take a1"]
    assert load(game.saved.path).moves == ["take a1"]
    assert game.controller.selected is None


def test_one_click_takes_when_that_is_set(hands):
    hands.shell.change_settings(one_click=True)
    game = hands.begin("privet")
    hands.click(hands.find(A1))
    assert game.match.moves == ["take a1"]


def test_a_drag_turns_and_never_picks(hands):
    game = hands.begin("privet")
    x, y = hands.find(A1)
    pose = game.controller.orbit.pose
    hands.inputs.press((x, y))
    hands.inputs.drag((x + 30, y))
    assert game.controller.orbit.pose.yaw > pose.yaw
    hands.inputs.drag((x, y))
    hands.inputs.release((x, y))
    assert game.controller.selected is None


@pytest.mark.parametrize(
    ("cell", "reason"),
    [(A1 - 72, "another on top"), (A1 + 2, "only 2 faces show"), (A1 + 30, "no face on your side")],
)
def test_a_cube_that_cannot_be_taken_says_why(hands, cell, reason):
    game = hands.begin("privet")
    x, y, z = stack_model.centre(cell)
    hands.click(game.controller.camera(game.viewport).project((x - 0.4, y, z + 0.4))[0])
    assert reason in hands.shell.notice.lower()


@pytest.mark.parametrize("how", ["click", "key"])
def test_what_skips_an_animation_does_nothing_else(hands, how):
    game = hands.begin("privet")
    by_mouse(hands, "take a1")
    assert game.controller.animating
    hands.press("undo") if how == "click" else hands.type("u")
    assert not game.controller.animating
    assert game.match.cursor == 1


def test_undoing_a_reveal_marks_the_game_and_redo_returns(hands):
    game = hands.begin("privet")
    by_mouse(hands, "take a1")
    hands.settle()
    hands.press("undo")
    hands.press("main")
    saved = load(game.saved.path)
    assert (saved.moves, saved.setup.assisted) == ([], True)
    hands.settle()
    hands.key("ctrl+y")
    assert game.match.cursor == 1


@pytest.mark.parametrize(
    ("follow", "kinds", "turn"), [(True, "human", 180), (False, "human", 0), (True, "easy", 0)]
)
def test_the_view_swings_to_the_next_person_only(hands, follow, kinds, turn):
    hands.shell.change_settings(follow_turn=follow)
    game = hands.begin("privet", ["human", kinds], {"showing_only": True})
    yaw = game.controller.orbit.pose.yaw
    by_mouse(hands, "take a1")
    hands.settle()
    assert (game.controller.orbit.pose.yaw - yaw) % 360 == turn


def test_scrolling_keys_and_buttons_each_move_the_view_and_my_side_returns(hands):
    game = hands.begin("privet")
    home, middle = game.controller.orbit.pose, game.viewport.frame.centre
    gestures = {
        "yaw": [
            lambda: hands.inputs.scroll(middle, 2, 0, False),
            lambda: hands.key("left"),
            lambda: hands.press("view left"),
        ],
        "pitch": [
            lambda: hands.inputs.scroll(middle, 0, 2, False),
            lambda: hands.key("up"),
            lambda: hands.key("up"),
        ],
        "zoom": [
            lambda: hands.inputs.scroll(middle, 0, 2, True),
            lambda: hands.type("+"),
            lambda: hands.type("+"),
        ],
    }
    for what, ways in gestures.items():
        for gesture in ways:
            gesture()
            hands.settle()
            assert getattr(game.controller.orbit.pose, what) > getattr(home, what)
            hands.press("view home")
            hands.settle()
            assert game.controller.orbit.pose == home


@pytest.mark.parametrize("key", ["escape", "enter"])
def test_the_main_button_and_escape_lead_back_from_a_rivals_cubes(hands, key):
    game = hands.begin("privet")
    hands.press("look at 1")
    assert "Back" in hands.words() and game.controller.looked_at == 1
    hands.key(key)
    assert hands.screen is game and game.controller.looked_at is None and not game.match.moves


def test_a_rivals_cubes_can_be_looked_at(hands):
    game = hands.begin("privet")
    hands.type("v")
    assert [COLUMN_NAMES[cell % 36] for cell in game.controller.lit()] == ["a6", "f6"]
    assert "What North could take" in hands.words()


def test_the_table_can_agree_to_end(hands):
    game = hands.begin("privet")
    for name in ("menu", "end", "main"):
        hands.press(name)
    hands.settle()
    assert "agreed to end" in hands.words()
    assert load(game.saved.path).state.over


def test_each_emblem_is_on_its_players_side_of_the_plinth_while_the_stack_turns_each_round(hands):
    game = hands.begin("privet", ["human"] * 4, {"turning_stack": True})
    for _ in range(9):
        state, plinth = game.match.state, game.controller.models()[0]
        for seat, emblem in enumerate(game.controller.emblems):
            (part,) = [part for part in plinth.parts if part.token == emblem]
            assert part.axes[2][:2] == STEPS[state.side(seat, state.turn)]
        game.live.play(state.legal()[0])
        hands.settle()
