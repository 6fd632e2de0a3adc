"""The lesson accepts every move that meets its words, and no other."""

import pytest

from privet.core.errors import Illegal
from privet.games.cubes.gui.lesson import LESSON
from privet.i18n import language
from privet.referee.lesson import LessonReferee


def at_step(words):
    teacher = LessonReferee(LESSON)
    while words not in teacher.step.text:
        teacher.play(teacher.wanted) if teacher.wanted else teacher.begin(teacher.number + 1)
    return teacher


def showing(teacher, face):
    view = teacher.match.state.view()
    moves = zip(view.legal(), view.takeable(view.turn), strict=True)
    return {move for move, column in moves if face in map(str, view.top(column))}


@pytest.mark.parametrize("face", ["red 0", "red 2"])
def test_a_step_that_names_a_face_accepts_every_cube_that_shows_it(face):
    teacher = at_step(face)
    assert set(teacher.accepted) == showing(teacher, face)


@pytest.mark.parametrize("moves", [["take b1"], ["take a1", "place red"]])
def test_either_red_2_wins_the_lesson(moves):
    teacher = at_step("red 2")
    with pytest.raises(Illegal, match="follow the lesson"):
        teacher.play("take f2")
    for move in moves:
        teacher.play(move)
    assert (teacher.wanted, teacher.match.state.winners) == (None, (0,))


def test_the_cube_that_teaches_hidden_colours_shows_no_red():
    assert "red" not in " ".join(map(str, at_step("shows no red").match.state.view().top(5)))


def test_a_move_that_the_lesson_does_not_want_is_refused_in_the_learners_language():
    teacher = at_step("red 0")
    other = next(move for move in teacher.match.state.legal() if move not in teacher.accepted)
    language.use("de")
    with pytest.raises(Illegal, match="Lektion"):
        teacher.play(other)
