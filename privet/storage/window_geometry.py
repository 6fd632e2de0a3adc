"""Where the window was. Nobody chooses or edits this, so a file that is wrong is simply replaced."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from privet.core import checks
from privet.core.errors import Malformed
from privet.core.files import home, parse_json, read_bytes, read_text
from privet.storage import atomic_write

_FARTHEST = 100_000


class WindowPlace(NamedTuple):
    x: int  # these four are as it is when it is not maximised
    y: int
    width: int
    height: int
    maximised: bool


def _path() -> Path:
    return home() / "window.json"


def load_placement() -> WindowPlace | None:
    try:
        entries = checks.mapping(parse_json(read_text(_path())), "its content")
        x, y, width, height = (
            checks.whole(entries.get(name), name, -_FARTHEST, _FARTHEST) for name in WindowPlace._fields[:4]
        )
    except Malformed:
        return None
    return WindowPlace(x, y, width, height, entries.get("maximised") is True)


def save_placement(placement: WindowPlace) -> None:
    with suppress(OSError, Malformed, atomic_write.Changed):
        old = read_bytes(_path()) if _path().exists() else None
        atomic_write.write(_path(), (json.dumps(placement._asdict()) + "\n").encode(), over=old)
