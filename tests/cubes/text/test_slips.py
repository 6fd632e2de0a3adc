"""What the review says of a slip is true of the position, and "Try it" can be solved."""

import re
from functools import cache

import pytest

from privet.cubes.bots.sure import Prover, horizon
from privet.cubes.bots.weighing import weigh
from privet.cubes.puzzles.second_look import second_look
from privet.cubes.text.slips import why
from privet.games import replay
from privet.storage.puzzles import course
from tests.cubes.bots.test_sure import blanked, forced, loses, takes_the_round
from tests.cubes.tables import played_out

TABLES = [(2, {}), (2, {"pass_discards": True}), (3, {"turning_stack": True}), (4, {"teams": True})]


@cache
def slips(table):
    players, variant = TABLES[table]
    found = []
    for seed in range(2):
        rules = {"colours_to_win": 1, "row_length": 4} | variant
        match = played_out(seed, players, rules, "easy")
        for state, move, _ in list(match.history())[-7:]:
            if slip := weigh(state.view(), move):
                found.append((state, move, slip))
    return found


def reach(state, players):
    """The faces that these players could take, were it their turn."""
    view = state.view()
    return {str(face) for player in players for column in view.takeable(player) for face in view.top(column)}


def ends(state, move):
    after = blanked(state).play(move)
    return [after.play(each) for each in after.legal()] if after.held else [after]


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_the_reason_is_true(table):
    assert len(slips(table)) > 1
    for state, move, slip in slips(table):
        said, me = why(state.view(), move, slip), state.turn
        better, played = ends(state, slip.better), ends(state, move)
        face = "".join(re.findall(r"the (\w+ \d)", said, re.IGNORECASE))
        if slip.missed == 2 and state.rules.teams:
            assert any(takes_the_round(end, state.team(me), me) for end in better)
            assert not any(takes_the_round(end, state.team(me), me) for end in played)
        elif slip.missed:
            assert any(forced(end, me, slip.missed - 1) for end in better)
            assert not any(forced(end, me, slip.missed - 1) for end in played)
        elif slip.handed == 1:
            assert loses(state, move) and not loses(state, slip.better)
        elif slip.handed:
            assert all(forced(end, 1 - me, slip.handed) for end in played)
            assert not all(forced(end, 1 - me, slip.handed) for end in better)
        elif "gets you" in said or "longer row" in said:
            assert face in [str(end.last.face(end.last.row)) for end in better]
        elif "freed the" in said:
            assert face in reach(state.play(move), state.rivals(me))
        elif "digs" in said:
            assert face in map(str, state.needs(me))
        elif "frees the" in said:
            assert face in reach(state.play(slip.better), state.team(me) if "partner" in said else [me])


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_try_it_is_solved_by_its_help_and_not_by_the_move_from_the_game(table):
    for state, move, slip in slips(table):
        goal, _ = second_look(state.view(), move, slip)
        for first, solved in ((move, False), (slip.better, True)):
            line = [state, state.play(first)]
            while not (outcome := goal.outcome(line, "ABCD")):
                line.append(line[-1].play(goal.reply(line) or goal.best(line) or line[-1].legal()[0]))
            assert outcome.solved == solved


def test_a_sure_win_that_was_missed_is_pointed_out():
    for entry in course("privet")[13::12]:
        puzzle, solution = entry.open()
        view = replay(puzzle.record).state.view()
        slower = Prover(view).winning(view, horizon(view))  # still sure, and so no miss
        for move in view.legal()[:3]:
            slip = weigh(view, move)
            missed = None if move in slower else (solution[0], entry.goal["turns"])
            assert (slip and (slip.better, slip.missed)) == missed


@pytest.mark.slow
def test_a_pick_that_hands_over_a_sure_win_is_pointed_out():
    handed = []
    for entry in course("privet")[:36]:
        match = replay(entry.open()[0].record)
        slip = weigh(match.states[-2].view(), match.moves[-1])
        handed.append(slip and slip.handed)
    assert 1 in handed and {2, 3} & set(handed)
