"""Each person's stars and daily puzzles."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from privet.core import checks, limits
from privet.core.errors import error_context
from privet.core.people import person_key
from privet.i18n.language import N_
from privet.storage.people import Rename, forgotten, load_people
from privet.storage.stored_file import Entries, JsonFile

MOST_STARS = 3
GUEST = N_("Guest")  # whoever has given no name


class Day(NamedTuple):
    """How a daily puzzle went."""

    attempts: int = 0
    stars: int = 0
    late: bool = False  # it was solved only on a later day, so it is part of no streak

    def joined(self, other: "Day") -> "Day":
        """The better of two results."""
        solved = [day for day in (self, other) if day.stars]
        late = bool(solved) and all(day.late for day in solved)
        return Day(max(self.attempts, other.attempts), max(self.stars, other.stars), late)


class Helped(NamedTuple):
    """The help that was given with a puzzle. It is remembered for the rest of that day."""

    day: str
    steps: int


@dataclass
class Person:
    stars: dict[str, int] = field(default_factory=dict)  # the best so far, by puzzle
    days: dict[str, Day] = field(default_factory=dict)  # by game and date: "privet 2027-01-31"
    helped: dict[str, Helped] = field(default_factory=dict)  # by puzzle

    def day(self, game: str, day: date) -> Day:
        return self.days.get(f"{game} {day}", Day())

    def note_day(self, game: str, day: date, result: Day) -> None:
        self.days[f"{game} {day}"] = self.day(game, day).joined(result)

    def help_steps(self, puzzle: str, today: date) -> int:
        helped = self.helped.get(puzzle)
        return helped.steps if helped and helped.day == str(today) else 0

    def note_help(self, puzzle: str, today: date, steps: int) -> None:
        self.helped = {id: each for id, each in self.helped.items() if each.day == str(today)}
        self.helped[puzzle] = Helped(str(today), steps)

    def streak(self, game: str, today: date) -> int:
        """Days solved in a row. Today's puzzle breaks no streak while there is still time for it."""
        return self._run(game, today) or self._run(game, today - timedelta(1))

    def longest_streak(self, game: str) -> int:
        runs = [0]
        for key in self.days:
            with suppress(ValueError, OverflowError):  # another game's day, or no date at all
                runs.append(self._run(game, date.fromisoformat(key.removeprefix(f"{game} "))))
        return max(runs)

    def _run(self, game: str, last: date) -> int:
        days = (self.day(game, last - timedelta(back)) for back in count())
        return next(back for back, day in enumerate(days) if day.late or not day.stars)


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

    def add(self, name: str, other: Person) -> None:
        """Give somebody these results too. For each puzzle, the better one counts."""
        person = self.people.setdefault(self.known_as(name), Person())
        person.stars |= {id: max(stars, person.stars.get(id, 0)) for id, stars in other.stars.items()}
        person.days |= {key: day.joined(person.days.get(key, Day())) for key, day in other.days.items()}
        person.helped |= {id: max(each, person.helped.get(id, each)) for id, each in other.helped.items()}

    def rename(self, renames: Sequence[Rename]) -> None:
        for rename in renames:
            if person := self.people.pop(self.known_as(rename.old), None):
                self.add(rename.new, person)
            if person_key(self.last) == person_key(rename.old):
                self.last = rename.new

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
        stars = checks.whole(day.get("stars"), "stars", 0, MOST_STARS)
        person.days[key] = Day(attempts, stars, checks.flag(day.get("late", False), "late"))
    for id, each in checks.mapping(entry.get("helped", {}), "helped").items():
        helped = checks.mapping(each, "help")
        steps = checks.whole(helped.get("steps"), "steps", 0, limits.MOVES)
        person.helped[id] = Helped(checks.text(helped.get("day"), "day", 40), steps)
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
        before = _entries(progress)
        change(progress)
        return {} if _entries(progress) == before else _entries(progress)

    return PROGRESS.update(entries)


def _entries(progress: Progress) -> Entries:
    people = {
        name: {
            "stars": dict(person.stars),
            "days": {key: day._asdict() for key, day in person.days.items()},
            "helped": {id: each._asdict() for id, each in person.helped.items()},
        }
        for name, person in progress.people.items()
    }
    return {"last": progress.last, "people": people}
