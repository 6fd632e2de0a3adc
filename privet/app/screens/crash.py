"""What is left to show after an unexpected error."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from privet.app.page import Page
from privet.app.shell import Shell
from privet.core.words import plain
from privet.home import crash
from privet.ui.sheet import Action, Column


class Crash(Page):
    title = "Something went wrong"

    def __init__(self, shell: Shell, message: str) -> None:
        super().__init__(shell)
        self._message = message

    def fill(self, column: Column) -> None:
        for line in self._message.splitlines():
            column.write(plain(line))

    def buttons(self) -> Mapping[str, Action | None]:
        return {"Quit": self.shell.host.leave}


@contextmanager
def surviving(shell: Shell) -> Iterator[None]:
    """After an unexpected error: save, write a log, and say where both are."""
    try:
        yield
    except Exception as error:
        if shell.screens and isinstance(shell.top, Crash):  # what broke is what draws
            shell.host.leave()
            return
        if sitting := shell.sitting:
            with suppress(Exception):
                sitting.save()
        message = crash.report(error, sitting.path if sitting else None)
        print(message, file=sys.stderr)
        shell.go(Crash(shell, message))
