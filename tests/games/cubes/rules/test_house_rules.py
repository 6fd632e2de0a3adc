"""Each house rule. A cube is written top, bottom, south, west, north, east."""

import pytest

from privet.core.errors import Malformed
from privet.games.cubes.rules.pieces import DIRECTIONS, NORTH, SOUTH
from privet.games.cubes.text.narration import narrate, rules_in_force
from tests.games.cubes.tables import HOUSE_RULES, NAMES, after, column, table, takes, wander


def test_turning_stack_turns_after_each_round_counted_from_the_starter():
    state, sides = table(["000000"] * 3, first=1, turning_stack=True), []
    for _ in range(7):
        sides.append(DIRECTIONS[state.side(state.turn)])
        state = state.play(state.legal()[0])
    assert sides == ["west", "north", "south", "north", "east", "west", "east"]


def test_count_down_begins_at_9():
    state = table(["020000", "000000"], cubes={"a1": "r9 o7 y0 g5 b5 p5"}, count_down=True)
    assert state.play("take a1").legal() == ("place red", "place orange")


def test_row_length_completes_a_row_sooner():
    state = table(["320000", "000000"], cubes={"a1": "r3 o2 y5 g5 b5 p5"}, row_length=3)
    assert state.play("take a1").winners == (0,)


def test_wild_digit_fits_its_own_colour_unless_the_row_is_complete():
    state = table(["X30000", "000000"], cubes={"a1": "r7 o7 y5 g5 b5 p5"}, wild_digit=7)
    assert state.play("take a1").rows[0] == (10, 4, 0, 0, 0, 0)


def test_wild_digit_may_be_0():
    assert (
        table(["300000", "000000"], cubes={"a1": "r0 o5 y5 g5 b5 p5"}, wild_digit=0).play("take a1").scores[0]
        == 4
    )


@pytest.mark.parametrize(("length", "turn"), [(9, 0), (8, 1)])
def test_extra_turn_follows_a_completed_row(length, turn):
    state = table([f"{length}00000", "000000"], cubes={"a1": f"r{length} o5 y5 g5 b5 p5"}, extra_turn=True)
    assert state.play("take a1").turn == turn


def test_extra_turn_cannot_be_combined_with_one_colour():
    with pytest.raises(Malformed, match="two or more rows"):
        table(extra_turn=True, colours_to_win=1)


def test_pass_discards_lets_the_next_player_choose_and_then_take_their_turn():
    before = table(["000000", "550000", "555555"], pass_discards=True)
    state = before.play("take a1")
    assert (state.turn, state.legal()) == (1, ("place red", "place orange"))
    assert "It goes to Bo." in narrate(before, "take a1", state, NAMES)
    state = state.play("place red")
    assert (state.turn, state.rows[1]) == (1, (6, 5, 0, 0, 0, 0))


def test_pass_discards_goes_no_further_than_the_next_player():
    before = table(["000000", "000000", "555555"], pass_discards=True)
    assert before.play("take a1").rows == before.rows


def test_a_row_completed_by_a_passed_cube_earns_no_extra_turn():
    state = table(["000000", "500000"], row_length=6, pass_discards=True, extra_turn=True)
    assert after(state, "take a1", "take a6").turn == 0


def test_showing_only_ignores_hidden_faces():
    state = table(cubes={"a1": "r0 o0 y0 g0 b0 p0"}, showing_only=True)
    assert state.play("take a1").legal() == ("place red", "place yellow", "place green")


def test_own_side_masks_the_faces_that_point_away():
    state = table(heights="1.....", cubes={"a1": "r5 o5 y5 g5 b0 p5"}, own_side=True)
    for player, away in enumerate((NORTH, SOUTH)):
        assert [at for at, face in enumerate(state.view(player).top(column("a1"))) if not face] == [1, away]
    assert state.play("take a1").scores == (1, 0)  # a masked face still counts


def test_faces_to_take_frees_the_whole_near_edge():
    assert takes(table(faces_to_take=2)) == {"a1", "b1", "c1", "d1", "e1", "f1"}


def test_every_rule_in_force_is_listed():
    assert rules_in_force(table()) == []
    listed = rules_in_force(wander(1, rules=HOUSE_RULES | {"table_rules": ["No humming"]}, moves=0).state)
    assert len(listed) == len(HOUSE_RULES) + 1
    assert ("House rule", "No humming") in listed
