"""A backup holds everything, restoring loses nothing, and a bad archive changes nothing."""

import shutil
import zipfile

import pytest

from privet.cli import main
from privet.core.errors import PrivetError
from privet.core.files import home
from privet.core.record import Player
from privet.storage.backup import back_up, restore
from privet.storage.library import saved_paths
from privet.storage.people import PEOPLE, load_people, remember, rename_person
from privet.storage.progress import PROGRESS, change_progress, load_progress
from tests.folders import FIXTURES


def contents():
    files = (path for path in home().rglob("*") if path.is_file())
    return {path.relative_to(home()).as_posix(): path.read_bytes() for path in files}


def give_stars(name, stars):
    change_progress(lambda progress: progress.playing(name).stars.update(stars))


@pytest.fixture
def archive(tmp_path):
    """Fills the folder, and gives a path for its backup."""
    for folder in ("folder-1.0", "folder-1.1", "workshop"):
        shutil.copytree(FIXTURES / folder, home(), dirs_exist_ok=True)
    give_stars("Zoë", {"privet-1": 3, "privet-2": 1})
    return tmp_path / "backup.zip"


def test_a_backup_restores_every_file_but_caches_and_logs(archive, capsys):
    kept, order = contents(), saved_paths()
    (home() / "results.cache").write_text("{}")
    (home() / "logs").mkdir()
    (home() / "logs" / "crash.log").write_text("oh")
    assert main(["backup", str(archive)]) == 0
    shutil.rmtree(home())
    assert main(["restore", str(archive)]) == 0
    assert contents() == kept and saved_paths() == order
    assert main(["restore", str(archive)]) == 0
    assert contents() == kept and "here already" in capsys.readouterr().out


def test_both_sides_survive_a_clash_and_the_better_stars_count(archive):
    back_up(archive)
    theirs = contents()
    shutil.rmtree(home())
    (home() / "cards").mkdir(parents=True)
    (home() / "cards" / "nettle.toml").write_text("ours")
    remember([Player("Bo")])
    give_stars("ZOË", {"privet-1": 1, "privet-2": 2})
    restore(archive)
    merged = contents()
    assert (merged["cards/nettle.toml"], merged["cards/nettle-2.toml"]) == (
        b"ours",
        theirs["cards/nettle.toml"],
    )
    assert load_progress()[0].of("Zoë").stars == {"privet-1": 3, "privet-2": 2}
    names = [each.name for each in PEOPLE.try_parse(theirs["people.json"]).remembered]
    assert [each.name for each in load_people()[0]] == ["Bo", *names]
    restore(archive)
    assert contents() == merged


def test_an_old_backup_does_not_bring_back_an_old_name(archive):
    remember([Player("Zoë")])
    back_up(archive)
    rename_person("Zoë", "Zoe")
    change_progress(lambda progress: progress.rename(PEOPLE.load()[0].renames))
    before = contents()
    restore(archive)
    assert contents() == before


def test_a_damaged_file_of_stars_here_is_kept_beside_the_restored_one(archive):
    back_up(archive)
    theirs = PROGRESS.path.read_bytes()
    PROGRESS.path.write_text("torn")
    restore(archive)
    assert (contents()["puzzles.json"], contents()["puzzles-2.json"]) == (b"torn", theirs)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "outside") for name in ("../x", "/x", "games/../../x", "..\\x", "C:x", "games/a:b")),
        *((name, "not a backup") for name in ("maps", "games/new.json/x", "people.json/x")),
    ],
)
def test_an_archive_with_a_bad_path_changes_nothing(tmp_path, name, cause):
    with zipfile.ZipFile(path := tmp_path / "bad.zip", "w") as bad:
        bad.writestr("games/new.json", "{}")
        bad.writestr(name, "x")
    with pytest.raises(PrivetError, match=cause):
        restore(path)
    assert not contents()


def test_a_damaged_or_oversized_archive_changes_nothing(archive, monkeypatch, capsys):
    back_up(archive)
    shutil.rmtree(home())
    whole = archive.read_bytes()
    with zipfile.ZipFile(archive) as good:
        inside = good.getinfo("people.json").header_offset + 70
    for damaged in (b"", whole[:-40], whole[:inside] + b"damage" + whole[inside + 6 :]):
        archive.write_bytes(damaged)
        assert main(["restore", str(archive)]) == 2 and "damaged" in capsys.readouterr().err
    archive.write_bytes(whole)
    monkeypatch.setattr("privet.core.limits.BACKUP_BYTES", 1000)
    assert main(["restore", str(archive)]) == 2 and "too large" in capsys.readouterr().err
    assert not contents()


def test_a_backup_replaces_only_a_zip_file_and_never_holds_itself(archive):
    with pytest.raises(PrivetError, match="not a zip file"):
        back_up(saved_paths()[0])
    for _ in range(2):
        back_up(home() / "backup.zip")
    with zipfile.ZipFile(home() / "backup.zip") as made:
        assert "backup.zip" not in made.namelist()
