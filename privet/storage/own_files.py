"""The players' own cards, maps and the like: naming them, saving them, and showing their folder."""

import os
import re
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from privet.core.errors import PrivetError
from privet.i18n.formatting import numbered
from privet.i18n.language import tr
from privet.storage.stored_file import StoredFile

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # names that Windows keeps for itself


def stem_of(name: str) -> str:
    stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "untitled"
    return f"my-{stem}" if _DEVICES.fullmatch(stem) else stem


def unused(name: str, stems: Collection[str]) -> str:
    """The name, with a number after it if a file has it already."""
    return next(each for each in numbered(name) if stem_of(each) not in stems)


def save(path: Path, data: bytes, replacing: bool = False) -> None:
    (StoredFile.read(path) if replacing else StoredFile(path)).write(data)


def show_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            quiet = subprocess.DEVNULL
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder.absolute()], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        raise PrivetError(tr("no program here can show the folder, which is {path}", path=folder)) from None
