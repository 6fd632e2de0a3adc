"""Playing a puzzle: the defence, misses, and what is said of them."""

from datetime import date, timedelta

import pytest

from privet.core.rng import Rng
from privet.games.cubes.puzzles.goal import WinIn
from privet.games.cubes.rules import stack
from privet.games.hexes.text.narration import dice
from privet.referee.puzzle import PuzzleReferee
from privet.storage.progress import load_progress
from privet.storage.puzzles import course, daily_entry
from tests.games.cubes.ai.test_forced_win import blanked, forced
from tests.games.cubes.tables import table

TODAY = date(2027, 1, 31)


def begin(entry):
    puzzle, solution = entry.open()
    referee = PuzzleReferee(puzzle, "Ann", TODAY)
    referee.advance()
    return referee, solution


@pytest.mark.parametrize("entry", course("privet")[:48:8], ids=lambda entry: entry.id)
def test_every_other_first_pick_is_a_miss_and_the_reply_refutes_it(entry):
    referee, solution = begin(entry)
    start, turns = referee.match.state, entry.goal["turns"]
    for move in set(start.legal()) - {solution[0]}:
        referee.play(move)
        while referee.live:
            assert referee.match.state.held
            referee.play(referee.match.state.legal()[0])
        won = start.turn in referee.match.state.winners
        assert not referee.outcome.solved and referee.stars == referee.outcome.lucky == won
        if turns > 1 and not referee.match.state.over:
            reply = stack.COLUMN_NAMES[referee.match.state.last.column]
            assert f"took {reply}" in referee.outcome.why
            seen = blanked(start).play(move)
            seen = seen.play(seen.legal()[0]) if seen.held else seen
            assert not forced(seen.play(f"take {reply}"), start.turn, turns - 1)
        referee.try_again()
    assert referee.attempt == len(start.legal())


@pytest.mark.parametrize(
    "entry", [*course("privet")[5::12], *course("species")[5::12]], ids=lambda entry: entry.id
)
def test_following_the_help_solves_it(entry):
    referee, _ = begin(entry)
    assert not referee.can_undo
    assert referee.give_help()[:2] == ("", referee.puzzle.idea)
    while referee.live:
        referee.play(referee.give_help().move)
    assert referee.outcome.solved and referee.stars == 1


@pytest.mark.parametrize("entry", course("species")[::6], ids=lambda entry: entry.id)
def test_what_is_said_of_a_miss_on_the_map_is_true(entry):
    (referee, _), rng = begin(entry), Rng(entry.id)
    for _ in range(3):
        while referee.live:
            referee.play(rng.pick(referee.match.state.legal()))
        last, end = referee.line[-2:]
        solved, why, _ = referee.outcome
        assert end.scores[0] <= entry.goal["par"] and solved == (end.scores[0] == entry.goal["par"])
        assert "No [6] was removed" not in why or last.scores == end.scores
        assert "Card 6 removed" not in why or f"removed {dice(last.scores[0] - end.scores[0], 6)} " in why
        referee.try_again()
        referee.advance()


def test_undo_goes_back_to_the_first_decision_and_no_further():
    referee, solution = begin(course("species")[40])
    first = referee.match.cursor
    referee.play(solution[1])
    referee.play("done")
    while referee.can_undo:
        referee.undo()
    assert (referee.match.cursor, referee.attempt) == (first, 1)


def test_the_winning_cube_on_the_wrong_row_is_a_miss():
    state = table(["920000", "000000"], cubes={"a1": "r9 o2 y3 g4 b5 p6"}, colours_to_win=1)
    line = [state, held := state.play("take a1")]
    assert WinIn(1).outcome(line, "AB") is None
    assert WinIn(1).outcome([*line, held.play("place red")], "AB").solved
    missed = WinIn(1).outcome([*line, held.play("place orange")], "AB")
    assert missed == (False, "That cube would have won on another row.", False)


def test_a_pick_that_only_luck_saves_is_a_miss():
    cubes = {"a1": "r9 o2 y3 g4 b5 p6", "f1": "o2 r9 y3 g4 b5 p6"}
    state = table(["900000", "000000"], cubes=cubes, colours_to_win=1)
    lucky = state.play("take f1")
    assert lucky.winners == (0,) and not WinIn(1).outcome([state, lucky], "AB").solved


def test_no_pick_that_wins_is_called_a_miss():
    lucky = 0
    for entry in course("privet")[:24]:
        referee, _ = begin(entry)
        start = referee.match.state
        assert f"{start.rules.colours_to_win} complete row" in referee.puzzle.goal.task(referee.line)
        for move in start.legal():
            taken = start.play(move)
            rows = (
                [[row] for row in taken.legal() if start.turn in taken.play(row).winners]
                if taken.held
                else []
            )
            for rest in [[]] if start.turn in taken.winners else rows:
                for each in [move, *rest]:
                    referee.play(each)
                assert referee.outcome.solved or (referee.outcome.lucky and referee.stars == 1)
                if referee.outcome.lucky:
                    lucky += 1
                    assert load_progress()[0].of("Ann").stars[entry.id] >= 1
                referee.try_again()
    assert lucky >= 11


def solve(referee):
    referee.advance()
    while referee.live:
        referee.play(referee.puzzle.goal.best(referee.line))
    return referee.stars


@pytest.mark.parametrize(("hints", "days_later", "stars"), [(1, 0, 2), (2, 0, 1), (2, 1, 3)])
def test_help_is_remembered_for_the_rest_of_the_day(hints, days_later, stars):
    first, _ = begin(course("privet")[0])
    for _ in range(hints):
        first.give_help()
    assert solve(PuzzleReferee(first.puzzle, "Ann", TODAY + timedelta(days_later))) == stars
    assert solve(PuzzleReferee(first.puzzle, "Bo", TODAY)) == 3


def test_a_past_daily_earns_its_stars_but_mends_no_streak():
    yesterday = TODAY - timedelta(1)
    for day in (yesterday, TODAY):
        referee = PuzzleReferee(daily_entry("privet", day).open()[0], "Ann", TODAY, day)
        assert solve(referee) == 3
    assert referee.streak == 1 and load_progress()[0].of("Ann").day("privet", yesterday).stars == 3
