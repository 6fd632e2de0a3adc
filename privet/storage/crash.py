"""Crash logs, and what the player is told about them."""

import os
import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from privet.core.files import home
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr


def report(error: BaseException, game: Path | None) -> str:
    """Write a log, and return a message that says where the log and the game are."""
    log = write_log(error, game)
    cause = sanitize(f"{type(error).__name__}: {error}")[:200]
    told = [tr("Privet met an unexpected error ({cause}).", cause=cause)]
    if game and os.path.exists(game):
        told.append(tr("Your game is saved in {path}.", path=game))
    told.append(tr("The details are in {path}.", path=log) if log else tr("No log could be written."))
    return " ".join(told)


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
