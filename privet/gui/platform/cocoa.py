"""The window on macOS. Written from pyglet's source, and not yet run on a Mac."""

import sys
import time
from typing import Any

import pyglet
from pyglet.app.cocoa import _AppDelegate_Implementation
from pyglet.libs.darwin import cocoapy

from privet.gui.platform.keyboard import Keystroke, us_layout
from privet.gui.toolkit.geometry import Rect

assert sys.platform == "darwin"

_US_KEY_BY_CODE = us_layout({0: "asdfhgzxcv", 11: "bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm."})
_FULL_SCREEN_PRIMARY = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FULL_SCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen
_NSApplication = cocoapy.ObjCClass("NSApplication")


@_AppDelegate_Implementation._AppDelegate.method("Q@")
def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
    """Treat Cmd-Q and the Dock's Quit as closing the window, so that it can warn of unsaved work."""
    loop = pyglet.app.event_loop
    if not loop.has_exit:
        for window in list(pyglet.app.windows):
            window.dispatch_event("on_close")
    return int(loop.has_exit)


class CocoaWindow(pyglet.window.Window):  # type: ignore[misc]
    @property
    def keystroke(self) -> Keystroke:
        event = _NSApplication.sharedApplication().currentEvent()
        if not event or event.type() != cocoapy.NSKeyDown:
            return Keystroke()
        return Keystroke(_US_KEY_BY_CODE.get(event.keyCode(), ""), bool(event.isARepeat()))

    def event_time(self) -> float:
        event = _NSApplication.sharedApplication().currentEvent()
        return float(event.timestamp()) if event else time.monotonic()

    def accessibility_handle(self) -> int | None:
        """AccessKit changes the view's class, so the view is left alone unless VoiceOver is running."""
        voice_over = cocoapy.ObjCClass("NSWorkspace").sharedWorkspace().isVoiceOverEnabled()
        return int(self._nsview.ptr.value) if voice_over else None

    def density(self) -> float:
        return float(self.scale)

    def set_icon(self, *images: Any) -> None:
        if not getattr(sys, "frozen", False):  # the package has a sharper icon, which this would replace
            super().set_icon(*images)

    def _flipped(self, y: float, height: float) -> float:
        """Convert between y up from the main screen's bottom, as for windows, and y down from its top."""
        return self.display.get_default_screen().height - y - height

    def bounds(self) -> Rect:
        rect = self._nswindow.contentRectForFrameRect_(self._nswindow.frame())
        width, height = rect.size.width, rect.size.height
        return Rect(rect.origin.x, self._flipped(rect.origin.y, height), width, height)

    def set_bounds(self, rect: Rect) -> None:
        content = cocoapy.NSMakeRect(rect.x, self._flipped(rect.y, rect.h), rect.w, rect.h)
        self._nswindow.setFrame_display_(self._nswindow.frameRectForContentRect_(content), True)

    def is_maximised(self) -> bool:
        return bool(self._nswindow.isZoomed())

    def maximize(self) -> None:
        if not self.is_maximised():  # pyglet's method is a toggle
            super().maximize()

    def is_full_screen(self) -> bool:
        return bool(self._nswindow.styleMask() & _FULL_SCREEN_STYLE)

    def enter_full_screen(self, screen: Any) -> None:
        """Use the system's full screen. pyglet's captures the display, which disables Cmd-Tab."""
        self._nswindow.setCollectionBehavior_(self._nswindow.collectionBehavior() | _FULL_SCREEN_PRIMARY)
        self._nswindow.toggleFullScreen_(None)

    def leave_full_screen(self, normal: Rect, maximised: bool) -> None:
        self._nswindow.toggleFullScreen_(None)  # macOS restores the bounds itself
