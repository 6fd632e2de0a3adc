"""The sheet of keys and gestures."""

from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.layout import LOOSE, ROW, SNUG, TIGHT, Column, halves
from privet.ui.theme import DETAIL, LABEL

KEYS = {
    "Playing": {
        "Tab": "next cube, hex or button",
        "W A S D": "move over cubes or hexes",
        "Space": "click the one you are on",
        "Enter": "Take it, or Done",
        "1 to 6": "a row, from red to purple",
        "U,  R": "undo, redo",
        "H": "hint",
        "M": "moves, discards and table rules",
        "V": "what a rival could take",
    },
    "Looking": {
        "← → ↑ ↓": "turn and tilt (or drag, or scroll)",
        "+  −": "zoom (or Ctrl and scroll)",
        "Shift + arrows": "slide a zoomed view",
        "Home, C": "back to my side",
    },
    "Anywhere": {
        "Arrows, Tab": "move through a menu",
        "Esc": "back, or the game's menu",
        "F1, I": "the rules",
        "F2, ?": "this sheet",
        "F11": "full screen",
    },
    "In a review": {"Comma, full stop": "one move back, forward", "PgUp, PgDn": "ten moves back, forward"},
}
_CAP = 132


class Keys(Dialog):
    title = "Keys"
    width = 820

    def fill(self, column: Column) -> None:
        with halves(column) as (left, right):
            for half, (group, keys) in zip((left, right, right, left), KEYS.items(), strict=True):
                widgets.heading(half, group)
                for name, meaning in keys.items():
                    cap, words = half.row(ROW - TIGHT, TIGHT).cut_left(_CAP, LOOSE)
                    half.sheet.box(cap, half.sheet.palette.raised, SNUG)
                    half.sheet.text(cap, name, LABEL, align="centre")
                    half.sheet.text(words, meaning, DETAIL)
