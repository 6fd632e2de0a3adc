"""The map of puzzles, and puzzles on the real boards."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from privet.core import clock
from privet.core.record import Help, Player
from privet.games import replay
from privet.games.cubes.ai.forced_win import Solver, horizon
from privet.gui.screens.puzzles.puzzle import PuzzleScreen
from privet.gui.screens.routes import To, ToPuzzle, ToPuzzles, ToReview
from privet.storage.library import saved_paths
from privet.storage.people import load_people, remember
from privet.storage.progress import PROGRESS, load_progress
from privet.storage.puzzles import course, daily_entry
from privet.storage.saved_match import SavedMatch
from tests.gui.screens import moving


def solve(driver, make):
    referee = driver.screen.puzzle_referee
    driver.settle()
    while referee.live:
        make(driver, referee.puzzle.goal.best(referee.line))
        driver.settle()


@pytest.mark.parametrize("make", [moving.by_mouse, moving.by_keys])
@pytest.mark.parametrize("id", ["privet-30", "species-50"])
def test_a_puzzle_is_solved_on_the_board_and_leads_to_the_next(driver, id, make):
    game, number = id.split("-")
    driver.shell.go(ToPuzzles(game, "Ann"))
    driver.press(f"puzzle {id}")
    solve(driver, make)
    assert "Solved" in driver.words()
    assert load_progress()[0].of("Ann").stars == {id: 3} and not saved_paths()
    driver.press("main")
    assert driver.screen.puzzle_referee.puzzle.id == f"{game}-{int(number) + 1}"
    driver.key("escape")
    assert "1 of 12 solved" in driver.words()
    driver.press("person next")
    assert "1 of 12 solved" not in driver.words()


def test_a_miss_stops_play_until_another_try(driver):
    driver.shell.go(ToPuzzles("privet"))
    driver.press("puzzle privet-13")
    screen, start = driver.screen, driver.screen.match.state
    best = screen.puzzle_referee.puzzle.goal.best([start])
    moving.by_mouse(driver, next(move for move in start.legal() if move != best))
    driver.settle()
    assert "That did not work" in driver.words() and not screen.controller.ready
    driver.key("enter")
    driver.settle()
    assert screen.match.state == start and screen.controller.ready and "attempt 2" in driver.words()


def test_help_marks_the_move_only_at_its_second_step(driver):
    driver.shell.go(ToPuzzles("privet"))
    driver.key("enter")
    screen = driver.screen
    driver.key("h")
    assert "still earn 2 stars" in driver.words()
    driver.key("enter")
    assert "Find the face" in driver.words() and not screen.controller.suggested
    driver.key("h")
    assert "still earn 1 star" in driver.words()
    driver.key("enter")
    assert screen.controller.suggested == (
        best := screen.puzzle_referee.puzzle.goal.best(screen.puzzle_referee.line),
    )
    driver.key("h")
    assert screen.match.moves[-1] == best


def test_a_hint_asks_nothing_once_the_stars_are_won(driver):
    for solved in (False, True):
        driver.shell.go(ToPuzzle(course("privet")[0].open()[0], "Ann"))
        screen = driver.screen
        assert bool(screen.puzzle_referee.cost_of_hint()) != solved
        solve(driver, lambda driver, move: driver.screen.live.play(move))


def test_a_persons_help_applies_in_a_puzzle_and_can_be_changed_there(driver):
    remember([Player("Ann", help="fits")])
    driver.shell.go(ToPuzzle(course("privet")[0].open()[0], "Ann"))
    screen = driver.screen
    assert screen.controller.help is Help.FITS
    for name in ("menu", f"help {screen.match.state.turn} previous", "main"):
        driver.press(name)
    assert screen.controller.help is Help.LIST and load_people()[0][0].help == "list"


def test_the_daily_says_so_and_begins_a_streak(driver):
    driver.press("puzzles")
    driver.press("daily")
    assert driver.screen.puzzle_referee.puzzle.id == daily_entry("privet", clock.today()).id
    assert "Daily puzzle" in driver.words()
    solve(driver, lambda driver, move: driver.screen.live.play(move))
    driver.press("main")
    assert "Your streak is 1 day." in driver.words()


def test_a_damaged_progress_file_blocks_nothing(driver):
    PROGRESS.path.parent.mkdir(parents=True, exist_ok=True)
    PROGRESS.path.write_bytes(b"\xff\x00nonsense")
    driver.press("puzzles")
    assert "puzzles.json" in driver.shell.notice
    driver.key("enter")
    assert isinstance(driver.screen, PuzzleScreen)
    solve(driver, lambda driver, move: driver.screen.live.play(move))
    assert "Solved" in driver.words() and PROGRESS.path.read_bytes() == b"\xff\x00nonsense"


def test_a_daily_game_says_so_and_is_marked_when_begun_again(driver):
    driver.press("daily species")
    assert "daily game" in driver.words() and "attempt" not in driver.words()
    driver.shell.go(To.MENU)
    saved_paths()[0].unlink()
    driver.press("daily species")
    assert "daily game, attempt 2" in driver.words() and driver.screen.match.setup.assisted


@pytest.mark.slow
def test_the_review_points_out_a_missed_win_and_try_it_makes_a_puzzle_of_it(driver):
    puzzle, solution = course("privet")[13].open()
    match = replay(puzzle.record)
    start, cursor, view = match.state, match.cursor, match.state.view()
    match.play(next(move for move in start.legal() if move not in Solver(view).winning(view, horizon(view))))
    players = [
        replace(each, bot=None if seat == start.turn else "easy")
        for seat, each in enumerate(match.setup.players)
    ]
    match.mark(assisted=True, players=tuple(players))
    driver.shell.go(ToReview(SavedMatch(match, None)))
    review = driver.screen
    driver.settle()
    assert "You missed a sure win" in driver.words()
    driver.press("more")
    driver.press(f"mistake {cursor}")
    assert f"With {solution[0][-2:]}, you were sure to win in 2 moves" in driver.words()
    driver.press("try it")
    assert driver.screen.match.state == start
    solve(driver, moving.by_mouse)
    assert "Solved" in driver.words() and not PROGRESS.path.exists()
    driver.press("main")
    assert driver.screen is review


def test_the_map_knows_the_people_who_play_here_and_takes_a_new_name(driver):
    remember([Player("Ann", emblem="moon")])
    driver.press("puzzles")
    driver.press("main")
    assert driver.screen.match.player.emblem == "moon" and "Owl" in driver.screen.match.names
    driver.key("escape")
    driver.press("add")
    driver.type("Bo")
    driver.key("enter")
    driver.press("main")
    assert driver.screen.puzzle_referee.person == "Bo"
    assert [person.name for person in load_people()[0]] == ["Bo", "Ann"]


def test_a_page_left_open_over_midnight_offers_the_new_daily(driver, monkeypatch):
    def solve_the_daily():
        driver.press("daily")
        solve(driver, lambda driver, move: driver.screen.live.play(move))
        driver.press("main")

    driver.press("puzzles")
    solve_the_daily()
    assert "Play again" in driver.words()
    tomorrow = clock.today() + timedelta(1)
    monkeypatch.setattr(clock, "today", lambda: tomorrow)
    driver.shell.check_date()
    assert "Play again" not in driver.words()
    solve_the_daily()
    assert "Your streak is 2 days." in driver.words()


def test_the_calendar_opens_past_dailies_and_no_future_one(driver):
    driver.press("puzzles")
    driver.press("calendar")
    assert [id for id in driver.controls if id.startswith(("day", "later"))] == ["day 2027-03-01"]
    driver.press("earlier")
    assert "February 2027" in driver.words()
    driver.press("day 2027-02-14")
    assert driver.screen.puzzle_referee.puzzle.id == daily_entry("privet", date(2027, 2, 14)).id
