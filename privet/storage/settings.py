"""The settings and the window's place, kept between runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from privet.core import checks
from privet.core.errors import Malformed, PrivetError
from privet.core.files import home, parse_json, read_text
from privet.core.settings import Settings
from privet.i18n.formatting import quoted
from privet.storage.stored_file import Entries, JsonFile, StoredFile

_FARTHEST = 100_000  # pixels


def _speed(value: Any, what: str) -> float:
    if type(value) not in (int, float) or not (value == 0 or 0.5 <= value <= 3):
        raise Malformed(f"{what} must be 0 or from 0.5 to 3, but is {quoted(value)}")
    return float(value)


_CHECKS: dict[str, Callable[[Any, str], Any]] = {each.name: checks.flag for each in fields(Settings)} | {
    "size": lambda value, what: checks.whole(value, what, 100, 200),
    "speed": _speed,
    "volume": lambda value, what: checks.whole(value, what, 0, 100),
    "language": lambda value, what: checks.text(value, what, 40),
    "setups": checks.mapping,
}


def _parse(entries: Entries) -> Settings:
    return Settings(
        **{name: check(entries[name], name) for name, check in _CHECKS.items() if name in entries}
    )


SETTINGS = JsonFile("settings.json", _parse)


def load_settings() -> tuple[Settings, str | None]:
    return SETTINGS.load()


def save_settings(**changes: Any) -> str | None:
    """Write only what has changed, so that no edit by hand or by another window is undone.

    `setups` replaces only the set-ups of the games that it names. Returns a message if saving fails.
    """

    def change(stored: Settings) -> Entries:
        return asdict(stored) | changes | {"setups": stored.setups | changes.get("setups", {})}

    return SETTINGS.update(change)


class WindowPlace(NamedTuple):
    """The window's place and size when it is not maximised, and whether it is."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool


def load_placement() -> WindowPlace | None:
    try:
        entries = checks.mapping(parse_json(read_text(home() / "window.json")), "its content")
        x, y, width, height = (
            checks.whole(entries.get(name), name, -_FARTHEST, _FARTHEST) for name in WindowPlace._fields[:4]
        )
    except Malformed:
        return None
    return WindowPlace(x, y, width, height, entries.get("maximised") is True)


def save_placement(placement: WindowPlace) -> None:
    """Nobody edits this file, so even a damaged one is replaced."""
    with suppress(PrivetError):
        StoredFile.read(home() / "window.json").write((json.dumps(placement._asdict()) + "\n").encode())
