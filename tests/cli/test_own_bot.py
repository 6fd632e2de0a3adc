"""A bot of one's own in the terminal and in `simulate`, and everything that can go wrong with it."""

import json

import pytest

from privet.core.errors import Malformed
from privet.core.record import OWN_BOT, Player
from privet.games import load
from privet.storage.library import saved_paths
from tests.folders import BOTS
from tests.running import process

SHORT = ("--rule", "row_length=3", "--rule", "colours_to_win=1", "--seed", 2)


def bot(name):
    return f"{BOTS}:{name}"


def line_of(text):
    return next(n for n, line in enumerate(BOTS.read_text("utf-8").splitlines(), 1) if text in line)


def saved():
    (path,) = saved_paths()
    return load(path)


def test_it_plays_in_the_terminal_under_its_name_and_the_record_holds_no_path(privet):
    run = privet("play", "--text", "--players", f"{bot('First')},{bot('First')}", *SHORT)
    assert not run.status and "First (own bot) and First 2 (own bot)" in run.out
    match = saved()
    assert match.state.finished and BOTS.stem not in saved_paths()[0].read_text("utf-8")
    assert all(move == before.legal()[0] for before, move, _ in match.history())


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("raises", f"raises raised ZeroDivisionError: division by zero ({BOTS}, line {line_of('1 / 0')})"),
        ("exits", f"exits raised SystemExit ({BOTS}, line {line_of('SystemExit')})"),
        ("illegal", 'illegal chose "take c3", which is not a legal move: only 1 face shows'),
        ("ends", 'ends chose "end", which is not a legal move'),
        ("forgets", "forgets returned None, and not a move"),
    ],
    ids=lambda value: value.split()[0],
)
def test_a_failure_is_explained_and_the_game_stays_saved(privet, name, said):
    run = privet("play", "--text", "--players", f"{bot(name)},easy", *SHORT)
    assert run.status == 2 and said in run.err and "Traceback" not in run.err
    assert f"Who takes the seat of {name}?" in run.out and "The game is saved" in run.out
    assert saved().setup.players[0].bot == OWN_BOT


def test_a_person_takes_the_seat_of_a_bot_that_never_answers(privet, monkeypatch):
    monkeypatch.setattr("privet.core.limits.BOT_SECONDS", 1)
    run = privet("play", "--text", "--game=species", "--players", bot("loops"), typed="me\nhuman\n0,0\n")
    assert f"loops gave no answer in 1 s ({BOTS}, line {line_of('sleep')})" in run.err
    assert not run.status and run.out.count("Who takes the seat") == 2
    assert saved().moves[-1] == "place 0,0" and saved().setup.players[0].bot is None


def test_opening_the_game_asks_who_takes_the_seat(privet):
    privet("play", "--text", "--players", f"human,{bot('First')}", *SHORT)
    assert "Who takes the seat of First?" in privet("open", "--text").out
    assert saved().setup.players[1].bot == OWN_BOT
    privet("open", "--text", typed="hard\n")
    assert saved().setup.players[1] == Player("First", "hard")


def test_a_record_cannot_name_a_file():
    assert not Player.from_json({"name": "x", "own_bot": True, "source": bot("First")}).source
    with pytest.raises(Malformed):
        Player.from_json({"name": "x", "bot": bot("First")})


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("lost.py:move", "lost.py: there is no such file"),
        ("mine.py", "a bot is written FILE.py:FUNCTION"),
        ("mine.py:move", "SyntaxError"),
        (bot("missing"), "has no function called missing"),
    ],
    ids=["no file", "no colon", "syntax", "no function"],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_a_game_begins(
    privet, tmp_path, monkeypatch, kind, said
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("\ndef move(view:\n")
    run = privet("play", "--players", f"human,{kind}")
    assert run.status == 2 and said in run.err and not saved_paths()
    assert said != "SyntaxError" or "mine.py, line 2" in run.err


def test_simulate_reports_it_by_name_and_keeps_its_prints_out_of_the_json():
    run = process("simulate", "--players", f"{bot('prints')},easy", "--games", "2", "--json", *SHORT)
    seat = json.loads(run.stdout)["seats"][0]
    assert (seat["name"], seat["level"]) == ("prints", bot("prints"))
    assert b"left in the stack" in run.stderr


@pytest.mark.parametrize(
    ("name", "said"),
    [("raises", "game 1, move 2: raises raised ZeroDivisionError"), ("dies", "playing game 1 died")],
)
def test_simulate_names_the_game_and_the_move(privet, name, said):
    run = privet("simulate", "--players", f"easy,{bot(name)}", "--games", 3, "--cores", 1, "--seed", 1)
    assert run.status == 2 and said in run.err and not run.out
