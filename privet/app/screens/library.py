"""The saved games, a page at a time, so that only those in sight are read."""

import math
from functools import partial
from pathlib import Path

from privet.app import routes
from privet.app.pictures import Picture
from privet.app.screens.review import offer_review
from privet.core.words import listed, plain
from privet.storage import library
from privet.storage.library import Entry
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.forms import Question
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.screen import Screen
from privet.ui.sheet import Action, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BODY, DANGER, SMALL, STRONG, TITLE

_CARD = 130


class Library(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._paths: list[Path] = []
        self._read: dict[Path, tuple[Entry, Picture | None]] = {}
        self._frames: list[tuple[Picture, Rect]] = []
        self._page = 0

    def enter(self) -> None:
        self._paths, self._read = library.saved_paths(), {}

    def lay_out(self, sheet: Sheet) -> None:
        room = sheet.area.inset(12 if sheet.area.h < 560 else 28)
        top, room = Rect.around(room.centre, min(room.w, 1160), room.h).cut_top(38, 14)
        across, down = 2 if room.w > 940 else 1, max(1, int((room.h + 12) // (_CARD + 12)))
        pages = max(1, math.ceil(len(self._paths) / (across * down)))
        self._page = page = max(0, min(self._page, pages - 1))
        turns: dict[str, Action | None] = {
            "‹ Newer": partial(self.key, "pageup") if page else None,
            "Older ›": partial(self.key, "pagedown") if page < pages - 1 else None,
        }
        top = widgets.button_row(
            sheet, top, (turns if pages > 1 else {}) | {"Back": self.shell.back}, right=True
        )
        sheet.text(top, "Saved games", TITLE)
        if pages > 1:
            sheet.text(
                top.cut_right(130)[0], f"page {page + 1} of {pages}", SMALL, sheet.palette.muted, "right"
            )
        if not self._paths:
            sheet.text(
                room,
                "Every game that you play is kept here. You can also drop a record on the window.",
                BODY,
                sheet.palette.muted,
                "centre",
            )
        paths = self._paths[page * across * down :][: across * down]
        self._read = {path: self._read.get(path) or self._load(path) for path in paths}
        self._frames = []
        for at, path in enumerate(paths):
            row = Rect(room.x, room.y + at // across * (_CARD + 12), room.w, _CARD)
            self._card(sheet, row.columns(across, 12)[at % across], at, *self._read[path])

    def _load(self, path: Path) -> tuple[Entry, Picture | None]:
        entry = library.read_entry(path)
        return entry, Picture(entry.match, self.shell.settings) if entry.match else None

    def _card(self, sheet: Sheet, rect: Rect, at: int, entry: Entry, picture: Picture | None) -> None:
        sheet.panel(rect)
        frame, rest = rect.inset(12, 10).cut_left(122 if picture else 0, 12 if picture else 4)
        buttons, words = rest.cut_bottom(32, 6)
        first, second, third = (words._replace(y=words.y + 2 + 23 * line, h=22) for line in range(3))
        actions: dict[str, Action | None] = {}
        if (match := entry.match) and picture:
            self._frames.append((picture, frame))
            state = match.state
            sheet.text(first, listed(match.names), STRONG)
            sheet.text(
                second, f"{match.game.title}  ·  {entry.modified:%d %b %Y, %H:%M}", SMALL, sheet.palette.muted
            )
            notes = [match.game.verdict(state, match.names)[0] if state.over else f"At move {match.cursor}"]
            notes += [
                note
                for note, true in (
                    ("daily", match.setup.daily),
                    ("assisted", match.setup.assisted),
                    ("a copy", match.setup.copy),
                )
                if true
            ]
            sheet.text(third, "  ·  ".join(notes), SMALL)
            actions["Open" if state.over else "Continue"] = lambda: routes.to_game(
                self.shell, SavedMatch.open(entry.path)
            )
            actions["Review"] = (
                (lambda: offer_review(self.shell, SavedMatch.open(entry.path))) if match.cursor else None
            )
        else:
            sheet.text(first, "This file cannot be opened", STRONG, DANGER)
            sheet.paragraph(second._replace(h=40), plain(entry.problem or ""), SMALL, sheet.palette.muted)
        actions |= {"Export": partial(self._export, entry), "Delete": partial(self._ask_to_delete, entry)}
        for place, (label, action) in zip(buttons.columns(4, 6), actions.items(), strict=False):
            widgets.button(sheet, place, label, action, f"{label} {at}", label == "Continue", SMALL)

    def scenery(self, sheet: Sheet) -> list[Layer]:
        return [picture.scene(self.shell.settings, frame, frame.inset(-8)) for picture, frame in self._frames]

    def key(self, name: str) -> bool:
        self._page += (step := {"pageup": -1, "pagedown": 1}.get(name, 0))
        return bool(step) or super().key(name)

    def _export(self, entry: Entry) -> None:
        self.shell.say(f"Copied to {plain(str(library.export(entry.path)))}")

    def _ask_to_delete(self, entry: Entry) -> None:
        def delete() -> None:
            library.delete(entry.path)
            self.enter()

        text = "It will be gone for good, and will no longer count in the statistics."
        self.shell.open(Question(self.shell, "Delete this game?", text, "Delete", delete))
