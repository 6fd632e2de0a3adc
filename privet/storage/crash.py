"""What a player is told after an error that nobody foresaw."""

import os
import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from privet.core.files import home
from privet.core.words import plain


def report(error: BaseException, game: Path | None) -> str:
    """Write a log, and say where it and the game are."""
    log = write_log(error, game)
    message = f"Privet met an unexpected error ({plain(f'{type(error).__name__}: {error}')[:200]})."
    if game and os.path.exists(game):
        message += f" Your game is saved in {game}."
    return f"{message} The details are in {log}." if log else f"{message} No log could be written."


def write_log(error: BaseException, game: Path | None) -> str | None:
    now = datetime.now()
    text = f"{now:%Y-%m-%d %H:%M:%S}, Python {platform.python_version()}, {platform.platform()}\n"
    text += f"Game: {game}\n\n{''.join(traceback.format_exception(error))}"
    for folder in (home() / "logs", None):  # None is the system's folder for temporary files
        try:
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(".log", f"privet-{now:%Y%m%d-%H%M%S}-", folder)
            with open(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
        except OSError:
            continue
        return name
    return None
