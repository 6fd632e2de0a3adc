"""The people who play here, each with their colour, emblem and help. Whoever played last comes first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from privet.core import checks, limits
from privet.core.errors import error_context
from privet.core.people import person_key
from privet.core.record import Player
from privet.storage.stored_file import Entries, JsonFile


class People(NamedTuple):
    remembered: list[Player]
    forgotten: set[str]  # the keys of those who are not offered a seat, although saved games may know them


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


def _changed(players: Sequence[Player], leaving: set[str], stored: People) -> Entries:
    others = {key: each for each in stored.remembered if (key := person_key(each.name)) not in leaving}
    latest = [replace(each, other=others.pop(person_key(each.name), each).other) for each in players]
    if (everybody := [*latest, *others.values()]) == stored.remembered and not leaving:
        return {}
    entries: Entries = {"people": [person.to_json() for person in everybody]}
    if gone := stored.forgotten | leaving:
        entries["forgotten"] = sorted(gone - {person_key(each.name) for each in everybody})
    return entries
