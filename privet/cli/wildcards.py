"""`*` and `?` in the names of files, which the shells of Windows leave to each program."""

import argparse
import glob
import sys
from pathlib import Path

from privet.core.errors import PrivetError

LEFT_TO_US = sys.platform == "win32"
_NO_MATCH = "{pattern}: no file matches"


def _matches(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern.removeprefix("\\\\?\\"):  # which begins a long path
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # on Windows, brackets are ordinary letters


def expand(args: argparse.Namespace) -> list[str]:
    """Expand a command's `files` or `file`. Returns the complaints that need not stop it."""
    if file := getattr(args, "file", None):
        found = _matches(str(file))
        if not found:
            raise PrivetError(_NO_MATCH.format(pattern=file))
        if len(found) > 1:
            raise PrivetError(f"{file}: {len(found)} files match, and this command takes one")
        args.file = Path(found[0]) if isinstance(file, Path) else found[0]
    matches = [(pattern, _matches(pattern)) for pattern in getattr(args, "files", [])]
    args.files = [name for _, found in matches for name in found]
    return [_NO_MATCH.format(pattern=pattern) for pattern, found in matches if not found]
