"""A line of text to type in."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import accumulate, groupby
from typing import NamedTuple

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import HAIR, INSET
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.text import bidi, metrics
from privet.gui.toolkit.theme import BLACK, BODY, GOLD, faded
from privet.gui.toolkit.widgets import ring
from privet.i18n.formatting import sanitize

_MOST_SHOWN = 300  # characters; more than any field has room for
_CARET = 20  # its height
_RADIUS = 9


class _Visible(NamedTuple):
    """The part of the text that there is room for."""

    text: str
    stops: list[int]  # the indices in the whole text at which the caret can stand
    edges: list[tuple[float, float]]  # the x at which each character begins and ends
    carets: list[float]  # the x of the caret at each stop


class Field:
    def __init__(self, text: str = "", longest: int = 60) -> None:
        self.text, self._longest = text, longest
        self._caret = self._anchor = len(text)  # the text between these two is selected
        self._start = 0  # the index of the first character that was visible at the last input

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def lay_out(self, ui: LayoutFrame, rect: Rect, id: str, empty: str = "") -> None:
        active, words = ui.focus_state.focus == id, rect.inset(INSET, 0)
        ui.box(rect, faded(BLACK, 0.35), _RADIUS)
        ui.box(rect, GOLD if active else ui.palette.line, _RADIUS, outline=1)
        (first, last), visible = self._selection, self._visible(ui, words, active)
        control = Control(
            id, rect, write=self.write, focused=self._select_all, selection=self.text[first:last]
        )
        control.key, control.caret = partial(self._key, visible), partial(self._point, visible, words)
        control.role, control.name, control.text = "field", empty, self.text
        control.span = self._anchor, self._caret
        ui.control(control)
        ring(ui, id, rect, _RADIUS)
        line = words.inset(0, (rect.h - _CARET) / 2)
        if active and first == last:
            x = visible.carets[min(bisect_left(visible.stops, first), len(visible.edges))]
            ui.box(line._replace(x=x - HAIR / 2, w=HAIR), GOLD)
        for stop, edges in zip(visible.stops, visible.edges, strict=False):
            if active and first <= stop < last:
                ui.box(line._replace(x=min(edges), w=max(edges) - min(edges)), faded(GOLD, 0.28))
        shown = visible.text if active else self.text[:_MOST_SHOWN]
        ui.text(words, shown or empty, BODY, None if shown else ui.palette.muted)

    def _visible(self, ui: LayoutFrame, words: Rect, active: bool) -> _Visible:
        """Scroll as little as is needed to show the caret and to keep the field filled."""
        stops, mark = self._stops(), bidi.direction_mark(self.text)

        def fits(first: int, last: int) -> bool:
            return ui.width(mark + self.text[stops[first] : stops[last]]) <= words.w

        def first_with(last: int) -> int:
            return bisect_left(range(last), True, max(0, last - _MOST_SHOWN), key=lambda at: fits(at, last))

        caret, end, first = bisect_right(stops, self._caret) - 1, len(stops) - 1, 0
        if active:
            first = max(first_with(caret), min(bisect_left(stops, self._start), caret, first_with(end)))
        most = min(end, first + _MOST_SHOWN) + 1
        last = max(first, bisect_left(range(most), True, first, key=lambda at: not fits(first, at)) - 1)
        text = mark + self.text[stops[first] : stops[last]]
        found = metrics.edges(text, ui.pixels(BODY), BODY.bold)[len(mark) :]
        edges = [(words.x + begin / ui.scale, words.x + end / ui.scale) for begin, end in found]
        carets = [edges[0][0] if edges else words.x, *(end for _, end in edges)]
        return _Visible(text, stops[first : last + 1], edges, carets)

    def _stops(self) -> list[int]:
        return list(accumulate(map(len, bidi.characters(self.text)), initial=0))

    def _words(self) -> list[tuple[int, int]]:
        words, at = [], 0
        for letters, group in groupby(bidi.characters(self.text), lambda each: each[0].isalnum()):
            start, at = at, at + len("".join(group))
            words += [(start, at)] * letters
        return words

    def _step(self, forward: bool, by_word: bool = False) -> int:
        stops = [word[forward] for word in self._words()] if by_word else self._stops()
        if forward:
            return next((stop for stop in stops if stop > self._caret), len(self.text))
        return next((stop for stop in reversed(stops) if stop < self._caret), 0)

    def write(self, text: str) -> None:
        first, last = self._selection
        room = max(0, self._longest - len(self.text) + last - first)
        text = sanitize(f"| {text[: 2 * room + 1]}|")[2:-1]  # the bars stop typed spaces from being trimmed
        stops = accumulate(map(len, bidi.characters(text)), initial=0)
        text = text[: max(stop for stop in stops if stop <= room)]
        self.text = self.text[:first] + text + self.text[last:]
        self._caret = self._anchor = next(stop for stop in self._stops() if stop >= first + len(text))

    def _select_all(self) -> None:
        self._anchor, self._caret = 0, len(self.text)

    def _point(self, visible: _Visible, words: Rect, x: float, selecting: bool, clicks: int) -> None:
        _, self._caret = min(
            (abs(caret - x), stop) for caret, stop in zip(visible.carets, visible.stops, strict=True)
        )
        self._start = visible.stops[0]
        if selecting and not words.x <= x <= words.right:  # a drag past the end scrolls
            self._caret = self._step((x > words.right) != bidi.leftward(self.text))
        if clicks > 2:
            self._select_all()
        elif clicks == 2:
            word = next((each for each in self._words() if each[0] <= self._caret <= each[1]), None)
            first, last = word or (self._caret, self._caret)
            if not selecting:
                self._anchor = first
            self._caret = last if last > self._anchor else first
        elif not selecting:
            self._anchor = self._caret

    def _key(self, visible: _Visible, name: str) -> bool:
        *modifiers, key = name.split("+")
        by_word, selecting, (first, last) = "ctrl" in modifiers, "shift" in modifiers, self._selection
        self._start = visible.stops[0]
        if name == "ctrl+a":
            self._select_all()
        elif key in ("backspace", "delete"):
            if first == last:
                self._caret = self._step(key == "delete", by_word)
            self.write("")
        elif key in ("left", "right", "home", "end"):
            forward = (key == "right") != bidi.leftward(self.text)
            if key in ("home", "end"):
                self._caret = 0 if key == "home" else len(self.text)
            elif first == last or selecting or by_word:
                self._caret = self._step(forward, by_word)
            else:
                self._caret = last if forward else first
            self._anchor = self._anchor if selecting else self._caret
        else:
            return False
        return True
