"""The map of puzzles, and puzzles on the real boards."""

from dataclasses import replace

import pytest

from privet.core import clock
from privet.core.record import Player
from privet.games import replay
from privet.games.cubes.ai.forced_win import Prover, horizon
from privet.gui.screens.puzzles.puzzle import PuzzleScreen
from privet.gui.screens.routes import To, ToPuzzles, ToReview
from privet.storage.library import saved_paths
from privet.storage.people import load_people, remember
from privet.storage.progress import load_progress, progress_path
from privet.storage.puzzles import course, daily_entry
from privet.storage.saved_match import SavedMatch
from tests.gui.screens import moving


def solve(hands, make):
    setter = hands.screen.setter
    hands.settle()
    while setter.live:
        make(hands, setter.puzzle.goal.best(setter.line))
        hands.settle()


@pytest.mark.parametrize("make", [moving.by_mouse, moving.by_keys])
@pytest.mark.parametrize("id", ["privet-30", "species-50"])
def test_a_puzzle_is_solved_on_the_board_and_leads_to_the_next(hands, id, make):
    game, number = id.split("-")
    hands.shell.go(ToPuzzles(game, "Ann"))
    hands.press(f"puzzle {id}")
    solve(hands, make)
    assert "Solved" in hands.words()
    assert load_progress()[0].of("Ann").stars == {id: 3} and not saved_paths()
    hands.press("main")
    assert hands.screen.setter.puzzle.id == f"{game}-{int(number) + 1}"
    hands.key("escape")
    assert "1 of 12 solved" in hands.words()
    hands.press("person next")
    assert "1 of 12 solved" not in hands.words()


def test_a_miss_stops_play_until_another_try(hands):
    hands.shell.go(ToPuzzles("privet"))
    hands.press("puzzle privet-13")
    screen, start = hands.screen, hands.screen.match.state
    best = screen.setter.puzzle.goal.best([start])
    moving.by_mouse(hands, next(move for move in start.legal() if move != best))
    hands.settle()
    assert "Not this way" in hands.words() and not screen.controller.ready
    hands.key("enter")
    hands.settle()
    assert screen.match.state == start and screen.controller.ready and "attempt 2" in hands.words()


def test_help_marks_the_move_only_at_its_second_step(hands):
    hands.shell.go(ToPuzzles("privet"))
    hands.key("enter")
    screen = hands.screen
    hands.key("h")
    assert "Find the faces" in hands.words() and not screen.controller.suggested
    hands.key("h")
    assert screen.controller.suggested == (best := screen.setter.puzzle.goal.best(screen.setter.line),)
    hands.key("h")
    assert screen.match.moves[-1] == best


def test_the_daily_says_so_and_begins_a_streak(hands):
    hands.press("puzzles")
    hands.press("daily")
    assert hands.screen.setter.puzzle.id == daily_entry("privet", clock.today()).id
    assert "Daily puzzle" in hands.words()
    solve(hands, lambda hands, move: hands.screen.live.play(move))
    hands.press("main")
    assert "Your streak is 1 day." in hands.words()


def test_a_damaged_progress_file_blocks_nothing(hands):
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    progress_path().write_bytes(b"\xff\x00nonsense")
    hands.press("puzzles")
    assert "puzzles.json" in hands.shell.notice
    hands.key("enter")
    assert isinstance(hands.screen, PuzzleScreen)
    solve(hands, lambda hands, move: hands.screen.live.play(move))
    assert "Solved" in hands.words() and progress_path().read_bytes() == b"\xff\x00nonsense"


def test_a_daily_game_says_so_and_is_marked_when_begun_again(hands):
    hands.press("daily species")
    assert "daily game" in hands.words() and "attempt" not in hands.words()
    hands.shell.go(To.MENU)
    saved_paths()[0].unlink()
    hands.press("daily species")
    assert "daily game, attempt 2" in hands.words() and hands.screen.match.setup.assisted


@pytest.mark.slow
def test_the_review_points_out_a_missed_win_and_try_it_makes_a_puzzle_of_it(hands):
    puzzle, solution = course("privet")[13].open()
    match = replay(puzzle.record)
    start, cursor, view = match.state, match.cursor, match.state.view()
    match.play(next(move for move in start.legal() if move not in Prover(view).winning(view, horizon(view))))
    players = [
        replace(each, bot=None if seat == start.turn else "easy")
        for seat, each in enumerate(match.setup.players)
    ]
    match.mark(assisted=True, players=tuple(players))
    hands.shell.go(ToReview(SavedMatch(match, None)))
    review = hands.screen
    hands.settle()
    assert "you had a sure win" in hands.words()
    hands.press(f"slip {cursor}")
    assert f"Taking {solution[0][-2:]} is sure to win in 2 picks" in hands.words()
    hands.press("try it")
    assert hands.screen.match.state == start
    solve(hands, moving.by_mouse)
    assert "Solved" in hands.words() and not progress_path().exists()
    hands.press("main")
    assert hands.screen is review


def test_the_map_knows_the_people_who_play_here_and_takes_a_new_name(hands):
    remember([Player("Ann", emblem="moon")])
    hands.press("puzzles")
    hands.press("main")
    assert hands.screen.match.player.emblem == "moon" and "Owl" in hands.screen.match.names
    hands.key("escape")
    hands.press("add")
    hands.type("Bo")
    hands.key("enter")
    hands.press("main")
    assert hands.screen.setter.person == "Bo"
    assert [person.name for person in load_people()[0]] == ["Bo", "Ann"]
