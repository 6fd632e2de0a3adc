"""The lesson accepts every move that meets its words, and no other."""

import pytest

from privet.core.errors import Illegal
from privet.games.cubes.gui.lesson import LESSON
from privet.games.cubes.rules.pieces import EAST
from privet.games.cubes.rules.position import target
from privet.gui.screens.routes import ToLesson
from privet.i18n import language
from privet.referee.lesson import LessonReferee
from tests.gui.screens.moving import by_keys, by_mouse


def at_step(words):
    referee = LessonReferee(LESSON)
    while words not in referee.step.text:
        referee.play(referee.wanted) if referee.wanted else referee.begin(referee.number + 1)
    return referee


def showing(referee, face):
    view = referee.match.state.view()
    moves = zip(view.legal(), view.takeable(view.turn), strict=True)
    return {move for move, column in moves if face in map(str, view.top(column))}


@pytest.mark.parametrize("face", ["red 0", "red 2"])
def test_a_step_that_names_a_face_accepts_every_cube_that_shows_it(face):
    referee = at_step(face)
    assert set(referee.accepted) == showing(referee, face)


def test_the_last_cube_wins_the_lesson():
    referee = at_step("red 2")
    with pytest.raises(Illegal, match="follow the lesson"):
        referee.play("take c1")
    referee.play("take f1")
    assert (referee.wanted, referee.match.state.winners) == (None, (0,))


def test_the_gamble_shows_no_fit_and_turns_out_to_have_two():
    referee = at_step("On the marked cube")
    view, column = referee.match.state.view(), target(referee.wanted)
    assert not view.seen_to_fit(column, 0) and "red" not in " ".join(map(str, view.top(column)))
    referee.play(referee.wanted)
    assert len(referee.match.state.held.fits) == 2


def test_the_learner_has_to_turn_the_stack_to_see_the_red_2(driver):
    driver.shell.go(ToLesson("privet", 0))
    lesson = driver.screen
    while not lesson.referee.step.search:
        lesson.live.play(move) if (move := lesson.referee.wanted) else driver.press("main")
        driver.settle()
    faces = [str(face) for face in lesson.match.state.view().top(target(lesson.referee.wanted))]
    assert faces.index("red 2") == EAST

    def east_is_in_sight():
        """A face is turned to the camera if its corners keep their order from left to right."""
        south, north = lesson.controller.camera(lesson.viewport).project([(3, -3, 5.5), (3, -2, 5.5)])
        return south[0] < north[0]

    assert not (east_is_in_sight() or lesson.controller.suggested)
    for _ in range(3):
        driver.key("right")
    driver.settle()
    assert east_is_in_sight()


def test_a_move_that_the_lesson_does_not_want_is_refused_in_the_learners_language():
    referee = at_step("red 0")
    other = next(move for move in referee.match.state.legal() if move not in referee.accepted)
    language.use("de")
    with pytest.raises(Illegal, match="Lektion"):
        referee.play(other)


@pytest.mark.parametrize("make", [by_keys, by_mouse])
def test_the_whole_lesson_can_be_played(driver, make):
    driver.shell.go(ToLesson("privet", 0))
    lesson = driver.screen
    for _ in lesson.referee.steps:
        make(driver, move) if (move := lesson.referee.wanted) else driver.key("enter")
        driver.settle()
    assert lesson.match.state.winners == (0,) and driver.screen is not lesson
