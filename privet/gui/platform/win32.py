"""The window on Windows."""

import ctypes
import sys
from array import array
from typing import Any

import pyglet

from privet.gui.platform.keyboard import US_KEY_BY_SCAN_CODE, Keystroke
from privet.gui.toolkit.geometry import Rect

assert sys.platform == "win32"

_WM_KEYDOWN, _WM_KEYUP, _WM_CHAR = 0x100, 0x101, 0x102
_EXTENDED, _WAS_DOWN = 1 << 24, 1 << 30  # flags of a key message
_user32 = ctypes.windll.user32


class Win32Window(pyglet.window.Window):  # type: ignore[misc]
    keystroke = Keystroke()
    _high_surrogate = ""  # an emoji arrives as two UTF-16 surrogates, in two messages

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._event_handlers.update(
            {_WM_KEYDOWN: self._key_message, _WM_KEYUP: self._key_message, _WM_CHAR: self._char_message}
        )

    def _key_message(self, message: int, virtual_key: int, flags: int) -> Any:
        if message == _WM_KEYUP:
            self.keystroke = Keystroke()
        else:
            us_key = "" if flags & _EXTENDED else US_KEY_BY_SCAN_CODE.get(flags >> 16 & 0xFF, "")
            self.keystroke = Keystroke(us_key, bool(flags & _WAS_DOWN))
            flags &= ~_WAS_DOWN  # so that pyglet reports repeats as presses
        return self._event_key(message, virtual_key, flags)

    def _char_message(self, message: int, code: int, flags: int) -> Any:
        high, self._high_surrogate = self._high_surrogate, chr(code) if 0xD800 <= code < 0xDC00 else ""
        if high and 0xDC00 <= code < 0xE000:
            code = ord((high + chr(code)).encode("utf-16", "surrogatepass").decode("utf-16"))
        return 0 if self._high_surrogate else self._event_char(message, code, flags)

    def set_clipboard_text(self, text: str) -> None:
        """pyglet sizes its UTF-16 buffer by `len(text)`, so each emoji is passed as its two surrogates."""
        units = array("H", text.encode("utf-16-le", "surrogatepass"))
        super().set_clipboard_text("".join(map(chr, units)))

    def event_time(self) -> float:
        return int(_user32.GetMessageTime()) / 1000

    def accessibility_handle(self) -> int | None:
        return int(self._hwnd)

    def density(self) -> float:
        return float(self.scale)

    def bounds(self) -> Rect:
        return Rect(*self.get_location(), *self.get_size())

    def set_bounds(self, rect: Rect) -> None:
        self.set_location(round(rect.x), round(rect.y))  # first, since another monitor may have another scale
        self.set_size((rect.w + 0.5) / self.scale, (rect.h + 0.5) / self.scale)  # pyglet rounds down

    def is_maximised(self) -> bool:
        return bool(_user32.IsZoomed(ctypes.c_void_p(self._hwnd)))

    def is_full_screen(self) -> bool:
        return bool(self.fullscreen)

    def enter_full_screen(self, screen: Any) -> None:
        self.set_fullscreen(True, screen)

    def leave_full_screen(self, normal: Rect, maximised: bool) -> None:
        self.set_fullscreen(False)
        self.set_bounds(normal)  # pyglet returns to the size that the window opened with
        if maximised:
            self.maximize()
