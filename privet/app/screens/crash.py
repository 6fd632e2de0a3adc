"""What is left to show after an unexpected error."""

from privet.core.language import later, tr
from privet.core.words import plain
from privet.ui.forms import Form
from privet.ui.layout import Column
from privet.ui.sheet import MAIN, Sheet
from privet.ui.shell import Shell
from privet.ui.widgets import Button


class Crash(Form):
    title = later("Something went wrong")

    def __init__(self, shell: Shell, message: str) -> None:
        super().__init__(shell)
        self._message = message

    def lay_out(self, sheet: Sheet) -> None:
        self.card(sheet)

    def fill(self, column: Column) -> None:
        for line in self._message.splitlines():
            column.write(plain(line))

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Quit"), self.shell.host.leave)]
