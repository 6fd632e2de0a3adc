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
from privet.storage.library import listing
from privet.storage.stored_file import Changed, NotSaved, StoredFile, games_folder

_FILE_TIME_STEP = 2 * 10**9  # nanoseconds; some disks keep no finer times


class SavedMatch(Generic[S]):
    def __init__(self, match: Match[S], path: Path | None) -> None:
        """With no path, nothing is ever saved."""
        self.match = match
        self.path = path
        self.trouble: str | None = None
        self._refused = ""  # the last trouble that a good save puts an end to
        self._on_disk: bytes | None = None  # the file, as we last saw it
        self._saved = ""  # the record, when there was last nothing to save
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
        """Nothing is written until something changes, and never to a file outside the folder."""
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
        """A finished game keeps its file and its result; what is tried from there goes in a new one."""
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
        """Give a seat to a computer, or with None to a person.

        Leaving is fair, and the seat's result is then the computer's. Taking a seat from a computer
        that has played it, or changing its level, is help.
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
        """Never raises: whatever goes wrong is left in `trouble`, and the next save tries again."""
        if self.path is None:
            return
        try:
            try:
                self._write(self.path)
            except Changed:
                self._move_out(self.path)
        except NotSaved as error:
            self._refused = self.trouble = tr(
                "The game could not be saved in {folder} ({cause}). You can play on; every move tries again.",
                folder=self.path.parent,
                cause=error.cause,
            )
        else:
            if self.trouble == self._refused:
                self.trouble = None

    def _write(self, path: Path) -> None:
        text = self.match.record.dumps()
        if text != self._saved:
            StoredFile(path, self._on_disk).write(text.encode())
            self._keep_newest(path)
            if self._on_disk is None:
                note_attempt(self.match.setup)
            self._on_disk, self._saved = text.encode(), text

    def _keep_newest(self, path: Path) -> None:
        """Continue goes by the files' times, so this must be the latest even if the clock was put back."""
        with suppress(OSError):
            written = path.stat().st_mtime_ns
            if self._written is None or written < self._written:  # the folder may be large, so look seldom
                newest = max((time for time, name, _ in listing() if name != path.name), default=0)
                if written < newest:
                    written = newest + _FILE_TIME_STEP
                    os.utime(path, ns=(written, written))
            self._written = written

    def _move_out(self, old: Path) -> None:
        """Leave a file that somebody else has changed as it is, and go on in a new one."""
        try:
            load(old)
        except PrivetError:
            what = N_(
                "This game's file was damaged, and is left as it is. Play goes on in a new one, {file}."
            )
        else:
            self.match.mark(copy=True)  # or one game could count twice, and each half spy for the other
            what = N_("This game was changed in another window. Play goes on here in a copy, {file}.")
        self.path, self._on_disk = _new_path(self.match), None
        self._write(self.path)
        self.trouble = tr(what, file=self.path.name)


def _new_path(match: Match[S]) -> Path:
    name = f"{clock.today():%Y%m%d}-{datetime.now():%H%M%S}-{match.game.name}-{secrets.token_hex(4)}.json"
    return games_folder() / name
