"""The levels, their hints and their evaluations."""

from dataclasses import replace

import pytest
from hypothesis import assume, given, settings

from privet.core.errors import Malformed
from privet.core.record import LEVELS
from privet.games import replay
from privet.games.cubes.ai.engine import ENGINE
from privet.games.cubes.ai.sampling import sample_cubes
from tests.games.cubes.tables import NAMES, matches, redrawn, table, wander

choose, explain, judge = ENGINE.choose, ENGINE.explain, ENGINE.judge
STRONG = ("hard", "expert")
NO_FIT = "r1 o2 y3 g4 b5 p6"
RED_9 = "r9 o2 y3 g4 b5 p6"


def judged(state, move):
    return judge([state, state.play(move)], [move], 0)


@settings(max_examples=20)
@given(matches(moves=260))
def test_every_level_plays_and_explains_under_any_rules_without_peeking(match):
    assume(not match.state.over)
    view, other = match.state.view(), redrawn(match.state, 1).view()
    moves = [choose(view, level) for level in LEVELS]
    assert set(moves) <= set(view.legal())
    sample_cubes.cache_clear()  # nor does a move depend on what was asked before
    assert [choose(other, level) for level in LEVELS] == moves
    for move in view.legal():
        assert 0 < len(explain(view, move, ["A very long name " * 10] * 4)) <= 200


def test_the_seed_is_no_part_of_a_view():
    match = wander(4, moves=12)
    assert replay(replace(match.record, seed=5)).state.view() == match.state.view()


def test_an_unknown_level_is_refused():
    with pytest.raises(Malformed, match="level must be"):
        choose(table().view(), "wizard")


def test_normal_takes_the_cube_that_shows_a_fit_for_its_longest_row():
    cubes = {"a1": "r1 o5 y1 g1 b5 p5", "f1": "o2 r5 y5 g5 b5 p5"}
    assert choose(table(["121100", "000000"], cubes=cubes).view(), "normal") == "take f1"


def test_normal_prefers_a_fitting_0_to_no_fit():
    for length in range(1, 5):
        state = table([f"0{length}0000", "000000"], cubes={"f1": "r0 o5 y5 g5 b5 p5"})
        assert choose(state.view(), "normal") == "take f1"


def test_normal_places_on_its_longest_row():
    state = table(["132000", "000000"], cubes={"a1": "r1 o3 y2 g5 b5 p5"}).play("take a1")
    assert choose(state.view(), "normal") == "place orange"


def test_normal_breaks_ties_by_chance():
    moves = {choose(table(["000000", f"{length}00000"]).view(), "normal") for length in range(10)}
    assert moves == {"take a1", "take f1"}


def test_easy_misses_a_plain_fit_now_and_then():
    views = [table(["000000", f"{n:06}"], cubes={"a1": "r0 o5 y5 g5 b5 p5"}).view() for n in range(100)]
    assert 5 < [choose(view, "easy") for view in views].count("take f1") < 35


@pytest.mark.parametrize("level", STRONG)
def test_the_strong_levels_take_a_win(level):
    assert choose(table(["9X0000", "888888"], cubes={"f1": RED_9}).view(), level) == "take f1"


def trap():
    """Taking a1 lets North take the cube below, whose south face wins the game. Taking f1 does no harm."""
    cubes = {"a1": [NO_FIT, "y3 o2 r9 g4 b5 p6"], "f1": NO_FIT}
    return table(["X80000", "9X0000"], "6....6", cubes)


@pytest.mark.parametrize("level", STRONG)
def test_the_strong_levels_do_not_free_a_rivals_winning_cube(level):
    assert choose(trap().view(), level) == "take f1"


def test_a_hint_gives_the_fit_and_the_odds():
    # Three colours hide, and each has its 0 in one case out of seven: the digits differ, so 3 in 7.
    view = table(["100000", "999999"], cubes={"a1": NO_FIT}).view()
    assert explain(view, "take a1", NAMES).startswith(
        "It fits your red row. The chance that a hidden face fits is 43%."
    )


def test_a_hint_promises_nothing_of_faces_that_do_not_count():
    assert "hidden" not in explain(table(showing_only=True).view(), "take a1", NAMES)


def test_a_hint_for_a_row():
    cubes = {"a1": "r1 o3 y5 g5 b5 p5", "f1": "o4 r5 y5 g5 b5 p5"}
    view = table(["130000", "000000"], cubes=cubes).play("take a1").view()
    assert explain(view, "place orange", NAMES) == (
        "The orange row is longer, so you can complete it sooner."
    )


def test_the_review_finds_a_blunder():
    verdict = judged(trap(), "take a1")
    assert (verdict.played, verdict.better_moves) == ("You took a1.", ("take f1",))
    assert verdict.flag == "You let a rival win" and "Taking f1 was safer." in verdict.better
    assert verdict.cost > 0
    assert judged(trap(), "take f1").cost == 0


def test_a_mistake_costs_less_in_a_game_that_is_as_good_as_lost():
    tables = (table(["440000", rival], cubes={"a1": "r4 o2 y0 g3 b5 p6"}) for rival in ("440000", "880000"))
    level, lost = (judged(state.play("take a1"), "place yellow").cost for state in tables)
    assert level > 2 * lost


def test_the_review_finds_a_bad_row():
    state = table(["880000", "880000"], cubes={"a1": "r8 o5 y0 g5 b5 p5"}).play("take a1")
    assert judged(state, "place yellow").better_moves == ("place red",)


def test_the_review_finds_no_mistake_between_mirror_images():
    for length in range(5):
        state = table([f"{length}20000", "310000"])
        assert judged(state, "take a1").cost == judged(state, "take f1").cost == 0


def test_luck_changes_what_a_pick_held_but_not_what_it_was_worth():
    lucky, unlucky = (
        judged(table(["370000", "000000"], cubes={"a1": f"r1 o{digit} y3 g4 b5 p6"}), "take a1")
        for digit in (7, 2)
    )
    assert (lucky.cost, lucky.expected) == (unlucky.cost, unlucky.expected)
    assert lucky.actual > lucky.expected > unlucky.actual == 0


def test_an_agreed_end_is_nobodys_decision():
    assert judged(table(), "end") is None
