"""How each saved game ended. Only a replay tells, so the answers are kept in a cache that may be deleted."""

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
from privet.storage.cache import read_note, write_note
from privet.storage.library import listing, modified
from privet.storage.stored_file import games_folder

_VERSION = 2  # of the cache: raise it when a record would give another result


class Seat(NamedTuple):
    name: str
    bot: str | None
    colour: str
    emblem: str
    won: bool
    helped: bool  # or the game is a copy
    handicap: int

    @property
    def who(self) -> str:
        """A computer goes by its level. The space keeps it apart from every person."""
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
    """None for a game that is not over, or a file that is not a game."""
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
    """All that the cache knows, and up to so many games more; with -1, all of them."""
    known, kept, results = _cached(), {}, []
    files = listing()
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
        write_note("results", {"seal": _seal(text := json.dumps(kept)), "games": text})
    return Reading(results, len(kept) / len(files) if files else 1)


def _seal(text: str) -> list[object]:
    """A cache is trusted only whole, and as it was written. Its words are in one language."""
    return [_VERSION, language.current(), list(GAMES), zlib.crc32(text.encode(errors="replace"))]


def _cached() -> dict[str, Any]:
    note = read_note("results")
    with suppress(ValueError, TypeError):
        if isinstance(text := note.get("games"), str) and note.get("seal") == _seal(text):
            return dict(json.loads(text))
    return {}
