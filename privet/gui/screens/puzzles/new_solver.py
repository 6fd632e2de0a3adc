"""The dialog that asks for a new puzzle solver's name."""

from collections.abc import Callable

from privet.core.record import Player
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, Column
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr
from privet.storage.people import load_people, remember, with_saved_profile


class NewSolver(Dialog):
    title = N_("Who is solving?")
    width = 380

    def __init__(self, shell: Shell, then: Callable[[str], None]) -> None:
        super().__init__(shell)
        self._name, self._then = Field(), then
        self.focus_state.focus = "name"

    def fill(self, column: Column) -> None:
        self._name.lay_out(column.ui, column.row(BUTTON), "name", tr("Your name"))
        column.note(tr("Everybody collects their own stars."))

    def buttons(self) -> list[Button]:
        done = self._done if sanitize(self._name.text) else None
        return [Button("cancel", tr("Cancel"), self.shell.back), Button(MAIN, tr("Done"), done)]

    def _done(self) -> None:
        name = sanitize(self._name.text)
        self.shell.back()
        self._then(name)
        if trouble := remember([with_saved_profile(Player(name), load_people()[0])]):
            self.shell.say(sanitize(trouble))
