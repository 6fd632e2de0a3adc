"""What is left to show after an unexpected error."""

from collections.abc import Mapping

from privet.app.page import Page
from privet.app.shell import Shell
from privet.core.words import plain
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
