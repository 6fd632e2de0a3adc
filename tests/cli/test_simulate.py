"""`privet simulate`, and the figures that it reports."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from privet.cli import main
from privet.games import load
from privet.referee.simulation import Outcome
from privet.referee.simulation_report import spread, wins
from tests.folders import ROOT
from tests.storage.disks import failing
from tests.waiting import PATIENCE, until

QUICK = "simulate --players normal,easy --games 4 --rule row_length=3"


def output(capsys, command, *more):
    assert main([*command.split(), *more]) == 0
    out, err = capsys.readouterr()
    assert err == ""  # no bar, since this is no terminal
    return out


def won_by(*winners):
    return Outcome(0, winners, (0, 0), "rows", 0, 0, (), None)


def test_the_result_depends_on_the_seed_and_not_on_the_cores(capsys):
    one = output(capsys, f"{QUICK} --json --cores 1")
    assert output(capsys, f"{QUICK} --json --cores 2") == one
    assert (
        json.loads(output(capsys, f"{QUICK} --json --cores 1 --seed 1"))["moves"] != json.loads(one)["moves"]
    )


def test_the_figures_are_those_of_the_records(capsys, tmp_path):
    figures = json.loads(output(capsys, f"{QUICK} --json --cores 1 --records", str(tmp_path / "new")))
    games = [load(path) for path in sorted((tmp_path / "new").iterdir())]
    assert [game.record.first for game in games] == [0, 1, 0, 1]
    assert {game.state.rules.row_length for game in games} == {3}
    assert figures["levels"]["easy"]["wins"] == sum(game.state.winners == (1,) for game in games)
    assert figures["starter"]["wins"] == sum(game.state.winners == (game.record.first,) for game in games)
    assert figures["seats"][1]["scores"]["mean"] == sum(game.state.scores[1] for game in games) / 4
    assert figures["draws"]["most"] == max(216 - game.state.cubes_left for game in games)
    assert (figures["winning_scores"]["median"], figures["endings"]) == (6, {"rows": 4})


def test_a_full_disk_leaves_no_part_of_a_record(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing())
    assert main([*f"{QUICK} --cores 1 --records".split(), str(tmp_path / "new")]) == 2
    assert "No space left" in capsys.readouterr().err and not list((tmp_path / "new").iterdir())


def test_the_report_gives_times_only_when_asked(capsys):
    plain, timed = (output(capsys, f"{QUICK} --cores 1 {flag}") for flag in ("", "--times"))
    assert "North (easy)" in plain
    assert "worst" in timed.removeprefix(plain)
    assert "worst" not in plain


def test_one_solo_game_of_invasive_species(capsys):
    text = output(capsys, "simulate --game species --players easy --games 1 --rule radius=4")
    assert "Cards flipped" in text
    assert "Wins" not in text


def test_wins_have_wilsons_interval_and_shared_wins_are_split():
    outcomes = [won_by(0)] * 80 + [won_by(0, 1)] * 2 + [won_by(1)] * 18
    assert wins(outcomes, [[0]] * 100) == {"wins": 81, "share": 0.81, "interval": [0.7222, 0.8749]}
    assert wins(outcomes, [[0, 1]] * 100)["interval"][1] == 1


def test_spread():
    assert spread([1, 2, 6]) == {"mean": 3, "interval": [0.01, 5.99], "median": 2, "least": 1, "most": 6}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players human,easy", "a player must be"),
        ("--players easy", "2 to 4 players"),
        ("--games 0", "--games must be"),
        ("--cores 0", "--cores must be"),
        ("--game chess", "game must be"),
        ("--rule tempo=1", "unknown rule"),
        ("--rule extra_turn=on --rule colours_to_win=1", "two or more rows"),
        ("--cores 1 --records taken", "cannot be written"),
    ],
)
def test_bad_options_are_refused(options, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("taken").touch()
    assert main(f"{QUICK} {options}".split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_reports_the_games_so_far(tmp_path):
    (tmp_path / "pyglet.py").write_text("raise SystemExit('pyglet was imported')")
    command = [sys.executable, "-m", "privet", *QUICK.split(), "--games", "900", "--cores", "2", "--json"]
    with subprocess.Popen(
        [*command, "--records", str(tmp_path / "games")],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            until(lambda: process.poll() is not None or len(list(tmp_path.glob("games/*"))) >= 2)
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=PATIENCE)  # until the workers let go of the pipes too
        except (AssertionError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGKILL)  # or leaving the block would wait for it
            raise
    assert (process.returncode, err) == (130, f"Stopped after {json.loads(out)['games']} of 900 games.\n")
