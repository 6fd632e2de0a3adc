"""What the game says about a pick is compared with what happens when it is played."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from privet.games import load
from privet.games.cubes.ai.engine import ENGINE
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import forecast, hidden_colours
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.text import text_ui
from privet.games.cubes.text.hints import explain
from privet.games.cubes.text.narration import narrate
from privet.games.cubes.text.remarks import Effect, remarks, short
from tests.folders import FAULTS
from tests.games.cubes.tables import NAMES, column, matches, odd_set, redrawn, table, wander

NO_FIT = "r1 o2 y3 g4 b5 p6"
FACE = re.compile(rf"(?:{'|'.join(COLOURS)}) \d")


def said(state, name):
    view = state.view()
    return [remark.text for remark in remarks(view, forecast(view, column(name)), NAMES)]


def trap():
    """Taking a1 lets North take the cube below, whose south face wins the game."""
    return table(["X80000", "9X0000"], "6....6", {"a1": [NO_FIT, "y3 o2 r9 g4 b5 p6"], "f1": NO_FIT})


def on_turn_of(state, player):
    """The same table, once the turn has come round to this player."""
    return replace(state, last=None, turns=state.turns + (player - state.first - state.turns) % state.players)


def uses(state, name, face):
    """The position after the mover has taken this cube and used this face, which must be possible."""
    after = state.play(f"take {name}")
    assert after.last.receiver == state.turn
    assert face in [str(after.last.cube[at]) for at in after.last.fitting]
    return after.play(f"place {face.split()[0]}") if after.held else after


def check_pick(state, at):
    view, me, name = state.view(), state.turn, stack.COLUMN_NAMES[at]
    ahead, passing = forecast(view, at), replace(state, turns=state.turns + 1)
    played = uses(state, name, str(ahead.own.fits[0])) if ahead.own.fits else state.play(f"take {name}")
    # A hidden face may change the rows as well, which nothing that is said can know.
    after = replace(passing, heights=played.heights, rows=played.rows if ahead.own.fits else state.rows)

    def cubes(position, player):
        return {
            stack.top_cell(position.heights, each) for each in on_turn_of(position, player).takeable(player)
        }

    for player in () if ahead.own.wins else range(state.players):
        freed = {each.cell for each in ahead.freed if each.player == player}
        assert freed == cubes(after, player) - cubes(passing, player)
    for effect, player, text in remarks(view, ahead, NAMES):
        face, cube = (found and found[0] for found in (FACE.search(text), re.search(r"\b[a-f][1-6]\b", text)))
        if text.startswith(("It frees", f"Then {NAMES[player]} can win")):
            cube = next(
                each.name for each in ahead.freed if each.player == player and face in map(str, each.fits[:1])
            )
        assert player == me or NAMES[player] in text
        assert (player in state.rivals(me)) == (
            effect in (Effect.HANDS_OVER, Effect.LEAVES_A_WIN, Effect.STOPS_A_WIN, Effect.KEEPS, Effect.GIVES)
        )
        if effect is Effect.FITS:
            assert {at for at, colour in enumerate(COLOURS) if colour in text} <= set(played.last.fits)
        elif text.startswith("If it does not fit"):
            if played.last.receiver != me:
                assert face in [str(played.last.cube[at]) for at in played.last.fitting]
                end = played.play(f"place {face.split()[0]}") if played.held else played
                assert (end.to_go(player) == 0) == ("wins" in text)
        elif "can take" in text:
            (first, second), (face, last) = ahead.two_move_win, FACE.findall(text)
            between = uses(on_turn_of(after, first.player), first.name, face)
            assert between.turn == player or state.rules.teams
            assert uses(on_turn_of(between, player), second.name, last).to_go(player) == 0
        elif face:
            start = state if effect is Effect.WINS else on_turn_of(after if cube else passing, player)
            assert (uses(start, cube or name, face).to_go(player) == 0) == (" win" in text)


@settings(max_examples=40)
@given(matches())
def test_every_remark_is_true(match):
    for state in match.states[-5:] + match.states[::40]:
        if not (state.over or state.held):
            for at in state.takeable(state.turn):
                check_pick(state, at)


@settings(max_examples=20)
@given(matches(moves=200))
def test_hidden_colours_are_right_and_nothing_said_depends_on_a_hidden_face(match):
    state = match.states[max(0, match.cursor - 1)]
    view, other = state.view(), redrawn(state, 1).view()
    for cell in stack.cells(state.heights):
        unseen = sorted(
            face.colour for face, seen in zip(state.deal[cell], view.faces[cell], strict=True) if not seen
        )
        assert list(hidden_colours(view, cell)) == ([] if state.rules.cube_set else unseen)
    assert text_ui.question(view, NAMES) == text_ui.question(other, NAMES)
    for move in view.legal():
        assert explain(view, move, NAMES) == explain(other, move, NAMES)


def test_nothing_is_promised_of_the_hidden_faces_of_an_odd_set():
    view = wander(1, rules={"cube_set": odd_set()}, moves=0).state.view()
    assert (
        "hidden" not in " ".join([explain(view, "take a1", NAMES), *text_ui.look(view, "a1", NAMES)]).lower()
    )
    assert "Hidden colours:" in " ".join(text_ui.look(wander(1, moves=0).state.view(), "a1", NAMES))


def test_a_pick_that_hands_over_the_game_says_so_first_and_so_does_the_terminal():
    warning = "Then Bo can win with the red 9."
    assert said(trap(), "a1")[0] == warning
    lines = text_ui.question(trap().view(), NAMES)
    assert "Bo is one cube from winning." in lines
    assert [line[:2] for line in lines if line.endswith(warning)] == ["a1"]
    assert set(said(trap(), "a1")) <= set(text_ui.look(trap().view(), "a1", NAMES))


def test_a_hand_me_down_can_hand_over_the_game():
    state = table(["000000", "9X0000"], cubes={"a1": "r9 o2 y3 g4 b5 p6"}, pass_discards=True)
    assert said(state, "a1")[0] == "If it does not fit, Bo gets it and wins with its red 9."


def test_a_pick_that_lets_partners_win_in_two_picks_is_a_danger():
    cubes = {"a1": [NO_FIT, "y3 o2 g4 r8 b5 p6"], "f6": "r9 o2 y3 g4 b5 p6"}
    state = table(["000000", "8X0000"] * 2, ".....6 ...... ...... ...... ...... 6.....", cubes, teams=True)
    assert said(state, "a1")[0] == "Then Bo can take the red 8, and Di can win with the red 9."
    assert forecast(state.view(), column("a1")).handed
    check_pick(state, column("a1"))


def test_a_pick_that_lets_a_rival_win_with_an_encore_is_a_danger():
    cubes = {"a1": [NO_FIT, "y3 o2 r9 g4 b5 p6"], "f1": "o9 r2 y3 g4 b5 p6"}
    state = table(["000000", "990000"], "6....6", cubes, extra_turn=True)
    assert "Then Bo can take the" in said(state, "a1")[0]
    check_pick(state, column("a1"))
    assert not forecast(table(["000000", "990000"], "6....6", cubes).view(), column("a1")).handed


@pytest.mark.parametrize("rule", ["teams", "extra_turn"])
def test_every_warning_of_a_win_in_two_picks_is_true(rule):
    rules = {rule: True, "row_length": 3, "turning_stack": True}
    states = (state for seed in range(8) for state in wander(seed, 4, rules).states)
    picks = ((state, at) for state in states if not state.held for at in state.takeable(state.turn))
    warned = [
        (state, at) for state, at in picks if not state.over and forecast(state.view(), at).two_move_win
    ]
    assert len(warned) >= 5
    for state, at in warned:
        check_pick(state, at)


def test_a_hint_leads_with_the_win_that_it_stops_whoever_the_rival_is():
    match = load(FAULTS / "record-hint-blocks-a-win.json")
    view = match.state.view()
    reason = ENGINE.explain(view, ENGINE.choose(view, "expert"), match.names)
    assert reason.startswith("It stops East from winning with its red 9.")


def test_a_hint_warns_of_a_win_that_the_move_hands_over():
    assert "Then Bo can win with the red 9." in explain(trap().view(), "take a1", NAMES)


def test_a_hint_with_no_fit_leads_with_what_it_keeps_from_a_rival():
    view = table(["000000", "100000"], "1....1", {"a1": NO_FIT}).view()
    assert explain(view, "take a1", NAMES).startswith("It stops Bo from getting the red 1.")


def test_a_wild_face_is_reported_as_the_face_that_it_is():
    state = table(["300000", "000000"], cubes={"a1": "r7 o5 y5 g5 b5 p5"}, wild_digit=7)
    assert narrate(state, "take a1", state.play("take a1"), NAMES) == "Ann took a1: a wild red 7."


def test_a_long_name_is_shortened_between_whole_characters():
    family = "👨‍👩‍👧"
    assert short([family * 8, family * 30]) == [family * 8, family * 19 + "…"]
