"""The saved games, a page at a time, so that only those in sight are read."""

import math
from functools import lru_cache, partial
from pathlib import Path

from privet.core.game import State
from privet.core.match import Match
from privet.gui.game.display import Display
from privet.gui.scene.hedge import hedge
from privet.gui.scene.model import Backdrop, Layer
from privet.gui.screens.play.board import on_plate, picture_of
from privet.gui.screens.routes import To, ToGame, ToReview
from privet.gui.toolkit import layout, readouts, widgets
from privet.gui.toolkit.forms import Dialog, Question, empty_page, page_head, page_room
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.motif import framed_panel
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.theme import BODY, DANGER, GOLD, HEADING, SMALL, STRONG
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import clipped, dated, dotted, sanitize
from privet.i18n.language import N_, tr
from privet.storage import library
from privet.storage.daily import daily_note
from privet.storage.library import Entry
from privet.storage.saved_match import SavedMatch

_CARD = 112  # the least height of a game's card
_TWO_ACROSS = 1180  # the width from which cards stand in two columns


def _places(area: Rect) -> tuple[Rect, list[Rect]]:
    """The heading, and a place for each card of a page."""
    top, room = page_room(area).cut_top(layout.BUTTON, layout.INSET)
    count = int(clamp((room.h + layout.INSET) // (_CARD + layout.INSET), 1, 4))
    height = (room.h + layout.INSET) / count - layout.INSET
    lines = (room._replace(y=room.y + at * (height + layout.INSET), h=height) for at in range(count))
    return top, [place for line in lines for place in line.columns(1 + (room.w > _TWO_ACROSS), layout.INSET)]


def _players(ui: LayoutFrame, line: Rect, match: Match[State]) -> None:
    """Each name after its emblem. Short names leave their room to long ones."""
    wanted = [line.h + layout.GAP + ui.width(name, STRONG) + 1 for name in match.names]
    room, widths = line.w - layout.LOOSE * (len(wanted) - 1), dict[int, float]()
    for seat in sorted(range(len(wanted)), key=wanted.__getitem__):
        widths[seat] = min(wanted[seat], room / (len(wanted) - len(widths)))
        room -= widths[seat]
    for seat, look in enumerate(looks_of(match.setup.players)):
        place, line = line.cut_left(widths[seat], layout.LOOSE)
        readouts.named(ui, place, look.sprite, match.names[seat])


def _describe(ui: LayoutFrame, rect: Rect, entry: Entry, match: Match[State]) -> None:
    state, setup = match.state, match.setup
    column = Column(ui, Rect.around(rect.centre, rect.w, 3 * layout.ROW - layout.GAP))
    _players(ui, column.row(layout.ROW - layout.TIGHT, layout.GAP), match)
    if state.over:
        ui.text(
            column.row(BODY.line), match.game.verdict(state, [clipped(name, 24) for name in match.names])[0]
        )
    else:
        reached = tr("Move {number}", number=match.cursor) if match.cursor else tr("No move yet")
        ui.text(column.row(BODY.line), dotted(tr("Continue"), reached), colour=GOLD)
    marks = {daily_note(setup): setup.daily, tr("with hints"): setup.assisted, tr("a copy"): setup.copy}
    about = dotted(tr(match.game.title), dated(entry.modified), *filter(marks.get, marks))
    ui.text(column.row(layout.LINE), about, SMALL, ui.palette.muted)


class Library(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._paths: list[Path] = []
        self._page = 0
        self._read = lru_cache(maxsize=32)(self._load)

    def enter(self) -> None:
        self._paths = library.saved_paths()
        self._read.cache_clear()

    def _load(self, path: Path) -> tuple[Entry, Display[State] | None]:
        entry = library.read_entry(path)
        return entry, picture_of(entry.match, self.shell) if entry.match else None

    def _paging(self, area: Rect) -> tuple[int, int]:
        """The page in sight, and how many there are."""
        pages = max(1, math.ceil(len(self._paths) / len(_places(area)[1])))
        return max(0, min(self._page, pages - 1)), pages

    def lay_out(self, ui: LayoutFrame) -> None:
        (top, places), (page, pages) = _places(ui.area), self._paging(ui.area)
        turns = [
            Button("newer", tr("‹ Newer"), partial(self.key, "pageup") if page else None),
            Button("older", tr("Older ›"), partial(self.key, "pagedown") if page < pages - 1 else None),
        ]
        top = page_head(ui, top, tr("Saved games"), self.shell.back)
        code = Button("code", tr("Enter a code"), self.shell.link(To.CODE))
        top = widgets.button_row(ui, top, [code])
        if pages > 1:
            widgets.button_row(ui, top, turns, right=True)
        if not self._paths:
            empty_page(
                ui,
                tr("Every game that you play is saved here. You can also drop a saved game on the window."),
            )
        for at, (place, path) in enumerate(zip(places, self._paths[page * len(places) :], strict=False)):
            self._card(ui, place, at, *self._read(path))

    def _card(
        self, ui: LayoutFrame, rect: Rect, at: int, entry: Entry, picture: Display[State] | None
    ) -> None:
        """Draw one game's card. A click opens the game, and a small button offers the other actions."""
        framed_panel(ui, rect)
        more, face = rect.inset(layout.TIGHT).cut_right(layout.BUTTON + 2 * layout.GAP)
        if picture and entry.match:
            frame, words = face.inset(layout.SNUG).cut_left(face.h * 1.15, layout.MARGIN)
            ui.viewports[str(entry.path)] = on_plate(ui, frame, picture)
            _describe(ui, words, entry, entry.match)
            widgets.area(ui, face, f"open {at}", partial(self._open, entry.path), layout.INSET)
        else:
            title, why = face.inset(layout.PAD).cut_top(layout.ROW)
            ui.text(title, tr("This file cannot be opened"), STRONG, DANGER)
            ui.paragraph(why, sanitize(entry.problem or ""), SMALL, ui.palette.muted)
        ask = partial(self.shell.open, SavedGameDialog(self.shell, entry, self.enter))
        widgets.button(ui, more.square(layout.BUTTON), Button(f"more {at}", "···", ask), style=HEADING)

    def _open(self, path: Path) -> None:
        self.shell.go(ToGame(SavedMatch.open(path)))

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        pictures = ((self._read(Path(path))[1], place) for path, place in ui.viewports.items())
        return [
            Backdrop(hedge(ui)),
            *(picture.controller.scene(place) for picture, place in pictures if picture),
        ]

    def key(self, name: str) -> bool:
        step = {"pageup": -1, "pagedown": 1}.get(name, 0)
        self._page = self._paging(self.shell.ui().area)[0] + step
        return bool(step)


class SavedGameDialog(Dialog):
    title = N_("Saved games")
    width = 340

    def __init__(self, shell: Shell, entry: Entry, deleted: Action) -> None:
        super().__init__(shell)
        self._entry, self._deleted = entry, deleted

    def fill(self, column: Column) -> None:
        match = self._entry.match
        for each in (
            Button("review", tr("Review"), self._review if match and match.cursor else None),
            Button("export", tr("Save a copy"), self._export),
            Button("delete", tr("Delete"), self._ask_to_delete),
        ):
            widgets.button(column.ui, column.row(layout.BUTTON), each)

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
        text = tr("It will be gone for good, and will no longer count as played or won.")
        self.shell.open(Question(self.shell, tr("Delete this game?"), text, tr("Delete"), delete))
