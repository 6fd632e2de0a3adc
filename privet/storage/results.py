"""How each saved game ended. Finding out takes a replay, so the results are cached."""

import json
import zlib
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from privet.core.errors import PrivetError
from privet.core.game import ScoreCategory
from privet.core.people import assign_colours, person_key
from privet.core.record import Record
from privet.games import GAMES, load
from privet.i18n import language
from privet.storage.library import modified, read_cache, saved_files, write_cache
from privet.storage.stored_file import games_folder

_VERSION = 2  # of the cache: raise it when a record would give another result


class Seat(NamedTuple):
    name: str
    bot: str | None
    colour: str
    emblem: str
    won: bool
    helped: bool  # had a hint or a peek, or played in a copy of a game
    handicap: int

    @property
    def who(self) -> str:
        """A key for the player. A computer's has a space in it, which no person's key has."""
        return f"computer {self.bot}" if self.bot else person_key(self.name)


class Result(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    score: int  # the first player's
    stopped: bool
    category: ScoreCategory | None  # only where the game may set a best score
    date: date


class Reading(NamedTuple):
    results: list[Result]  # the latest first
    done: float  # the share of the saved games that has been read


def unaided(record: Record) -> bool:
    """Return whether a solo game may set a best score."""
    return not (record.assisted or record.copy or record.players[0].bot)


def seats_of(record: Record, winners: tuple[int, ...] = ()) -> tuple[Seat, ...]:
    handicaps = GAMES[record.game].handicaps(record.rules, len(record.players))
    return tuple(
        Seat(
            name,
            player.bot,
            player.colour or "",
            player.emblem or "",
            seat in winners and len(handicaps) > 1,  # alone, there is nobody to beat
            record.was_helped(seat) or record.copy,
            handicaps[seat],
        )
        for seat, (player, name) in enumerate(zip(assign_colours(record.players), record.names, strict=True))
    )


def result_of(path: Path) -> Result | None:
    """Replay a saved game. Return None if it is not over, or if the file is bad."""
    try:
        match = load(path)
    except PrivetError:
        return None
    record, end = match.setup, match.state
    if not end.over:
        return None
    try:
        day = date.fromisoformat(record.started[:10])
    except ValueError:
        day = modified(path).date()
    category = match.game.category(end) if end.finished and unaided(record) else None
    return Result(record.game, seats_of(record, end.winners), end.scores[0], not end.finished, category, day)


def read_results(replays: int) -> Reading:
    """Return the cached results, after replaying up to `replays` more games, or all of them if it is -1."""
    known, kept, results = _cached(), {}, []
    files = saved_files()
    for changed, name, size in files:
        key = f"{changed} {size} {name}"
        if key in known:
            kept[key] = known[key]
        elif replays:
            replays -= 1
            kept[key] = (result := result_of(games_folder() / name)) and [*result[:-1], str(result.date)]
        if row := kept.get(key):
            game, seats, score, stopped, category, day = row
            seats, category = tuple(map(Seat._make, seats)), category and ScoreCategory(*category)
            results += [Result(game, seats, score, stopped, category, date.fromisoformat(day))]
    if kept.keys() != known.keys():
        write_cache("results", {"signature": _signature(text := json.dumps(kept)), "games": text})
    return Reading(results, len(kept) / len(files) if files else 1)


def _signature(text: str) -> list[object]:
    """Return what must match for the cache to be used. The language counts, since categories are text."""
    return [_VERSION, language.current(), list(GAMES), zlib.crc32(text.encode(errors="replace"))]


def _cached() -> dict[str, Any]:
    cache = read_cache("results")
    with suppress(ValueError, TypeError):
        if isinstance(text := cache.get("games"), str) and cache.get("signature") == _signature(text):
            return dict(json.loads(text))
    return {}
