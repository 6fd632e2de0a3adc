"""What the second half of a double click, and a held key, may do: nothing to what came after they began."""

import math
from typing import NamedTuple

from privet.gui.toolkit import focus
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.layout_frame import MAIN, Control, LayoutFrame
from privet.gui.toolkit.screen import Screen

DOUBLE = 0.5  # seconds within which a click is the second half of the one before...
NEAR = 8  # ...if it is within this many layout units
# Keys that move, look or take back. All others act once, however long they are held.
_REPEATING = {
    *focus.ARROWS,
    *(f"shift+{arrow}" for arrow in focus.ARROWS),
    *"wasd+=-,.ur",
    *("tab", "shift+tab", "pageup", "pagedown", "ctrl+z", "ctrl+y", "ctrl+shift+z"),
}
_EDITING = {  # these repeat in a field
    *("backspace", "delete", "ctrl+backspace", "ctrl+delete", "ctrl+v"),
    *("ctrl+left", "ctrl+right", "ctrl+shift+left", "ctrl+shift+right"),
}


class Click(NamedTuple):
    """A press of the button, and what lay before the player then."""

    point: Point
    time: float
    screen: Screen
    turn: object
    ui: LayoutFrame
    control: Control | None
    spent: bool = False  # on skipping an animation
    clicks: int = 1

    def follows(self, first: "Click") -> bool:
        return 0 <= self.time - first.time <= DOUBLE and math.dist(self.point, first.point) <= NEAR

    def finds_what(self, first: "Click") -> bool:
        """Whether it lands on the very thing that the first click did."""
        if first.spent or self.screen is not first.screen:
            return False
        if not (self.control and first.control):
            return self.control is first.control and self.turn == first.turn
        if self.control.id != first.control.id or self.control.id == MAIN:
            return False
        if self.control.id in self.ui.repeating or self.control.slide or self.control.write:
            return True
        # Where a row of a list has gone, the next one takes its place, and perhaps its id.
        gone = first.ui.controls.keys() - self.ui.controls.keys()
        return self.turn == first.turn and not gone


class Hold(NamedTuple):
    """Where a key went down."""

    screen: Screen
    field: str | None

    def lets_repeat(self, name: str, now: "Hold") -> bool:
        return self == now and (name in _REPEATING or (bool(self.field) and name in _EDITING))
