"""The window on X11."""

import time
from ctypes import POINTER, byref, c_int, c_ulong, cast
from typing import Any

import pyglet
from pyglet.libs.x11 import xlib

from privet.gui.platform.keyboard import US_KEY_BY_SCAN_CODE, Keystroke
from privet.gui.platform.placement import area, guessed_density, screen_under
from privet.gui.toolkit.geometry import Rect

_FIRST_KEYCODE = 8  # X11 adds this to a scan code
_POINTER_EVENTS = xlib.ButtonPress, xlib.ButtonRelease, xlib.MotionNotify


class _Utf8Text(str):
    """Text whose length is in bytes, because pyglet sends other programs `len(text)` bytes of a copy."""

    def __len__(self) -> int:
        return len(self.encode())


class X11Window(pyglet.window.Window):  # type: ignore[misc]
    keystroke = Keystroke()
    _keys_down: frozenset[int] = frozenset()
    _pointer_time = 0.0
    _stretched = False  # in full screen, where there is no window manager to ask

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._set_size_hints(0)

    def _set_size_hints(self, flags: int) -> None:
        """Static gravity makes a position mean the window's inside, and not its frame."""
        hints = xlib.XSizeHints(flags=flags | xlib.PWinGravity, win_gravity=xlib.StaticGravity)
        xlib.XSetWMNormalHints(self._x_display, self._window, byref(hints))

    def accessibility_handle(self) -> int | None:
        """On Linux, screen readers find a program through D-Bus, and not through its window."""
        return None

    def has_keyboard(self) -> bool:
        """pyglet misses the event if the keyboard is given to a window while it opens."""
        focused = xlib.Window()
        xlib.XGetInputFocus(self._x_display, byref(focused), byref(c_int()))
        return focused.value in (self._window, self._view)

    def density(self) -> float:
        """The least number of pixels to a layout unit."""
        if self.scale == 1 and (screens := self.display.get_screens()):
            return guessed_density(screen_under(self.bounds(), [*map(area, screens)]))
        return float(self.scale)

    def event_time(self) -> float:
        """When the present mouse event happened, so that a slow frame spoils no double click or flick."""
        return self._pointer_time or time.monotonic()

    def _event_text_symbol(self, event: Any) -> Any:
        code, down = event.xkey.keycode, event.type == xlib.KeyPress
        us_key = US_KEY_BY_SCAN_CODE.get(code - _FIRST_KEYCODE, "")
        self.keystroke = Keystroke(us_key, down and code in self._keys_down)
        self._keys_down = self._keys_down | {code} - {0} if down else self._keys_down - {code}
        self.pressed_keys = set[int]()  # so that pyglet reports repeats as presses
        # Accents are composed only for the outer window, but keys come to the inner one while the pointer
        # is over it: ^ and then e would give a plain e.
        event.xany.window = self._window
        return super()._event_text_symbol(event)

    def dispatch_platform_event(self, event: Any) -> None:
        if event.type == xlib.FocusOut:
            self._keys_down = frozenset()
        super().dispatch_platform_event(event)

    def dispatch_platform_event_view(self, event: Any) -> None:
        self._pointer_time = event.xbutton.time / 1000 if event.type in _POINTER_EVENTS else 0
        super().dispatch_platform_event_view(event)
        self._pointer_time = 0

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(_Utf8Text(text))

    def get_clipboard_text(self) -> str:
        return "".join(super().get_clipboard_text())  # a plain `str`, even if it is our own `_Utf8Text`

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet's handler fails on a source that offers three types or fewer."""
        source, flags, *types = event.xclient.data.l
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        files = self._atom("text/uri-list")
        offered = self._property(source, "XdndTypeList") if flags & 1 else types
        self._xdnd_format = files if files in offered else None

    def _event_drag_drop(self, event: Any) -> None:
        if self._xdnd_format:  # pyglet raises an error when it refuses a drop
            super()._event_drag_drop(event)

    def bounds(self) -> Rect:
        return Rect(*self.get_location(), *self.get_size())

    def set_bounds(self, rect: Rect) -> None:
        self._set_size_hints(xlib.USPosition)  # otherwise the window manager chooses the position
        xlib.XMoveWindow(self._x_display, self._window, round(rect.x), round(rect.y))
        self.set_size(round(rect.w), round(rect.h))

    def is_maximised(self) -> bool:
        return self._has_state("MAXIMIZED_HORZ") and self._has_state("MAXIMIZED_VERT")

    def maximize(self) -> None:
        self._request_state(True, "MAXIMIZED_HORZ", "MAXIMIZED_VERT")

    def is_full_screen(self) -> bool:
        return self._stretched or self._has_state("FULLSCREEN")

    def enter_full_screen(self, screen: Any) -> None:
        """pyglet would make a new window, which loses the keyboard, the icon and the monitor."""
        if not self._request_state(True, "FULLSCREEN"):
            self.set_bounds(area(screen))
            self._stretched = True

    def leave_full_screen(self, normal: Rect, maximised: bool) -> None:
        self._request_state(False, "FULLSCREEN")
        if self._stretched:
            self.set_bounds(normal)
            self._stretched = False

    def _has_state(self, state: str) -> bool:
        return self._atom(f"_NET_WM_STATE_{state}") in self._property(self._window, "_NET_WM_STATE")

    def _request_state(self, on: bool, *states: str) -> bool:
        """Ask the window manager to turn these states on or off. Returns False if there is none."""
        event, root = xlib.XEvent(), self._get_root()
        event.xclient.type, event.xclient.format = xlib.ClientMessage, 32
        event.xclient.window, event.xclient.message_type = self._window, self._atom("_NET_WM_STATE")
        for at, value in enumerate([on, *(self._atom(f"_NET_WM_STATE_{state}") for state in states)]):
            event.xclient.data.l[at] = value
        xlib.XSendEvent(self._x_display, root, False, xlib.SubstructureRedirectMask, byref(event))
        return bool(self._property(root, "_NET_SUPPORTING_WM_CHECK"))

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._x_display, name.encode(), False))

    def _property(self, window: int, name: str) -> list[int]:
        data, count, _ = self.get_single_property(window, self._atom(name), xlib.AnyPropertyType)
        values: list[int] = cast(data, POINTER(c_ulong))[:count] if data else []
        xlib.XFree(data)
        return values
