"""Every sentence about a position is true of it."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings

from privet.core.files import asset_dir
from privet.games.hexes.cards.card import read_card, readable_cards
from privet.games.hexes.rules import changes
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.grid import hexes
from privet.games.hexes.rules.state import CARD
from privet.games.hexes.text.changes import describe, narrate
from privet.games.hexes.text.narration import dice
from privet.games.hexes.text.text_ui import question
from tests.games.hexes.drawing import after, position
from tests.games.hexes.games import GAMES, NAMES, SEASONS_GAMES

COUNTS = {dice(count, 1).split()[0]: count for count in range(13)} | {"one": 1}
PIECES = re.compile(r"(\w+) (?:of (\w+)'s )?(?:\[(\d)\]|block)")


def counts_told(text, mover):
    """How each kind of piece rose or fell in number, going by the words alone."""
    told = Counter()
    for sentence in text.split(". "):
        verb = re.search(" (put|removed|brought in|took|turned) ", sentence)
        signs = {"put": [1], "turned": [-1, 1]}.get(verb[1], [-1]) if verb else []
        owner = mover if sentence.startswith(NAMES) or mover is None else "nobody"
        count = None
        for sign, (word, name, number) in zip(signs, PIECES.findall(sentence), strict=False):
            count = count if word == "into" else word
            owner = NAMES.index(name) if name else owner
            told[Piece(int(number), owner or 0) if number else Piece(0)] += sign * int(
                COUNTS.get(count, count)
            )
    return {piece: count for piece, count in told.items() if count}


@settings(max_examples=20)
@given(GAMES | SEASONS_GAMES)
def test_the_story_accounts_for_every_piece_and_its_owner(match):
    names = NAMES[: match.state.players]
    for before, move, state in match.history():
        counts = Counter(state.board.pieces().values())
        counts.subtract(before.board.pieces().values())
        told = counts_told(narrate(before, move, state, names), before.turn if len(names) > 1 else None)
        assert told == {piece: count for piece, count in counts.items() if count}


@settings(max_examples=15)
@given(GAMES | SEASONS_GAMES)
def test_the_changes_of_a_move_lead_from_one_map_to_the_next(match):
    for before, _, state in match.history():
        pieces = before.board.pieces()
        for change in changes.of_move(before, state):
            for at in hexes(change.area):
                assert pieces.pop(at, None) == change.old
                pieces |= {at: change.new} if change.new else {}
        assert pieces == state.board.pieces()


def test_what_blight_takes_after_thinning_is_told_with_its_owner():
    before = after(position("3 3 . f #", 4, players=2, blight=1), "done", "remove 0,0")
    assert narrate(before, "done", before.play("done"), NAMES[:2]) == "Blight removed one of Bo's [6]s."
    before = after(position("3 3 . 6 #", 4, blight=1), "done")
    assert narrate(before, "remove 0,0", before.play("remove 0,0"), NAMES[:1]) == (
        "Ann took a [2] off F6. Blight removed a [6]."
    )


def test_a_die_that_changes_hands_names_both_owners():
    state = position("f . 4", 4, players=2)
    taken = changes.Change(CARD, Piece(6, 1), Piece(6, 0), state.board.dice[1][6])
    assert describe(taken, state, NAMES[:2]) == "Card 4 turned one of Bo's [6]s into one of Ann's [6]s."


def test_rivalry_is_a_threat_and_not_the_work_of_done():
    state = position("d 6 d", 5, players=2, rivalry=2)
    assert question(state, NAMES[:2])[-1] == "Rivalry threatens one of Ann's [6]s."
    assert after(state, "done", "done").scores[0] == 1  # since the [4]s went first


@pytest.mark.parametrize("name", sorted(path.stem for path in asset_dir("assets").glob("cards/*.toml")))
def test_a_card_says_whose_dice_it_means(name):
    card = read_card(readable_cards()[name])
    assert "your" in card.may.text or "block" in card.may.text
    assert all("your" in effect.text or "rival" in effect.text for effect in card.changes)


def test_the_terminal_names_the_card_in_the_middle_of_one():
    placing = after(position(". 1 .", 2), "place 0,0")
    thinning = after(position("3 3 .", 4), "done")
    assert question(placing, NAMES)[0].startswith("Card 2, Spread")
    assert question(thinning, NAMES)[0].startswith("Card 4, Flank")
