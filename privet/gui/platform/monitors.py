"""Where on which screen the window goes."""

from collections.abc import Sequence

from privet.gui.toolkit.geometry import Rect, clamp

_USUAL = 1280, 800  # on a screen that has room for it
_SHARE = 0.8  # of a larger screen
_WIDEST = 16 / 9
_SPARE = 24, 80  # for the window's frame and the system's bars
_TITLE = 32
_LEAST = 320, 200
_DENSE = 1700  # no screen with this many rows of pixels is read at one to a layout unit


def guessed_density(screen: Rect) -> float:
    """For a screen that reports none."""
    rows = min(screen.w, screen.h)
    return round(rows / 1080 * 4) / 4 if rows >= _DENSE else 1


def opening(screen: Rect, unit: float) -> Rect:
    height = max(_USUAL[1] * unit, screen.h * _SHARE)
    width = max(_USUAL[0] * unit, min(screen.w * _SHARE, height * _WIDEST))
    width, height = min(width, screen.w - _SPARE[0] * unit), min(height, screen.h - _SPARE[1] * unit)
    return Rect.around(screen.centre, max(1, round(width)), max(1, round(height)))


def _shared(window: Rect, screen: Rect) -> float:
    part = window.within(screen)
    return max(0, part.w) * max(0, part.h)


def screen_under(window: Rect, screens: Sequence[Rect]) -> Rect:
    """The one that shows most of it; or else the first."""
    return max(screens, key=lambda screen: _shared(window, screen))


def brought_back(window: Rect, screens: Sequence[Rect]) -> Rect:
    """Wholly on one of today's screens, and as nearly as may be where it was."""
    screen = screen_under(window, screens)
    room = screen.cut_top(_TITLE)[1]  # or it could not be dragged
    width, height = min(max(window.w, _LEAST[0]), room.w), min(max(window.h, _LEAST[1]), room.h)
    if not _shared(window, screen):
        return Rect.around(room.centre, width, height)
    x, y = clamp(window.x, room.x, room.right - width), clamp(window.y, room.y, room.bottom - height)
    return Rect(x, y, width, height)
