"""The prover of sure wins, against a plain search over the real rules."""

from dataclasses import replace

import pytest

from privet.cubes.bots.levels import choose
from privet.cubes.bots.sure import Prover, horizon
from privet.cubes.pieces import Face
from privet.games import deal, seated


def blanked(state):
    """The same position, on a stack whose hidden faces fit nothing."""
    cubes = tuple(tuple(face or Face(0, -1) for face in glimpse) for glimpse in state.view().faces)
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
        match = deal("privet", seated("privet", ["normal"] * players), rules, seed)
        while not match.state.over:
            match.play(choose(match.state.view(), "normal"))
        yield from match.states[-12:-1]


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
            proven = Prover(view, 10**6).winning(view, turns)
            assert proven == brute_force(state, turns)
            wins += [turns] * bool(proven)
    assert max(wins) == farthest


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_prover_agrees_with_brute_force(variant):
    compare(variant, range(5), 2)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_prover_agrees_with_brute_force_three_turns_ahead(variant):
    compare(variant, range(12), 3)


def wins_next(state, me):
    """Whether, by the faces that showed, a rival has won or can with the next cube."""
    if state.over:
        return state.to_go(me) > 0 and state.cubes_left > 0
    if state.held:
        ends = (wins_next(state.play(move), me) for move in state.legal())
        return all(ends) if state.turn == me else any(ends)
    rival = state.turn
    return rival in state.rivals(me) and any(
        state.would_win(colour) for move in state.legal() for colour in fits(state.play(move), rival)
    )


def fits(after, player):
    return after.last.fits if after.last.receiver == player else ()


@pytest.mark.parametrize(
    ("players", "variant"),
    [(2, {}), (2, {"pass_discards": True}), (3, {"turning_stack": True}), (4, {"teams": True})],
    ids=str,
)
def test_the_expert_hands_over_no_win_in_sight_that_it_could_keep(players, variant):
    choices = 0
    for state in endgames({"colours_to_win": 1, "row_length": 4} | variant, range(20), players):
        safe = [move for move in state.legal() if not wins_next(blanked(state).play(move), state.turn)]
        if 0 < len(safe) < len(state.legal()):
            choices += 1
            assert choose(state.view(), "expert") in safe
    assert choices > 1
