"""Each person's stars and daily puzzles."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from privet.core import checks, limits
from privet.core.errors import error_context
from privet.core.people import person_key
from privet.i18n.language import N_
from privet.storage.people import forgotten, load_people
from privet.storage.stored_file import Entries, JsonFile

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
        """Make this person the last to have played, and return their progress for changing."""
        self.last = self.known_as(name)
        return self.people.setdefault(self.last, Person())

    def solvers(self) -> list[str]:
        """Whoever solved last, then everybody else who plays here, and then the guest."""
        names = [self.last, *(person.name for person in load_people()[0]), *self.people]
        gone = forgotten()
        names = [*(name for name in names if name and person_key(name) not in gone), GUEST]
        return [name for at, name in enumerate(names) if person_key(name) not in map(person_key, names[:at])]


def _person(value: object) -> Person:
    entry, person = checks.mapping(value, "it"), Person()
    for id, stars in checks.mapping(entry.get("stars", {}), "stars").items():
        person.stars[id] = checks.whole(stars, "stars", 0, MOST_STARS)
    for key, each in checks.mapping(entry.get("days", {}), "days").items():
        day = checks.mapping(each, "a day")
        attempts = checks.whole(day.get("attempts"), "attempts", 0, limits.MOVES)
        person.days[key] = Day(attempts, checks.whole(day.get("stars"), "stars", 0, MOST_STARS))
    return person


def _parse(entries: Entries) -> Progress:
    progress = Progress(last=checks.text(entries.get("last", ""), "last", limits.NAME_LETTERS))
    for name, person in checks.mapping(entries.get("people", {}), "people").items():
        with error_context(name[: limits.NAME_LETTERS]):
            progress.people[name] = _person(person)
    return progress


PROGRESS = JsonFile("puzzles.json", _parse, assumed_format=None)


def load_progress() -> tuple[Progress, str | None]:
    """The progress, and a message if its file is damaged."""
    return PROGRESS.load()


def change_progress(change: Callable[[Progress], object]) -> str | None:
    """Apply a change to the progress as it is stored now. Returns a message if saving fails."""

    def entries(progress: Progress) -> Entries:
        change(progress)
        people = {
            name: {"stars": person.stars, "days": {key: day._asdict() for key, day in person.days.items()}}
            for name, person in progress.people.items()
        }
        return {"last": progress.last, "people": people}

    return PROGRESS.update(entries)
