"""The workshop's first page: the players' own cards, maps and cubes, and ours to begin from."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from privet.core.errors import Malformed, error_context
from privet.core.files import read_text, split_name
from privet.core.game import Game, State
from privet.games import GAMES, content_types_of, gui_of, seated
from privet.gui.screens.routes import ToComparison, ToSetup
from privet.gui.screens.setup.lobby import last_setup
from privet.gui.screens.workshop import dialogs
from privet.gui.screens.workshop.content_list import ContentList, content_lists, remember_rules, restore_rules
from privet.gui.screens.workshop.dialogs import ImportDialog, ItemDialog, import_file, tile, tiles_across
from privet.gui.screens.workshop.editor import EditorScreen
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Page
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOOSE, ROW, SNUG, Column, grid, row
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import DANGER, DETAIL, GOLD, NOTE, STRONG
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed, sanitize, titled
from privet.i18n.language import N_, tr, tr_name
from privet.storage import own_files
from privet.storage.stored_file import StoredFile


class Workshop(Page):
    """What is ticked here is what the game's set-up remembers, so the two always agree."""

    title = N_("Workshop")
    height = math.inf  # the same on every tab

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # The game with most to make comes first.
        games = sorted(GAMES.values(), key=lambda game: -len(content_types_of(game)))
        self._by_game = {game.name: self._lists_of(game) for game in games if content_types_of(game)}
        self.lists = [items for lists in self._by_game.values() for items in lists]
        self.items = self.lists[0]  # the open tab's
        self._deleted: list[tuple[ContentList, Path, bytes, bool]] = []  # the last is whether it was ticked
        self._draft_names: dict[Path, str] = {}
        self.enter()

    def _lists_of(self, game: Game[State]) -> list[ContentList]:
        players = list(seated(game.name, ["human"] * len(last_setup(self.shell, game)[1])))
        form = gui_of(game).rules_form(self.shell, game, lambda: players)
        lists = content_lists(form)
        for items in lists:
            items.on_pick = partial(remember_rules, form)
        return lists

    def enter(self) -> None:
        for items in self.lists:
            items.reload()
        for lists in self._by_game.values():
            restore_rules(lists[0].form, lists)
        self._draft_names = {path: _draft_name(path) for items in self.lists for path in items.drafts}
        self.shell.refresh()

    def advance(self, seconds: float) -> bool:
        """Files may be put in the folder, or mended there, while this page is open."""
        if self.items.stale:
            self.enter()
        return False

    def _open_tab(self, folder: str) -> None:
        self.items = next(each for each in self.lists if each.type.folder == folder)
        self.focus_state.scrolled.clear()

    def fill(self, column: Column) -> None:
        items, ui, across = self.items, column.ui, tiles_across(column)
        tabs = {tr(each.type.title): each.type.folder for each in self.lists}
        widgets.choice(ui, column.row(BUTTON, INSET), "tab", tabs, items.type.folder, self._open_tab)
        if warning := items.type.warning(list(items.picked.values())):
            column.write(with_dice(warning), NOTE, GOLD, INSET)
        else:
            column.note(tr(items.type.about), INSET)
        paths = [None, *items.drafts, *items.own]
        for place, path in grid(
            column, paths, across, dialogs.TILE_HEIGHT + (ROW + SNUG) * (len(paths) > 1), LOOSE
        ):
            self._own_tile(ui, place, path)
        if items.faulty:
            readouts.heading(column, tr("Files that cannot be used"))
        for path, mistake in items.faulty.items():
            self._faulty_file(column, path, mistake)
        if items.ours:
            readouts.heading(column, tr("Or begin from one of ours"))
        for place, (path, data) in grid(column, [*items.ours.items()], across, dialogs.TILE_HEIGHT, LOOSE):
            edit = Button(f"ours {path.stem}", tr_name(data["name"]), partial(self._edit, path))
            tile(ui, place, items, data, edit)

    def _own_tile(self, ui: LayoutFrame, place: Rect, path: Path | None) -> None:
        items, edit = self.items, partial(self._edit, path)
        above, below = place.cut_top(dialogs.TILE_HEIGHT, SNUG)
        left, right = row(below, None, ROW + SNUG, gap=SNUG)
        if not path:
            tile(ui, place, items, "+", Button("new", tr(items.type.task), edit))
        elif path in items.drafts:
            tile(ui, above, items, "…", Button(f"draft {path.stem}", self._draft_names.get(path, ""), edit))
            ui.text(left, tr("Not finished"), NOTE, ui.palette.muted, "centre")
            widgets.button(ui, right, Button(f"delete draft {path.stem}", "×", partial(self._delete, path)))
        else:
            data, on = items.own[path], path.name in items.picked
            tile(ui, above, items, data, Button(f"own {path.stem}", data["name"], edit))
            label = tr("In use") if on else tr("Use it")
            use = Button(f"use {path.stem}", label, partial(items.pick, path, not on))
            widgets.button(ui, left, use, on, DETAIL)
            more = Button(
                f"more {path.stem}", "···", lambda: self.shell.open(ItemDialog(items, path, self._delete))
            )
            widgets.button(ui, right, more)

    def _faulty_file(self, column: Column, path: Path, mistake: str) -> None:
        mend = Button(f"mend {path.stem}", tr("Correct it"), partial(self._edit, path))
        delete = Button(f"delete {path.stem}", tr("Delete"), partial(self._delete, path))
        buttons = [mend, delete] if self.items.type.autosave else [delete]
        words = widgets.button_row(column.ui, column.row(ROW, 0), buttons, right=True)
        column.ui.text(words, sanitize(path.name), STRONG)
        column.write(mistake, NOTE, DANGER, GAP)

    def _edit(self, path: Path | None) -> None:
        self.shell.open(EditorScreen(self.items, path))

    def _delete(self, path: Path) -> None:
        items = self.items
        with error_context(path):
            file = StoredFile.read(path)
        content, ticked = file.seen, path in items.own and path.name in items.picked
        file.delete()
        if content is not None:
            self._deleted.append((items, path, content, ticked))
        if ticked:
            items.pick(path, on=False)
        self.enter()

    def _undo_delete(self) -> None:
        items, path, content, ticked = self._deleted[-1]
        if path.exists():  # the name has been used again since
            path = own_files.unused_path(path.parent, path.stem, path.suffix)
        StoredFile(path).write(content)
        self._deleted.pop()
        self._open_tab(items.type.folder)
        self.enter()
        if ticked:
            items.pick(path)

    def key(self, name: str) -> bool:
        if name in ("u", "ctrl+z") and self._deleted:
            self._undo_delete()
            return True
        return super().key(name)

    def buttons(self) -> list[Button]:
        game, link = self.items.form.game.name, self.shell.link
        rules: dict[str, Any] = {}
        names = []
        for items in self._by_game[game]:
            if picked := list(items.picked.values()):
                rules |= items.type.rules(picked)
                names += [sanitize(tr_name(data["name"])) for data in picked]
        return [
            Button("folder", tr("Open folder"), partial(own_files.show_folder, self.items.folder)),
            Button("import", tr("Import…"), lambda: self.shell.open(ImportDialog(self.items, self.dropped))),
            *([Button("undo", tr("Undo delete"), self._undo_delete)] if self._deleted else []),
            Button("try", tr("Try it"), link(ToComparison(game, listed(names), rules)) if rules else None),
            Button(MAIN, tr("Play"), link(ToSetup(game)) if rules else None),
        ]

    def takes(self, path: Path) -> bool:
        return any(path.suffix.lower() in items.type.suffixes for items in self.lists)

    def dropped(self, path: Path) -> bool:
        if items := import_file(sorted(self.lists, key=lambda each: each is not self.items), path):
            self._open_tab(items.type.folder)
        return bool(items)


def _draft_name(path: Path) -> str:
    with suppress(Malformed):
        if name := split_name(read_text(path))[0]:
            return name
    return titled(path.stem)
