"""The saved games, a page at a time, so that only those in sight are read."""

import math
from functools import lru_cache, partial
from pathlib import Path

from privet.app.pictures import on_plate, picture_of
from privet.app.routes import ToGame, ToReview
from privet.core.game import State
from privet.core.language import tr
from privet.core.match import Match
from privet.core.words import dated, dotted, plain
from privet.storage import library
from privet.storage.daily import daily_note
from privet.storage.library import Entry
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.emblems import looks_of
from privet.ui.forms import Question
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.layout import BUTTON, GAP, HAIR, INSET, LINE, LOOSE, LOW, PAD, ROW, SNUG, TIGHT, Column, row
from privet.ui.motif import HEDGE, hedge
from privet.ui.panels import Panels
from privet.ui.screen import Screen
from privet.ui.sheet import Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BODY, DANGER, LABEL, SMALL, STRONG, TITLE
from privet.ui.widgets import Button

_CARD, _PICTURE = 130, 122
_TWO_ACROSS, _WIDEST = 940, 1160


def _divided(area: Rect) -> tuple[Rect, list[Rect]]:
    """The heading, and a place for each card of a page."""
    room = area.inset(INSET if area.h < LOW else 2 * PAD)
    top, room = Rect.around(room.centre, min(room.w, _WIDEST), room.h).cut_top(BUTTON, PAD)
    lines = range(max(1, int((room.h + INSET) // (_CARD + INSET))))
    rows = (room._replace(y=room.y + at * (_CARD + INSET), h=_CARD) for at in lines)
    return top, [place for line in rows for place in line.columns(1 + (room.w > _TWO_ACROSS), INSET)]


def _players(sheet: Sheet, line: Rect, match: Match[State]) -> None:
    """Each name after its emblem. Short names leave their room to long ones."""
    wanted = [line.h + GAP + sheet.width(name, STRONG) + 1 for name in match.names]
    room, widths = line.w - LOOSE * (len(wanted) - 1), dict[int, float]()
    for seat in sorted(range(len(wanted)), key=wanted.__getitem__):
        widths[seat] = min(wanted[seat], room / (len(wanted) - len(widths)))
        room -= widths[seat]
    for seat, look in enumerate(looks_of(match.setup.players)):
        place, line = line.cut_left(widths[seat], LOOSE)
        widgets.named(sheet, place, look.token, match.names[seat])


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

    def _load(self, path: Path) -> tuple[Entry, Panels[State] | None]:
        entry = library.read_entry(path)
        return entry, picture_of(entry.match, self.shell) if entry.match else None

    def _paging(self, area: Rect) -> tuple[int, int]:
        """The page in sight, and how many there are."""
        pages = max(1, math.ceil(len(self._paths) / len(_divided(area)[1])))
        return max(0, min(self._page, pages - 1)), pages

    def lay_out(self, sheet: Sheet) -> None:
        (top, places), (page, pages), muted = (
            _divided(sheet.area),
            self._paging(sheet.area),
            sheet.palette.muted,
        )
        turns = [
            Button("newer", tr("‹ Newer"), partial(self.key, "pageup") if page else None),
            Button("older", tr("Older ›"), partial(self.key, "pagedown") if page < pages - 1 else None),
        ]
        top = widgets.button_row(sheet, top, [Button("back", tr("Back"), self.shell.back)]).inset(GAP, 0)
        sheet.text(top, tr("Saved games"), TITLE)
        if pages > 1:
            top = widgets.button_row(sheet, top._replace(w=top.w + GAP), turns, right=True)
            sheet.text(top, tr("page {page} of {pages}", page=page + 1, pages=pages), SMALL, muted, "right")
        if not self._paths:
            empty = tr("Every game that you play is kept here. You can also drop a record on the window.")
            sheet.text(sheet.area, empty, BODY, muted, "centre")
        for at, (place, path) in enumerate(zip(places, self._paths[page * len(places) :], strict=False)):
            self._card(sheet, place, at, *self._read(path))

    def _card(self, sheet: Sheet, rect: Rect, at: int, entry: Entry, picture: Panels[State] | None) -> None:
        sheet.panel(rect)
        frame, rest = rect.inset(INSET, LOOSE).cut_left(*((_PICTURE, INSET) if entry.match else (0, TIGHT)))
        bar, words = rest.cut_bottom(ROW + HAIR, SNUG)
        column, buttons, go = Column(sheet, words.inset(0, HAIR)), [], self.shell.go
        first, second, third = (column.row(LINE + TIGHT, 1) for _ in range(3))
        if picture and (match := entry.match):
            sheet.viewports[str(entry.path)] = on_plate(sheet, frame, picture)
            state, setup, opened = match.state, match.setup, partial(SavedMatch.open, entry.path)
            _players(sheet, first, match)
            sheet.text(
                second, dotted(tr(match.game.title), dated(entry.modified)), SMALL, sheet.palette.muted
            )
            marks = {daily_note(setup): setup.daily, tr("assisted"): setup.assisted, tr("a copy"): setup.copy}
            standing = (
                match.game.verdict(state, match.names)[0] if state.over else tr("At move {n}", n=match.cursor)
            )
            sheet.text(third, dotted(standing, *filter(marks.get, marks)), SMALL)
            buttons += [
                Button(
                    f"open {at}", tr("Open") if state.over else tr("Continue"), lambda: go(ToGame(opened()))
                ),
                Button(
                    f"review {at}", tr("Review"), (lambda: go(ToReview(opened()))) if match.cursor else None
                ),
            ]
        else:
            sheet.text(first, tr("This file cannot be opened"), STRONG, DANGER)
            sheet.paragraph(second._replace(h=BUTTON), plain(entry.problem or ""), SMALL, sheet.palette.muted)
        buttons.append(Button(f"export {at}", tr("Export"), partial(self._export, entry)))
        buttons.append(Button(f"delete {at}", tr("Delete"), partial(self._ask_to_delete, entry)))
        widths = [sheet.width(each.label, LABEL) + INSET for each in buttons]
        spare = (bar.w - sum(widths)) / 4 - SNUG
        for place, each in zip(
            row(bar, *(width + spare for width in widths), gap=SNUG), buttons, strict=True
        ):
            widgets.button(
                sheet, place, each, each is buttons[0] and bool(match and not match.state.over), SMALL
            )

    def scenery(self, sheet: Sheet) -> list[Layer]:
        pictures = ((self._read(Path(path))[1], place) for path, place in sheet.viewports.items())
        scenes = [picture.controller.scene(place) for picture, place in pictures if picture]
        roomy = all(place.bottom < sheet.area.bottom - HEDGE for place in _divided(sheet.area)[1])
        return [*[hedge(sheet)] * roomy, *scenes]

    def key(self, name: str) -> bool:
        step = {"pageup": -1, "pagedown": 1}.get(name, 0)
        self._page = self._paging(self.shell.sheet().area)[0] + step
        return bool(step)

    def _export(self, entry: Entry) -> None:
        self.shell.say(tr("Copied to {path}", path=plain(str(library.export(entry.path)))))

    def _ask_to_delete(self, entry: Entry) -> None:
        def delete() -> None:
            library.delete(entry.path)
            self.enter()

        text = tr("It will be gone for good, and will no longer count in the statistics.")
        self.shell.open(Question(self.shell, tr("Delete this game?"), text, tr("Delete"), delete))
