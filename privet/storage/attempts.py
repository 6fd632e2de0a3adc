"""How often each day's game was begun. An empty file for each attempt outlasts the game's own."""

import os
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from privet.core.files import home
from privet.core.language import tr
from privet.core.record import Record


def _marker(game: str, day: date, attempt: int) -> Path:
    return home() / "dailies" / f"{day}-{game}-{attempt}"


def attempts(game: str, day: date) -> int:
    return next(made for made in count() if not os.path.exists(_marker(game, day, made + 1)))


def note_attempt(record: Record) -> None:
    with suppress(OSError, ValueError):  # no date, or a folder in which the game cannot be saved either
        day = date.fromisoformat(record.daily)
        _marker(record.game, day, 1).parent.mkdir(parents=True, exist_ok=True)
        for attempt in range(1, min(record.attempt, attempts(record.game, day) + 2) + 1):
            _marker(record.game, day, attempt).touch()


def daily_note(record: Record) -> str:
    """What a daily says of itself while it is played; nothing for any other game."""
    if not record.daily:
        return ""
    return (
        tr("daily game, attempt {number}", number=record.attempt) if record.attempt > 1 else tr("daily game")
    )
