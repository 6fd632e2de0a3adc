"""Playing a puzzle: the defence, misses, and what is said of them."""

from datetime import date

import pytest

from privet.core.rng import Rng
from privet.games.cubes.puzzles.goal import WinIn
from privet.games.cubes.rules import stack
from privet.games.hexes.text.narration import dice
from privet.referee.puzzle import PuzzleReferee
from privet.storage.puzzles import course
from tests.games.cubes.ai.test_forced_win import blanked, forced
from tests.games.cubes.tables import table

TODAY = date(2027, 1, 31)


def begin(entry):
    puzzle, solution = entry.open()
    setter = PuzzleReferee(puzzle, "Ann", TODAY)
    setter.advance()
    return setter, solution


@pytest.mark.parametrize("entry", course("privet")[:48:8], ids=lambda entry: entry.id)
def test_every_other_first_pick_is_a_miss_and_the_reply_refutes_it(entry):
    setter, solution = begin(entry)
    start, turns = setter.match.state, entry.goal["turns"]
    for move in set(start.legal()) - {solution[0]}:
        setter.play(move)
        while setter.live:
            assert setter.match.state.held
            setter.play(setter.match.state.legal()[0])
        assert not setter.outcome.solved and not setter.stars
        if turns > 1 and not setter.match.state.over:
            reply = stack.COLUMN_NAMES[setter.match.state.last.column]
            assert f"took {reply}" in setter.outcome.why
            seen = blanked(start).play(move)
            seen = seen.play(seen.legal()[0]) if seen.held else seen
            assert not forced(seen.play(f"take {reply}"), start.turn, turns - 1)
        setter.try_again()
    assert setter.attempt == len(start.legal())


@pytest.mark.parametrize(
    "entry", [*course("privet")[5::12], *course("species")[5::12]], ids=lambda entry: entry.id
)
def test_following_the_help_solves_it(entry):
    setter, _ = begin(entry)
    assert not setter.can_undo
    assert setter.give_help()[:2] == ("", setter.puzzle.idea)
    while setter.live:
        setter.play(setter.give_help().move)
    assert setter.outcome.solved and setter.stars == 1


@pytest.mark.parametrize("entry", course("species")[::6], ids=lambda entry: entry.id)
def test_what_is_said_of_a_miss_on_the_map_is_true(entry):
    (setter, _), rng = begin(entry), Rng(entry.id)
    for _ in range(3):
        while setter.live:
            setter.play(rng.pick(setter.match.state.legal()))
        last, end = setter.line[-2:]
        solved, why = setter.outcome
        assert end.scores[0] <= entry.goal["par"] and solved == (end.scores[0] == entry.goal["par"])
        assert "Every [6] stood" not in why or last.scores == end.scores
        assert "removed" not in why or f"removed {dice(last.scores[0] - end.scores[0], 6)} " in why
        setter.try_again()
        setter.advance()


def test_undo_goes_back_to_the_first_decision_and_no_further():
    setter, solution = begin(course("species")[40])
    first = setter.match.cursor
    setter.play(solution[1])
    setter.play("done")
    while setter.can_undo:
        setter.undo()
    assert (setter.match.cursor, setter.attempt) == (first, 1)


def test_the_winning_cube_on_the_wrong_row_is_a_miss():
    state = table(["920000", "000000"], cubes={"a1": "r9 o2 y3 g4 b5 p6"}, colours_to_win=1)
    line = [state, held := state.play("take a1")]
    assert WinIn(1).outcome(line, "AB") is None
    assert WinIn(1).outcome([*line, held.play("place red")], "AB").solved
    missed = WinIn(1).outcome([*line, held.play("place orange")], "AB")
    assert missed == (False, "That cube would have won on another row.")


def test_a_pick_that_only_luck_saves_is_a_miss():
    cubes = {"a1": "r9 o2 y3 g4 b5 p6", "f1": "o2 r9 y3 g4 b5 p6"}
    state = table(["900000", "000000"], cubes=cubes, colours_to_win=1)
    lucky = state.play("take f1")
    assert lucky.winners == (0,) and not WinIn(1).outcome([state, lucky], "AB").solved
