"""The end of Invasive Species in the window: winding down, the medal, and the lessons that lead there."""

import pytest

from privet.core.record import LEVELS
from privet.games.hexes.ai import medals
from privet.games.hexes.ai.medals import level_score
from privet.games.hexes.gui.lesson import LESSON
from privet.games.hexes.rules.grid import iter_bits, neighbours
from privet.games.hexes.rules.options import Rules
from privet.gui.screens.routes import ToLesson
from privet.referee.lesson import LessonReferee
from tests.core.playing import table
from tests.games.hexes.games import played_out
from tests.gui.screens.moving import by_mouse


def after_the_last_six(seed, *rules):
    match = played_out(table("species", 1, *rules, seed=seed), "normal")
    match.cursor = max(at for at, (old, _, new) in enumerate(match.history(), 1) if new.scores > old.scores)
    while match.state.card:
        match.cursor += 1
    del match.moves[match.cursor :], match.states[match.cursor + 1 :]
    return match


def test_one_decision_after_the_last_6_ends_a_standard_game_within_seconds(driver):
    game = driver.sit(after_the_last_six(1))
    assert "Little is left" in driver.words() and "will keep" in driver.words()
    driver.press("wind down")
    seconds = 0
    while not game.ended:
        assert seconds < 10  # of the game's time, so a slow machine makes no difference
        assert not game.controller.ready
        driver.shell.advance(0.03)
        seconds += 0.03
    assert game.match.state.finished and not game.match.setup.assisted and 0.5 < seconds < 10
    driver.settle()
    assert (
        "scored 13, on a map that they called too spacious" in driver.words() and "holds 29" in driver.words()
    )


def test_after_asking_to_wind_down_enter_agrees_and_cancel_plays_on(driver):
    game = driver.begin("species", rules={"radius": 4, "blocks": 8})
    cursor = game.match.cursor
    for id in ("menu", "wind down", "cancel"):
        driver.press(id)
    assert "Wind down" not in driver.words() and game.match.cursor == cursor
    for id in ("menu", "wind down"):
        driver.press(id)
    driver.key("enter")
    driver.settle()
    assert game.match.state.finished


def test_the_time_lapse_can_be_stopped(driver):
    game = driver.sit(after_the_last_six(1))
    driver.press("wind down")
    driver.shell.advance(0.03)
    driver.press("main")
    cursor = game.match.cursor
    driver.settle()
    assert game.controller.ready and game.match.cursor == cursor


def test_the_result_gives_each_levels_score_on_the_same_flips_and_the_deal_again(driver, monkeypatch):
    monkeypatch.setattr(medals, "level_score", level_score)
    game = driver.sit(after_the_last_six(1, "radius=4", "blocks=8"))
    game.live.play("wind down")
    driver.settle()
    for level in LEVELS:
        (score,) = played_out(table("species", [level], "radius=4", "blocks=8", seed=1)).state.scores
        assert f"{level} {score} " in driver.words()
    assert "…" not in driver.words() and "34" not in driver.words()
    assert "too spacious" not in driver.words() and "holds 29" not in driver.words()
    driver.press("same deal")
    again = driver.screen.match
    assert (again.setup.seed, again.setup.rules, again.moves) == (1, game.match.setup.rules, ["card 1"])


def test_medals_go_by_the_measured_scores_or_else_by_this_deal():
    standard = medals.targets(Rules(), {})
    assert [medals.earned(standard[level], standard) for level in LEVELS] == list(LEVELS)
    assert medals.earned(standard["easy"] - 1, standard) is None
    assert not medals.targets(Rules(radius=4), {"easy": 5})
    scores = dict(zip(LEVELS, (0, 12, 11, None), strict=True))
    assert medals.targets(Rules(radius=4), scores) == {"easy": 1, "normal": 12, "hard": 13}


def taught(lesson, steps):
    teacher = LessonReferee(lesson)
    while teacher.number < steps:
        teacher.play(teacher.wanted) if teacher.wanted else teacher.begin(teacher.number + 1)
    return teacher


@pytest.mark.parametrize("first", range(6))
def test_step_8_takes_any_hex_that_is_on_offer(first):
    teacher = taught(LESSON, 7)
    teacher.play(teacher.match.state.placements()[first].move)
    assert set(teacher.accepted) == {each.move for each in teacher.match.state.placements()}


def test_the_second_lesson_follows_the_first_and_leaves_six_6s_with_every_circle_empty(driver):
    driver.shell.go(ToLesson("species"))
    driver.press("next lesson")
    lesson = driver.screen
    while lesson.teacher.step is not lesson.teacher.steps[-1]:
        assert "wind down" not in driver.controls
        by_mouse(driver, move) if (move := lesson.teacher.wanted) else driver.press("main")
        driver.settle()
    board, circled = lesson.match.state.board, sum(lesson.teacher.step.circled)
    assert board.numbered(6).bit_count() == 6 and circled & board.empty == circled
    assert all((neighbours(six) & circled).bit_count() == 3 for six in iter_bits(board.numbered(6)))
