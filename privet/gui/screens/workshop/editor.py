"""The page round a game's editor: trying what is on it, saving it, and leaving."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path

from privet.core.errors import error_context
from privet.gui.screens.routes import ToComparison
from privet.gui.screens.workshop.content_list import ContentList
from privet.gui.toolkit.forms import Page, UnsavedWarning
from privet.gui.toolkit.geometry import clamp
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import MAIN, Action
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import tr, tr_name
from privet.storage import own_files
from privet.storage.stored_file import Changed, NotSaved, StoredFile

_FRAME = 222  # the height that a page's margins, title and buttons take
_HEIGHTS = 300, 540


class EditorScreen(Page):
    height = math.inf

    def __init__(self, items: ContentList, path: Path | None) -> None:
        super().__init__(items.form.shell)
        self.items, self.title = items, items.type.task
        with error_context(path):
            file = StoredFile.read(path) if path else None
        self._draft = file if path in items.drafts else None
        self._own = file if path in items.own or path in items.faulty else None
        self.editor = editor = items.type.editor(self.shell, path)
        if path in items.ours:
            editor.rename(tr("My {name}", name=tr_name(editor.name)))
        if not path or path in items.ours:
            editor.rename(items.unused_name(editor.name))
        self._first_name = editor.name
        self._first_text = self._kept = self._last_autosave = editor.text()

    def fill(self, column: Column) -> None:
        self.editor.fill(column, clamp(column.ui.area.h - _FRAME, *_HEIGHTS))

    def buttons(self) -> list[Button]:
        save = partial(self._save, self.shell.back)
        return [Button("try", tr("Try it"), self._try), Button(MAIN, tr("Save"), save)]

    def key(self, name: str) -> bool:
        return super().key(name) or self.editor.key(name)

    def dropped(self, path: Path) -> bool:
        if unsaved := self.editor.text() != self._kept:
            self.shell.say(tr("Save this or go back, and then drop the file again."))
        return unsaved

    def advance(self, seconds: float) -> bool:
        if self.items.type.autosave and (text := self.editor.text()) != self._last_autosave:
            self._last_autosave = text  # so that a full disk is reported once for each change
            with self.shell.reporting():
                self._save_draft(text)
        return False

    def _save_draft(self, text: str) -> None:
        try:
            self._draft = self._draft or self._new_draft()
            self._draft.write(text.encode())
        except Changed:
            self._draft = self._new_draft()
            self._draft.write(text.encode())
            self.shell.say(tr("This was also changed in another window. Both versions are kept."))
        self._kept = text

    def _new_draft(self) -> StoredFile:
        folder, suffix = self.items.drafts_folder, self.items.type.suffixes[0]
        return StoredFile(own_files.unused_path(folder, self.editor.name, suffix))

    def unsaved_warning(self) -> tuple[str, str] | None:
        self.advance(0)
        changed = self.editor.text() != self._kept
        return (tr("Leave without saving?"), tr("What you changed here will be lost.")) if changed else None

    def saver(self, then: Action) -> Action:
        return partial(self._save, then)

    def dismiss(self) -> None:
        if loss := self.unsaved_warning():
            self.shell.open(UnsavedWarning(self.shell, self, loss, self.shell.back))
        else:
            self.shell.back()

    def _try(self) -> None:
        rules = self.items.type.rules([self.editor.data()])
        self.shell.go(ToComparison(self.items.form.game.name, self.editor.name, rules))

    def _save(self, then: Action) -> None:
        """Under a new name the work becomes a new item, and the file that was opened stays."""

        def text_for(name: str) -> str:
            self.editor.rename(name)
            return self.editor.text()

        def saved() -> None:
            self._kept = self._last_autosave = self.editor.text()
            with suppress(NotSaved):
                if self._draft:
                    self._draft.delete()
            then()

        self.editor.data()  # raises if the work is not finished
        own = self._own if self.editor.name == self._first_name else None
        # A file that was written by hand may hold notes that the editor would drop, so `store` asks first.
        if own and own.seen == self._first_text.encode():
            with suppress(Changed):
                self.items.write(own, self.editor.text())
                self.items.pick(own.path)
                return saved()
        return self.items.store(self.editor.name, text_for, saved, over=own.path if own else None)
