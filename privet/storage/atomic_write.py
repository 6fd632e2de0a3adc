"""Writing a file so that it is always whole, and never over something we have not seen."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from privet.core.errors import Malformed
from privet.core.files import home, read_bytes


class Changed(Exception):
    """The file is not as we last saw it."""


def games_folder() -> Path:
    return home() / "games"


def cause(error: OSError) -> str:
    return error.strerror or str(error)


def write(path: Path, data: bytes, over: bytes | None) -> None:
    """Put `data` in place of a file that holds `over`, or of none. Raises `Changed` or `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        # Checked last, to leave another window the least time in which to slip between.
        if os.path.lexists(path) and not _holds(path, over):
            raise Changed
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    try:
        os.replace(draft, path)
    except PermissionError:  # on Windows, a virus scanner may hold either file for a moment
        time.sleep(0.05)
        os.replace(draft, path)


def _holds(path: Path, data: bytes | None) -> bool:
    try:
        return read_bytes(path) == data
    except Malformed:
        return False
