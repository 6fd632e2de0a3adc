"""Turns pyglet's key events into the key names that screens use. Cmd on a Mac is named "ctrl" too."""

import sys
from typing import NamedTuple

from pyglet.window import key

MAC = sys.platform == "darwin"
ZOOM_KEYS = {key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND}
SHIFT_KEYS = {key.LSHIFT, key.RSHIFT}
_PUNCTUATION = " +-=,.?"

# Characters arrive as text, and the keys that move a caret as motions. These are the rest.
_COMMANDS = {
    **dict.fromkeys((key.ENTER, key.NUM_ENTER), "enter"),
    key.ESCAPE: "escape",
    key.F1: "f1",
    key.F2: "f2",
    key.F3: "f3",
    key.F11: "f11",
}
_NAVIGATION = {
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
_ERASE_KEYS = {key.BACKSPACE: "backspace", key.DELETE: "delete"}
_MAC_LINE_ENDS = {key.LEFT: "home", key.RIGHT: "end"}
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


class Keystroke(NamedTuple):
    """What pyglet does not report about the key event that is being handled."""

    us_key: str = ""  # the character at this key's position on a US keyboard
    repeat: bool = False  # the key is held down, and the system is repeating it


def us_layout(rows: dict[int, str]) -> dict[int, str]:
    """Map key codes to characters. Each row of characters is given under the code of its first key."""
    return {first + offset: char for first, row in rows.items() for offset, char in enumerate(row)}


US_KEY_BY_SCAN_CODE = us_layout({2: "1234567890-=", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm,./"})


def key_name(symbol: int, modifiers: int, us_key: str) -> str | None:
    """The name of a pressed key, or None if it is unused or arrives as text or as a caret motion."""
    letter = chr(symbol) if symbol in range(key.A, key.Z + 1) else us_key
    shift = "shift+" if modifiers & key.MOD_SHIFT else ""
    if symbol in _ERASE_KEYS and modifiers & (key.MOD_OPTION if MAC else key.MOD_CTRL):
        return f"ctrl+{_ERASE_KEYS[symbol]}"
    if modifiers & key.MOD_ALT:  # a shortcut of the system's, or AltGr
        return None
    if symbol in _NAVIGATION:
        return shift + _NAVIGATION[symbol]
    if MAC and modifiers & key.MOD_COMMAND and modifiers & key.MOD_CTRL and letter == "f":
        return "f11"  # macOS uses the real F11 itself
    if MAC and modifiers & key.MOD_COMMAND and symbol in _MAC_LINE_ENDS:
        return shift + _MAC_LINE_ENDS[symbol]
    if modifiers & key.MOD_ACCEL and letter.isalpha():
        return f"ctrl+{shift}{letter}"
    return _COMMANDS.get(symbol)


def motion_name(motion: int, shift: bool) -> str | None:
    name = _MOTIONS.get(motion)
    if not (name and shift) or name in _ERASE_KEYS.values():
        return name
    return name.replace("+", "+shift+") if "+" in name else f"shift+{name}"


def shortcut(text: str, us_key: str, shift: bool) -> str:
    """The key name for typed text. Non-Latin letters and the digit row go by position on the keyboard."""
    if us_key.isdigit() and not shift:
        return us_key
    known = len(text) == 1 and (text in _PUNCTUATION or (text.isascii() and text.isalnum()))
    return text if known else us_key or text
