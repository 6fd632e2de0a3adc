"""Notes that only save time, and are safe to delete."""

import json
from contextlib import suppress
from typing import Any

from privet.core.files import home


def read_note(name: str) -> dict[str, Any]:
    try:
        return dict(json.loads((home() / f"{name}.cache").read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return {}


def write_note(name: str, note: dict[str, Any]) -> None:
    with suppress(OSError):  # a note that is lost or torn costs only time
        (home() / f"{name}.cache").write_text(json.dumps(note), encoding="utf-8")
