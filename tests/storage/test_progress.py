"""The file of stars and dailies."""

from datetime import date

import pytest

from privet.storage.progress import PROGRESS, Person, change_progress, load_progress
from tests.folders import FIXTURES

FIXTURE = (FIXTURES / "puzzles" / "progress.json").read_text(encoding="utf-8")


def store(data):
    PROGRESS.path.parent.mkdir(parents=True, exist_ok=True)
    PROGRESS.path.write_bytes(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_released_file_opens_whole_however_it_was_saved(encoding):
    store(FIXTURE.encode(encoding))
    assert load_progress()[0].of("ZOË").stars == {"privet-1": 3, "species-14": 1}
    before = load_progress()[0].people
    assert change_progress(lambda progress: progress.playing("Newcomer")) is None
    assert load_progress()[0].people == before | {"Newcomer": Person()}


def test_a_streak_lasts_until_a_day_has_passed_unsolved():
    store(FIXTURE.encode())
    zoe = load_progress()[0].of("Zoë")
    days = [date(2027, 1, 29), date(2027, 1, 30), date(2027, 1, 31), date(2027, 2, 1)]
    assert [zoe.streak("privet", day) for day in days] == [2, 3, 3, 0]
    assert zoe.streak("species", days[1]) == 0


@pytest.mark.parametrize(
    "data",
    [
        "",
        "[]",
        "{}",
        FIXTURE[:90],
        FIXTURE.replace(": 3", ": 30"),
        FIXTURE.replace('"format": 1', '"format": 2'),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_reported_and_left_as_it_is(data):
    store(data.encode())
    progress, trouble = load_progress()
    assert not progress.people and "puzzles.json" in trouble
    assert change_progress(lambda progress: progress.playing("Ann")) == trouble
    assert PROGRESS.path.read_bytes() == data.encode()
