"""Choosing a file of one's own: from the folder, by its path, or by dropping it on the window."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from privet.core.files import home
from privet.core.words import plain
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.forms import Dialog
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell


class OwnFile(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        about: str,
        folder: str,
        names: list[str],
        load: Callable[[str | None], None],
        without: str,
    ) -> None:
        super().__init__(shell)
        self.title, self._about, self._folder, self._names = title, about, folder, names
        self._load, self._without = load, without
        self._path = Field(longest=1000)

    def fill(self, column: Column) -> None:
        column.write(self._about)
        column.note(
            f"Drop it on this window, type its path, or keep it in {plain(str(home() / self._folder))}."
        )
        for name in self._names:
            widgets.button(
                column.sheet,
                column.row(widgets.HEIGHT),
                plain(name).replace("-", " ").capitalize(),
                partial(self._use, name),
                f"file {name}",
            )
        self._path.lay_out(column.sheet, column.row(widgets.HEIGHT), "path", "the file's path")

    def buttons(self) -> Mapping[str, Action | None]:
        path = self._path.text.strip(" \"'")
        return {
            "Cancel": self.shell.back,
            self._without: partial(self._use, None),
            "Load": partial(self._use, path) if path else None,
        }

    def dropped(self, path: Path) -> bool:
        self._use(str(path))
        return True

    def _use(self, name: str | None) -> None:
        self._load(name)
        self.shell.back()
