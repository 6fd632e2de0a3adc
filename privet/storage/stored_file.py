"""Writing to the per-user folder. Writes are atomic, and never overwrite another program's changes."""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from privet.core import checks, limits
from privet.core.errors import Malformed, PrivetError, error_context
from privet.core.files import decode, home, parse_json, read_bytes
from privet.i18n.language import tr

T = TypeVar("T")
Entries = dict[str, Any]
FORMAT = 1
_TRIES = 3  # how often to try a change to a JSON file, since another window may be changing it too


class NotSaved(PrivetError):
    """Writing failed, and the file is unchanged."""

    cause = ""  # the system's own words, if the disk failed


class Changed(NotSaved):
    """Somebody else has written the file since it was read."""


def games_folder() -> Path:
    return home() / "games"


def cause(error: OSError) -> str:
    return error.strerror or str(error)


@dataclass
class StoredFile:
    """A file that is replaced or deleted only if nobody else has changed it since we read or wrote it."""

    path: Path
    seen: bytes | None = None  # the content that we last read or wrote; None if there was no file

    @classmethod
    def read(cls, path: Path) -> "StoredFile":
        """Raises `Malformed` if the file is there and cannot be read."""
        return cls(path, read_bytes(path) if os.path.exists(path) else None)

    def write(self, data: bytes) -> None:
        """Raises `Changed`, or `NotSaved` if the disk fails."""
        target = Path(os.path.realpath(self.path))  # a link to a file elsewhere stays a link
        temporary = target.with_name(f".{secrets.token_hex(6)}.tmp")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
            self._check()  # as late as possible, so that another window has little time to come between
            _replace(temporary, target)
        except OSError as error:
            raise self._failure(error) from error
        finally:
            with suppress(OSError):
                temporary.unlink(missing_ok=True)
        self.seen = data

    def delete(self) -> None:
        self._check()
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise self._failure(error) from error
        self.seen = None

    def _check(self) -> None:
        with suppress(Malformed):
            if StoredFile.read(self.path).seen in (None, self.seen):
                return
        raise Changed(tr("{path} has just been changed, so it was left as it is", path=self.path))

    def _failure(self, error: OSError) -> NotSaved:
        failure = NotSaved(tr("{path} cannot be written ({cause})", path=self.path, cause=cause(error)))
        failure.cause = cause(error)
        return failure


def _replace(temporary: Path, path: Path) -> None:
    try:
        os.replace(temporary, path)
    except PermissionError:  # on Windows, a virus scanner may hold either file for a moment
        time.sleep(0.05)
        os.replace(temporary, path)


@dataclass(frozen=True)
class JsonFile(Generic[T]):
    """A JSON file with a format number, such as the settings. A damaged one is reported and left alone."""

    name: str
    parse: Callable[[Entries], T]  # raises `Malformed`; it is given no entries if there is no file
    assumed_format: int | None = FORMAT  # for a file that has no format number

    @property
    def path(self) -> Path:
        return home() / self.name

    def load(self) -> tuple[T, str | None]:
        """Return the content, and a message if the file is damaged. A damaged file is read as empty."""
        try:
            return self.parse(self._entries(StoredFile.read(self.path))), None
        except Malformed as error:
            return self.parse({}), self._damaged(error)

    def try_parse(self, data: bytes | None) -> T | None:
        """The content of another copy of this file, or None if there is none or it is damaged."""
        try:
            return None if data is None else self.parse(self._entries(StoredFile(self.path, data)))
        except Malformed:
            return None

    def update(self, change: Callable[[T], Entries]) -> str | None:
        """Read the file afresh, and replace the entries that `change` returns for its content.

        All other entries stay, whoever wrote them. Returns a message if nothing could be saved.
        """
        for tries_left in reversed(range(_TRIES)):
            try:
                file = StoredFile.read(self.path)
                content = self.parse(old := self._entries(file))
            except Malformed as error:
                return self._damaged(error)
            try:
                if changed := change(content):
                    self._write(file, {"format": FORMAT} | old | changed)
                break
            except PrivetError as error:
                if not (isinstance(error, Changed) and tries_left):
                    return f"{error}."
        return None

    def _write(self, file: StoredFile, entries: Entries) -> None:
        text = json.dumps(entries, indent=1, ensure_ascii=False) + "\n"
        data = text.encode("utf-8", "backslashreplace")
        with error_context(self.path):  # a file that could not be loaded could never be saved again
            if len(data) > limits.FILE_BYTES:
                raise NotSaved(f"would be larger than the limit of {limits.FILE_BYTES:,} bytes")
            self.parse(parse_json(text))
        file.write(data)

    def _entries(self, file: StoredFile) -> Entries:
        if file.seen is None:
            return {}
        entries = checks.mapping(parse_json(decode(file.seen)), "its content")
        version = checks.whole(entries.get("format", self.assumed_format), "format", 1, 1_000_000)
        if version > FORMAT:
            raise Malformed(f"is in format {version}, from a newer Privet")
        return entries

    def _damaged(self, error: Malformed) -> str:
        return tr(
            "{path}: {error}. That file is not used until you mend or delete it.", path=self.path, error=error
        )
