"""Winding down ends any game, plants no [6], and keeps what a careful player would."""

from functools import cache

import pytest
from hypothesis import given, settings

from privet.games import load
from privet.games.hexes.ai import wind_down
from privet.games.hexes.ai.levels import choose
from privet.games.hexes.game import automatic
from tests.core.playing import table
from tests.folders import FAULTS
from tests.games.hexes.drawing import position
from tests.games.hexes.games import SHIPPED_GAMES, played_out


def wound_down(state, seed):
    """Every position from this one to the end."""
    states = [state]
    while not state.over and len(states) < 3000:
        states.append(state := state.play(automatic(state, seed) or wind_down.choose(state)))
    return states


@cache
def after_the_last_six(seed):
    """The position after the card on which `normal` plants its last [6], and the score that it keeps."""
    match = played_out(table("species", 1, seed=seed), "normal")
    last = max(at for at, (old, _, new) in enumerate(match.history(), 1) if new.scores > old.scores)
    return next(state for state in match.states[last:] if not state.card), match.state.scores[0]


@pytest.mark.parametrize("games", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_it_keeps_what_normal_kept_in_19_games_of_20_and_promises_nearly_all_of_that(games):
    kept = near = 0
    for seed in range(1000, 1000 + games):
        start, score = after_the_last_six(seed)
        end, promised = wound_down(start, seed)[-1], wind_down.sure_score(start)
        assert end.scores[0] >= promised
        kept += end.finished and end.scores[0] >= score
        near += end.scores[0] <= promised + 1
    assert kept >= 0.95 * games and near >= 0.9 * games


def test_it_waits_for_as_long_as_it_takes_to_keep_25():
    match = load(FAULTS / "record-wind-down-loses-a-six.json")
    assert wind_down.sure_score(match.state) == 25
    assert {wound_down(match.state, seed)[-1].scores for seed in range(40)} == {(25,)}


def test_the_expert_waits_too():
    assert played_out(table("species", seed=7), "expert").state.scores == (25,)


@pytest.mark.parametrize(
    "rule", ["blight=off", "blight=4", "cards=leap", "cards=moss", "cards=split,root", "cards=tumbleweed"]
)
def test_a_promise_holds_under_any_shuffle_with_dice_of_every_number_on_the_map(rule):
    match = played_out(table("species", 1, "radius=4", "blocks=14", rule, seed=2), "normal")
    starts = [state for state in match.states if state.scores[0] and not state.card and not state.over][:9:3]
    promises = {start: wind_down.sure_score(start) for start in starts}
    assert any(promises.values())
    for start, promised in promises.items():
        assert all(wound_down(start, seed)[-1].scores[0] >= (promised or 0) for seed in range(4))


def test_nothing_is_promised_at_a_table():
    assert wind_down.sure_score(position("6 . . f", 1, players=2)) is None


@settings(max_examples=8)
@given(SHIPPED_GAMES)
def test_it_ends_a_game_with_any_of_our_cards_and_plants_no_6(match):
    states = wound_down(match.states[match.cursor // 2], match.setup.seed)
    assert states[-1].finished
    assert not any(
        state.placed and state.card.may.die == 6 for state in states if state.flips > states[0].flips
    )


SNUG = """
     . # . #
    # 6 . 6 #
     . # . #
"""


def test_the_last_1_waits_until_card_2_is_sure_to_come_before_card_6():
    assert wind_down.choose(position(SNUG, 1, deck=(1, 2), blocks=6)).startswith("place")
    assert wind_down.choose(position(SNUG, 1, deck=(1, 2, 6), blocks=6)) == "done"


def test_it_is_offered_only_when_no_more_6s_are_in_sight():
    field = """
         . . . . .
        . 6 . . . .
         . . {} . .
        . . . . . .
    """
    assert wind_down.due(position(SNUG, 1))
    assert not wind_down.due(position(field.format(5), 1))
    assert not wind_down.due(table("species").state.play("card 1"))


def test_a_4_does_not_put_the_offer_off_if_its_5_would_crowd_the_only_site():
    field = """
         . . . # # # {} #
        # 6 # # 4 . . . #
         # # # # # . # #
    """
    assert wind_down.due(position(field.format("#"), 1))
    assert not wind_down.due(position(field.format("."), 1))


@pytest.mark.parametrize("games", [4, pytest.param(100, marks=pytest.mark.slow)])
def test_it_is_offered_at_the_first_decision_after_the_last_6_in_19_games_of_20(games):
    offered = 0
    for seed in range(1000, 1000 + games):
        state, _ = after_the_last_six(seed)
        while not state.over and not state.placements():
            state = state.play(automatic(state, seed) or choose(state, "normal"))
        offered += state.over or wind_down.due(state)
    assert offered >= 0.95 * games
