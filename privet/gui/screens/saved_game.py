"""What can be done with a saved game, besides opening it."""

from privet.gui.screens.routes import ToReview
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog, Question
from privet.gui.toolkit.layout import BUTTON, Column
from privet.gui.toolkit.layout_frame import Action
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr
from privet.storage import library
from privet.storage.library import Entry
from privet.storage.saved_match import SavedMatch


class SavedGameDialog(Dialog):
    title = N_("This game")
    width = 340

    def __init__(self, shell: Shell, entry: Entry, deleted: Action) -> None:
        super().__init__(shell)
        self._entry, self._deleted = entry, deleted

    def fill(self, column: Column) -> None:
        match = self._entry.match
        for each in (
            Button("review", tr("Review"), self._review if match and match.cursor else None),
            Button("export", tr("Export"), self._export),
            Button("delete", tr("Delete"), self._ask_to_delete),
        ):
            widgets.button(column.ui, column.row(BUTTON), each)

    def _review(self) -> None:
        self.shell.back()
        self.shell.go(ToReview(SavedMatch.open(self._entry.path)))

    def _export(self) -> None:
        self.shell.back()
        self.shell.say(tr("Copied to {path}", path=sanitize(str(library.export(self._entry.path)))))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            library.delete(self._entry.path)
            self._deleted()

        self.shell.back()
        text = tr("It will be gone for good, and will no longer count in the statistics.")
        self.shell.open(Question(self.shell, tr("Delete this game?"), text, tr("Delete"), delete))
