"""The screen that is shown after an unexpected error."""

from privet.gui.toolkit.forms import Form
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr


class CrashScreen(Form):
    title = N_("Something went wrong")

    def __init__(self, shell: Shell, message: str) -> None:
        super().__init__(shell)
        self._message = message

    def lay_out(self, ui: LayoutFrame) -> None:
        self.card(ui)

    def fill(self, column: Column) -> None:
        for line in self._message.splitlines():
            column.write(sanitize(line))

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Quit"), self.shell.host.leave)]
