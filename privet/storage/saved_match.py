"""A match that saves itself."""

import os
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Generic

from privet.core import clock
from privet.core.errors import PrivetError, error_context
from privet.core.files import decode, read_bytes
from privet.core.game import S, State
from privet.core.match import Match
from privet.core.record import Record
from privet.games import load, replay
from privet.i18n.language import N_, tr
from privet.storage.daily import note_attempt
from privet.storage.library import saved_files
from privet.storage.results import cache_result
from privet.storage.stored_file import Changed, NotSaved, StoredFile, games_folder

_FILE_TIME_STEP = 2 * 10**9  # nanoseconds; some disks keep no finer times


class SavedMatch(Generic[S]):
    def __init__(self, match: Match[S], path: Path | None) -> None:
        """With no path, nothing is ever saved."""
        self.match = match
        self.path = path
        self.trouble: str | None = None
        self._disk_trouble = ""  # the last failure to write, which a later good save clears
        self._on_disk: bytes | None = None  # the file, as we last saw it
        self._saved = ""  # the record as it was last saved or loaded
        self._written: int | None = None  # the file's time after the last save, in nanoseconds
        self._handed_at: dict[int, int] = {}  # by seat: how many moves came before a computer took it

    @staticmethod
    def begin(match: Match[S], save_now: bool = True) -> "SavedMatch[S]":
        match.mark(started=datetime.now().isoformat(timespec="seconds"))
        saved = SavedMatch(match, _new_path(match))
        if save_now:
            saved.save()
        return saved

    @staticmethod
    def open(path: Path) -> "SavedMatch[State]":
        """Load a game. A file outside the games folder is never written: play goes on in a copy."""
        with error_context(path):
            data = read_bytes(path)
            match = replay(Record.loads(decode(data)))
        real = Path(os.path.realpath(path))
        ours = real.parent == Path(os.path.realpath(games_folder())) and real.suffix.lower() == ".json"
        saved = SavedMatch(match, games_folder() / real.name if ours else _new_path(match))
        if ours:
            saved._on_disk = data
        else:
            match.mark(copy=True)
        saved._saved = match.record.dumps()
        return saved

    @property
    def unsaved(self) -> bool:
        """Whether leaving now would lose something."""
        return self.path is not None and self.match.record.dumps() != self._saved

    def undo(self) -> None:
        """Undo and save. A finished game keeps its file and its result, and play goes on in a new file."""
        finished = self.match.state.finished and not self.unsaved
        self.match.undo()
        if finished and self.path:
            self.path, self._on_disk = _new_path(self.match), None
        self._handed_at = {seat: min(at, self.match.cursor) for seat, at in self._handed_at.items()}
        self.save()

    def redo(self) -> None:
        self.match.redo()
        self.save()

    def mark(self, **changes: Any) -> None:
        self.match.mark(**changes)
        self.save()

    def hand_over(self, seat: int, bot: str | None) -> None:
        """Give a seat to a computer, or to a person if `bot` is None.

        A person may leave freely, and the seat's result is then the computer's. Taking a seat from a computer
        that has moved, or changing its level, marks the game as assisted.
        """
        players = list(self.match.setup.players)
        since = self.match.states[self._handed_at.get(seat, 0) : self.match.cursor]
        helped = players[seat].bot not in (None, bot) and any(state.turn == seat for state in since)
        if not players[seat].bot:
            self._handed_at[seat] = self.match.cursor
        players[seat] = replace(players[seat], bot=bot)
        if helped:  # a weaker rival helps everybody else, so this marks the whole table
            self.match.mark(assisted=True)
        self.mark(players=tuple(players))

    def save(self) -> None:
        """Save the game if it has changed. A failure is left in `trouble`, and the next save tries again."""
        if self.path is None:
            return
        try:
            try:
                self._write(self.path)
            except Changed:
                self._switch_to_new_file(self.path)
        except NotSaved as error:
            self._disk_trouble = self.trouble = tr(
                "The game could not be saved in {folder} ({cause}). You can play on, and Privet"
                " will try again after each move.",
                folder=self.path.parent,
                cause=error.cause,
            )
        else:
            if self.trouble == self._disk_trouble:
                self.trouble = None

    def _write(self, path: Path) -> None:
        text = self.match.record.dumps()
        if text != self._saved:
            StoredFile(path, self._on_disk).write(text.encode())
            self._keep_newest(path)
            if self.match.state.over:
                cache_result(self.match, path)
            if self._on_disk is None:
                note_attempt(self.match.setup)
            self._on_disk, self._saved = text.encode(), text

    def _keep_newest(self, path: Path) -> None:
        """Continue goes by the files' times, so this must be the latest even if the clock was put back."""
        with suppress(OSError):
            written = path.stat().st_mtime_ns
            if self._written is None or written < self._written:  # the folder may be large, so look seldom
                newest = max((time for time, name, _ in saved_files() if name != path.name), default=0)
                if written < newest:
                    written = newest + _FILE_TIME_STEP
                    os.utime(path, ns=(written, written))
            self._written = written

    def _switch_to_new_file(self, old: Path) -> None:
        """Leave a file that somebody else has changed as it is, and go on in a new one."""
        try:
            load(old)
        except PrivetError:
            what = N_("This game's file is damaged, and was not changed. The game is now saved in {file}.")
        else:
            # Otherwise one game could count twice, and each window could reveal moves to the other.
            self.match.mark(copy=True)
            what = N_("This game was changed in another window. Here it goes on as a copy, {file}.")
        self.path, self._on_disk = _new_path(self.match), None
        self._write(self.path)
        self.trouble = tr(what, file=self.path.name)


def _new_path(match: Match[S]) -> Path:
    name = f"{clock.today():%Y%m%d}-{datetime.now():%H%M%S}-{match.game.name}-{secrets.token_hex(4)}.json"
    return games_folder() / name
