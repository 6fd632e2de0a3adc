"""What is left to show after an unexpected error."""

from privet.core.language import later, tr
from privet.core.words import plain
from privet.ui.forms import Page
from privet.ui.layout import Column
from privet.ui.sheet import MAIN
from privet.ui.shell import Shell
from privet.ui.widgets import Button


class Crash(Page):
    title = later("Something went wrong")

    def __init__(self, shell: Shell, message: str) -> None:
        super().__init__(shell)
        self._message = message

    def fill(self, column: Column) -> None:
        for line in self._message.splitlines():
            column.write(plain(line))

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Quit"), self.shell.host.leave)]
