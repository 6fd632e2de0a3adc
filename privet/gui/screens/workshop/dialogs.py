"""Choosing a file by its picture, importing one, and renaming, copying, sharing or deleting one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from privet.core import limits
from privet.core.errors import Malformed, PrivetError, error_context
from privet.core.files import typed_path
from privet.games import deal, seated
from privet.gui.game.content import ContentData
from privet.gui.screens.workshop.content_list import ContentList
from privet.gui.screens.workshop.editor import EditorScreen
from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, INSET, LOOSE, PAD, ROW, SNUG, TIGHT, Column, grid, row
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.theme import CREAM, DETAIL, GOLD, Style, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed, sanitize
from privet.i18n.language import N_, tr, tr_name
from privet.storage.codes import code_of
from privet.storage.stored_file import StoredFile

TILE_HEIGHT = 118
_TILE_WIDTH = 150  # at least
_SIGN = Style(54)


def tiles_across(column: Column) -> int:
    return max(2, int(column.rect.w // (_TILE_WIDTH + LOOSE)))


def tile(ui: LayoutFrame, rect: Rect, items: ContentList, picture: ContentData | str, button: Button) -> None:
    """Draw a button as a picture above its label. The picture is an item's, or a sign such as "+"."""
    ui.box(rect, faded(ui.palette.raised, 0.7), PAD)
    words, above = rect.inset(SNUG).cut_bottom(ROW - SNUG, TIGHT)
    if isinstance(picture, str):
        ui.text(above, picture, _SIGN, GOLD, "centre")
    else:
        items.type.picture(ui, above, picture)
    ui.text(words, sanitize(button.label), DETAIL, align="centre")
    if button.action:
        widgets.area(ui, rect, button.id, button.action)


def import_file(lists: Sequence[ContentList], path: Path) -> ContentList | None:
    """Copy a file into the first list that can read it, and pick it. Returns None for an unknown ending.

    A faulty file opens in its editor if that can mend it, and is otherwise refused.
    """
    lists = [items for items in lists if path.suffix.lower() in items.type.suffixes]
    mistakes = []
    for items in lists:
        try:
            data = items.type.load(str(path))
        except Malformed as error:
            mistakes.append(error)
            continue
        if (known := items.find(data)) in items.own and known:
            items.pick(known)
        else:
            text_for = partial(items.type.renamed, items.text_of(path))
            items.store(data["name"], text_for, items.form.shell.refresh, path.suffix.lower())
        return items
    for items in lists:
        with suppress(Malformed):
            if items.type.autosave:
                items.form.shell.open(EditorScreen(items, path))
                return items
    if mistakes:
        raise mistakes[0]
    return None


class ImportDialog(Dialog):
    title = N_("Import a file")

    def __init__(self, items: ContentList, take: Callable[[Path], bool]) -> None:
        super().__init__(items.form.shell)
        self._items, self._take, self._path = items, take, Field(longest=1000)
        self.focus_state.focus = "path"

    def fill(self, column: Column) -> None:
        folder = sanitize(str(self._items.folder))
        column.write(tr("Drop it on this window, type where it is, or put it in {folder}.", folder=folder))
        self._path.lay_out(column.ui, column.row(BUTTON), "path", tr("where the file is"))

    def buttons(self) -> list[Button]:
        load = (lambda: self.dropped(typed_path(self._path.text))) if self._path.text.strip() else None
        return [Button("cancel", tr("Cancel"), self.shell.back), Button(MAIN, tr("Use it"), load)]

    def dropped(self, path: Path) -> bool:
        self.shell.back()  # first, because importing may open another screen
        try:
            if not self._take(path):
                endings = listed(self._items.type.suffixes, "or")
                raise Malformed(tr("its name must end in {endings}", endings=endings))
        except PrivetError:
            self.shell.open(self)
            raise
        return True


