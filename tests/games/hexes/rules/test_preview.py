"""What the map promises before Done is what then happens, and no piece is ever lost or made."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.games.hexes.ai.evaluation import Evaluator
from privet.games.hexes.ai.levels import STYLES
from privet.games.hexes.cards.card import read_card
from privet.games.hexes.rules.board import DICE
from privet.games.hexes.rules.changes import fates as changes
from privet.games.hexes.rules.grid import Hex, hexes
from privet.games.hexes.rules.preview import last_card, preview, put_at_risk, room, sixes_lost
from tests.core.playing import play_on, table
from tests.games.hexes.drawing import position


@st.composite
def random_games(draw):
    hazards = (f"{name}={draw(st.sampled_from(['off', 2, 3, 4]))}" for name in ("rivalry", "blight"))
    rules = ("cards=chance", "radius=5", "blocks=25", *hazards)
    return play_on(table("species", draw(st.integers(1, 4)), *rules, seed=draw(st.integers(0, 999))), 400)


@settings(max_examples=25)
@given(random_games())
def test_dice_and_blocks_are_conserved(match):
    for before, _, state in match.history():
        board = state.board
        parts = [board.empty, board.blocks, *(area for own in board.dice for area in own[1:])]
        assert sum(parts) == board.land
        assert sum(part.bit_count() for part in parts) == board.land.bit_count()
        assert all(own[0] == sum(own[1:]) and own[0].bit_count() <= DICE for own in board.dice)
        assert state.blocks_left >= 0 and not before.board.blocks & ~board.blocks


@settings(max_examples=25)
@given(random_games())
def test_the_preview_agrees_with_what_happens(match):
    for before, move, state in match.history():
        if move == "done":
            seen, happened = preview(before), changes(before.board, state.board)
            assert seen.to_thin == state.removable()
            if state.card:  # rivalry and blight are shown already, but wait for the end of the card
                doomed = state.rules.doomed(state.board)
                happened = changes(before.board, state.board.without(doomed))
            assert seen.fates == happened
            assert seen.ends == bool(state.short_of_blocks)


def test_the_preview_shows_rivalry_and_blight_before_the_last_player():
    state = position("# 6 . b 2 b", 5, players=2, rivalry=2, blight=1)
    seen = preview(state)
    assert seen.fates == {Hex(1, 0): None, Hex(4, 0): None}
    assert (sixes_lost(state, seen.carried_out), sixes_lost(state, seen.board)) == (0, 1)


def test_the_warning_comes_only_when_card_2_would_end_the_game():
    assert last_card(position("# # # # 1 .", blocks=5)) is None
    assert last_card(position("# # # # 1 1", blocks=5)) == 2
    assert last_card(position("# # # # 1 a", blocks=5, players=2)) == 2


def test_a_6_with_no_room_to_spare_is_put_at_risk_by_any_neighbour():
    state = position(
        """
         . # . .
        . 6 # 6 .
         . # . #
        """
    )
    assert room(state) == {Hex(0, 1): (3, 3), Hex(2, 1): (4, 3)}
    assert put_at_risk(state, Hex(0, 0).area | Hex(2, 0).area) == [Hex(0, 1)]
    assert put_at_risk(state, Hex(3, 0).area | Hex(2, 0).area) == [Hex(2, 1)]


@pytest.mark.parametrize(
    ("step", "lost"),
    [
        ({"remove": 6, "room": 3}, 1),
        ({"remove": 5, "room": 5}, 0),
        ({"replace": 6, "becomes": "block", "room": 3}, 1),
        ({"remove": 6, "room": 5, "shelter": 3}, 1),
        ({"remove": 6, "room": 5, "rivals": True}, 0),
    ],
    ids=str,
)
def test_previews_and_computers_call_the_same_6s_safe_as_the_card_does(step, lost):
    state = position(
        """
         # # . .
        . 6 # 6 .
         . # . #
        """
    )
    card = read_card({"number": 6, "name": "Odd", "may": {"place": 6, "near": 5}, "must": [step]})
    state, board = replace(state, rules=replace(state.rules, cards=(card,))), state.board
    left = card.carry_out(board, 0).numbered(6)
    assert left.bit_count() == 2 - lost
    assert Evaluator(state, STYLES["normal"]).surviving(board.numbered(6), board.empty, board.blocks) == left
    assert [at for at, has in room(state).items() if has.spare < 0] == hexes(board.numbered(6) & ~left)
