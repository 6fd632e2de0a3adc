"""Several players on one map, rivalry and blight."""

import pytest

from privet.games.hexes.rules.state import Ending
from tests.core.playing import table
from tests.games.hexes.drawing import after, choices, position, shows


def test_everybody_carries_out_each_card_and_the_lead_passes_on():
    match, turns = table("species", 3), []
    while match.state.flips < 4:
        turns += [(match.state.turn - match.setup.first) % 3] if match.state.card else []
        match.play("done" if match.state.card else match.automatic())
    assert turns == [0, 1, 2, 1, 2, 0, 2, 0, 1]


def test_card_1_adds_one_card_for_the_whole_table():
    assert after(table("species", 3).state, "card 1", "done", "done", "done").deck == (1, 2)


def test_a_card_acts_only_on_ones_own_dice():
    state = position(". 1 a .", 2, players=2)
    assert choices(state) == {"place 0,0"}
    assert shows(state.play("done"), ". # a .")
    assert shows(position("2 c . 2 3", 3, players=2).play("done"), "2 c . 1 3")


def test_a_1_goes_beside_ones_own_die_or_anywhere_when_none_has_room():
    state = position(". . 2 b # . .", 1, players=2)
    assert choices(state) == {"place 1,0"}
    assert choices(state.play("done")) == {"place 0,0", "place 1,0", "place 5,0", "place 6,0"}


def test_thinning_concerns_only_ones_own_2s():
    state = position("2 b b", 4, players=2).play("done")
    assert (state.turn, state.thinning) == (1, False)
    assert state.play("done").legal() == ("remove 1,0", "remove 2,0")


def test_a_player_short_of_blocks_converts_none_and_the_others_finish_the_card():
    state = position("# # # # 1 1 . a", 2, players=2, blocks=5).play("done")
    assert not state.over
    end = after(state, "place 6,0", "done")
    assert shows(end, "# # # # 1 1 b #")
    assert end.ending is Ending.BLOCKS


@pytest.mark.parametrize(("dice", "winners"), [("6 f f", (1,)), ("6 f F", (0, 1, 2)), ("6 b F", (0, 2))])
def test_most_6s_wins_and_ties_share(dice, winners):
    state = position(f"# # # # # 1 {dice}", 2, players=3, blocks=5)
    assert after(state, "done", "done", "done").winners == winners


def test_the_game_ends_when_no_card_could_change_the_map():
    end = after(position("2 1 b", 2, players=2), "done", "done")
    assert (end.ending, end.finished) == (Ending.STUCK, True)
    assert not after(position("2 1 b .", 2, players=2), "done", "done").over


def test_a_die_that_would_be_removed_at_once_does_not_keep_the_game_going():
    assert after(position("# . #", 5, players=2, blight=2), "done", "done").ending is Ending.STUCK
    assert not after(position("# . #", 5, players=2, blight=3), "done", "done").over


def test_rivalry_is_on_at_a_table_and_blight_is_not():
    rules = table("species", 2).state.rules
    assert (rules.rivalry, rules.blight) == (3, None)
    assert table("species", 2, "rivalry=off", "blight=on").state.rules.blight == 4


@pytest.mark.parametrize(("rivalry", "left"), [(3, 0), (4, 1), (None, 1)])
def test_rivalry_counts_all_rivals_together_after_the_last_player(rivalry, left):
    state = position(
        """
         b B
        2 6 b
         . #
        """,
        5,
        players=3,
        rivalry=rivalry,
    )
    assert after(state, "done", "done").scores[0] == 1
    assert after(state, "done", "done", "done").scores[0] == left


def test_rivalry_and_blight_remove_together():
    state = position("# 2 b 2 . .", 5, players=2, rivalry=2, blight=1)
    assert shows(after(state, "done", "done"), "# . . 2 . .")  # the blighted die still counted as a rival


@pytest.mark.parametrize(("blight", "left"), [(4, 0), (5, 1)])
def test_blight_counts_the_blocks_that_the_card_has_just_made(blight, left):
    state = position(
        """
         # #
        # 6 1
         . .
        """,
        2,
        blight=blight,
    )
    assert state.play("done").scores == (left,)
