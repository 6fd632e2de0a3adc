"""Choosing a file of one's own: from the folder, by its path, or by dropping it on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from privet.core.errors import PrivetError
from privet.core.files import home
from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, Column
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize, titled
from privet.i18n.language import tr, tr_name


class FileChooser(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        about: str,
        folder: str,
        names: list[str],
        load: Callable[[str | None], None],
        without: str = "",
    ) -> None:
        super().__init__(shell)
        self.title, self._about, self._folder, self._names = title, about, folder, names
        self._load, self._without = load, without
        self._path = Field(longest=1000)

    def fill(self, column: Column) -> None:
        column.write(self._about)
        folder = sanitize(str(home() / self._folder))
        column.note(tr("Drop it on this window, type its path, or keep it in {folder}.", folder=folder))
        for name in self._names:
            label = tr_name(titled(sanitize(name)))
            widgets.button(
                column.ui, column.row(BUTTON), Button(f"file {name}", label, partial(self._use, name))
            )
        self._path.lay_out(column.ui, column.row(BUTTON), "path", tr("the file's path"))

    def buttons(self) -> list[Button]:
        path = self._path.text.strip(" \"'")
        return [
            Button("cancel", tr("Cancel"), self.shell.back),
            *[Button("none", self._without, partial(self._use, None))] * bool(self._without),
            Button(MAIN, tr("Load"), partial(self._use, path) if path else None),
        ]

    def dropped(self, path: Path) -> bool:
        self._use(str(path))
        return True

    def _use(self, name: str | None) -> None:
        self.shell.back()  # first, since loading may open another screen
        try:
            self._load(name)
        except PrivetError:
            self.shell.open(self)
            raise
