"""What Windows does otherwise: code pages, closed pipes, wildcards, and programs with no console."""

import os
import shutil
import sys

import pytest

from privet.cli import main, output
from tests.folders import CASES
from tests.running import process

OPENING = CASES / "privet-opening.json"


def test_pipes_carry_utf8():
    run = process("play", "--text", "--names", "Zoë,Дарья", input="шах\n".encode())
    assert "Zoë and Дарья" in run.stdout.decode() and "шах" in (run.stdout + run.stderr).decode()
    assert "Дарья.json" in process("show", "Дарья.json").stderr.decode()


@pytest.mark.parametrize("argv", [["show", OPENING], ["play", "--text"]], ids=["show", "play"])
def test_a_reader_that_has_gone_ends_it_quietly(argv):
    gone, pipe = os.pipe()
    os.close(gone)
    run = process(*argv, stdout=pipe)
    os.close(pipe)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Two records, on what the command line takes for Windows."""
    for name in ("b [2].json", "a.json"):
        shutil.copy(OPENING, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("privet.cli.EXPAND_WILDCARDS", True)


def test_wildcards_are_expanded_in_order(privet, folder):
    status, out, _ = privet("show", "*.json", "b [2].js?n")
    headings = [line for line in out.splitlines() if line.startswith("==")]
    assert status == 0 and headings == ["== a.json ==", "== b [2].json ==", "== b [2].json =="]


def test_a_wildcard_that_matches_nothing_hides_no_other_file(privet, folder):
    status, out, err = privet("show", "*.txt", "a.json", "--json")
    assert (status, out.count("\n"), err) == (2, 1, "privet: *.txt: no file matches\n")


def test_a_command_for_one_file_needs_one_match(privet, folder):
    assert privet("open", "a.*", "--text").status == 0
    for pattern, cause in (("*.json", "2 files match"), ("*.txt", "no file matches")):
        status, _, err = privet("open", pattern, "--text")
        assert status == 2 and cause in err


@pytest.fixture
def alerts(monkeypatch):
    shown = []
    monkeypatch.setattr(output, "alert", shown.append)
    return shown


def test_with_no_console_commands_run_and_a_mistake_gets_a_dialog(monkeypatch, alerts):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["open", "lost.json"]) == 2
    assert main(["simulate", "--players", "easy,easy", "--games", "1"]) == 0
    assert len(alerts) == 1 and "lost.json" in alerts[0]


@pytest.mark.parametrize(
    ("packaged", "argv", "dialogs"), [(True, [], 1), (True, ["show", "lost.json"], 0), (False, [], 0)]
)
def test_a_double_click_gets_a_dialog_and_a_script_does_not(
    privet, monkeypatch, alerts, packaged, argv, dialogs
):
    monkeypatch.setattr(sys, "frozen", packaged, raising=False)
    monkeypatch.setattr("privet.cli.play.open_menu", lambda args: 1 / 0)
    assert privet(*argv).status and len(alerts) == dialogs
