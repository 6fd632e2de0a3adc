"""The printed rules and our rulings. A cube is written top, bottom, south, west, north, east."""

import pytest

from privet.core.errors import Illegal, Malformed
from privet.games import deal, seated
from privet.games.cubes.rules.pieces import EAST, NORTH, SOUTH, WEST
from privet.games.cubes.text.narration import narrate, verdict
from tests.games.cubes.tables import NAMES, after, table, takes

RED_0 = "r0 o5 y5 g5 b5 p5"
RED_9 = "r9 o5 y5 g5 b5 p5"
RED_OR_GREEN = "r0 o5 y5 g0 b5 p5"


@pytest.mark.parametrize(("first", "corners"), list(enumerate(["a1 f1", "a1 a6", "a6 f6", "f1 f6"])))
def test_at_the_start_only_the_two_corners_on_your_side_can_be_taken(first, corners):
    assert takes(table(["000000"] * 4, first=first)) == set(corners.split())


@pytest.mark.parametrize("sides", [(SOUTH, NORTH), (SOUTH, WEST, NORTH), (SOUTH, WEST, NORTH, EAST)])
def test_seats_and_clockwise_order_of_play(sides):
    state, seen = table(["000000"] * len(sides), first=1), []
    for _ in sides:
        seen.append(state.side(state.turn))
        state = state.play(state.legal()[0])
    assert seen == [*sides[1:], sides[0]]
    assert state.turn == 1


def test_chance_picks_who_starts():
    assert {deal("privet", seated("privet", ["human"] * 3), seed=n).state.turn for n in range(15)} == {
        0,
        1,
        2,
    }


def test_a_cube_with_another_on_top_cannot_be_taken():
    assert "on top" in table().why_not(0, 0)


def test_three_faces_must_show_and_the_underside_is_not_one():
    with pytest.raises(Illegal, match="only 2 faces show"):
        table().play("take b1")


def test_a_face_on_your_side_must_show():
    with pytest.raises(Illegal, match=r"no face on your side \(south\)"):
        table().play("take a6")


def test_a_face_points_your_way_however_far_off_and_whatever_stands_between():
    heights = """
        ..1...
        ......
        ......
        ......
        ......
        ..6..."""
    assert takes(table(heights=heights)) == {"c1", "c6"}


def test_a_lower_neighbour_does_not_touch():
    heights = """
        222222
        222122"""
    assert takes(table(heights=heights)) == {"a1", "c1", "e1", "f1", "d2"}


def test_a_row_begins_with_0():
    state = table(cubes={"a1": RED_0}).play("take a1")
    assert (state.rows, state.turn) == (((1, 0, 0, 0, 0, 0), (0,) * 6), 1)


def test_a_row_takes_only_its_next_digit():
    state = table(["334000", "000000"], cubes={"a1": "r2 o4 y4 g5 b5 p5"}).play("take a1")
    assert state.rows[0] == (3, 3, 5, 0, 0, 0)


def test_hidden_faces_count():
    assert table(cubes={"a1": "r5 o0 y5 g5 b5 p5"}).play("take a1").rows[0] == (0, 1, 0, 0, 0, 0)


def test_a_cube_that_does_not_fit_is_discarded():
    before = table(["000000", "555555"])
    state = before.play("take a1")
    assert (state.rows, state.cubes_left, state.turn) == (before.rows, 215, 1)
    assert narrate(before, "take a1", state, NAMES) == "Ann took a1: nothing fits."


def test_where_several_colours_fit_the_taker_chooses_once():
    state = table(cubes={"a1": RED_OR_GREEN}).play("take a1")
    assert (state.turn, state.legal()) == (0, ("place red", "place green"))
    with pytest.raises(Illegal, match="does not fit the blue row"):
        state.play("place blue")
    assert state.play("place green").rows[0] == (0, 0, 0, 1, 0, 0)
    with pytest.raises(Illegal, match="no cube is waiting"):
        after(state, "place green", "place red")


@pytest.mark.parametrize("move", ["take f1", "end"])
def test_a_cube_that_fits_cannot_be_refused(move):
    with pytest.raises(Illegal, match="red or green"):
        after(table(cubes={"a1": RED_OR_GREEN}), "take a1", move)


def test_two_faces_of_one_colour_are_no_choice():
    assert table(cubes={"a1": "r0 r0 r1 g5 b5 p5"}).play("take a1").rows[0] == (1, 0, 0, 0, 0, 0)


@pytest.mark.parametrize("colours", range(1, 7))
def test_completing_enough_rows_wins_at_once(colours):
    rows = ("9" + "X" * (colours - 1)).ljust(6, "0")
    end = table([rows, "999999"], cubes={"a1": RED_9}, colours_to_win=colours).play("take a1")
    assert (end.winners, end.legal(), end.finished) == ((0,), (), True)
    with pytest.raises(Illegal, match="over"):
        end.play("take f6")


def test_one_complete_row_is_not_enough():
    assert not table(["990000", "000000"], cubes={"a1": RED_9}).play("take a1").over


@pytest.mark.parametrize(
    ("rows", "winners", "why"),
    [
        (["888888", "980000"], (1,), "closest to winning"),
        (["999999", "X80000"], (1,), "complete rows count"),
        (["981000", "980000"], (0,), "and then all cubes"),
        (["981000", "000189"], (0, 1), "It is a tie"),
    ],
    ids=["best rows", "then complete rows", "then all cubes", "then shared"],
)
def test_when_the_stack_runs_out_the_closest_player_wins(rows, winners, why):
    end = table(rows, heights="1.....").play("take a1")
    assert (end.winners, end.finished) == (winners, True)
    assert why in verdict(end, NAMES)[1]


def test_the_best_rows_follow_the_colours_to_win():
    assert table(["888888", "980000"], heights="1.....", colours_to_win=3).play("take a1").winners == (0,)


def test_the_last_cube_is_placed_before_the_game_ends():
    state = table(heights="1.....", cubes={"a1": RED_OR_GREEN}).play("take a1")
    assert not state.over
    assert state.play("place red").winners == (0,)


def test_the_table_can_agree_to_end():
    end = table(["100000", "200000"]).play("end")
    assert (end.winners, end.finished) == ((1,), False)


def test_an_empty_column_has_nothing_to_take():
    with pytest.raises(Illegal, match="b1 is empty"):
        table(heights="1.....").play("take b1")


@pytest.mark.parametrize("move", ["", "take", "take g1", "take a7", "place pink", "take a1 b1", "pass"])
def test_nonsense_is_malformed_and_not_illegal(move):
    with pytest.raises(Malformed):
        table().play(move)
