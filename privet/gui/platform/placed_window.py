"""A window that opens where it was left, and fills the screen that it is on."""

import sys
from typing import Any

import pyglet

from privet.gui.platform import monitors
from privet.gui.platform.system import area
from privet.gui.toolkit.geometry import Rect
from privet.storage.settings import WindowPlace, load_placement, save_placement

if sys.platform == "win32":
    from privet.gui.platform.win32 import Win32Window as NativeWindow
elif sys.platform == "darwin":
    from privet.gui.platform.cocoa import CocoaWindow as NativeWindow
else:
    from privet.gui.platform.x11 import X11Window as NativeWindow

_SETTLED = 0.5  # seconds. Systems tell of a new size before they tell that it is the maximised one.


class PlacedWindow(NativeWindow):
    def __init__(self, size: tuple[int, int] | None, **options: Any) -> None:
        """Given a size, it neither reads nor leaves a memory."""
        self._remembers = self.covering = self._minimised = False
        display = pyglet.display.get_display()
        main, screens = display.get_default_screen(), [area(each) for each in display.get_screens()]
        unit, last = self.unit(main), None if size else load_placement()
        rect = monitors.opening(area(main), unit)
        if last:
            rect = monitors.brought_back(Rect(*last[:4]), [area(main), *screens])
        super().__init__(*(size or (round(rect.w / unit), round(rect.h / unit))), visible=False, **options)
        if last or not (size or sys.platform == "linux"):  # X11's window managers choose well themselves
            self.put(rect)
        self.set_visible()
        if last and last.maximised:
            self.maximize()
        self._normal, self._was_maximised = rect, bool(last and last.maximised)
        self._remembers, self._saved = not size, last

    def fill_screen(self, full: bool) -> None:
        # Later: macOS rebuilds the window, which must not happen inside its own mouse handler.
        pyglet.clock.schedule_once(self._fill_screen, 0, full)

    def _fill_screen(self, dt: float, full: bool) -> None:
        if full and not self.covering:
            self.note_place()
            self.covering = True
            screens = {area(each): each for each in self.display.get_screens()}
            self.cover(screens[monitors.screen_under(self.whereabouts(), list(screens))])
        elif self.covering and not full:
            self.uncover(self._normal, self._was_maximised)
            self.covering = False
            self.on_move()
        self.dispatch_event("on_resize", *self.get_size())

    def note_place(self, dt: float = 0) -> None:
        pyglet.clock.unschedule(self.note_place)
        if self.covering or self._minimised:
            return
        rect, maximised = self.whereabouts(), self.maximised()
        screens = [area(each) for each in self.display.get_screens()]
        screen = monitors.screen_under(rect, screens)
        if maximised and screen != monitors.screen_under(self._normal, screens):
            self._normal = monitors.brought_back(self._normal, [screen])
        elif not maximised and rect != screen:  # which it may still fill, on its way out of full screen
            self._normal = rect
        self._was_maximised = maximised
        x, y, width, height = map(round, self._normal)
        if self._remembers and self._saved != (now := WindowPlace(x, y, width, height, maximised)):
            save_placement(now)
            self._saved = now

    def on_move(self, *_: float) -> None:
        if self._remembers:
            pyglet.clock.unschedule(self.note_place)
            pyglet.clock.schedule_once(self.note_place, _SETTLED)

    def on_hide(self) -> None:
        self._minimised = True

    def on_show(self) -> None:
        self._minimised = False

    def close(self) -> None:
        for scheduled in (self.note_place, self._fill_screen):
            pyglet.clock.unschedule(scheduled)
        super().close()
