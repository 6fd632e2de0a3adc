"""The page round an editor: trying what is on it, saving it, and leaving."""

import math
from contextlib import suppress
from pathlib import Path

from privet.gui.screens.routes import ToComparison
from privet.gui.screens.workshop.content_list import ContentList
from privet.gui.toolkit.forms import Page, Question
from privet.gui.toolkit.geometry import clamp
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr, tr_name
from privet.storage import own_files

_FRAME = 222  # the height that a page's margins, title and buttons take
_HEIGHTS = 300, 540


class EditorScreen(Page):
    height = math.inf

    def __init__(self, shell: Shell, shelf: ContentList, path: Path | None) -> None:
        super().__init__(shell)
        self.shelf, self.title = shelf, shelf.content_type.task
        self.editor = editor = shelf.content_type.editor(shell, path)
        if path in shelf.ours:
            editor.rename(tr("My {name}", name=tr_name(editor.name)))
        if not path or path in shelf.ours:
            editor.rename(own_files.unused(editor.name, shelf.stems()))
        self._draft = path if path in shelf.drafts else None
        self._kept = self._tried = editor.text()

    def fill(self, column: Column) -> None:
        self.editor.fill(column, clamp(column.ui.area.h - _FRAME, *_HEIGHTS))

    def buttons(self) -> list[Button]:
        return [
            Button("try", tr("Try it"), self._try),
            Button(MAIN, tr("Save"), self._save),
        ]

    def key(self, name: str) -> bool:
        return super().key(name) or self.editor.key(name)

    def dropped(self, path: Path) -> bool:
        if unsaved := self.editor.text() != self._kept:
            self.shell.say(tr("Save this or go back, and then drop the file again."))
        return unsaved

    def advance(self, seconds: float) -> bool:
        if self.shelf.content_type.autosave and (text := self.editor.text()) != self._tried:
            self._tried = text  # so that a full disk is reported once for each change
            with self.shell.reporting():
                self._keep(text)
        return False

    def _keep(self, text: str) -> None:
        shelf, path = self.shelf, self._draft
        if not path:
            name = own_files.unused(self.editor.name, {each.stem for each in shelf.drafts})
            path = shelf.drafts_folder / (own_files.stem_of(name) + shelf.content_type.suffixes[0])
        own_files.save(path, text.encode(), replacing=bool(self._draft))
        self._draft, self._kept = path, text

    def unsaved_warning(self) -> tuple[str, str] | None:
        self.advance(0)
        changed = self.editor.text() != self._kept
        return (tr("Leave without saving?"), tr("What you changed here will be lost.")) if changed else None

    def dismiss(self) -> None:
        if loss := self.unsaved_warning():
            self.shell.open(Question(self.shell, *loss, tr("Leave"), self.shell.back))
        else:
            self.shell.back()

    def _try(self) -> None:
        rules = self.shelf.content_type.rules([self.editor.part()])
        self.shell.go(ToComparison(self.shelf.game.name, self.editor.name, rules))

    def _save(self) -> None:
        def content(name: str) -> bytes:
            self.editor.rename(name)
            return self.editor.text().encode()

        self.editor.part()  # says what is still to do
        self.shelf.store(
            self.shell, self.editor.name, self.shelf.content_type.suffixes[0], content, self._saved
        )

    def _saved(self) -> None:
        if self._draft:
            with suppress(OSError):
                self._draft.unlink()
        self.shell.back()
