"""The standard streams on every system, and how a command reports an error."""

import ctypes
import errno
import io
import os
import stat
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from privet.core.errors import PrivetError
from privet.i18n.formatting import sanitize

REFUSED = 2  # the exit status for a bad file, option or move
_TITLE = "Privet"
_ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


def complain(problem: object) -> None:
    print(f"privet: {sanitize(str(problem))}", file=sys.stderr)


def print_each(files: Iterable[str], describe: Callable[[str], str]) -> int:
    """Print a description of each file, carrying on after a bad one. Return the exit status."""
    status = 0
    for file in files:
        try:
            print(describe(file), flush=True)
        except PrivetError as error:
            complain(error)
            status = REFUSED
    return status


def stderr_is_hidden(argv: Sequence[str]) -> bool:
    """Return whether standard error is missing, or the packaged game was started by a double click."""
    if sys.stderr is None:
        return True
    return bool(getattr(sys, "frozen", False)) and not argv and not sys.stderr.isatty()


def prepare_streams() -> None:
    """Make sure that the standard streams exist, and that no character can make them fail."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # on Windows, with no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    # Windows gives pipes and files an old code page, which lacks most of the world's names.
    to_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if to_utf8 and stream.encoding != "utf-8":
                stream.reconfigure(encoding="utf-8", errors="replace")
            elif stream.errors not in ("replace", "backslashreplace"):
                stream.reconfigure(errors="replace")  # not every terminal has every letter


def reader_has_gone(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)  # Windows reports a closed pipe as EINVAL
    return isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """Discard output that cannot be written, or Python would try again at exit and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _dialogs(message: str) -> list[list[str]]:
    """Return the commands to try for a dialog. The message is always an argument, so it is never run."""
    if sys.platform == "darwin":
        script = ["on run words_", f'display alert "{_TITLE}" message (item 1 of words_)', "end run"]
        return [["osascript", *(word for line in script for word in ("-e", line)), message]]
    return [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={message}"],
        ["kdialog", "--title", _TITLE, "--error", message],
        ["xmessage", "-center", "-title", _TITLE, "-default", "okay", textwrap.fill(message, 80)],
    ]


def alert(problem: str) -> None:
    """Show an error in the system's own dialog, if it has one, and wait until it is closed."""
    message = f"Privet had to stop: {problem}"
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_IN_FRONT)
        return
    # The package's own libraries would get in the way of the system's programs.
    variables = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    for command in _dialogs(message):
        with suppress(OSError):
            subprocess.run(command, env=variables, stderr=subprocess.DEVNULL, check=False)
            return
