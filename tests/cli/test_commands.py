"""The commands as a script meets them: output, exit status and messages."""

import json
import sys
from dataclasses import replace

import pytest
from PIL import Image

from privet.cli import COMMANDS
from privet.core.record import Player
from privet.games import load
from privet.storage.library import saved_paths
from tests.core.playing import play_on, table
from tests.folders import CASES
from tests.running import process

OPENING, LINES, WON = (CASES / f"{name}.json" for name in ("privet-opening", "species-lines", "privet-won"))


def write(path, record):
    path.write_text(record.dumps(), encoding="utf-8")
    return path


def test_help_names_every_command_and_each_has_its_own(privet):
    status, out, _ = privet("--help")
    assert status == 0
    for command in COMMANDS:
        assert command in out and privet(command, "--help").out.startswith(f"usage: privet {command}")
    assert privet("--version").out.startswith("privet ")


def test_show_prints_a_line_for_each_file_and_a_bad_one_hides_no_other(privet):
    status, out, err = privet("show", OPENING, "missing.json", LINES, "--json")
    assert status == 2 and err.count("\n") == 1 and "missing.json: cannot be read" in err
    first, second = map(json.loads, out.splitlines())
    assert first["legal"] == list(load(OPENING).state.legal()) and second["blocks_left"] == 30


def test_show_draws_the_stack(privet):
    out = privet("show", WON).out
    assert "\n1   .     1:p8   4:g4   2:r9    .      .\n" in out
    assert "      2     10     10      3      0      9      0   P2\n" in out and "P2 wins" in out


def test_show_draws_the_map(privet):
    out = privet("show", LINES).out
    assert "\n     A   B   C   D   E   F   G   H   I   J   K\n" in out
    assert "\n 5    .   .   .   .   .   +   +   2   +   +\n" in out
    assert "\n 6  .   .   .   .   .   .   +   #   +   2   #\n" in out


def test_hint_gives_a_legal_move_for_each_file_and_none_at_the_end(privet):
    status, out, _ = privet("hint", OPENING, LINES, WON, "--level", "normal", "--json")
    first, second, last = (json.loads(line)["move"] for line in out.splitlines())
    assert status == 0 and first in load(OPENING).state.legal() and second in load(LINES).state.legal()
    assert last is None
    assert privet("hint", OPENING, "--level", "normal").out.startswith(f"{first}: ")


def test_a_hint_between_cards_does_not_give_the_next_flip_away(privet, tmp_path):
    match = play_on(table("species"), 60)
    while match.state.card or len(match.state.deck) < 3:
        play_on(match, 1)
    files = [write(tmp_path / f"{seed}.json", replace(match.record, seed=seed)) for seed in range(8)]
    assert len(set(privet("hint", *files, "--json").out.splitlines())) == 1


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["dance"], "invalid choice"),
        (["show"], "required: FILE"),
        (["show", "a\nb\x1b.json"], "a b .json: cannot be read"),
        (["show", CASES], "cannot be read"),
        (["hint", OPENING, "--level", "genius"], "--level"),
        (["open"], "no unfinished game"),
        (["open", __file__], "test_commands.py: "),
        (["play", "--game", "chess"], "privet or species"),
        (["play", "--players", "human"], "2 to 4 players"),
        (["play", "--players", "human,cat"], '"cat"'),
        (["play", "--names", "Ann"], "--names needs 2"),
        (["play", "--names", "A" * 201 + ",B"], "at most 200"),
        (["play", "--seed", "x"], "--seed"),
        (["play", "--seed", "9" * 101], "at most 100 digits"),
        (["play", "--rule", "gravity=1"], "unknown rule"),
        (["play", "--rule", "colours_to_win"], "NAME=VALUE"),
        (["play", "--rule", "colours_to_win=7"], "1 to 6"),
        (["play", "--code", "ABCDE"], "code is not complete"),
        (["play", "--daily", "--seed", "1"], "their own seed"),
        (["render", OPENING], "required: -o"),
        (["render", OPENING, "-o", "game.json"], "must end in .png"),
        (["render", OPENING, "-o", "a.png", "--size", "0x9"], "WIDTHxHEIGHT"),
        (["render", OPENING, "-o", "a.png", "--size", "99999x800"], "WIDTHxHEIGHT"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_mistake_gets_one_line_and_status_2(privet, argv, cause):
    status, out, err = privet(*argv)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert saved_paths() == []


def test_a_number_too_long_to_repeat_is_still_a_plain_mistake(privet, tmp_path):
    (tmp_path / "card.toml").write_text(f"number = 0x{'F' * 5000}")
    status, _, err = privet("play", "--game", "species", "--rule", f"cards={tmp_path / 'card.toml'}")
    assert status == 2 and "number must be" in err


def test_an_unexpected_error_is_logged(privet, privet_home, monkeypatch):
    monkeypatch.setattr("privet.cli.records.load", lambda file: 1 / 0)
    status, _, err = privet("show", OPENING)
    assert status == 1 and str(next((privet_home / "logs").iterdir())) in err and "Traceback" not in err


@pytest.mark.parametrize(
    "argv",
    [
        ["show", OPENING, LINES],
        ["hint", OPENING, LINES],
        ["simulate", "--players", "easy,easy", "--games", "2"],
        ["play", "--text"],
    ],
    ids=lambda argv: argv[0],
)
def test_commands_without_a_window_never_import_pyglet(argv):
    run = process(*argv, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert run.returncode == 0 and b"privet.games" in run.stderr and b"pyglet" not in run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_game_that_gets_no_window_says_why_and_is_not_saved(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("PYGLET_HEADLESS", raising=False)
    run = process("play")
    assert run.returncode == 2 and run.stderr.count(b"\n") == 1
    assert b"no display" in run.stderr and b"--text" in run.stderr and saved_paths() == []


def test_render_writes_a_picture_of_the_size_asked_for(tmp_path):
    run = process("render", LINES, "-o", tmp_path / "map.png", "--size", "640X400")
    assert run.returncode == 0, run.stderr
    with Image.open(tmp_path / "map.png") as picture:
        assert picture.size == (640, 400) and len(picture.getcolors(640 * 400)) > 100
    assert saved_paths() == []


def test_a_terminal_that_lacks_some_letters(tmp_path):
    path = write(tmp_path / "a.json", replace(table().record, players=(Player("Лев"), Player("Zoë"))))
    typed = b"\xff\xfe\nhelp\n"
    run = process("open", path, "--text", env={"PYTHONIOENCODING": "ascii"}, input=typed)
    assert (run.returncode, run.stderr) == (0, b"") and b"??? and Zo?" in run.stdout


def test_a_picture_too_large_for_the_memory_is_refused_clearly(privet, monkeypatch, tmp_path):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("privet.gui.platform.launch.render_picture", exhausted)
    run = privet("render", OPENING, "-o", tmp_path / "a.png", "--size", "8192x8192")
    assert run.status == 2 and "not enough memory for 8192x8192" in run.err
