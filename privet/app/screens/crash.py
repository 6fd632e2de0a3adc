"""What is left to show after an unexpected error."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from privet.core.words import plain
from privet.storage import crash
from privet.ui.forms import Page
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell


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
        if saved := shell.saved:
            with suppress(Exception):
                saved.save()
        message = crash.report(error, saved.path if saved else None)
        print(message, file=sys.stderr)
        shell.go(Crash(shell, message))
