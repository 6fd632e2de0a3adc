"""The window on macOS. Written from pyglet's source, and not yet run on a Mac."""

import sys
from typing import Any

import pyglet
from pyglet.app.cocoa import _AppDelegate_Implementation
from pyglet.display.base import Screen
from pyglet.libs.darwin import cocoapy

from privet.gui.platform.system import Stroke, SystemWindow, area, places
from privet.gui.toolkit.geometry import Rect

assert sys.platform == "darwin"

_PLACES = places({0: "asdfhgzxcv", 11: "bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm."})  # by key code
_APP = cocoapy.ObjCClass("NSApplication")


@_AppDelegate_Implementation._AppDelegate.method("Q@")
def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
    """Cmd-Q and the Dock's Quit would end the program without a word to its window."""
    loop = pyglet.app.event_loop
    if not loop.has_exit:
        for window in list(pyglet.app.windows):
            window.dispatch_event("on_close")
    return int(loop.has_exit)


def _key_event() -> Any:
    event = _APP.sharedApplication().currentEvent()
    return event if event and event.type() == cocoapy.NSKeyDown else None


class CocoaWindow(SystemWindow):
    @property
    def stroke(self) -> Stroke:
        event = _key_event()
        return Stroke(_PLACES.get(event.keyCode(), ""), bool(event.isARepeat())) if event else Stroke()

    @staticmethod
    def unit(screen: Screen) -> float:
        return 1

    def event_time(self) -> float:
        event = _APP.sharedApplication().currentEvent()
        return float(event.timestamp()) if event else super().event_time()

    def _flipped(self, y: float, height: float) -> float:
        """Windows count up from the bottom of the main screen, and screens down from its top."""
        return self.display.get_default_screen().height - y - height

    def whereabouts(self) -> Rect:
        rect = self._nswindow.contentRectForFrameRect_(self._nswindow.frame())
        width, height = rect.size.width, rect.size.height
        return Rect(rect.origin.x, self._flipped(rect.origin.y, height), width, height)

    def put(self, rect: Rect) -> None:
        content = cocoapy.NSMakeRect(rect.x, self._flipped(rect.y, rect.h), rect.w, rect.h)
        self._nswindow.setFrame_display_(self._nswindow.frameRectForContentRect_(content), True)

    def maximised(self) -> bool:
        return bool(self._nswindow.isZoomed())

    def maximize(self) -> None:
        if not self.maximised():  # pyglet's is a toggle
            super().maximize()

    def cover(self, screen: Screen) -> None:
        super().cover(screen)
        self.put(area(screen))  # pyglet misplaces it on a second monitor
