"""What is left to show after an unexpected error."""

from privet.gui.toolkit.forms import Form
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import MAIN, Sheet
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import plain
from privet.i18n.language import later, tr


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
