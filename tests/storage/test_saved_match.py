"""A game is saved after every move, and no file that matters is ever overwritten."""

import errno
import os
import subprocess
import sys

import pytest

from privet.core.errors import Illegal
from privet.games import load
from privet.referee.referee import Referee
from privet.storage import crash
from privet.storage.library import saved_paths
from privet.storage.saved_match import SavedMatch
from tests.core.playing import any_move, play_on, table
from tests.storage.disks import failing


def move(saved):
    Referee(saved).play(any_move(saved.match))


def is_saved(saved):
    return load(saved.path).record == saved.match.record and not saved.unsaved


def test_every_change_is_saved():
    saved = SavedMatch.begin(table())
    assert is_saved(saved) and saved.match.record.started
    for change in (move, move, SavedMatch.undo, SavedMatch.redo, lambda it: it.mark(no_hints=True)):
        before = saved.path.read_bytes()
        change(saved)
        assert is_saved(saved) and saved.path.read_bytes() != before
    with pytest.raises(Illegal):
        Referee(saved).play("take c3")
    assert list(saved.path.parent.iterdir()) == [saved.path] and saved.trouble is None


def test_a_lesson_and_a_game_that_never_opened_leave_nothing(privet_home):
    move(SavedMatch(table(), None))
    SavedMatch.begin(table(), save_now=False)
    assert not list(privet_home.iterdir())


def test_a_game_in_the_folder_goes_on_in_place_and_opening_rewrites_nothing(monkeypatch):
    path = SavedMatch.begin(table()).path
    path.write_bytes(as_edited := path.read_text("utf-8").encode("utf-16"))
    monkeypatch.chdir(path.parent)
    saved = SavedMatch.open(path.relative_to(path.parent))
    saved.save()
    assert path.read_bytes() == as_edited
    move(saved)
    assert saved_paths() == [path] and is_saved(saved) and not saved.match.record.copy


@pytest.mark.parametrize("linked", [False, *[True] * (os.name == "posix")])
def test_a_game_from_outside_goes_on_in_a_copy(tmp_path, privet_home, linked):
    path = original = tmp_path / "sent.json"
    original.write_text(text := table().record.dumps())
    if linked:
        (privet_home / "games").mkdir()
        (path := privet_home / "games" / "link.json").symlink_to(original)
    saved = SavedMatch.open(path)
    saved.save()
    assert not saved.path.exists()
    move(saved)
    assert path.read_text("utf-8") == text
    assert saved.path in saved_paths() and load(saved.path).record.copy


def test_two_windows_on_one_game_both_keep_their_moves():
    first = SavedMatch.begin(table())
    second = SavedMatch.open(first.path)
    Referee(first).play(first.match.state.legal()[0])
    Referee(second).play(second.match.state.legal()[1])
    move(second)
    move(first)
    assert first.path != second.path and is_saved(first) and is_saved(second)
    assert first.trouble is None and "another window" in second.trouble
    assert second.match.record.copy and not first.match.record.copy


def test_a_file_damaged_during_play_is_left_as_it_is():
    saved = SavedMatch.begin(table())
    (old := saved.path).write_bytes(b"\x00oops")
    move(saved)
    assert old.read_bytes() == b"\x00oops" and is_saved(saved)
    assert "damaged" in saved.trouble and not saved.match.record.copy


def test_a_file_deleted_during_play_comes_back():
    saved = SavedMatch.begin(table())
    saved.path.unlink()
    saved.path.parent.rmdir()
    move(saved)
    assert is_saved(saved) and saved.trouble is None


@pytest.mark.parametrize(
    ("call", "code"),
    [("os.fsync", errno.ENOSPC), ("pathlib.Path.open", errno.EROFS), ("os.replace", errno.EACCES)],
)
def test_play_goes_on_through_disk_trouble_and_is_saved_afterwards(monkeypatch, call, code):
    saved = SavedMatch.begin(table())
    good = saved.path.read_bytes()
    with monkeypatch.context() as broken:
        broken.setattr(call, failing(code))
        move(saved)
    assert os.strerror(code) in saved.trouble and saved.unsaved
    assert list(saved.path.parent.iterdir()) == [saved.path] and saved.path.read_bytes() == good
    move(saved)
    assert is_saved(saved) and saved.match.cursor == 2 and saved.trouble is None


def test_a_folder_that_cannot_be_made(privet_home):
    (privet_home / "games").write_text("in the way")
    saved = SavedMatch.begin(table())
    assert "could not be saved" in saved.trouble and saved_paths() == []


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killed_at_200_seeded_moments():
    run = subprocess.run([sys.executable, "-m", "tests.storage.killing"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    lost = [int(count) for count in run.stdout.split()]
    assert len(lost) == 200 and set(lost) == {0, 1}


def test_leaving_a_seat_is_fair_but_taking_it_back_after_the_computer_played_is_help():
    saved = SavedMatch.begin(play_on(table(), 4))
    saved.hand_over(1, "expert")
    saved.hand_over(1, None)
    saved.hand_over(1, "expert")
    record = load(saved.path).record
    assert record.players[1].bot == "expert" and not record.assisted
    play_on(saved.match, 4)
    saved.hand_over(1, None)
    record = load(saved.path).record
    assert record.players[1].bot is None and record.assisted


def test_changing_the_level_of_a_computer_in_mid_game_is_help():
    saved = SavedMatch.open(SavedMatch.begin(play_on(table("privet", ["human", "expert"]), 4)).path)
    saved.hand_over(1, "easy")
    assert load(saved.path).record.assisted


def test_a_crash_report_names_the_log_and_the_game(privet_home):
    game = SavedMatch.begin(table()).path
    try:
        {}["lost"]
    except KeyError as error:
        message = crash.report(error, game)
    (log,) = (privet_home / "logs").iterdir()
    assert str(log) in message and str(game) in message
    assert "Traceback" in log.read_text("utf-8") and "KeyError: 'lost'" in log.read_text("utf-8")


def test_a_crash_is_logged_elsewhere_when_the_folder_fails(privet_home, tmp_path, monkeypatch):
    (privet_home / "logs").touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    message = crash.report(ValueError("odd"), privet_home / "never-saved.json")
    assert str(next(tmp_path.iterdir())) in message and "is saved" not in message
