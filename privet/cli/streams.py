"""Standard input and output, made to behave alike on every system."""

import errno
import io
import os
import stat
import sys
from collections.abc import Sequence


def stderr_is_hidden(argv: Sequence[str]) -> bool:
    """Whether nobody would see standard error: there is none, or the packaged game was double-clicked."""
    if sys.stderr is None:
        return True
    return bool(getattr(sys, "frozen", False)) and not argv and not sys.stderr.isatty()


def prepare() -> None:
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
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)  # its word for a closed pipe
    return isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """Or Python would try to flush it again on leaving, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
