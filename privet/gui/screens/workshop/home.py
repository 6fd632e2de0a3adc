"""The workshop's first page: the players' own things, and ours to begin from."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from privet.core.errors import Malformed
from privet.core.files import read_bytes
from privet.games import GAMES, content_types_of
from privet.gui.game.content import ContentData
from privet.gui.game.file_chooser import FileChooser
from privet.gui.screens.routes import ToComparison, ToSetup
from privet.gui.screens.workshop.content_list import ContentList
from privet.gui.screens.workshop.editor import EditorScreen
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Page
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOOSE, PAD, ROW, SNUG, TIGHT, Column, grid, row
from privet.gui.toolkit.layout_frame import MAIN, Action, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import DANGER, DETAIL, GOLD, NOTE, STRONG, Style, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed, sanitize, titled
from privet.i18n.language import N_, tr, tr_name
from privet.storage import own_files

_TILE = 150, 118  # the least width, and the height
_SIGN = Style(54)  # in place of a picture


class Workshop(Page):
    title = N_("Workshop")
    height = math.inf  # the same for every craft

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # The game with most to make comes first.
        games = sorted(GAMES.values(), key=lambda game: -len(content_types_of(game)))
        self.shelves = [
            ContentList(game, content_type) for game in games for content_type in content_types_of(game)
        ]
        self.shelf = self.shelves[0]

    def enter(self) -> None:
        self.shelf.look()

    def advance(self, seconds: float) -> bool:
        """Files may be put in the folder, or mended there, while this page is open."""
        if self.shelf.stamp() != self.shelf.seen:
            self.shelf.look()
            self.shell.refresh()
        return False

    def _turn_to(self, folder: str) -> None:
        self.shelf = next(each for each in self.shelves if each.content_type.folder == folder)
        self.focus_state.scrolled.clear()
        self.enter()

    def fill(self, column: Column) -> None:
        shelf, ui = self.shelf, column.ui
        tabs = {tr(each.content_type.title): each.content_type.folder for each in self.shelves}
        widgets.choice(ui, column.row(BUTTON, INSET), "craft", tabs, shelf.content_type.folder, self._turn_to)
        column.note(tr(shelf.content_type.about), INSET)
        across = max(2, int(column.rect.w // (_TILE[0] + LOOSE)))
        things = [None, *shelf.drafts, *shelf.own]
        height = _TILE[1] + (ROW + SNUG) * (len(things) > 1)
        for place, path in grid(column, things, across, height, LOOSE):
            self._own(ui, place, path)
        if shelf.faulty:
            readouts.heading(column, tr("Files that cannot be used"))
        for path, mistake in shelf.faulty.items():
            self._fault(column, path, mistake)
        if shelf.ours:
            readouts.heading(column, tr("Or begin from one of ours"))
        for place, (path, part) in grid(column, [*shelf.ours.items()], across, _TILE[1], LOOSE):
            self._tile(ui, place, f"ours {path.stem}", tr_name(part["name"]), part, partial(self._edit, path))

    def _own(self, ui: LayoutFrame, place: Rect, path: Path | None) -> None:
        shelf, edit = self.shelf, partial(self._edit, path)
        tile, below = place.cut_top(_TILE[1], SNUG)
        if not path:
            self._tile(ui, place, "new", tr(shelf.content_type.task), "+", edit)
        elif path in shelf.drafts:
            self._tile(ui, tile, f"draft {path.stem}", titled(sanitize(path.stem)), "…", edit)
            ui.text(below, tr("Not finished"), NOTE, ui.palette.muted, "centre")
        else:
            part, on = shelf.own[path], path in shelf.picked.values()
            self._tile(ui, tile, f"own {path.stem}", sanitize(part["name"]), part, edit)
            label = f"✓ {tr('In the game')}" if on else tr("Use it")
            use = Button(f"use {path.stem}", label, partial(shelf.pick, path, not on))
            widgets.button(ui, below, use, on, DETAIL)

    def _tile(
        self, ui: LayoutFrame, rect: Rect, id: str, name: str, picture: ContentData | str, edit: Action
    ) -> None:
        ui.box(rect, faded(ui.palette.raised, 0.7), PAD)
        words, above = rect.inset(SNUG).cut_bottom(ROW - SNUG, TIGHT)
        if isinstance(picture, str):
            ui.text(above, picture, _SIGN, GOLD, "centre")
        else:
            self.shelf.content_type.picture(ui, above, picture)
        ui.text(words, name, DETAIL, align="centre")
        widgets.area(ui, rect, id, edit)

    def _fault(self, column: Column, path: Path, mistake: str) -> None:
        line = column.row(ROW, 0)
        if self.shelf.content_type.autosave:
            mend = Button(f"mend {path.stem}", tr("Correct it"), partial(self._edit, path))
            words, place = row(line, None, widgets.button_width(column.ui, mend.label))
            widgets.button(column.ui, place, mend, style=DETAIL)
            line = words
        column.ui.text(line, sanitize(path.name), STRONG)
        column.write(mistake, NOTE, DANGER, GAP)

    def _edit(self, path: Path | None) -> None:
        self.shell.open(EditorScreen(self.shell, self.shelf, path))

    def buttons(self) -> list[Button]:
        game, link = self.shelf.game, self.shell.link
        rules: dict[str, Any] = {}
        names = []
        for shelf in self.shelves:
            if shelf.game is game and (parts := [shelf.own[path] for path in shelf.picked.values()]):
                rules |= shelf.content_type.rules(parts)
                names += [sanitize(part["name"]) for part in parts]
        return [
            Button("folder", tr("Open folder"), partial(own_files.show_folder, self.shelf.folder)),
            Button("import", tr("Import…"), self._ask_for_file),
            Button(
                "try", tr("Try it"), link(ToComparison(game.name, listed(names), rules)) if rules else None
            ),
            Button(MAIN, tr("Play"), link(ToSetup(game.name, rules)) if rules else None),
        ]

    def _ask_for_file(self) -> None:
        content_type = self.shelf.content_type

        def load(name: str | None) -> None:
            if not self.dropped(Path(name or "").expanduser()):
                raise Malformed(
                    tr("its name must end in {endings}", endings=listed(content_type.suffixes, "or"))
                )

        about = tr("A copy of the file goes into your folder.")
        self.shell.open(FileChooser(self.shell, tr("Import a file"), about, content_type.folder, [], load))

    def shelves_for(self, path: Path) -> list[ContentList]:
        """Those that take such files, with the one in sight first."""
        shelves = [each for each in self.shelves if path.suffix.lower() in each.content_type.suffixes]
        return sorted(shelves, key=lambda each: each is not self.shelf)

    def dropped(self, path: Path) -> bool:
        """Import it. A faulty file opens in its editor if that can mend it, and is otherwise refused."""
        shelves, mistakes = self.shelves_for(path), []
        for shelf in shelves:
            try:
                shelf.content_type.load(str(path))
            except Malformed as error:
                mistakes.append(error)
                continue
            self._turn_to(shelf.content_type.folder)
            self._copy(path)
            return True
        for shelf in shelves:
            with suppress(Malformed):
                if shelf.content_type.autosave:
                    self.shell.open(EditorScreen(self.shell, shelf, path))
                    self._turn_to(shelf.content_type.folder)
                    return True
        if mistakes:
            raise mistakes[0]
        return False

    def _copy(self, path: Path) -> None:
        shelf, data = self.shelf, read_bytes(path)
        if same := [each for each in shelf.own if each.stem == path.stem and read_bytes(each) == data]:
            shelf.pick(same[0])
        else:
            shelf.store(self.shell, path.stem, path.suffix.lower(), lambda _: data, self.shell.refresh)
