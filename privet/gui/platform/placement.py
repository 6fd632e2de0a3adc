"""The window's position and size, which are saved between runs, and full screen.

Rectangles are in the system's screen coordinates: points on macOS, and pixels elsewhere.
"""

from collections.abc import Sequence
from typing import Any, Protocol

from privet.gui.toolkit.geometry import Rect, clamp
from privet.storage.settings import WindowPlace, save_placement

_USUAL_SIZE = 1280, 800  # on a screen that has room for it
_SHARE = 0.8  # of a larger screen
_WIDEST = 16 / 9
_MARGINS = 24, 80  # for the window's frame and the system's bars
_TITLE_HEIGHT = 32
_LEAST_SIZE = 320, 200
_DENSE_ROWS = 1700  # on a screen with this many rows of pixels, unscaled text is too small to read


class SystemWindow(Protocol):
    """What the window class of each system adds to pyglet's, for placing it."""

    display: Any

    def bounds(self) -> Rect:
        """The window without its frame."""

    def set_bounds(self, rect: Rect) -> None: ...

    def is_maximised(self) -> bool: ...

    def is_full_screen(self) -> bool: ...

    def enter_full_screen(self, screen: Any) -> None: ...

    def leave_full_screen(self, normal: Rect, maximised: bool) -> None: ...


def area(screen: Any) -> Rect:
    """The rectangle of one of pyglet's screens."""
    return Rect(screen.x, screen.y, screen.width, screen.height)


def guessed_density(screen: Rect) -> float:
    """Pixels to a layout unit, for a screen that reports no density."""
    rows = min(screen.w, screen.h)
    return round(rows / 1080 * 4) / 4 if rows >= _DENSE_ROWS else 1


def default_bounds(screen: Rect, scale: float) -> Rect:
    """Where the window opens if no position is saved."""
    height = max(_USUAL_SIZE[1] * scale, screen.h * _SHARE)
    width = max(_USUAL_SIZE[0] * scale, min(screen.w * _SHARE, height * _WIDEST))
    width, height = min(width, screen.w - _MARGINS[0] * scale), min(height, screen.h - _MARGINS[1] * scale)
    return Rect.around(screen.centre, max(1, round(width)), max(1, round(height)))


def _overlap(window: Rect, screen: Rect) -> float:
    part = window.within(screen)
    return max(0, part.w) * max(0, part.h)


def screen_under(window: Rect, screens: Sequence[Rect]) -> Rect:
    """The screen that shows most of the window, or the first if none shows any."""
    return max(screens, key=lambda screen: _overlap(window, screen))


def fit_on_screen(window: Rect, screens: Sequence[Rect]) -> Rect:
    """Move and shrink the window as little as possible, so that all of it is on one screen."""
    screen = screen_under(window, screens)
    room = screen.cut_top(_TITLE_HEIGHT)[1]  # the title bar must stay within reach
    width, height = min(max(window.w, _LEAST_SIZE[0]), room.w), min(max(window.h, _LEAST_SIZE[1]), room.h)
    if not _overlap(window, screen):
        return Rect.around(room.centre, width, height)
    x, y = clamp(window.x, room.x, room.right - width), clamp(window.y, room.y, room.bottom - height)
    return Rect(x, y, width, height)


class Placement:
    """Tracks the window's normal bounds: those that it has when neither maximised nor in full screen."""

    def __init__(self, window: SystemWindow, normal: Rect, saved: WindowPlace | None) -> None:
        self._window, self._normal, self._saved = window, normal, saved
        self._maximised = bool(saved and saved.maximised)
        self.minimised = False

    def _screens(self) -> dict[Rect, Any]:
        return {area(screen): screen for screen in self._window.display.get_screens()}

    def set_full_screen(self, full: bool) -> None:
        window = self._window
        if full and not window.is_full_screen():
            self._update()
            screens = self._screens()
            window.enter_full_screen(screens[screen_under(window.bounds(), list(screens))])
        elif not full and window.is_full_screen():
            window.leave_full_screen(self._normal, self._maximised)

    def _update(self) -> None:
        if self.minimised or self._window.is_full_screen():
            return
        rect, self._maximised = self._window.bounds(), self._window.is_maximised()
        screens = list(self._screens())
        screen = screen_under(rect, screens)
        if self._maximised and screen != screen_under(self._normal, screens):
            self._normal = fit_on_screen(self._normal, [screen])
        elif not self._maximised and rect != screen:  # it may still fill the screen just after full screen
            self._normal = rect

    def save(self) -> None:
        self._update()
        x, y, width, height = map(round, self._normal)
        if self._saved != (place := WindowPlace(x, y, width, height, self._maximised)):
            save_placement(place)
            self._saved = place
