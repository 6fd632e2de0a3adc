"""The people who play here, each with their colour, emblem and help. Whoever played last comes first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from privet.core import checks, limits
from privet.core.errors import error_context
from privet.core.people import person_key
from privet.core.record import Player
from privet.storage.stored_file import Entries, JsonFile


class Rename(NamedTuple):
    """Games begun until `when` under the old name belong to the new one. Their records stay as they are."""

    when: str  # local date and time, ISO 8601
    old: str
    new: str


def renamed(name: str, renames: Sequence[Rename], started: str = "") -> str:
    """Today's name for somebody who had this one in a game begun at `started`."""
    for rename in renames:
        if started <= rename.when and person_key(name) == person_key(rename.old):
            name = rename.new
    return name


@dataclass
class People:
    remembered: list[Player] = field(default_factory=list)
    # The keys of those who are not offered a seat, although saved games may know them.
    forgotten: set[str] = field(default_factory=set)
    renames: list[Rename] = field(default_factory=list)  # oldest first

    def renames_unknown_to(self, other: "People") -> list[Rename]:
        return [rename for rename in self.renames if rename not in other.renames]


def _rename(value: object) -> Rename:
    entry = checks.mapping(value, "a change of name")
    return Rename(*(checks.text(entry.get(key), key, limits.NAME_LETTERS) for key in Rename._fields))


def _parse(entries: Entries) -> People:
    people: dict[str, Player] = {}
    stored = checks.sequence(entries.get("people") if entries else [], "people", 0, limits.MOVES)
    for number, entry in enumerate(stored, 1):
        with error_context(f"person {number}"):
            person = replace(Player.from_json(entry), bot=None)
        people.setdefault(person_key(person.name), person)
    names = checks.sequence(entries.get("forgotten", []), "forgotten", 0, limits.MOVES)
    return People(
        [person for key, person in people.items() if key],
        {person_key(name) for name in names if isinstance(name, str)},
        [_rename(each) for each in checks.sequence(entries.get("renames", []), "renames", 0, limits.MOVES)],
    )


PEOPLE = JsonFile("people.json", _parse)


def load_people() -> tuple[list[Player], str | None]:
    """The remembered people, and a message if their file is damaged."""
    people, trouble = PEOPLE.load()
    return people.remembered, trouble


def forgotten() -> set[str]:
    return PEOPLE.load()[0].forgotten


def with_saved_profile(player: Player, people: Sequence[Player]) -> Player:
    """The player with the colour, emblem and help that are remembered for their name."""
    known = next((each for each in people if person_key(each.name) == person_key(player.name)), None)
    if player.bot or not known:
        return player
    return replace(player, colour=known.colour, emblem=known.emblem, help=known.help)


def remember(players: Sequence[Player]) -> str | None:
    """Put these people first. Returns a message if saving fails."""
    return PEOPLE.update(partial(_changed, players, set()))


def forget(name: str) -> str | None:
    """Stop offering a name until it is typed again. Its games and stars stay."""
    return PEOPLE.update(partial(_changed, (), {person_key(name)}))


def rename_person(old: str, new: str) -> str | None:
    """If somebody has the new name already, the two become one person with that one's colour and help."""

    def change(stored: People) -> Entries:
        rename = Rename(datetime.now().isoformat(timespec="seconds"), old, new)
        return _entries(_after(stored.remembered, [rename]), [*stored.renames, rename])

    return PEOPLE.update(change)


def merge_people(other: People) -> str | None:
    """Add the people and the changes of name that another folder has. Returns a message if saving fails."""

    def change(stored: People) -> Entries:
        renames = other.renames_unknown_to(stored)
        ours = _after(stored.remembered, renames)
        known = {person_key(each.name) for each in ours} | stored.forgotten
        theirs = _after(other.remembered, stored.renames_unknown_to(other))
        added = [each for each in theirs if person_key(each.name) not in known]
        return _entries(ours + added, sorted(stored.renames + renames)) if added or renames else {}

    return PEOPLE.update(change)


def _after(people: Sequence[Player], renames: Sequence[Rename]) -> list[Player]:
    """The people under their new names. Of two who become one, the one who kept their name stays."""
    by_key: dict[str, Player] = {}
    for person in people:
        name = renamed(person.name, renames)
        if name == person.name or person_key(name) not in by_key:
            by_key[person_key(name)] = replace(person, name=name)
    return list(by_key.values())


def _entries(people: Sequence[Player], renames: Sequence[Rename]) -> Entries:
    return {"people": [each.to_json() for each in people], "renames": [each._asdict() for each in renames]}


def _changed(players: Sequence[Player], leaving: set[str], stored: People) -> Entries:
    others = {key: each for each in stored.remembered if (key := person_key(each.name)) not in leaving}
    latest = [replace(each, other=others.pop(person_key(each.name), each).other) for each in players]
    if (everybody := [*latest, *others.values()]) == stored.remembered and not leaving:
        return {}
    entries: Entries = {"people": [person.to_json() for person in everybody]}
    if gone := stored.forgotten | leaving:
        entries["forgotten"] = sorted(gone - {person_key(each.name) for each in everybody})
    return entries
