"""The rollouts' own implementation of a turn, and the samples, compared with the rules."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings

from privet.games.cubes.ai.rollouts import RolloutBatch
from privet.games.cubes.ai.sampling import SAMPLES, odds, sample_cubes
from privet.games.cubes.rules.pieces import COLOURS, Face
from privet.games.cubes.rules.stack import COLUMN_NAMES, CUBES
from tests.games.cubes.tables import HOUSE_RULES, matches, wander

EACH_RULE = [{}, *({name: value} for name, value in HOUSE_RULES.items()), HOUSE_RULES]


def true_stack_batch(state):
    """Return one rollout for each legal move, all with the true hidden faces."""
    cubes = np.array([[10 * face.colour + face.digit for face in cube] for cube in state.deal], np.uint8)
    cubes = cubes.T[:, :, None].repeat(SAMPLES, axis=2)
    return RolloutBatch(state.view(), cubes, np.zeros(CUBES, int), np.arange(len(state.legal())))


def gain(values, rows, colours):
    """The turns saved by a cube that fits these colours."""
    return max((float(values.gains[values.shape(rows), rows[colour]]) for colour in colours), default=0.0)


def follow(state, batch, rollout, column):
    """Play by the rules the move that a rollout made, and require the same result."""
    state = state.play(f"take {COLUMN_NAMES[column]}")
    rows = batch.rows[:, np.arange(state.players) % state.racks, rollout].T
    if state.held:
        state = state.play(f"place {COLOURS[np.argmax(rows[state.turn] - state.rows[state.turn])]}")
    assert rows.tolist() == list(map(list, state.rows))
    assert batch.heights[:-1, rollout].tolist() == list(state.heights)
    assert state.over == (not batch.playing[rollout] or not batch.cubes_left)
    assert state.over or batch.mover[rollout] == state.turn
    return state


@settings(max_examples=25)
@given(matches(moves=20))
def test_rollouts_play_by_the_rules(match):
    start = next(state for state in reversed(match.states) if not state.held and not state.over)
    batch, first = true_stack_batch(start), np.array(start.takeable(start.turn))
    states = dict.fromkeys((0, len(first) - 1), start)
    while states:
        columns = batch.take(first if batch.cubes_left == start.cubes_left else None)
        states = {at: follow(state, batch, at, columns[at]) for at, state in states.items()}
        states = {at: state for at, state in states.items() if not state.over}


@pytest.mark.parametrize("rules", EACH_RULE, ids=lambda rules: "+".join(rules)[:30])
def test_rollouts_pick_about_the_best_cube_by_what_the_mover_sees(rules):
    for state in wander(5, 3, rules, moves=80).states[::3]:
        if state.held or state.over:
            continue
        batch, view = true_stack_batch(state), state.view()
        expected = {
            column: sum(
                chance
                * gain(batch.row_values, view.rows[view.turn], [*view.seen_to_fit(column, view.turn), *fits])
                for fits, chance in odds(view, column).items()
            )
            for column in view.takeable(view.turn)
        }
        assert expected[batch.take()[0]] >= 0.85 * max(expected.values())


@pytest.mark.parametrize("rules", EACH_RULE, ids=lambda rules: "+".join(rules)[:30])
def test_the_odds_are_what_the_rules_make_of_the_samples(rules):
    view = next(state for state in wander(2, 2, rules, moves=40).states[30:] if not state.held).view()
    column = view.takeable(view.turn)[-1]
    sure, found, expected = set(view.seen_to_fit(column, view.turn)), Counter(), Counter()
    for codes in sample_cubes(view.top(column)).T.tolist():
        cube = tuple(Face(*divmod(code, 10)) for code in codes)
        assert len({face.colour for face in cube}) == len({face.digit for face in cube}) == 6
        assert all(seen in (None, face) for seen, face in zip(view.top(column), cube, strict=True))
        taken = view.take(column, cube).last
        found[frozenset(taken.fits if taken.receiver == view.turn else ())] += 1 / SAMPLES
    for fits, chance in odds(view, column).items():
        expected[frozenset(sure.union(fits))] += chance
    assert all(abs(found[fits] - expected[fits]) < 0.05 for fits in found | expected)
