"""The review: all that it says is held against the game's own moves."""

import re
from functools import cache

import pytest
from hypothesis import given, settings

from privet.core.engine import ReviewInput
from privet.games.hexes.ai import review
from privet.games.hexes.ai.engine import ENGINE
from privet.games.hexes.ai.piece_history import Origin, Reason, block_origins, dice_placed, losses
from privet.games.hexes.rules.grid import Hex, hexes, iter_bits, neighbours
from privet.games.hexes.rules.lookahead import safe_sixes
from privet.games.hexes.text.narration import dice
from privet.referee import jobs
from tests.core.playing import table
from tests.games.hexes.drawing import CLEARING, after, position
from tests.games.hexes.games import GAMES, NAMES, played_out

SNUG_SIX = """
     . # # . .
    . 6 # . . 2
     . # . . .
"""
QUICK = settings(max_examples=20, deadline=None, derandomize=True)


@cache
def game(*levels, rules=(), seed=3):
    return played_out(table("species", list(levels), *rules, seed=seed))


def judged(match):
    return jobs.judge(match.game, match.record, range(match.cursor))


def summary(match, player=0, evaluations=()):
    return ENGINE.sum_up(ReviewInput(match.states, match.moves, NAMES, player, evaluations))


def review_input(start, *moves):
    states = [start]
    for move in moves:
        states.append(states[-1].play(move))
    return ReviewInput(states, moves, NAMES, 0, ())


def test_a_lost_6_is_traced_to_the_placement_that_crowded_it():
    moves = "place 0,0", "done", "card 2", "done", "card 6", "done"
    told = ENGINE.sum_up(review_input(position(SNUG_SIX, 1), *moves))
    (finding,) = told.topics[-1].findings
    assert (finding.cursor, finding.played) == (0, ("place 0,0", "remove 0,1"))
    assert finding.text == ("Card 6 took a [6] on F7. Room ran short when card 1 brought a [1] to F6.")
    assert told.sentences[:2] == [
        "You have no [6]s so far.",
        "You lost a [6] when other dice came too close.",
    ]
    assert told.topics[1].shares == [("[1]s", 1)]


def test_blight_is_traced_to_the_die_that_became_the_block():
    moves = "place 0,0", "done", "card 2", "done"
    (loss,) = losses(review_input(position(SNUG_SIX, 1, blight=4), *moves).states, 0)
    assert loss == (Hex(0, 1).area, "blight", Reason.BLIGHT, 3, 0)


@given(GAMES)
@QUICK
def test_every_lost_6_is_listed_with_what_doomed_it(match):
    states, rules = match.states, match.state.rules
    for player in range(match.state.players):
        lost = losses(states, player)
        for cursor, (before, _, then) in enumerate(match.history()):
            gone = before.board.dice[player][6] & ~then.board.dice[player][6]
            assert not gone & ~sum(
                {six for each in lost if each.taken == cursor for six in iter_bits(each.sixes)}
            )
        lost.sort(key=lambda each: each.taken if each.placed is None else each.placed)
        for loss, finding in zip(lost, summary(match, player).topics[-1].findings, strict=True):
            assert f"ard {states[loss.taken].card.number}" in finding.text
            assert all(rules.hex_name(at) in finding.text for at in hexes(loss.sixes))
            if loss.placed is None:
                continue
            placed = dice_placed(states, loss.placed)
            before, then = (state.board for state in states[loss.placed : loss.placed + 2])
            assert finding.played[0] == match.moves[loss.placed] and loss.placed < loss.taken
            placer = states[loss.placed].turn
            assert (NAMES[placer] in finding.text) == (placer != player)
            if loss.reason is Reason.UNSAFE:
                assert placed & loss.sixes
                assert loss.sixes & (rules.doomed(then) | ~safe_sixes(rules, then))
            else:
                assert not loss.sixes & ~neighbours(placed)
                assert all(rules.hex_name(at) in finding.text for at in hexes(placed))
            if loss.reason is Reason.CROWDED:
                assert not loss.sixes & ~safe_sixes(rules, before) | loss.sixes & safe_sixes(rules, then)
            if loss.reason is Reason.RIVALRY:
                assert not loss.sixes & rules.outnumbered(before) | loss.sixes & ~rules.outnumbered(then)


