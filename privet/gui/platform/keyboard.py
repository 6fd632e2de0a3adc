"""pyglet's keys under the names that screens know them by. A Mac's Cmd is named "ctrl" too."""

import sys

from pyglet.window import key

MAC = sys.platform == "darwin"
ZOOM_KEYS = {key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND}
SHIFT_KEYS = {key.LSHIFT, key.RSHIFT}
_SIGNS = " +-=,.?"

# Characters arrive as text, and the keys that move a caret as motions. These are the rest.
_COMMANDS = {
    **dict.fromkeys((key.ENTER, key.NUM_ENTER), "enter"),
    key.ESCAPE: "escape",
    key.F1: "f1",
    key.F2: "f2",
    key.F11: "f11",
}
_MOVES = {
    **dict.fromkeys((key.TAB, key.user_key(23)), "tab"),  # on X11, pyglet knows Shift+Tab only by its code
    # The number pad on X11, without Num Lock. Windows itself turns these into the ordinary keys.
    key.NUM_LEFT: "left",
    key.NUM_RIGHT: "right",
    key.NUM_UP: "up",
    key.NUM_DOWN: "down",
    key.NUM_HOME: "home",
    key.NUM_END: "end",
    key.NUM_PAGE_UP: "pageup",
    key.NUM_PAGE_DOWN: "pagedown",
}
_RUBBERS = {key.BACKSPACE: "backspace", key.DELETE: "delete"}
_MAC_ENDS = {key.LEFT: "home", key.RIGHT: "end"}
_MOTIONS = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_PREVIOUS_WORD: "ctrl+left",
    key.MOTION_NEXT_WORD: "ctrl+right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BEGINNING_OF_FILE: "home",
    key.MOTION_END_OF_FILE: "end",
    key.MOTION_PREVIOUS_PAGE: "pageup",
    key.MOTION_NEXT_PAGE: "pagedown",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}


def pressed(symbol: int, modifiers: int, place: str) -> str | None:
    letter = chr(symbol) if symbol in range(key.A, key.Z + 1) else place
    shift = "shift+" if modifiers & key.MOD_SHIFT else ""
    if symbol in _RUBBERS and modifiers & (key.MOD_OPTION if MAC else key.MOD_CTRL):
        return f"ctrl+{_RUBBERS[symbol]}"
    if modifiers & key.MOD_ALT:  # the system's own, or AltGr
        return None
    if symbol in _MOVES:
        return shift + _MOVES[symbol]
    if MAC and modifiers & key.MOD_COMMAND and modifiers & key.MOD_CTRL and letter == "f":
        return "f11"  # which macOS keeps for itself
    if MAC and modifiers & key.MOD_COMMAND and symbol in _MAC_ENDS:
        return shift + _MAC_ENDS[symbol]
    if modifiers & key.MOD_ACCEL and letter.isalpha():
        return f"ctrl+{shift}{letter}"
    return _COMMANDS.get(symbol)


def moved(motion: int, shift: bool) -> str | None:
    name = _MOTIONS.get(motion)
    if not (name and shift) or name in _RUBBERS.values():
        return name
    return name.replace("+", "+shift+") if "+" in name else f"shift+{name}"


def shortcut(text: str, place: str, shift: bool) -> str:
    """The key that typed this: known by its letter, or else by its place. Digits never need Shift."""
    if place.isdigit() and not shift:
        return place
    known = len(text) == 1 and (text in _SIGNS or (text.isascii() and text.isalnum()))
    return text if known else place or text
