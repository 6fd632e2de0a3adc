"""The window on Windows."""

import ctypes
import sys
from typing import Any

from privet.gui.platform.system import PC_PLACES, Stroke, SystemWindow
from privet.gui.toolkit.geometry import Rect

assert sys.platform == "win32"

_KEY_DOWN, _KEY_UP, _CHARACTER = 0x100, 0x101, 0x102
_EXTENDED, _WAS_DOWN = 1 << 24, 1 << 30  # in a key's message
_user = ctypes.windll.user32


class Win32Window(SystemWindow):
    _half = ""  # of an emoji, which comes in two messages

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._event_handlers.update(
            {_KEY_DOWN: self._key_message, _KEY_UP: self._key_message, _CHARACTER: self._character}
        )

    def _key_message(self, message: int, virtual: int, flags: int) -> Any:
        if message == _KEY_UP:
            self.stroke = Stroke()
        else:
            place = "" if flags & _EXTENDED else PC_PLACES.get(flags >> 16 & 0xFF, "")
            self.stroke = Stroke(place, bool(flags & _WAS_DOWN))
            flags &= ~_WAS_DOWN  # so that pyglet reports repeats as presses
        return self._event_key(message, virtual, flags)

    def _character(self, message: int, code: int, flags: int) -> Any:
        half, self._half = self._half, chr(code) if 0xD800 <= code < 0xDC00 else ""
        if half and 0xDC00 <= code < 0xE000:
            code = ord((half + chr(code)).encode("utf-16", "surrogatepass").decode("utf-16"))
        return 0 if self._half else self._event_char(message, code, flags)

    def event_time(self) -> float:
        return int(_user.GetMessageTime()) / 1000

    def put(self, rect: Rect) -> None:
        self.set_location(round(rect.x), round(rect.y))  # first, for another monitor may have another scale
        self.set_size((rect.w + 0.5) / self.scale, (rect.h + 0.5) / self.scale)  # pyglet rounds down

    def maximised(self) -> bool:
        return bool(_user.IsZoomed(ctypes.c_void_p(self._hwnd)))
