"""Naming the files of the players' own cards, maps and cube sets, and showing their folder."""

import os
import re
import subprocess
import sys
import unicodedata
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

from privet.core import limits
from privet.core.errors import PrivetError
from privet.i18n.formatting import numbered, sanitize
from privet.i18n.language import tr

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # names that Windows keeps for itself


def same(name: str, other: str) -> bool:
    """Whether two names differ at most in letter case."""
    return sanitize(name).casefold() == sanitize(other).casefold()


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if it is taken. A long name is cut to make room for the number."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: limits.TITLE_LETTERS - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if not any(same(each, other) for other in taken))


def unused_path(folder: Path, name: str, suffix: str, taken: Iterable[Path] = ()) -> Path:
    """A path for a new file, whose stem is not that of any file in `folder` or in `taken`."""
    stems = {sanitize(path.stem).lower() for path in (*taken, *folder.glob("*"))}
    return folder / (next(stem for stem in map(_stem, numbered(name)) if stem not in stems) + suffix)


def _stem(name: str) -> str:
    """Letters, their vowel signs and accents, digits and emoji, with a hyphen in place of anything else."""
    kinds = ("L", "M", "N", "So")
    kept = (each if unicodedata.category(each).startswith(kinds) else " " for each in sanitize(name).lower())
    stem = "-".join("".join(kept).split()) or "untitled"
    return f"my-{stem}" if _DEVICES.fullmatch(stem) else stem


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
        raise PrivetError(tr("the folder could not be opened; it is {path}", path=folder)) from None
