"""The saved games, and the caches that save replaying them. Every cache is safe to delete."""

import json
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_documents_path

from privet.core.errors import PrivetError, error_context
from privet.core.files import home, read_bytes
from privet.core.game import State
from privet.core.match import Match
from privet.games import load
from privet.i18n.language import tr
from privet.storage.stored_file import cause, games_folder

_MAX_REPLAYS = 20  # the most finished games that one search for an unfinished game replays


@dataclass(frozen=True)
class Entry:
    path: Path
    match: Match[State] | None
    problem: str | None  # why the file could not be loaded
    modified: datetime


def saved_files() -> list[tuple[int, str, int]]:
    """Return each saved game's modification time, file name and size, newest first."""
    found = []
    with suppress(OSError), os.scandir(games_folder()) as files:
        for file in files:
            if file.name.lower().endswith(".json") and file.name[0] != ".":
                try:
                    if file.is_file():
                        found.append((file.stat().st_mtime_ns, file.name, file.stat().st_size))
                except OSError:  # deleted since the folder was listed
                    continue
    return sorted(found, reverse=True)


def saved_paths() -> list[Path]:
    folder = games_folder()
    return [folder / name for _, name, _ in saved_files()]


def modified(path: Path) -> datetime:
    try:
        return min(datetime.fromtimestamp(path.stat().st_mtime), datetime.now())
    except (OSError, ValueError, OverflowError):
        return datetime.now()


def read_entry(path: Path) -> Entry:
    try:
        return Entry(path, load(path), None, modified(path))
    except PrivetError as error:
        return Entry(path, None, str(error).replace(str(path), path.name, 1), modified(path))


def to_continue() -> tuple[Entry | None, list[str]]:
    """Return the unfinished game that was played last, and a message for each newer file that is bad.

    If the newest game belongs to a series, it is returned even when it is over, since the series goes on.
    """
    changed, last = _folder_changed(), read_cache("continue")
    if changed and last.get("folder") == changed:  # no file has come, gone or been saved since
        entry = read_entry(games_folder() / str(last["game"])) if last.get("game") else None
        if not entry or (entry.match and (entry.match.setup.wins or not entry.match.state.over)):
            return entry, []
    entry, problems = _search()
    if changed and not problems:
        write_cache("continue", {"folder": changed, "game": entry and entry.path.name})
    return entry, problems


def _folder_changed() -> int | None:
    """Return the folder's modification time, or None if it is so recent that a new change might match it."""
    try:
        changed = games_folder().stat().st_mtime_ns
    except OSError:
        return None
    tick = 20_000_000 if changed % 10_000_000 else 2_000_000_000  # some disks count in whole seconds
    return changed if time.time_ns() - changed > tick else None


def _search() -> tuple[Entry | None, list[str]]:
    """Replay the saved games, newest first, until one is unfinished.

    Finished games are cached and skipped. After `_MAX_REPLAYS` new ones, the rest are taken to be finished.
    """
    cached, finished = read_cache("finished"), {}
    found, problems, replays = None, [], 0
    for changed, name, _ in saved_files():
        if cached.get(name) == changed or replays == _MAX_REPLAYS:
            finished[name] = changed
        elif not found:
            entry = read_entry(games_folder() / name)
            if not entry.match:
                problems.append(tr("Skipped {problem}", problem=entry.problem))
            elif entry.match.state.over and (finished or not entry.match.setup.wins):
                finished[name] = changed
                replays += 1
            else:
                found = entry
    if finished != cached:
        write_cache("finished", finished)
    return found, problems


def documents_folder() -> Path:
    return user_documents_path() if os.path.isdir(user_documents_path()) else Path.home()


def export(path: Path) -> Path:
    """Copy a game to the player's Documents folder, and return the copy's path."""
    entry = read_entry(path)
    with error_context(path.name):
        data = read_bytes(path)
    title = f"{entry.match.game.title} - {', '.join(entry.match.names)}" if entry.match else path.stem
    safe = re.sub(r"[^\w ,-]", "_", title)[:50].strip()  # characters that every file system allows
    folder = documents_folder()
    stem = f"{safe} - {entry.modified:%Y-%m-%d}"
    names = (folder / f"{stem}{f' ({number})' * (number > 1)}.json" for number in count(1))
    target = next(name for name in names if not os.path.lexists(name))
    try:
        with target.open("xb") as file:
            file.write(data)
    except OSError as error:
        if not isinstance(error, FileExistsError):
            with suppress(OSError):
                target.unlink()
        raise PrivetError(f"the game could not be copied to {folder} ({cause(error)})") from None
    return target


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise PrivetError(f"{path.name} could not be deleted ({cause(error)})") from None


def read_cache(name: str) -> dict[str, Any]:
    """Return a cache in the per-user folder, or nothing if it is missing or damaged."""
    try:
        return dict(json.loads((home() / f"{name}.cache").read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return {}


def write_cache(name: str, content: dict[str, Any]) -> None:
    with suppress(OSError):  # a lost or partly written cache costs only time
        (home() / f"{name}.cache").write_text(json.dumps(content), encoding="utf-8")
