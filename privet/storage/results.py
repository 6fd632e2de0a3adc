"""How each saved game ended. Finding out takes a replay, so the results are cached."""

import json
import zlib
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from privet.core.errors import PrivetError
from privet.core.game import S
from privet.core.match import Match
from privet.core.people import assign_colours, person_key
from privet.core.record import OWN_BOT, CampaignGame, Record
from privet.games import GAMES, campaign_of, load
from privet.storage.library import modified, read_cache, saved_files, write_cache
from privet.storage.people import PEOPLE, renamed
from privet.storage.stored_file import games_folder

_VERSION = 4  # of the cache: raise it when a record would give another result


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
        if self.bot == OWN_BOT:
            return f"bot {self.name}"
        return f"computer {self.bot}" if self.bot else person_key(self.name)


class Result(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    score: int  # the first player's
    stopped: bool
    category: str | None  # the key of its score category, if the game may set a best score
    started: str  # local date and time, ISO 8601
    file: str  # its name in the folder of games
    campaign: CampaignGame | None = None  # if the game counts in one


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


def campaign_game(record: Record) -> CampaignGame | None:
    """Return a game's place in its campaign. A copy from elsewhere has none."""
    if not record.campaign or record.copy or not (campaign := campaign_of(GAMES[record.game])):
        return None
    return record.campaign if record.campaign.stop < len(campaign.stops) else None


def result_of(match: Match[S], path: Path) -> Result | None:
    record, end = match.setup, match.state
    if not end.over:
        return None
    try:
        date.fromisoformat(record.started[:10])
        started = record.started
    except ValueError:
        started = modified(path).isoformat(timespec="seconds")
    category = match.game.category(end) if end.finished and unaided(record) else None
    seats, key = seats_of(record, end.winners), category.key if category else None
    place = campaign_game(record)
    return Result(record.game, seats, end.scores[0], not end.finished, key, started, path.name, place)


def _replay(path: Path) -> Result | None:
    try:
        return result_of(load(path), path)
    except PrivetError:
        return None


def cache_result(match: Match[S], path: Path) -> None:
    """Cache the result of a game that has just been saved, so that it never needs a replay."""
    with suppress(OSError):
        status = path.stat()
        _write(_cached() | {_key(status.st_mtime_ns, path.name, status.st_size): result_of(match, path)})


def read_results(replays: int) -> Reading:
    """Return the cached results, after replaying up to `replays` more games, or all of them if it is -1.

    People have the names that they go by today.
    """
    known, kept, results = _cached(), {}, []
    files, renames = saved_files(), PEOPLE.load()[0].renames
    for changed, name, size in files:
        key = _key(changed, name, size)
        if key in known:
            kept[key] = known[key]
        elif replays:
            replays -= 1
            kept[key] = _replay(games_folder() / name)
        if row := kept.get(key):
            result = Result._make(row)
            seats = tuple(
                seat._replace(name=renamed(seat.name, renames, result.started)) if renames else seat
                for seat in map(Seat._make, result.seats)
            )
            if place := result.campaign:  # JSON has turned its tuples into lists
                place = CampaignGame._make(place)._replace(missed=tuple(place[2]))
            results.append(result._replace(seats=seats, campaign=place))
    if kept.keys() != known.keys():
        _write(kept)
    return Reading(results, len(kept) / len(files) if files else 1)


def _key(changed: int, name: str, size: int) -> str:
    return f"{changed} {size} {name}"


def _signature(text: str) -> list[object]:
    """Return what must match for the cache to be used."""
    return [_VERSION, list(GAMES), zlib.crc32(text.encode(errors="replace"))]


def _write(rows: dict[str, Any]) -> None:
    text = json.dumps(rows)
    write_cache("results", {"signature": _signature(text), "games": text})


def _cached() -> dict[str, Any]:
    cache = read_cache("results")
    with suppress(ValueError, TypeError):
        if isinstance(text := cache.get("games"), str) and cache.get("signature") == _signature(text):
            return dict(json.loads(text))
    return {}
