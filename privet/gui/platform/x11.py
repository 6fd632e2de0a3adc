"""The window on X11."""

from ctypes import POINTER, byref, c_ulong, cast
from typing import Any

from pyglet.display.base import Screen
from pyglet.libs.x11 import xlib

from privet.gui.platform.monitors import guessed_density, screen_under
from privet.gui.platform.system import PC_PLACES, Stroke, SystemWindow, area
from privet.gui.toolkit.geometry import Rect

_FIRST_KEYCODE = 8  # X11 adds this to a scan code
_POINTER_EVENTS = xlib.ButtonPress, xlib.ButtonRelease, xlib.MotionNotify


class _Counted(str):
    """pyglet hands other programs as many bytes of the clipboard as it has letters."""

    def __len__(self) -> int:
        return len(self.encode())


class X11Window(SystemWindow):
    _keys_down: frozenset[int] = frozenset()
    _clicked_at = 0.0

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._hint(0)

    def _hint(self, flags: int) -> None:
        """Our places are those of the window's inside. Without this, each would slip by its frame."""
        hints = xlib.XSizeHints(flags=flags | xlib.PWinGravity, win_gravity=xlib.StaticGravity)
        xlib.XSetWMNormalHints(self._x_display, self._window, byref(hints))

    def density(self) -> float:
        reported = float(self.scale)
        screens = self.display.get_screens() if reported == 1 else []
        return (
            guessed_density(screen_under(self.whereabouts(), [*map(area, screens)])) if screens else reported
        )

    def event_time(self) -> float:
        return self._clicked_at or super().event_time()

    def _event_text_symbol(self, event: Any) -> Any:
        code, down = event.xkey.keycode, event.type == xlib.KeyPress
        self.stroke = Stroke(PC_PLACES.get(code - _FIRST_KEYCODE, ""), down and code in self._keys_down)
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
        self._clicked_at = event.xbutton.time / 1000 if event.type in _POINTER_EVENTS else 0
        super().dispatch_platform_event_view(event)
        self._clicked_at = 0

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(_Counted(text))

    def get_clipboard_text(self) -> str:
        return "".join(super().get_clipboard_text())

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet's own fails on a source that offers three types or fewer."""
        source, flags, *types = event.xclient.data.l
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        files = self._atom("text/uri-list")
        offered = self._property(source, "XdndTypeList") if flags & 1 else types
        self._xdnd_format = files if files in offered else None

    def _event_drag_drop(self, event: Any) -> None:
        if self._xdnd_format:  # pyglet fails in refusing anything else
            super()._event_drag_drop(event)

    def put(self, rect: Rect) -> None:
        self._hint(xlib.USPosition)  # or a window manager chooses a place of its own
        xlib.XMoveWindow(self._x_display, self._window, round(rect.x), round(rect.y))
        self.set_size(round(rect.w), round(rect.h))

    def maximised(self) -> bool:
        states = self._property(self._window, "_NET_WM_STATE")
        return all(self._atom(f"_NET_WM_STATE_MAXIMIZED_{way}") in states for way in ("HORZ", "VERT"))

    def maximize(self) -> None:
        self._ask_manager(True, "MAXIMIZED_HORZ", "MAXIMIZED_VERT")

    def cover(self, screen: Screen) -> None:
        """pyglet would make a new window, which loses the keyboard, the icon and the monitor."""
        if not self._ask_manager(True, "FULLSCREEN"):
            self.put(area(screen))

    def uncover(self, rect: Rect, maximised: bool) -> None:
        if not self._ask_manager(False, "FULLSCREEN"):
            self.put(rect)

    def _ask_manager(self, on: bool, *states: str) -> bool:
        """False if there is no window manager."""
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
