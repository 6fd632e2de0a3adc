"""The solo game: each card, and each of our rulings."""

from dataclasses import replace

import pytest

from privet.core.errors import Illegal
from privet.games.hexes.rules.grid import (
    DIRECTIONS,
    Hex,
    beside_at_least,
    hexagon,
    hexes,
    iter_bits,
    neighbours,
    step,
)
from privet.games.hexes.rules.state import Ending
from tests.core.playing import table
from tests.games.hexes.drawing import after, choices, position, shows

ALL_BUT_TWO_DICE = """
    6 6 6 6 6 6 6 6 6 6
     6 6 6 6 6 6 6 6 6
    6 6 6 6 6 6 6 6 6
     6 6 6 6 . {} . .
"""


def test_the_standard_map_is_a_hexagon_of_91():
    assert table("species").state.board.land.bit_count() == 91


def test_neighbours_agree_with_the_six_directions_even_at_the_rim_of_the_largest_map():
    world = hexagon(10)
    some = sum(single for at, single in enumerate(iter_bits(world)) if at * at % 7 < 3)
    for at in hexes(world):
        around = sum(Hex(at.q + q, at.r + r).area for q, r in DIRECTIONS.values())
        assert neighbours(at.area) == around == sum(step(at.area, direction) for direction in DIRECTIONS)
        reached = [count for count in range(1, 7) if beside_at_least(count, some) & at.area]
        assert reached == list(range(1, (around & some).bit_count() + 1))


def test_a_removed_or_replaced_die_returns_to_the_supply():
    state = position("1 4 4", 2)
    assert state.board.supply(0) == 32
    assert after(state, "done").board.supply(0) == 33
    assert after(state, "done", "card 5", "done").board.supply(0) == 35


@pytest.mark.parametrize(("card", "source", "move"), [(3, 2, "line 4,3 e"), (4, 3, "flank 4,3 e")])
def test_a_line_or_flank_needs_two_dice_in_the_supply(card, source, move):
    drawing = ALL_BUT_TWO_DICE.format(source)
    assert move in position(drawing, card).legal()
    with pytest.raises(Illegal, match="enough dice left"):
        position(drawing.rstrip() + " 6", card).play(move)


def test_placing_is_optional_but_the_rest_of_a_card_is_not():
    assert shows(position("1 . 1", 2).play("done"), "# . #")


def test_card_1_places_one_die_and_a_block_is_not_a_die():
    state = position(". # . . 6 .", 1)
    assert choices(state) == {"place 3,0", "place 5,0"}
    assert not choices(state.play("place 3,0"))


def test_card_1_goes_anywhere_when_no_die_has_room():
    assert choices(position("2 # . .", 1)) == {"place 2,0", "place 3,0"}


def test_cards_come_into_play_in_order_and_wait_in_the_discards():
    state = after(table("species").state, "card 1", "done")
    assert state.deck == (1, 2)
    state = after(state, "card 1", "done")
    assert state.deck == (2,)
    assert after(state, "card 2", "done").deck == (1, 2, 3)
    assert after(position(". .", deck=(1,)), "card 1", "done").deck == (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("card", [2, 5, 6])
def test_cards_2_5_and_6_place_as_many_as_there_are_hexes_and_dice_for(card):
    state = position(ALL_BUT_TWO_DICE.format(card - 1), card)
    assert choices(state) == {"place 3,3", "place 5,3"}
    assert after(state, "place 3,3", "place 5,3").board.supply(0) == 0
    state = position(ALL_BUT_TWO_DICE.format(card - 1).rstrip() + " 6", card)
    with pytest.raises(Illegal, match="enough dice left"):
        after(state, "place 3,3", "place 5,3")


def test_a_line_is_the_next_two_hexes_and_both_must_be_empty():
    assert choices(position(". # 2 . .", 3)) == {"line 2,0 e"}
    assert choices(position(". 2 . #", 3)) == set()


def test_one_line_for_each_2():
    with pytest.raises(Illegal, match="already used"):
        after(position(". . 2 . .", 3), "line 2,0 e", "line 2,0 w")


def test_every_2_that_touches_a_3_becomes_a_1():
    assert shows(after(position("2 . . 2 . 2", 3), "line 0,0 e", "done"), "1 3 3 1 . 2")


def test_a_flank_is_two_opposite_hexes_and_both_must_be_empty():
    state = position(
        """
         . #
        . 3 .
         . .
        """,
        4,
    )
    assert choices(state) == {"flank 0,1 e", "flank 0,1 nw"}
    assert not choices(state.play("flank 0,1 e"))


def test_the_player_thins_one_touching_2_at_a_time():
    state = position("3 3 2 . 2", 4).play("done")
    assert state.legal() == ("remove 0,0", "remove 1,0", "remove 2,0")
    assert shows(state.play("remove 1,0"), "2 . 2 . 2")
    assert state.play("remove 1,0").card is None
    assert shows(after(state, "remove 0,0", "remove 1,0"), ". . 2 . 2")


def test_the_edge_is_never_an_empty_neighbour():
    state = position(
        """
        6 . 6 .
         . . #
        """,
        6,
    )
    assert hexes(state.play("done").board.numbered(6)) == [Hex(2, 0)]


def test_crowded_6s_are_found_first_and_removed_together():
    state = position(
        """
         . # .
        . 6 6 .
         # # #
        """,
        6,
    )
    assert state.play("done").scores == (0,)  # either one's hex would have saved the other


def test_using_the_very_last_block_does_not_end_the_game():
    state = position("# # # 1 1 .", 2, blocks=5).play("done")
    assert (state.blocks_left, state.over) == (0, False)


def test_the_map_stays_as_it_is_when_the_blocks_run_short():
    state = after(position("# # # # 1 1 .", 2, blocks=5, blight=1), "place 6,0", "done")
    assert shows(state, "# # # # 1 1 2")
    assert (state.ending, state.finished) == (Ending.BLOCKS, True)


def test_stopping_is_for_between_cards_and_leaves_the_game_unfinished():
    stopped = position("6 .").play("stop")
    assert (stopped.over, stopped.finished) == (True, False)
    with pytest.raises(Illegal, match="must be finished first"):
        position("6 .", 1).play("stop")


def test_a_solo_game_that_cannot_go_on_stops_by_itself():
    automatic = table("species").game.automatic
    assert automatic(position("# 2 #"), 0) == "stop"
    assert automatic(position("# 2 ."), 0).startswith("card")


def test_flips_depend_only_on_the_seed_their_number_and_the_cards_left():
    match = table("species", seed=7)
    while match.state.flips < 24:
        match.play(match.automatic() or "done")
    assert "".join(move[-1] for move in match.moves if move != "done") == "112231413235124621354351"
    between = match.states[-2]
    elsewhere = replace(between, board=position("1 2 .").board)
    assert match.game.automatic(elsewhere, 7) == match.moves[-1]
