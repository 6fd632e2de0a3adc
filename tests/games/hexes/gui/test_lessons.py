"""The two lessons of Invasive Species can be played by mouse, and show what their words say."""

from privet.games.hexes.gui.lesson import LESSON
from privet.games.hexes.rules.grid import iter_bits, neighbours
from privet.games.hexes.rules.state import HARVEST, NEW_LAND, RIVALRY
from privet.gui.screens.routes import ToLesson
from privet.referee.lesson import LessonReferee
from tests.gui.screens.moving import by_mouse


def follow(driver, number):
    driver.shell.go(ToLesson("species", number))
    lesson = driver.screen
    while lesson.referee.step is not lesson.referee.steps[-1]:
        assert not {"wind down", "wait"} & set(driver.controls)
        by_mouse(driver, move) if (move := lesson.referee.wanted) else driver.press("main")
        driver.settle()
    return lesson


def test_the_first_lesson_shows_rivalry_a_harvest_new_land_and_a_choice(driver):
    match = follow(driver, 0).match
    causes = [stage.cause for state in match.states for stage in state.stages]
    assert [cause for cause in causes if cause != "card"] == [RIVALRY, HARVEST, NEW_LAND]
    (surrounded,) = (state for state in match.states if RIVALRY in dict(state.stages))
    before, after = (stage.board for stage in surrounded.stages)
    assert before.dice[0] == after.dice[0] and before.dice[1][2] and not after.dice[1][2]
    assert match.state.scores == (3, 1) and match.moves[-1] == "choose 3"


def test_any_three_sixes_that_the_lesson_accepts_are_harvested():
    referee = LessonReferee(LESSON)
    while "three [6]s" not in referee.step.text:
        referee.play(referee.wanted) if referee.wanted else referee.begin(referee.number + 1)
    step, states = referee.step, {referee.match.state.board: referee.match.state}
    for _ in range(4):
        choices = [
            [old.play(move) for move in old.legal() if step.accepts(old, move)] for old in states.values()
        ]
        assert all(choices)
        states = {state.board: state for each in choices for state in each}
    assert len(states) > 10
    for state in states.values():
        for move in step.after:
            state = state.play(move)
        assert state.scores[0] == 3


def test_the_second_lesson_leaves_six_6s_with_every_circle_empty(driver):
    lesson = follow(driver, 1)
    board, circled = lesson.match.state.board, sum(lesson.referee.step.circled)
    assert board.numbered(6).bit_count() == 6 and circled & board.empty == circled
    assert all((neighbours(six) & circled).bit_count() == 3 for six in iter_bits(board.numbered(6)))
