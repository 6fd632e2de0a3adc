"""The settings, kept between runs."""

import json
from collections.abc import Callable
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from privet.core import checks
from privet.core.errors import Malformed
from privet.core.files import home
from privet.core.settings import Settings
from privet.i18n.formatting import quoted
from privet.i18n.language import tr
from privet.storage import atomic_write, versioned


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


def settings_path() -> Path:
    return home() / "settings.json"


def _checked(entries: dict[str, Any]) -> Settings:
    return Settings(
        **{name: check(entries[name], name) for name, check in _CHECKS.items() if name in entries}
    )


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and any trouble to show."""
    path = settings_path()
    try:
        return _checked(versioned.read(path)[1]), None
    except Malformed as error:
        return Settings(), tr(
            "{path}: {error}. The usual settings apply until you mend or delete that file.",
            path=path,
            error=error,
        )


def save_settings(settings: Settings) -> str | None:
    """Returns any trouble to show. Keys that we do not know stay in the file."""
    path = settings_path()
    try:
        old, entries = versioned.read(path)
        _checked(entries)
    except Malformed as error:
        return tr(
            "{path}: {error}. Settings are not saved until you mend or delete that file.",
            path=path,
            error=error,
        )
    data = (json.dumps({"format": versioned.FORMAT} | entries | asdict(settings), indent=1) + "\n").encode()
    try:
        _checked(versioned.parse(data))  # a file that would not load could never be saved over again
        versioned.write(path, data, over=old)
    except Malformed as error:
        return tr("The settings were not saved: {error}.", error=error)
    except atomic_write.Changed:
        return tr("The settings were not saved: another window was changing them.")
    except OSError as error:
        return tr(
            "The settings could not be saved in {path} ({cause}).",
            path=path.parent,
            cause=atomic_write.cause(error),
        )
    return None
