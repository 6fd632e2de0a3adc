"""Head starts and teams."""

import pytest

from privet.core.errors import Malformed
from privet.core.game import house_rules
from privet.core.options import parse_rules
from privet.core.record import Player
from privet.games.cubes.ai.engine import ENGINE
from privet.games.cubes.ai.levels import choose
from privet.games.cubes.game import GAME
from privet.games.cubes.rules.lookahead import forecast
from privet.games.cubes.rules.options import HEAD_START_WINS, OPTIONS, fair_head_start
from privet.games.cubes.text.narration import rules_in_force, verdict
from privet.storage.codes import code_of, match_from_code
from privet.storage.series import next_game
from tests.games.cubes.tables import HOUSE_RULES, NAMES, after, column, table, wander

FAMILY = {"teams": True, "head_starts": [2, 0, 2, 0]}


def test_a_head_start_is_lent_from_outside_the_stack():
    state = wander(1, 2, parse_rules(OPTIONS, ["head_starts=3, 0"]), moves=0).state
    assert (state.rows, state.cubes_left) == (((3,) * 6, (0,) * 6), 216)
    assert "3 and 0 cubes" in dict(rules_in_force(state))["Head start"]
    assert not rules_in_force(wander(1, 2, {"head_starts": [0, 0]}, moves=0).state)


@pytest.mark.parametrize(
    ("players", "rules", "reason"),
    [
        (2, ["head_starts=3"], "each of the 2 players"),
        (2, ["head_starts=1,2,3"], "each of the 2 players"),
        (2, ["head_starts=10,0"], "from 0 to 9"),
        (2, ["head_starts=-1,0"], "from 0 to 9"),
        (2, ["head_starts=some,0"], "whole number"),
        (2, ["head_starts="], "1 to 4 entries"),
        (2, ["head_starts=6,0", "row_length=6"], "less than a row's 6 cubes"),
        (3, ["teams=true"], "four players, not 3"),
        (4, ["teams=true", "head_starts=1,0,0,0"], "partners share their rows"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(players, rules, reason):
    with pytest.raises(Malformed, match=reason):
        wander(1, players, parse_rules(OPTIONS, rules), moves=0)


def test_both_combine_with_every_house_rule_and_travel_in_a_code():
    match = wander(3, 4, FAMILY | HOUSE_RULES)
    assert match.state.winners in ((0, 2), (1, 3))
    assert match_from_code(code_of(match.record)).record == match.setup


def test_a_winner_cannot_shorten_the_rows_below_a_head_start():
    offers = house_rules(GAME, wander(1, 2, {"head_starts": [7, 0]}, moves=0).record)
    assert [offer.name for offer in offers if offer.conflict] == ["row_length"]


def test_a_head_start_follows_its_player_round_the_table():
    match = wander(1, 3, {"head_starts": [3, 0, 1]}, moves=0)
    match.mark(players=tuple(map(Player, ("Ann", "Ben", "Cy"))))
    following = next_game(match, {})
    assert [rows[0] for rows in following.state.rows] == [1, 3, 0]


def test_partners_build_one_set_of_rows_and_win_together():
    end = table(["X90000", "000000"] * 2, cubes={"a1": "o9 r5 y5 g5 b5 p5"}, teams=True).play("take a1")
    assert end.rows[2] == end.rows[0] == (10, 10, 0, 0, 0, 0)
    assert verdict(end, NAMES)[0] == "Ann and Cy win"
    agreed = table(["100000", "000000"] * 2, teams=True).play("end")
    assert "closest to winning" in verdict(agreed, NAMES)[1]


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(("teams", "move"), [(True, "take b1"), (False, "take e1")])
def test_a_computer_frees_the_winning_cube_for_its_partner_and_not_for_a_rival(level, teams, move):
    """Under b1 lies a red 9, which wins for North."""
    dud = "r1 o2 y3 g4 b5 p6"
    cubes = {"b1": [dud, "y3 o2 g4 b5 r9 p6"], "e1": dud}
    rows = ["9X0000" if teams else "X80000", "888888", "9X0000", "888888"]
    state = table(rows, ".6..6.", cubes, teams=teams, showing_only=True)
    assert choose(state.view(), level) == move


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_simple_levels_build_on_what_their_partner_has_placed(level):
    """South has just put a green 2 on the team's rows, and North may follow it or begin the red row."""
    cubes = {"a1": "g2 r5 y5 o5 b5 p5", "a6": "g3 r5 y5 o5 b5 p5", "f6": "r0 g5 y5 o5 b5 p5"}
    tables = (
        table(["000200", f"{n:06}"] * 2, "6....6 ...... ...... 6..... ...... 6.....", cubes, teams=True)
        for n in range(40)
    )
    moves = [choose(after(each, "take a1", "take a3").view(), level) for each in tables]
    assert moves.count("take a6") >= (40 if level == "normal" else 26)


def partners_cube(rivals):
    """Under b1 lies the red 9 that North needs, and a1 keeps West from it."""
    dud = "r1 o2 y3 g4 b5 p6"
    cubes = {"b1": [dud, "y3 o2 g4 b5 r9 p6"], "e1": dud, "a4": dud}
    return table(["9X0000", rivals] * 2, "6..... ...... ...... 66..6.", cubes, teams=True, showing_only=True)


def test_no_warning_hint_or_review_takes_a_partner_for_a_rival():
    state = partners_cube("0000X9")  # luck may yet win it for West
    view = state.view()
    assert choose(view, "expert") == "take b1"
    assert not forecast(view, column("b1")).threats
    assert ENGINE.explain(view, "take b1", NAMES).startswith("Then Cy can win with the red 9.")
    assert not ENGINE.judge([state, state.play("take b1")], ["take b1"], 0).better
    missed = ENGINE.judge([state, state.play("take e1")], ["take e1"], 0)
    assert missed.better == "Taking b1 frees the red 9, which you need."


def test_a_sure_win_through_the_partner_is_named_by_the_hint_and_can_be_tried_from_the_review():
    state = partners_cube("0000X8")
    assert ENGINE.explain(state.view(), "take b1", NAMES).startswith(
        "With it, you are sure to win in 2 moves"
    )
    missed = ENGINE.judge([state, state.play("take e1")], ["take e1"], 0)
    assert (missed.flag, missed.better_moves) == ("You missed a sure win", ("take b1",))
    assert missed.retry.goal.outcome([state, state.play("take b1")], NAMES).solved


def test_the_head_start_on_offer_is_the_fairest_of_the_measured_ones_or_next_to_it():
    for wins in HEAD_START_WINS.values():
        fairest = min(range(5), key=lambda lent: abs(wins[lent] - 50))
        for given, share in enumerate(wins):
            assert abs(fair_head_start(share / 100, given) - fairest) <= 1
    assert [fair_head_start(share) for share in (0, 0.14, 0.29, 0.5, 0.9)] == [3, 2, 1, 0, 0]
    assert fair_head_start(0, row_length=3) == 2
