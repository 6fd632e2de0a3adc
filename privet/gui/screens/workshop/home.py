"""The workshop's first page: the players' own things, and ours to begin from."""

import math
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from privet.core.errors import Malformed
from privet.core.files import read_bytes
from privet.games import GAMES
from privet.gui.game.content import Part
from privet.gui.game.game_gui import crafts_of
from privet.gui.game.own_file import OwnFile
from privet.gui.screens.routes import ToSetup, ToTrial
from privet.gui.screens.workshop.content_list import Shelf
from privet.gui.screens.workshop.editor import Bench
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Page
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOOSE, PAD, ROW, SNUG, TIGHT, Column, grid, row
from privet.gui.toolkit.layout_frame import MAIN, Action, Sheet
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import DANGER, DETAIL, GOLD, NOTE, STRONG, Style, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed, plain, titled
from privet.i18n.language import later, tr, tr_name
from privet.storage import own_files

_TILE = 150, 118  # the least width, and the height
_SIGN = Style(54)  # in place of a picture


class Workshop(Page):
    title = later("Workshop")
    height = math.inf  # the same for every craft

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # The game with most to make comes first.
        games = sorted(GAMES.values(), key=lambda game: -len(crafts_of(game)))
        self.shelves = [Shelf(game, craft) for game in games for craft in crafts_of(game)]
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
        self.shelf = next(each for each in self.shelves if each.craft.folder == folder)
        self.attention.scrolled.clear()
        self.enter()

    def fill(self, column: Column) -> None:
        shelf, sheet = self.shelf, column.sheet
        tabs = {tr(each.craft.title): each.craft.folder for each in self.shelves}
        widgets.choice(sheet, column.row(BUTTON, INSET), "craft", tabs, shelf.craft.folder, self._turn_to)
        column.note(tr(shelf.craft.about), INSET)
        across = max(2, int(column.rect.w // (_TILE[0] + LOOSE)))
        things = [None, *shelf.drafts, *shelf.own]
        height = _TILE[1] + (ROW + SNUG) * (len(things) > 1)
        for place, path in grid(column, things, across, height, LOOSE):
            self._own(sheet, place, path)
        if shelf.faulty:
            readouts.heading(column, tr("Files that cannot be used"))
        for path, mistake in shelf.faulty.items():
            self._fault(column, path, mistake)
        if shelf.ours:
            readouts.heading(column, tr("Or begin from one of ours"))
        for place, (path, part) in grid(column, [*shelf.ours.items()], across, _TILE[1], LOOSE):
            self._tile(
                sheet, place, f"ours {path.stem}", tr_name(part["name"]), part, partial(self._edit, path)
            )

    def _own(self, sheet: Sheet, place: Rect, path: Path | None) -> None:
        shelf, edit = self.shelf, partial(self._edit, path)
        tile, below = place.cut_top(_TILE[1], SNUG)
        if not path:
            self._tile(sheet, place, "new", tr(shelf.craft.task), "+", edit)
        elif path in shelf.drafts:
            self._tile(sheet, tile, f"draft {path.stem}", titled(plain(path.stem)), "…", edit)
            sheet.text(below, tr("Not finished"), NOTE, sheet.palette.muted, "centre")
        else:
            part, on = shelf.own[path], path in shelf.picked.values()
            self._tile(sheet, tile, f"own {path.stem}", plain(part["name"]), part, edit)
            label = f"✓ {tr('In the game')}" if on else tr("Use it")
            use = Button(f"use {path.stem}", label, partial(shelf.pick, path, not on))
            widgets.button(sheet, below, use, on, DETAIL)

    def _tile(self, sheet: Sheet, rect: Rect, id: str, name: str, picture: Part | str, edit: Action) -> None:
        sheet.box(rect, faded(sheet.palette.raised, 0.7), PAD)
        words, above = rect.inset(SNUG).cut_bottom(ROW - SNUG, TIGHT)
        if isinstance(picture, str):
            sheet.text(above, picture, _SIGN, GOLD, "centre")
        else:
            self.shelf.craft.picture(sheet, above, picture)
        sheet.text(words, name, DETAIL, align="centre")
        widgets.area(sheet, rect, id, edit)

    def _fault(self, column: Column, path: Path, mistake: str) -> None:
        line = column.row(ROW, 0)
        if self.shelf.craft.laborious:
            mend = Button(f"mend {path.stem}", tr("Correct it"), partial(self._edit, path))
            words, place = row(line, None, widgets.button_width(column.sheet, mend.label))
            widgets.button(column.sheet, place, mend, style=DETAIL)
            line = words
        column.sheet.text(line, plain(path.name), STRONG)
        column.write(mistake, NOTE, DANGER, GAP)

    def _edit(self, path: Path | None) -> None:
        self.shell.open(Bench(self.shell, self.shelf, path))

    def buttons(self) -> list[Button]:
        game, link = self.shelf.game, self.shell.link
        rules: dict[str, Any] = {}
        names = []
        for shelf in self.shelves:
            if shelf.game is game and (parts := [shelf.own[path] for path in shelf.picked.values()]):
                rules |= shelf.craft.rules(parts)
                names += [plain(part["name"]) for part in parts]
        return [
            Button("folder", tr("Open folder"), partial(own_files.show_folder, self.shelf.folder)),
            Button("import", tr("Import…"), self._ask_for_file),
            Button("try", tr("Try it"), link(ToTrial(game.name, listed(names), rules)) if rules else None),
            Button(MAIN, tr("Play"), link(ToSetup(game.name, rules)) if rules else None),
        ]

    def _ask_for_file(self) -> None:
        craft = self.shelf.craft

        def load(name: str | None) -> None:
            if not self.dropped(Path(name or "").expanduser()):
                raise Malformed(tr("its name must end in {endings}", endings=listed(craft.suffixes, "or")))

        about = tr("A copy of the file goes into your folder.")
        self.shell.open(OwnFile(self.shell, tr("Import a file"), about, craft.folder, [], load))

    def shelves_for(self, path: Path) -> list[Shelf]:
        """Those that take such files, with the one in sight first."""
        shelves = [each for each in self.shelves if path.suffix.lower() in each.craft.suffixes]
        return sorted(shelves, key=lambda each: each is not self.shelf)

    def dropped(self, path: Path) -> bool:
        """Import it. A faulty file opens in its editor if that can mend it, and is otherwise refused."""
        shelves, mistakes = self.shelves_for(path), []
        for shelf in shelves:
            try:
                shelf.craft.load(str(path))
            except Malformed as error:
                mistakes.append(error)
                continue
            self._turn_to(shelf.craft.folder)
            self._copy(path)
            return True
        for shelf in shelves:
            with suppress(Malformed):
                if shelf.craft.laborious:
                    self.shell.open(Bench(self.shell, shelf, path))
                    self._turn_to(shelf.craft.folder)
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
