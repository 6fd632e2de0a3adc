"""A line of text to type in."""

from privet.core.words import plain
from privet.ui.geometry import Rect
from privet.ui.layout import HAIR, INSET
from privet.ui.sheet import Control, Sheet
from privet.ui.theme import BLACK, BODY, GOLD, faded
from privet.ui.widgets import ring


class Field:
    def __init__(self, text: str = "", longest: int = 60) -> None:
        self.text, self._longest = text, longest
        self._caret = len(text)
        self._selected = False  # all of it, so that typing replaces it

    def lay_out(self, sheet: Sheet, rect: Rect, id: str, empty: str = "") -> None:
        active, words = sheet.attention.focus == id, rect.inset(INSET, 0)
        self._selected &= active
        sheet.box(rect, faded(BLACK, 0.35), 9)
        sheet.box(rect, GOLD if active else sheet.palette.line, 9, outline=1)
        sheet.control(Control(id, rect, self._select, self._key, self.write, focused=self._select))
        ring(sheet, id, rect, 9)
        start = max(0, self._caret - 150) if active else 0
        while active and sheet.width(self.text[start : self._caret] + "…") > words.w and start < self._caret:
            start += 1
        shown = self.text[start : start + 300]
        line = words.inset(0, (rect.h - 20) / 2)
        if self._selected and shown:
            sheet.box(line._replace(w=min(line.w, sheet.width(shown))), faded(GOLD, 0.28), HAIR)
        elif active:
            sheet.box(line._replace(x=line.x + sheet.width(shown[: self._caret - start]) - 1, w=HAIR), GOLD)
        sheet.text(words, shown or empty, BODY, None if shown else sheet.palette.muted)

    def write(self, text: str) -> None:
        if self._selected:
            self.text, self._caret, self._selected = "", 0, False
        room = self._longest - len(self.text)
        text = plain(f"|{text[:room]}|")[1:-1][:room]  # the bars keep a typed space from being trimmed
        self.text = self.text[: self._caret] + text + self.text[self._caret :]
        self._caret += len(text)

    def _select(self) -> None:
        self._selected, self._caret = not self._selected, len(self.text)

    def _key(self, name: str) -> bool:
        moves = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self.text)}
        if name == "ctrl+a":
            self._selected = True
        elif name in moves:
            self._caret, self._selected = max(0, min(len(self.text), moves[name])), False
        elif name not in ("backspace", "delete"):
            return False
        elif self._selected:
            self.write("")
        elif name == "delete" or self._caret:
            self._caret -= name == "backspace"
            self.text = self.text[: self._caret] + self.text[self._caret + 1 :]
        return True
