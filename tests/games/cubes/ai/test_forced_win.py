"""The solver of forced wins, compared with a plain search over the real rules."""

from dataclasses import replace

import pytest

from privet.games.cubes.ai.forced_win import Solver, horizon, safety_by_move
from privet.games.cubes.ai.levels import choose
from privet.games.cubes.rules.pieces import Face
from tests.games.cubes.tables import played_out


def blanked(state):
    """The same position, on a stack whose hidden faces fit nothing."""
    cubes = tuple(tuple(face or Face(0, -1) for face in cube_seen) for cube_seen in state.view().faces)
    return replace(state, deal=cubes)


def forced(state, me, turns):
    """Whether `me` wins within so many picks, whatever the rival does."""
    if state.over:
        return state.to_go(me) == 0
    if not state.held and (state.to_go(me) > turns):
        return False
    if state.turn != me:
        return all(forced(state.play(move), me, turns) for move in state.legal())
    return any(forced(state.play(move), me, turns - (not state.held)) for move in state.legal())


def brute_force(state, turns):
    blank = blanked(state)
    return tuple(move for move in state.legal() if forced(blank.play(move), state.turn, turns - 1))


def endgames(rules, seeds, players=2):
    for seed in seeds:
        yield from played_out(seed, players, rules, "normal").states[-12:-1]


VARIANTS = [
    {"colours_to_win": 2},
    {"turning_stack": True},
    {"count_down": True, "faces_to_take": 2},
    {"wild_digit": 7, "own_side": True},
    {"showing_only": True},
]


def compare(variant, seeds, farthest):
    wins = []
    for state in endgames({"colours_to_win": 1, "row_length": 5} | variant, seeds):
        for turns in range(1, min(farthest, horizon(state)) + 1):
            view = state.view()
            proven = Solver(view, 10**6).winning(view, turns)
            assert proven == brute_force(state, turns)
            wins += [turns] * bool(proven)
    assert max(wins) == farthest


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_solver_agrees_with_brute_force(variant):
    compare(variant, range(5), 2)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_solver_agrees_with_brute_force_three_turns_ahead(variant):
    compare(variant, range(12), 3)


def takes_the_round(state, team, me):
    """Whether a team wins before `me` picks again, whatever the others do. It tries every line."""
    if state.over:
        return state.to_go(team[0]) == 0
    if (state.turn == me and not state.held) or state.to_go(team[0]) > 2:
        return False
    lines = (takes_the_round(state.play(move), team, me) for move in state.legal())
    return any(lines) if state.turn in team else all(lines)


def loses(state, move):
    after, me = blanked(state).play(move), state.turn
    ends = [after.play(row) for row in after.legal()] if after.held and after.turn == me else [after]
    teams = {state.team(rival) for rival in state.rivals(me)}
    return all(any(takes_the_round(end, team, me) for team in teams) for end in ends)


TABLES = [
    (2, {}),
    (2, {"pass_discards": True}),
    (2, {"extra_turn": True, "colours_to_win": 2}),
    (3, {}),
    (3, {"turning_stack": True}),
    (4, {}),
    (4, {"teams": True}),
    (4, {"teams": True, "turning_stack": True}),
]


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 20), marks=pytest.mark.slow)], ids=str)
@pytest.mark.parametrize(("players", "variant"), TABLES, ids=str)
def test_the_expert_lets_no_rival_win_before_its_next_turn_if_it_can_help_it(players, variant, seeds):
    choices = 0
    for state in endgames({"colours_to_win": 1, "row_length": 4} | variant, seeds, players):
        losing = [move for move in state.legal() if loses(state, move)]
        assert [move for move, delay in safety_by_move(state.view()).items() if delay <= 1] == losing
        if 0 < len(losing) < len(state.legal()):
            choices += 1
            assert choose(state.view(), "expert") not in losing
    assert choices


def test_a_teams_sure_win_in_two_picks_agrees_with_brute_force():
    wins = 0
    for state in endgames({"colours_to_win": 1, "row_length": 4, "teams": True}, range(8), 4):
        if horizon(state) == 2 and not state.held:
            view, blank, team = state.view(), blanked(state), state.team(state.turn)
            sure = tuple(
                move for move in state.legal() if takes_the_round(blank.play(move), team, state.turn)
            )
            assert Solver(view).winning(view, 2) == sure
            assert not sure or choose(view, "expert") in sure
            wins += bool(sure) and not Solver(view).winning(view, 1)
    assert wins
