"""A hint says what the move is for, and what it says is true."""

import re
from functools import cache

import pytest
from hypothesis import given, settings

from privet.games.hexes.ai import levels
from privet.games.hexes.cards.card import readable_cards
from privet.games.hexes.rules.grid import neighbours
from privet.games.hexes.rules.lookahead import project
from privet.games.hexes.rules.notation import read_move
from privet.games.hexes.text.hints import explain, foreseen
from privet.games.hexes.text.narration import dice
from tests.core.playing import table
from tests.games.hexes.drawing import position
from tests.games.hexes.games import GAMES, NAMES, decisions, follow_plan, played_out


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    monkeypatch.setitem(levels.SEASON_TRIALS, "expert", 40)


@cache
def hints(players, *rules, seed=7):
    """A game of experts, and the index, position, move and hint of each of its moves."""
    match = played_out(table("species", players, *rules, seed=seed), "expert")
    told = [(state, move, explain(state, move, NAMES)) for state, move, _ in match.history()]
    return match, [(at, *each) for at, each in enumerate(told)]


def sixes(state):
    """The mover's [6]s after Done, and after the hazards, which wait for the last player."""
    done = state.play("done")
    hazards = state.rules.doomed(done.board.without(done.removable())) if done.card else 0
    return done.board.dice[state.turn][6] & ~hazards


@pytest.mark.parametrize("game", [(1,), (1, "seasons=4"), (2, "seasons=3"), (2, "seasons=2", "cards=chance")])
def test_a_hint_is_one_short_sentence(game):
    for *_, hint in hints(*game)[1]:
        assert len(hint) <= 90 and hint[0].isupper() and hint.endswith(".") and ". " not in hint


def test_a_die_that_only_uses_up_a_block_is_not_said_to_lead_to_a_6():
    match, told = hints(1)
    twos = sum({state.board.numbered(2) & ~old.board.numbered(2) for old, _, state in match.history()})
    ones = [(at, move, hint) for at, state, move, hint in told if "place" in move and state.card.number == 1]
    assert twos and sum("uses up a block" in hint for *_, hint in ones) > 10
    for at, move, hint in ones:
        spread = next(later for later, each in enumerate(match.moves) if later > at and each == "card 2")
        grown = match.moves[spread + 1]
        feeds = grown != "done" and read_move(grown).at.area & neighbours(read_move(move).at.area)
        assert feeds or "step towards" not in hint


def test_a_step_towards_so_many_6s_is_followed_by_that_many():
    match, told = hints(1)
    steps = [(at, hint) for at, _, _, hint in told if "step towards" in hint]
    assert len(steps) > 10
    for at, hint in steps:
        planting = next(state for state, move, _ in list(match.history())[at:] if is_planting(state, move))
        assert hint == f"This is a step towards {dice(len(planting.placed), 6)}."


def is_planting(state, move):
    return move == "done" and state.card.number == 6 and state.placed


def test_the_card_to_wait_for_is_the_next_one_that_is_used():
    match, told = hints(1)
    waits = [
        (at, int(found[1])) for at, _, _, hint in told if (found := re.match(r"Wait for card (\d)", hint))
    ]
    assert len(waits) > 10
    for at, card in waits:
        used = (state.card.number for state in match.states[at:] if state.placed)
        assert next(each for each in used if each != 1 or card == 1) == card


@pytest.mark.parametrize("seed", range(3))
def test_in_seasons_a_hint_comes_true_if_its_plan_is_followed(seed):
    checked = 0
    for _, state, move, hint in hints(1, "seasons=4", seed=seed)[1]:
        if (
            not hint.startswith(("This", "Play card"))
            or (len(state.offer) == 1 and not state.card)
            or state.thinning
        ):
            continue
        states = follow_plan(state, levels.season_plan(state, "expert"))
        end, placed = states[-1], read_move(move).at.area
        if found := re.search(r"\[(\d)\]s stay for next season", hint):
            assert end.board.numbered(int(found[1]))
        elif found := re.search(r"gives you \[(\d)\]s before card (\d)", hint):
            assert any(
                each.placements() for each in states if each.card and each.card.number == int(found[1])
            )
            assert int(found[2]) in (*state.row, 6)
        elif "makes a place for" in hint:
            beside = (states[-2].board.numbered(6) & neighbours(placed)).bit_count()
            assert beside and hint == f"This makes a place for {dice(beside, 6)}."
        elif "adds a [6]" in hint:
            assert state.play(move).play("done").scores[0] == state.play("done").scores[0] + 1
        elif "later seasons" in hint:
            assert not end.over
        else:
            continue
        checked += 1
    assert checked > 30


@settings(max_examples=12)
@given(GAMES)
def test_what_a_placement_is_said_to_cost_is_what_it_costs(match):
    for state in decisions(match, 5):
        first = state.placements()[0]
        told = " ".join(foreseen(state, project(state, first), NAMES))
        lost = sixes(state) & ~sixes(state.play(first.move))
        assert bool(lost) == bool(re.search(r"would then remove \w+ \[6\]s? of yours", told))


@settings(max_examples=8)
@given(GAMES.filter(lambda match: match.state.players > 1))
def test_what_is_said_of_6s_is_true_at_a_table(match):
    for state in (each for each in decisions(match, 20) if each.card.may.die == 6):
        gains = [
            sixes(state.place(each)).bit_count() > sixes(state).bit_count() for each in state.placements()
        ]
        assert ("adds a [6]" in explain(state, state.placements()[0].move, NAMES)) == gains[0]
        assert ("would not raise your score" in explain(state, "done", NAMES)) == (not any(gains))


@pytest.mark.parametrize(
    ("name", "drawing", "move", "told"),
    [
        ("root", "2 . . # .", "line 0,0 e", "It would remove a block."),
        ("graft", "b . 3 . f", "flank 2,0 e", "It would turn one of Bo's [6]s into one of Ann's [6]s."),
        ("thorn", "b 3 . b", "place 2,0", "It would remove one of Bo's [2]s."),
        ("tumbleweed", "2 . . .", "place 1,0", "This card would then move a [1] to H6."),
    ],
)
def test_a_placement_is_described_with_what_the_card_would_do(name, drawing, move, told):
    state = position(drawing, readable_cards()[name]["number"], 2, cards=[name])
    placement = next(each for each in state.placements() if each.move == move)
    assert foreseen(state, project(state, placement), NAMES[:2])[-1] == told