@given(GAMES)
@QUICK
def test_the_opening_sentences_are_short_and_count_truly(match):
    for player, score in enumerate(match.state.scores):
        result, kept, lesson = summary(match, player).sentences
        lost = sum(each.sixes.bit_count() for each in losses(match.states, player))
        assert dice(score, 6) in result and (dice(lost, 6) in kept if lost else "not lose" in kept)
        assert ("won" in result) == (match.state.winners == (player,) and match.state.players > 1)
        assert max(len(each.split()) for each in (result, kept, lesson)) <= 16


@pytest.mark.parametrize("levels", [("easy",), ("normal", "easy")])
def test_every_block_is_accounted_for(levels):
    match = game(*levels)
    uses = [block_origins(match.states, player) for player in range(len(levels))]
    assert sum(area for each in uses for area in each.values()) == match.state.board.blocks
    for player, each in enumerate(uses):
        fives = sum({at for state in match.states for at in iter_bits(state.board.dice[player][5])})
        sixes = sum({at for state in match.states for at in iter_bits(state.board.dice[player][6])})
        assert each[Origin.USEFUL_FIVE] and not each[Origin.USEFUL_FIVE] & ~(fives & neighbours(sixes))


def test_the_review_finds_6s_left_unplaced_and_its_better_turn_makes_them():
    start = position(CLEARING.format(5), 6, blocks=5)
    verdict = ENGINE.judge([start, start.play("done")], ["done"], 0)
    made = after(start, *verdict.better_moves).scores[0]
    assert verdict.played == "Put down no [6]s." and verdict.cost == made >= 4
    assert f"leaves {dice(made, 6)} on the map" in verdict.better


def test_the_review_finds_5s_left_unplaced():
    start = position(CLEARING.format(4), 5, blocks=5)
    verdict = ENGINE.judge([start, start.play("done")], ["done"], 0)
    hexes_named = int(re.search(r"reach (\d+) more", verdict.better)[1])
    blooming = after(start, *verdict.better_moves, "card 6")
    assert hexes_named == sum(blooming.place(each).done().scores[0] for each in blooming.placements())


def test_the_review_judges_whole_turns_only():
    told = review_input(position(CLEARING.format(5), 6, blocks=5), "place 2,2", "place 0,2", "done")
    assert [at for at in range(3) if ENGINE.judge(told.states, told.moves, at)] == [0]
    assert ENGINE.judge(told.states[:-1], told.moves[:-1], 0) is None


def test_the_expert_keeps_up_with_itself():
    match = game("expert")
    evaluations = judged(match)
    assert len(evaluations) > 10 and not any(each.cost for each in evaluations)
    assert summary(match, 0, evaluations).sentences == [
        "You finished with 25 [6]s.",
        "You did not lose a single [6].",
        "You kept up with the expert in every wave!",
    ]


@pytest.mark.parametrize(
    ("levels", "rules"),
    [
        pytest.param(("easy",), ("radius=4", "blocks=12"), marks=pytest.mark.slow),
        (("easy", "normal"), ("radius=5", "blocks=30")),
    ],
)
def test_the_waves_add_up_to_the_whole_gap_and_the_worst_is_named(levels, rules):
    match = game(*levels, rules=rules)
    evaluations = judged(match)
    waves = [each for each in evaluations if each.kind and each.player == 0]
    flips = tuple(move for move in match.moves if move.startswith("card"))
    gap = review.expert_score(match.states[0], 0, flips) - match.state.scores[0]
    assert gap > 0 and sum(each.cost for each in waves) == gap
    (finding,) = summary(match, 0, evaluations).topics[0].findings
    worst = next(each for each in waves if each.cursor == finding.cursor)
    assert worst.cost == max(each.cost for each in waves) and finding.text == worst.played
