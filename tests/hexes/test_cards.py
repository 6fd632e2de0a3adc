"""The twelve further cards, and every card's text and picture."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from privet.core.errors import Malformed
from privet.hexes.cards import load_card, read_card, readable_cards
from privet.hexes.example import example
from privet.hexes.grid import beside
from tests.hexes.drawing import after, choices, position, shows


def flipped(name, drawing, players=1):
    return position(drawing, load_card(name)["number"], players, cards=[name])


def test_there_are_three_different_cards_for_each_number():
    cards = [read_card(card) for card in readable_cards().values()]
    assert sorted(card.number for card in cards) == sorted([1, 2, 3, 4, 5, 6] * 3)
    assert len({(card.may, card.must) for card in cards}) == 18


@pytest.mark.parametrize(
    ("name", "before", "move", "result"),
    [
        ("drift", "2 . # . .", "place 3,0", "2 . # 1 ."),
        ("moss", "2 . . #", "place 2,0", "2 . 1 #"),
        ("scatter", "1 # . .", "place 2,0", "# # 2 ."),
        ("split", ". 1 .", "flank 1,0 e", "2 # 2"),
        ("vine", ". . 2 . . .", "line 2,0 e", ". . 1 3 3 3"),
        ("leap", "2 # . . 2", "line 0,0 e", "1 # 3 3 1"),
        ("thorn", "b 3 . b", "place 2,0", "b 2 4 ."),
        ("choke", "f 3 . . f", "line 1,0 e", "f 2 4 4 a"),
        ("burr", "4 b . 2", "place 2,0", ". a 5 2"),
        ("shade", "f 4 . f", "line 1,0 e", "f . 5 ."),
        ("ivy", "5 . # 6 #", "place 1,0", "1 . # 6 #"),
        ("orchid", "5 . f", "place 1,0", "1 6 f"),
    ],
)
def test_a_further_card_offers_one_move_here_and_does_its_job(name, before, move, result):
    state = flipped(name, before, players=2)
    assert choices(state) == {move}
    assert shows(after(state, move, "done"), result)


def test_orchids_that_touch_are_thinned():
    assert after(flipped("orchid", "5 . 6"), "place 1,0", "done").legal() == ("remove 1,0", "remove 2,0")


def test_a_limit_ends_the_placing():
    state = after(flipped("thorn", ". 3 . . 3 ."), "place 0,0", "place 2,0", "place 3,0")
    assert not choices(state)


@pytest.mark.parametrize(
    ("name", "may", "must"),
    [
        ("drift", "put one [1] three hexes from your nearest die", "add the next card"),
        ("leap", "two [3]s out of any of your [2]s, leaping over one hex", "turn your [2]s into [1]s"),
        (
            "thorn",
            "put up to three [4]s beside your [3]s",
            "remove every rival [2] that touches your [4]s; then",
        ),
        ("ivy", "put [6]s beside your [5]s", "remove your [6]s with fewer than two blocks alongside"),
    ],
)
def test_the_text_comes_from_the_description(name, may, must):
    card = read_card(load_card(name))
    assert may in card.may.text and must in card.must_text


NUMBER, SMALL = st.integers(1, 6), st.integers(1, 4)
MAY = st.one_of(
    st.fixed_dictionaries(
        {"place": NUMBER},
        optional={"near": NUMBER, "distance": SMALL, "touching_block": st.booleans(), "limit": NUMBER},
    ),
    st.fixed_dictionaries({"line": NUMBER, "source": NUMBER}, optional={"size": SMALL, "skip": SMALL}),
    st.fixed_dictionaries({"flank": NUMBER, "source": NUMBER}),
)
WHICH = {"rivals": st.booleans(), "touching": NUMBER, "room": NUMBER, "shelter": NUMBER}
MUST = st.lists(st.fixed_dictionaries({"remove": NUMBER}, optional=WHICH), min_size=1, max_size=4)


@given(MAY, MUST)
def test_any_card_has_a_picture_of_a_legal_placement(may, must):
    try:
        card = read_card({"number": 4, "name": "Mine", "may": may, "must": must})
    except Malformed:
        assume(False)
    board, new = example(card)
    assert new and new & board.dice[0][card.may.die] == new
    assert board.land.bit_count() <= 13
    if not may.get("touching_block"):
        offered = card.may.placements(board.without(new), 0, 0)
        assert sum({each.dice for each in offered if each.dice & new == each.dice}) == new


def test_a_picture_shows_what_the_card_is_about():
    board, new = example(read_card(load_card("shade")))
    assert board.dice[1][6] & beside(new)
    board, new = example(read_card(load_card("orchid")))
    assert new.bit_count() > 1 and not new & beside(new)
