"""The further cards, and every card's text and picture."""

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from privet.core.rng import Rng
from privet.games.hexes.cards.card import cards_by_chance, load_card, parse_card, read_card, readable_cards
from privet.games.hexes.cards.examples import example
from privet.games.hexes.cards.schema import MUST, read_step
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import hexagon, iter_bits, neighbours
from privet.storage.codes import code_of, match_from_code
from tests.core.playing import table
from tests.games.hexes.drawing import after, board_of, choices, position, shows
from tests.games.hexes.inventing import invented_card


def flipped(name, drawing, players=1):
    return position(drawing, load_card(name)["number"], players, cards=[name])


def test_chance_draws_from_three_cards_for_each_number_and_no_two_cards_are_alike():
    assert sorted(card["number"] for card in cards_by_chance()) == sorted([1, 2, 3, 4, 5, 6] * 3)
    assert len({(card.may, card.must) for card in map(read_card, readable_cards().values())}) == 23


def test_a_code_names_each_of_our_cards_by_a_fingerprint_of_its_own():
    for name in readable_cards():
        record = table("species", 2, f"cards={name}").record
        assert len(code := code_of(record)) < 60 and match_from_code(code).record.rules == record.rules


@pytest.mark.parametrize(
    ("step", "before", "result"),
    [
        ({"move": 2, "towards": "room"}, "# 2 . . 6", "# . 2 . 6"),
        ({"move": 2, "towards": "room"}, ". 2 . #", ". 2 . #"),
        ({"move": 2, "towards": "room", "rivals": True}, "2 b . .", "2 . b ."),
        ({"move": 2, "towards": "inland"}, " 2 2\n. . .\n . .", " . 2\n. 2 .\n . ."),
        ({"move": 2, "towards": "coast"}, " # #\n# 2 .\n # #", " # #\n# . 2\n # #"),
        ({"take": 6, "touching": 4}, "f 4 . f 6", "6 4 . f 6"),
        ({"clear": True, "touching": 4}, "# 4 . # d", ". 4 . # d"),
        ({"clear": True, "rival_neighbours": 1}, "# 4 . # d", "# 4 . . d"),
        ({"remove": 2, "ground": "coast"}, " 2 .\n. 2 .\n . .", " . .\n. 2 .\n . ."),
        ({"remove": 2, "ground": "inland"}, " 2 .\n. 2 .\n . .", " 2 .\n. . .\n . ."),
        ({"remove": 2, "rival_neighbours": 2}, "a 2 b 2 1", "a . b 2 1"),
        ({"remove": 2, "rivals": True, "rival_neighbours": 2}, "1 b 2 b a", "1 . 2 b a"),
    ],
)
def test_a_step_does_what_it_says(step, before, result):
    assert read_step(step, MUST).apply(board_of(before, 2), 0) == board_of(result, 2)


def test_taking_over_stops_when_the_supply_is_empty():
    board = Board.bare(hexagon(5), 2)
    spots = list(iter_bits(board.land))
    board = board.with_dice(0, 1, sum(spots[:34])).with_dice(1, 2, sum(spots[34:37]))
    taken = read_step({"take": 2}, MUST).apply(board, 0)
    assert (taken.supply(0), taken.supply(1)) == (0, 33)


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
        ("root", "2 . . # . # #", "line 0,0 e", "1 3 3 . . # #"),
        ("graft", "b . 3 . f", "flank 2,0 e", "b 4 2 4 6"),
        ("samphire", "4 . #", "place 1,0", "5 5 #"),
        ("nettle", ". 5 #", "place 0,0", ". 1 #"),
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
        ("drift", "put one [1] three hexes from your nearest die", "add a new card"),
        ("leap", "two [3]s out of any of your [2]s, leaping over one hex", "turn your [2]s into [1]s"),
        (
            "thorn",
            "put up to three [4]s beside your [3]s",
            "remove your rivals' [2]s that touch your [4]s; then",
        ),
        ("ivy", "put [6]s beside your [5]s", "remove your [6]s with fewer than two blocks beside them"),
    ],
)
def test_the_text_comes_from_the_description(name, may, must):
    card = read_card(load_card(name))
    assert may in card.may.text and must in card.must_text


@given(st.integers(0, 9999))
def test_any_card_has_a_picture_of_a_legal_placement(seed):
    entry = invented_card(Rng(seed), 1 + seed % 6)
    card, may = read_card(entry), entry["may"]
    assert parse_card(tomli_w.dumps(entry)) == entry and "{" not in card.may.text + card.must_text
    board, new = example(card)
    assert new and new & board.dice[0][card.may.die] == new
    assert board.land.bit_count() <= 13
    if not may.get("touching_block"):
        offered = card.may.placements(board.without(new), 0, 0)
        assert sum({each.dice for each in offered if each.dice & new == each.dice}) == new


def test_a_picture_shows_what_the_card_is_about():
    board, new = example(read_card(load_card("shade")))
    assert board.dice[1][6] & neighbours(new)
    board, new = example(read_card(load_card("orchid")))
    assert new.bit_count() > 1 and not new & neighbours(new)
    board, new = example(card := read_card(load_card("tumbleweed")))
    assert list(card.journeys(board, 0)) == [new]


@pytest.mark.parametrize("name", ["bloom", "ivy", "orchid"])
def test_the_6s_in_a_picture_survive_their_card(name):
    board, new = example(card := read_card(load_card(name)))
    assert card.carry_out(board, 0).numbered(6) == new


def test_a_die_that_is_moved_twice_makes_one_journey():
    steps = [{"move": 2, "towards": "room"}, {"remove": 3}, {"move": 2, "towards": "inland"}]
    card = read_card({"number": 5, "name": "Roll", "may": {"place": 5}, "must": steps})
    board = board_of(" 2 . . #\n# # 3 # #\n # # # #")
    assert card.carry_out(board, 0) == board_of(" . . . #\n# # 2 # #\n # # # #")
    assert card.journeys(board, 0) == {board.numbered(2): card.carry_out(board, 0).numbered(2)}
