"""The daily game. Each attempt leaves an empty marker file, so deleting the saved game hides nothing."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from privet.core.files import home
from privet.core.game import State
from privet.core.match import Match
from privet.core.people import name_computers
from privet.core.record import Record
from privet.core.rng import Rng
from privet.games import deal, game_called, seated
from privet.i18n.language import tr
from privet.storage.library import read_entry
from privet.storage.stored_file import games_folder


def _challenge(game: str, rules: Mapping[str, Any]) -> str:
    """A name that tells a game's plain daily from the one with its `daily_rules`."""
    return "-".join([game, *(name for name in game_called(game).daily_rules if name in rules)])


def _marker(challenge: str, day: date, attempt: int) -> Path:
    return home() / "dailies" / f"{day}-{challenge}-{attempt}"


def attempts(challenge: str, day: date) -> int:
    return next(made for made in count() if not os.path.exists(_marker(challenge, day, made + 1)))


def note_attempt(record: Record) -> None:
    with suppress(OSError, ValueError):  # not a daily, or the folder cannot be written
        day, challenge = date.fromisoformat(record.daily), _challenge(record.game, record.rules)
        _marker(challenge, day, 1).parent.mkdir(parents=True, exist_ok=True)
        for attempt in range(1, min(record.attempt, attempts(challenge, day) + 2) + 1):
            _marker(challenge, day, attempt).touch()


def daily_note(record: Record) -> str:
    """Return the label of a daily game, or nothing for any other game."""
    if not record.daily:
        return ""
    note = tr("daily game")
    return note + ", " + tr("attempt {number}", number=record.attempt) if record.attempt > 1 else note


def begun_daily(game: str, day: date, rules: Mapping[str, Any]) -> Path | None:
    """Return the saved file of that day's game, if it has been begun."""
    for path in sorted(games_folder().glob(f"{day:%Y%m%d}-*-{game}-*.json")):
        match = read_entry(path).match
        same_day = match and match.setup.daily == day.isoformat()
        if match and same_day and _challenge(game, match.setup.rules) == _challenge(game, rules):
            return path
    return None


def daily(game: str, day: date, rules: Mapping[str, Any] | None = None) -> Match[State]:
    """Deal the game that everybody gets on this date. `rules` are none, or the game's `daily_rules`."""
    rules = rules or {}
    kinds = ["human"] if 1 in game_called(game).seats else ["human", "hard"]
    players = name_computers(seated(game, kinds), game_called(game).default_names(len(kinds)))
    match = deal(game, players, rules, seed=Rng("daily", game, day.isoformat()).below(10**9))
    made = attempts(_challenge(game, rules), day) or int(begun_daily(game, day, rules) is not None)
    match.mark(daily=day.isoformat(), attempt=made + 1, assisted=made > 0)  # a second attempt knows the deal
    return match
