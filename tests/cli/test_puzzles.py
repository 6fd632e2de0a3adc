"""`privet puzzles`, and puzzles and dailies in the terminal."""

import json

import pytest

from privet.core import clock
from privet.core.record import Record
from privet.games import load, replay
from privet.storage.library import saved_paths
from privet.storage.progress import PROGRESS, load_progress
from privet.storage.puzzles import entry_called


def own_moves(id):
    """The solver's part of the solution."""
    puzzle, solution = entry_called(id, clock.today()).open()
    match = replay(puzzle.record)
    me, mine = match.state.turn, []
    for move in solution:
        mine += [move] * (match.state.turn == me and not match.automatic())
        match.play(move)
    return mine


def play(privet, id, *lines, name="Ann"):
    return privet(
        "play", "--text", "--puzzle", id, "--names", name, typed="".join(f"{line}\n" for line in lines)
    )


def test_each_json_line_replays_to_its_goal(privet):
    lines = [json.loads(line) for line in privet("puzzles", "--json").out.splitlines()]
    assert [line["game"] for line in lines] == ["privet"] * 73 + ["species"] * 73
    for line in lines[::6]:
        match = replay(Record.from_json(line["record"]))
        me = match.state.turn
        for move in line["solution"]:
            match.play(move)
        assert match.state.winners == (me,) if "turns" in line else match.state.scores == (line["par"],)


def test_an_unknown_game_or_id_is_refused(privet):
    assert privet("puzzles", "--game", "chess").status == 2
    status, _, err = privet("play", "--puzzle", "privit-3")
    assert status == 2 and "privet-3" in err and err.count("\n") == 1
    assert privet("play", "--puzzle", "privet-3", "--seed", 4).status == 2


@pytest.mark.parametrize("id", ["privet-1", "privet-70", "species-1", "species-70"])
def test_a_solved_puzzle_earns_its_person_stars_and_is_no_game(privet, id):
    run = play(privet, id, *own_moves(id))
    assert run.status == 0 and "Solved, with 3 stars." in run.out
    for name, stars in (("ann", True), ("Bo", False)):
        listing = privet("puzzles", "--name", name).out.splitlines()
        assert [line.split()[0] for line in listing if "3 stars" in line] == [id] * stars
    assert not saved_paths()


def test_help_is_the_idea_and_then_the_move(privet):
    moves = own_moves("privet-13")
    idea = play(privet, "privet-13", "hint", *moves).out
    assert "Free the winning cube" in idea and "Hint:" not in idea and "with 2 stars" in idea
    shown = play(privet, "privet-13", "hint", "hint", *moves).out
    assert f"Hint: {moves[0]}." in shown and "with 1 star." in shown
    assert load_progress()[0].of("Ann").stars == {"privet-13": 2}


def test_a_miss_says_why_and_begins_again(privet):
    out = play(privet, "species-1", "done", *own_moves("species-1")).out
    assert "That did not work. You have" in out and "There was room to plant more." in out
    assert "attempt 2" in out and "with 2 stars" in out


def test_a_puzzle_cannot_be_ended_or_undone_past_its_start(privet):
    out = play(privet, "privet-13", "undo", "end", "redo", *own_moves("privet-13")).out
    assert "Nothing to undo." in out and "cannot be ended" in out and "with 3 stars" in out


def test_a_daily_puzzle_remembers_an_attempt_that_was_left(privet):
    first = play(privet, "privet-daily", "hint").out
    assert "Daily puzzle" in first and "attempt" not in first
    second = play(privet, "privet-daily", *own_moves("privet-daily")).out
    assert "attempt 2" in second and "with 2 stars" in second and "That is 1 day in a row." in second
    assert "attempt" not in play(privet, "privet-daily", name="Bo").out


def test_a_damaged_progress_file_is_reported_and_left_and_blocks_nothing(privet):
    PROGRESS.path.parent.mkdir(parents=True, exist_ok=True)
    PROGRESS.path.write_bytes(b'{"format": 1, "peo')
    for run in (privet("puzzles"), play(privet, "privet-1", *own_moves("privet-1"))):
        assert run.status == 0 and run.err.count("puzzles.json") == 1
    assert "Solved" in run.out
    assert PROGRESS.path.read_bytes() == b'{"format": 1, "peo'


def test_a_daily_game_says_so_and_a_second_attempt_is_marked_after_the_first_is_deleted(privet):
    assert "Daily game." in privet("play", "--text", "--daily").out
    (first,) = saved_paths()
    assert not load(first).setup.assisted
    first.unlink()
    assert "Daily game, attempt 2." in privet("play", "--text", "--daily").out
    second = load(saved_paths()[0]).setup
    assert (second.attempt, second.assisted) == (2, True)
    assert "attempt" not in privet("play", "--text", "--daily", "--game", "species").out


def test_the_terminal_says_where_the_winning_face_shows(privet):
    (move, *_) = own_moves("privet-1")
    assert f" 9 shows on the top cube of {move[-2:]}." in play(privet, "privet-1").out


def test_a_puzzle_offers_only_what_it_allows_and_is_shared_by_its_id(privet):
    out = play(privet, "species-13", "help", "code", "wind down").out
    assert "done: finish this card" in out and "wind down:" not in out and "end:" not in out
    assert "privet play --puzzle species-13" in out and "you must play every turn yourself" in out
    assert "wind down:" in privet("play", "--text", "--game", "species", typed="help\n").out
