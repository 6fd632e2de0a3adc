"""Each person's stars and daily puzzles, in one file. A damaged one is reported, and never written over."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import home
from privet.core.people import person_key
from privet.i18n.language import N_, tr
from privet.storage import atomic_write, versioned
from privet.storage.people import forgotten, load_people

MOST_STARS = 3
GUEST = N_("Guest")  # whoever has given no name


class Day(NamedTuple):
    """How a daily puzzle went."""

    attempts: int = 0
    stars: int = 0


@dataclass
class Person:
    stars: dict[str, int] = field(default_factory=dict)  # the best so far, by puzzle
    days: dict[str, Day] = field(default_factory=dict)  # by game and date: "privet 2027-01-31"

    def day(self, game: str, day: date) -> Day:
        return self.days.get(f"{game} {day}", Day())

    def note_day(self, game: str, day: date, attempts: int, stars: int) -> None:
        old = self.day(game, day)
        self.days[f"{game} {day}"] = Day(max(old.attempts, attempts), old.stars or stars)

    def streak(self, game: str, today: date) -> int:
        """Days solved in a row. Today's puzzle breaks no streak while there is still time for it."""
        last = today - timedelta(0 if self.day(game, today).stars else 1)
        return next(
            back for back in range(len(self.days) + 1) if not self.day(game, last - timedelta(back)).stars
        )


@dataclass
class Progress:
    people: dict[str, Person] = field(default_factory=dict)
    last: str = ""  # who played last

    def known_as(self, name: str) -> str:
        return next((each for each in self.people if person_key(each) == person_key(name)), name)

    def of(self, name: str) -> Person:
        return self.people.get(self.known_as(name), Person())

    def playing(self, name: str) -> Person:
        """The person whose result is to be noted."""
        self.last = self.known_as(name)
        return self.people.setdefault(self.last, Person())

    def solvers(self) -> list[str]:
        """Whoever solved last, then everybody else who plays here, and then the guest."""
        names = [self.last, *(person.name for person in load_people()[0]), *self.people]
        gone = forgotten()
        names = [*(name for name in names if name and person_key(name) not in gone), GUEST]
        return [name for at, name in enumerate(names) if person_key(name) not in map(person_key, names[:at])]


def progress_path() -> Path:
    return home() / "puzzles.json"


def _person(value: object) -> Person:
    entry, person = checks.mapping(value, "it"), Person()
    for id, stars in checks.mapping(entry.get("stars", {}), "stars").items():
        person.stars[id] = checks.whole(stars, "stars", 0, MOST_STARS)
    for key, each in checks.mapping(entry.get("days", {}), "days").items():
        day = checks.mapping(each, "a day")
        attempts = checks.whole(day.get("attempts"), "attempts", 0, limits.MOVES)
        person.days[key] = Day(attempts, checks.whole(day.get("stars"), "stars", 0, MOST_STARS))
    return person


def _read() -> tuple[Progress, dict[str, Any], bytes | None]:
    """The progress, the file's keys, and its bytes."""
    data, entries = versioned.read(progress_path(), assumed=None)
    progress = Progress(last=checks.text(entries.get("last", ""), "last", limits.NAME_LETTERS))
    for name, person in checks.mapping(entries.get("people", {}), "people").items():
        with error_context(name[: limits.NAME_LETTERS]):
            progress.people[name] = _person(person)
    return progress, entries, data


def _damaged(error: Malformed) -> str:
    return tr(
        "{file}: {error}. You can play, but no stars are kept until you mend or delete that file.",
        file=progress_path(),
        error=error,
    )


def load_progress() -> tuple[Progress, str | None]:
    """The progress, and any trouble to show."""
    try:
        return _read()[0], None
    except Malformed as error:
        return Progress(), _damaged(error)


def change_progress(change: Callable[[Progress], object]) -> str | None:
    """Reads the file afresh, so that two windows lose nothing. Returns any trouble to show."""
    try:
        progress, entries, old = _read()
        change(progress)
        people = {
            name: {"stars": person.stars, "days": {key: day._asdict() for key, day in person.days.items()}}
            for name, person in progress.people.items()
        }
        text = json.dumps(entries | {"format": versioned.FORMAT, "last": progress.last, "people": people})
        versioned.write(progress_path(), f"{text}\n".encode(), over=old)
    except Malformed as error:
        return _damaged(error)
    except atomic_write.Changed:
        return tr("Your stars were not saved: another window was saving its own.")
    except OSError as error:
        return tr(
            "Your stars could not be saved in {folder} ({cause}).",
            folder=home(),
            cause=atomic_write.cause(error),
        )
    return None
