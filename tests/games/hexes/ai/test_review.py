"""The review: all that it says is held against the game's own moves."""

import re
from functools import cache

from hypothesis import given, settings

from privet.core.engine import ReviewInput
from privet.games.hexes.ai.engine import ENGINE
from privet.games.hexes.ai.piece_history import dice_placed, losses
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
    assert finding.text == ("Card 6 removed a [6]. It began with this move by Ann.")
    assert told.sentences == ["You scored 0.", "You lost a [6] along the way."]


def test_blight_is_traced_to_the_die_that_became_the_block():
    moves = "place 0,0", "done", "card 2", "done"
    (loss,) = losses(review_input(position(SNUG_SIX, 1, blight=4), *moves).states, 0)
    assert loss == (Hex(0, 1).area, "blight", 3, 0)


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
            assert dice(loss.sixes.bit_count(), 6) in finding.text
            assert {f"remove {at}" for at in hexes(loss.sixes)} <= set(finding.played)
            if loss.placed is None:
                continue
            placed = dice_placed(states, loss.placed)
            before, then = (state.board for state in states[loss.placed : loss.placed + 2])
            assert finding.played[0] == match.moves[loss.placed] and loss.placed < loss.taken
            assert NAMES[states[loss.placed].turn] in finding.text
            if not placed & loss.sixes:
                assert not loss.sixes & ~neighbours(placed)
            if loss.cause == "rivalry":
                assert not loss.sixes & (rules.outnumbered(before) | ~rules.outnumbered(then))
            elif loss.cause == "card" and states[loss.placed].flips < states[loss.taken].flips:
                assert (
                    loss.sixes & ~placed & ~safe_sixes(rules, before)
                    == loss.sixes & safe_sixes(rules, then)
                    == 0
                )


@given(GAMES)
@QUICK
def test_the_opening_sentences_are_short_and_count_truly(match):
    for player, score in enumerate(match.state.scores):
        result, kept = summary(match, player).sentences
        lost = sum(each.sixes.bit_count() for each in losses(match.states, player))
        assert result == f"You scored {score}."
        assert dice(lost, 6) in kept if lost else "You lost" not in kept


def test_the_review_finds_6s_left_unplaced_and_its_better_turn_makes_them():
    start = position(CLEARING.format(5), 6, blocks=5)
    verdict = ENGINE.judge([start, start.play("done")], ["done"], 0)
    made = after(start, *verdict.better_moves).scores[0]
    assert verdict.played == "You placed no [6]s." and verdict.cost == made >= 4
    assert f"gets {dice(made, 6)} here" in verdict.better


def test_the_review_finds_5s_left_unplaced():
    start = position(CLEARING.format(4), 5, blocks=5)
    verdict = ENGINE.judge([start, start.play("done")], ["done"], 0)
    hexes_named = int(re.search(r"make (\d+) more", verdict.better)[1])
    blooming = after(start, *verdict.better_moves, "card 6")
    assert hexes_named == sum(blooming.place(each).done().scores[0] for each in blooming.placements())


def test_the_review_judges_whole_turns_only():
    told = review_input(position(CLEARING.format(5), 6, blocks=5), "place 2,2", "place 0,2", "done")
    assert [at for at in range(3) if ENGINE.judge(told.states, told.moves, at)] == [0]
    assert ENGINE.judge(told.states[:-1], told.moves[:-1], 0) is None


def test_the_expert_keeps_up_with_itself():
    match = game("expert")
    evaluations = judged(match)
    assert len(evaluations) >= 8 and not any(each.cost for each in evaluations)
    assert summary(match, 0, evaluations).sentences == [
        "You scored 25.",
        "You did not lose a single [6].",
    ]
