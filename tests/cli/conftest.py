import io
from typing import NamedTuple

import pytest

from privet.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def privet(capsys, monkeypatch):
    """Runs a command line, with `typed` as its standard input."""

    def run(*argv, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        return Run(main([str(word) for word in argv]), *capsys.readouterr())

    return run
