"""Finding, continuing, exporting and deleting saved games."""

import os
import time
from dataclasses import replace
from datetime import date

import pytest

from privet.core.errors import PrivetError
from privet.core.record import Player
from privet.storage import library
from privet.storage.saved_match import SavedMatch
from privet.storage.stored_file import games_folder
from tests.core.playing import play_on, table

UNFINISHED = play_on(table("species"), 3).record
FINISHED = replace(UNFINISHED, moves=(*UNFINISHED.moves, "stop"))


def put(name, record, minute):
    """A file put there by hand, a good while ago."""
    games_folder().mkdir(exist_ok=True)
    path = games_folder() / name
    path.write_text(record if isinstance(record, str) else record.dumps(), encoding="utf-8")
    for changed in (path, games_folder()):
        os.utime(changed, (1e9 + 60 * minute,) * 2)
    return path


@pytest.fixture
def reads(monkeypatch):
    """The games that are read, and "listing" for each look through the folder."""
    seen, load, scandir = [], library.load, os.scandir
    monkeypatch.setattr(library, "load", lambda path: seen.append(path.name) or load(path))
    monkeypatch.setattr(os, "scandir", lambda path: seen.append("listing") or scandir(path))
    return seen


def test_an_empty_folder():
    assert library.saved_paths() == [] and library.to_continue() == (None, [])


def test_continue_opens_the_last_game_played_after_the_clock_is_put_back():
    before = SavedMatch.begin(table(seed=1))
    os.utime(before.path, (time.time() + 3600,) * 2)
    for saved in (
        SavedMatch.begin(table(seed=2)),
        SavedMatch.begin(table(seed=3)),
        SavedMatch.open(before.path),
    ):
        play_on(saved.match, 1)
        saved.save()
        assert library.to_continue()[0].path == saved.path


def test_games_are_listed_newest_first():
    paths = [put(name, FINISHED, minute) for name, minute in (("b.json", 3), ("c.JSON", 2), ("a.json", 1))]
    put("notes.txt", "", 4)
    put("._a.json", "", 5)
    (games_folder() / "folder.json").mkdir()
    assert library.saved_paths() == paths


def test_continue_passes_over_finished_and_bad_files_and_names_the_bad():
    put("older.json", UNFINISHED, 1)
    wanted = put("wanted.json", UNFINISHED, 2)
    put("over.json", FINISHED, 3)
    put("torn.json", "{", 4)
    for _ in range(2):
        entry, (problem,) = library.to_continue()
        assert entry.path == wanted and entry.match.record == UNFINISHED
        assert "torn.json: is not JSON" in problem


def test_continue_notices_whatever_changed_since_it_last_looked(privet_home):
    over = put("over.json", FINISHED, 1)
    assert library.to_continue() == (None, [])
    added = put("added.json", UNFINISHED, 2)
    assert library.to_continue()[0].path == added
    SavedMatch.open(over).undo()
    assert library.to_continue()[0].path == over
    library.delete(over)
    for note in privet_home.glob("*.cache"):
        note.write_text("[1")
    assert library.to_continue()[0].path == added


def test_continue_finds_a_game_left_many_games_ago_and_reads_little(reads):
    left = put("left.json", UNFINISHED, 0)
    for minute in range(1, 50):
        put(f"{minute}.json", FINISHED, minute)
        reads.clear()
        assert library.to_continue()[0].path == left
        assert reads == ["listing", f"{minute}.json", "left.json"]


def test_continue_reads_as_little_of_2000_games_as_of_20(reads):
    for minute in range(2000):
        put(f"{minute}.json", FINISHED, minute)
    assert library.to_continue() == (None, []) and len(reads) == 1 + 20
    reads.clear()
    assert library.to_continue() == (None, []) and not reads


def test_export_has_a_readable_safe_name_and_never_overwrites(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "user_documents_path", lambda: tmp_path)
    path = put("a.json", replace(FINISHED, players=(Player("../Zoë?"),)), 0)
    stem = f"Invasive Species - ___Zoë_ - {date.fromtimestamp(1e9)}"
    copies = [library.export(path) for _ in range(2)]
    assert copies == [tmp_path / f"{stem}.json", tmp_path / f"{stem} (2).json"]
    assert all(copy.read_bytes() == path.read_bytes() for copy in copies)


def test_export_and_delete_say_why_they_fail(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "user_documents_path", lambda: tmp_path / "none")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path / "no home")
    with pytest.raises(PrivetError, match=r"could not be copied to .*no home"):
        library.export(put("a.json", FINISHED, 0))
    with pytest.raises(PrivetError, match=r"gone\.json: cannot be read"):
        library.export(games_folder() / "gone.json")
    with pytest.raises(PrivetError, match="could not be deleted"):
        library.delete(games_folder())
