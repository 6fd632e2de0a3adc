"""What pyglet's window does not tell or do. Each system has a subclass, which reaches below pyglet."""

import time
from typing import NamedTuple

import pyglet
from pyglet.display.base import Screen

from privet.gui.toolkit.geometry import Rect


class Stroke(NamedTuple):
    """The key whose events are being handled."""

    place: str = ""  # what it would type on an American keyboard
    held: bool = False  # the system is repeating it


def places(rows: dict[int, str]) -> dict[int, str]:
    return {first + at: sign for first, row in rows.items() for at, sign in enumerate(row)}


PC_PLACES = places({2: "1234567890-=", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm,./"})  # by scan code


def area(screen: Screen) -> Rect:
    return Rect(screen.x, screen.y, screen.width, screen.height)


class SystemWindow(pyglet.window.Window):  # type: ignore[misc]
    """Places and sizes are in the units of the system's screens: points on a Mac, and elsewhere pixels."""

    stroke = Stroke()

    @staticmethod
    def unit(screen: Screen) -> float:
        """How many of a screen's units make one of pyglet's."""
        return screen.get_scale()

    def density(self) -> float:
        """Pixels to a layout unit, at the least."""
        return float(self.scale)

    def event_time(self) -> float:
        """When the present click was made. A slow frame between two clicks must not part them."""
        return time.monotonic()

    def whereabouts(self) -> Rect:
        return Rect(*self.get_location(), *self.get_size())

    def put(self, rect: Rect) -> None:
        raise NotImplementedError

    def maximised(self) -> bool:
        raise NotImplementedError

    def cover(self, screen: Screen) -> None:
        self.set_fullscreen(True, screen)

    def uncover(self, rect: Rect, maximised: bool) -> None:
        self.set_fullscreen(False)
        self.put(rect)  # pyglet would return to the opening size
        if maximised:
            self.maximize()
