"""The saved games."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from privet.core.errors import PrivetError, error_context
from privet.core.files import read_bytes
from privet.core.game import State
from privet.core.match import Match
from privet.games import load
from privet.i18n.language import tr
from privet.storage.cache import read_note, write_note
from privet.storage.stored_file import cause, games_folder

_REPLAYS = 20  # of finished games, in one search for an unfinished one


@dataclass(frozen=True)
class Entry:
    path: Path
    match: Match[State] | None
    problem: str | None  # why there is no match
    modified: datetime


def listing() -> list[tuple[int, str, int]]:
    """Each saved game's time of change, file name and size, newest first."""
    found = []
    with suppress(OSError), os.scandir(games_folder()) as files:
        for file in files:
            if file.name.lower().endswith(".json") and file.name[0] != ".":
                try:
                    if file.is_file():
                        found.append((file.stat().st_mtime_ns, file.name, file.stat().st_size))
                except OSError:  # deleted this moment
                    continue
    return sorted(found, reverse=True)


def saved_paths() -> list[Path]:
    folder = games_folder()
    return [folder / name for _, name, _ in listing()]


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
    """The unfinished game that was played last, and a message for each bad file on the way to it.

    An evening is never finished: if one of its games was the last to be played, that is the one.
    """
    changed, last = _folder_changed(), read_note("continue")
    if changed and last.get("folder") == changed:  # no file has come, gone or been saved since
        entry = read_entry(games_folder() / str(last["game"])) if last.get("game") else None
        if not entry or (entry.match and (entry.match.setup.wins or not entry.match.state.over)):
            return entry, []
    entry, problems = _search()
    if changed and not problems:
        write_note("continue", {"folder": changed, "game": entry and entry.path.name})
    return entry, problems


def _folder_changed() -> int | None:
    """When the folder last changed; None if so lately that one more change could get the same time."""
    try:
        changed = games_folder().stat().st_mtime_ns
    except OSError:
        return None
    tick = 20_000_000 if changed % 10_000_000 else 2_000_000_000  # some disks count in whole seconds
    return changed if time.time_ns() - changed > tick else None


def _search() -> tuple[Entry | None, list[str]]:
    """Only a replay tells whether a game is over, so those that are get noted, and passed until they change.

    Of a heap of finished games that arrives at once, only the newest are read.
    """
    noted, passed = read_note("finished"), {}
    found, problems, replays = None, [], 0
    for changed, name, _ in listing():
        if noted.get(name) == changed or replays == _REPLAYS:
            passed[name] = changed
        elif not found:
            entry = read_entry(games_folder() / name)
            if not entry.match:
                problems.append(tr("Skipped {problem}", problem=entry.problem))
            elif entry.match.state.over and (passed or not entry.match.setup.wins):
                passed[name] = changed
                replays += 1
            else:
                found = entry
    if passed != noted:
        write_note("finished", passed)
    return found, problems


def export(path: Path) -> Path:
    """Copy a game to where its player will find it."""
    entry = read_entry(path)
    with error_context(path.name):
        data = read_bytes(path)
    title = f"{entry.match.game.title} - {', '.join(entry.match.names)}" if entry.match else path.stem
    safe = re.sub(r"[^\w ,-]", "_", title)[:50].strip()  # every file system takes these
    folder = user_documents_path() if os.path.isdir(user_documents_path()) else Path.home()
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