class FileChooser(Dialog):
    """The set-up's choice among the pictures of all maps, or of all cube sets."""

    width = 820

    def __init__(self, items: ContentList, usual: str) -> None:
        """`usual` is the label for choosing no file."""
        super().__init__(items.form.shell)
        self.title, self._items, self._usual = items.type.title, items, usual

    def fill(self, column: Column) -> None:
        items, ui = self._items, column.ui
        offers: list[tuple[Button, ContentData | str, bool]] = []
        for name, data in items.form.files[items.type.rule].items():
            path = items.folder / name
            choose = partial(self.close_and, partial(items.pick, path))
            offers.append(
                (Button(f"file {path.stem}", tr_name(data["name"]), choose), data, name in items.picked)
            )
        offers.append((Button("new", tr(items.type.task), self._open_editor), "+", False))
        for place, (button, picture, chosen) in grid(
            column, offers, tiles_across(column), TILE_HEIGHT, LOOSE
        ):
            tile(ui, place, items, picture, button)
            if chosen:
                ui.box(place, CREAM, PAD, outline=3)

    def buttons(self) -> list[Button]:
        ask = ImportDialog(self._items, self._import)
        return [
            Button("none", self._usual, self._choose_none),
            Button("import", tr("Import…"), partial(self.close_and, partial(self.shell.open, ask))),
            Button("cancel", tr("Cancel"), self.shell.back),
        ]

    def dropped(self, path: Path) -> bool:
        self.shell.back()
        return self._import(path)

    def _import(self, path: Path) -> bool:
        return bool(import_file([self._items], path))

    def _choose_none(self) -> None:
        self.shell.back()
        for name in self._items.picked:
            self._items.pick(self._items.folder / name, on=False)

    def _open_editor(self) -> None:
        self.shell.back()
        self.shell.open(EditorScreen(self._items, None))


class ItemDialog(Dialog):
    """What can be done with one of the player's own files, besides editing it."""

    width = 440

    def __init__(self, items: ContentList, path: Path, delete: Callable[[Path], None]) -> None:
        super().__init__(items.form.shell)
        self._items, self._path, self._data, self._delete = items, path, items.own[path], delete
        self._old_name = sanitize(self._data["name"])
        self._name = Field(self._old_name, limits.TITLE_LETTERS)
        self.title = sanitize(path.name)

    def fill(self, column: Column) -> None:
        ui, items = column.ui, self._items
        items.type.picture(ui, column.row(TILE_HEIGHT, INSET).inset(column.rect.w / 4, 0), self._data)
        rename = Button(
            MAIN, tr("Rename"), self._rename if self._new_name not in ("", self._old_name) else None
        )
        field, place = row(column.row(BUTTON, INSET), None, widgets.button_width(ui, rename.label))
        self._name.lay_out(ui, field, "name", tr("Name"))
        widgets.button(ui, place, rename)
        for id, label, action in (
            ("copy", tr("Make a copy"), partial(items.copy, self._path, self._old_name)),
            ("share", tr("Copy code"), self._share),
            ("delete", tr("Delete"), partial(self._delete, self._path)),
        ):
            widgets.button(ui, column.row(BUTTON), Button(id, label, partial(self.close_and, action)))

    def buttons(self) -> list[Button]:
        return [Button("cancel", tr("Done"), self.shell.back)]

    @property
    def _new_name(self) -> str:
        return sanitize(self._name.text)

    def _rename(self) -> None:
        items, path, name = self._items, self._path, self._new_name
        with error_context(path):
            old = StoredFile.read(path)
        if (other := items.named(name)) == path:  # only the letter case changes
            items.write(old, items.type.renamed(items.text_of(path), name))
        elif other:
            raise Malformed(tr("Your folder already has {file}.", file=sanitize(other.name)))
        else:
            new = items.copy(path, name)
            if path.name in items.picked:
                items.set_picked([new.name if each == path.name else each for each in items.picked])
                items.on_pick()
            old.delete()
            items.reload()
        self.shell.back()

    def _share(self) -> None:
        """The code is that of an ordinary new game with this item, for as few players as can use it."""
        game, rules = self._items.form.game, self._items.type.rules([self._data])
        for count in game.seats:
            try:
                match = deal(game.name, seated(game.name, ["human"] * count), rules)
                break
            except Malformed:
                if count == game.seats[-1]:
                    raise
        self.shell.host.set_clipboard_text(code_of(match.record))
        self.shell.say(tr("The code is copied. Your friend pastes it under Enter a code."))
