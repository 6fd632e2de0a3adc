"""The computer players in the printed game."""

from dataclasses import replace
from functools import cache

import pytest

from privet.core.record import LEVELS
from privet.core.rng import Rng
from privet.games.hexes.ai import levels, medals
from privet.games.hexes.ai.engine import ENGINE
from privet.games.hexes.ai.levels import STYLES
from privet.games.hexes.ai.planner import plans
from privet.games.hexes.maps.shaped import map_files
from privet.games.hexes.rules.grid import Hex, hexagon
from privet.games.hexes.rules.state import Ending
from tests.core.playing import any_move, table
from tests.games.hexes.drawing import after, position
from tests.games.hexes.games import played_out

SNUG_SIXES = """
     . # # . . .
    . 6 # . . 2 .
     . 6 . . . .
      . # . . .
"""


@cache
def solo(level):
    return played_out(table("species", [level], seed=3))


def turn(state, level):
    """The positions and moves of one player's turn."""
    states, moves = [state], []
    while not moves or states[-1].placed or states[-1].thinning:
        moves.append(ENGINE.choose(states[-1], level))
        states.append(states[-1].play(moves[-1]))
    return states, moves


def test_each_level_finishes_by_the_blocks_and_beats_the_one_below():
    ends = [solo(level).state for level in LEVELS]
    assert all(end.ending is Ending.BLOCKS for end in ends)
    easy, normal, hard, expert = (end.scores[0] for end in ends)
    assert easy < normal < hard < expert
    assert [hard, expert] == list(medals.targets(ends[0].rules, {}).values())[2:]


@pytest.mark.parametrize(
    "seed", [seed if seed % 4 else pytest.param(seed, marks=pytest.mark.slow) for seed in range(24)]
)
def test_any_mix_of_players_and_rules_is_played_to_its_end(seed):
    rng = Rng("bots", seed)
    land = rng.pick([*(f"map={name}" for name in map_files()), "radius=4", "radius=6"])
    hazards = (f"{name}={rng.pick(['off', 1, 2, 3, 4])}" for name in ("rivalry", "blight"))
    players = [rng.pick(LEVELS) for _ in range(1 + seed % 4)]
    end = played_out(table("species", players, "cards=chance", land, *hazards, seed=seed)).state
    assert end.finished or end.stuck


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_can_take_over_from_random_play_at_any_moment(level):
    match = table("species", 1, "radius=4", seed=5)
    hasty = STYLES[level]._replace(work=min(STYLES[level].work, 2000))
    while not match.state.over:
        match.state.play(levels.move(match.state, hasty))
        match.play(any_move(match))


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_does_not_depend_on_what_was_asked_before(level):
    decisions = [(state, move) for state, move, _ in solo(level).history() if state.placements()]
    for state, move in decisions[:: -(len(decisions) // 2)]:
        levels._turn.cache_clear()
        plans.searched.cache_clear()
        assert ENGINE.choose(state, level) == move


def test_between_cards_the_answer_is_a_flip_or_a_stop():
    assert ENGINE.choose(position("2 .", deck=(3, 5)), "expert") in ("card 3", "card 5")
    assert ENGINE.choose(position("2 #"), "expert") == "stop"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_no_sound_level_crowds_out_its_own_6s(level):
    states, _ = turn(position(SNUG_SIXES, 1, blocks=10), level)
    assert after(states[-1], "card 6", "done").scores == (2,)


@pytest.mark.parametrize("q", range(3))
def test_the_expert_makes_use_of_a_5_that_somebody_else_placed(q):
    start = table("species").state
    state = replace(start, board=start.board.with_dice(0, 5, Hex(q, 0).area), in_play=6).flip(6)
    assert turn(state, "expert")[0][-1].scores[0] >= 3


def test_a_card_against_rivals_is_used_against_them():
    state = position(". f . 4 . .", 5, players=2, cards=["shade", "orchid"])
    assert turn(state, "expert")[1] == ["line 3,0 w", "done"]


def test_the_first_dice_of_a_table_stand_well_apart():
    state = table("species", 4).state.play("card 1")
    while state.card:
        state = state.play(ENGINE.choose(state, "normal"))
    assert state.board.numbered(1).bit_count() == 4 and not state.board.numbered(1) & hexagon(3)
