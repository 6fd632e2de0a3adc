"""The people who play here, each with their colour, emblem and help. Whoever played last comes first."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.files import home
from privet.core.people import person_key
from privet.core.record import Player
from privet.i18n.language import tr
from privet.storage import atomic_write, versioned


def people_path() -> Path:
    return home() / "people.json"


def _read() -> tuple[bytes | None, dict[str, Any], list[Player]]:
    """The file, its entries, and the people in it."""
    data, entries = versioned.read(people_path())
    if data is None:
        return None, {}, []
    _forgotten(entries)  # damage there is damage to the file
    people: dict[str, Player] = {}
    for number, entry in enumerate(checks.sequence(entries.get("people"), "people", 0, limits.MOVES), 1):
        with error_context(f"person {number}"):
            person = replace(Player.from_json(entry), bot=None)
        people.setdefault(person_key(person.name), person)
    return data, entries, [person for key, person in people.items() if key]


def _forgotten(entries: dict[str, object]) -> set[str]:
    names = checks.sequence(entries.get("forgotten", []), "forgotten", 0, limits.MOVES)
    return {person_key(name) for name in names if isinstance(name, str)}


def _damaged(error: Malformed) -> str:
    return tr(
        "{path}: {error}. Nobody is remembered until you mend or delete that file.",
        path=people_path(),
        error=error,
    )


def load_people() -> tuple[list[Player], str | None]:
    """The people, and any trouble to show."""
    try:
        return _read()[2], None
    except Malformed as error:
        return [], _damaged(error)


def forgotten() -> set[str]:
    """The keys of those who are no longer offered a seat, although saved games may know them."""
    try:
        return _forgotten(_read()[1])
    except Malformed:
        return set()


def with_saved_profile(player: Player, people: Sequence[Player]) -> Player:
    """With the colour, emblem and help of the person of that name, if there is one."""
    known = next((each for each in people if person_key(each.name) == person_key(player.name)), None)
    if player.bot or not known:
        return player
    return replace(player, colour=known.colour, emblem=known.emblem, help=known.help)


def remember(players: Sequence[Player]) -> str | None:
    """Returns any trouble to show."""
    return _change(players, ())


def forget(name: str) -> str | None:
    """Until the name is typed again. Their games and stars stay. Returns any trouble to show."""
    return _change((), {person_key(name)})


def _change(players: Sequence[Player], leaving: Collection[str]) -> str | None:
    """Keys that we do not know stay in the file."""
    try:
        old, entries, people = _read()
    except Malformed as error:
        return _damaged(error)
    others = {person_key(person.name): person for person in people if person_key(person.name) not in leaving}
    latest = [replace(each, other=others.pop(person_key(each.name), each).other) for each in players]
    if (everybody := [*latest, *others.values()]) == people and not leaving:
        return None
    entries = {"format": versioned.FORMAT} | entries | {"people": [person.to_json() for person in everybody]}
    gone = _forgotten(entries).union(leaving) - {person_key(each.name) for each in everybody}
    if gone or "forgotten" in entries:
        entries["forgotten"] = sorted(gone)
    text = json.dumps(entries, indent=1, ensure_ascii=False) + "\n"
    try:
        versioned.write(people_path(), text.encode("utf-8", "backslashreplace"), old)
    except atomic_write.Changed:
        return tr("The people were not saved: another window was changing them.")
    except OSError as error:
        return tr(
            "The people could not be saved in {path} ({cause}).", path=home(), cause=atomic_write.cause(error)
        )
    return None
