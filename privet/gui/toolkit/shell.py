"""The stack of screens, with the settings and the worker, and what it needs from a window."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from privet.core.errors import PrivetError
from privet.core.settings import Settings
from privet.gui.scene.model import Frame, Layer
from privet.gui.toolkit import readouts
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP
from privet.gui.toolkit.layout_frame import NOTICE, Action, LayoutFrame
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.theme import FELT, HIGH_CONTRAST, Palette
from privet.i18n.formatting import sanitize, sentence
from privet.referee.worker import Worker


class Host(Protocol):
    def redraw(self) -> None: ...

    def wake(self) -> None:
        """Like `redraw`, but safe from any thread."""

    def sound(self, name: str, volume: float) -> None: ...

    def fill_screen(self, full: bool) -> None: ...

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...

    def leave(self) -> None: ...


class HeadlessHost:
    """A host with no window, for tests and for `privet render`."""

    clipboard = ""

    def redraw(self) -> None:
        pass

    wake = leave = redraw

    def sound(self, name: str, volume: float) -> None:
        pass

    def fill_screen(self, full: bool) -> None:
        pass

    def get_clipboard_text(self) -> str:
        return self.clipboard

    def set_clipboard_text(self, text: str) -> None:
        self.clipboard = text


SMALLEST = 680, 380  # layout units; below this everything shrinks rather than overlaps
_MIN_PIXELS = 64  # pixels. A smaller window is laid out at this size, so that no length rounds to zero
USUAL = 1366, 768  # above this everything grows with the window


class Route:
    """Where a screen wants to go, as a value, so that screens need not import each other."""


class Shell(ABC):
    def __init__(self, host: Host, size: tuple[int, int], settings: Settings) -> None:
        self.host, self.size, self.density, self.settings = host, size, 1.0, settings
        self.notice: str | None = None  # stays until the next click or key
        self.worker = Worker(host.wake)
        self.screens: list[Screen] = []
        self._layouts: dict[Screen, LayoutFrame] = {}

    @abstractmethod
    def go(self, route: Route) -> None: ...

    @abstractmethod
    def change_settings(self, **changes: Any) -> None: ...

    @abstractmethod
    def key(self, name: str) -> bool:
        """Handle a key that works on every screen. Returns False for any other."""

    @abstractmethod
    def open_file(self, path: Path) -> None: ...

    def link(self, route: Route) -> Action:
        return partial(self.go, route)

    @property
    def palette(self) -> Palette:
        return HIGH_CONTRAST if self.settings.high_contrast else FELT

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def base(self) -> Screen:
        """The screen under any dialogs."""
        return next(screen for screen in reversed(self.screens) if not screen.overlay)

    def show(self, screen: Screen) -> None:
        """Replace all open screens with this one."""
        self._show([screen])

    def open(self, screen: Screen) -> None:
        self._show([*self.screens, screen])

    def back(self) -> None:
        self._show(self.screens[:-1] or self.screens)

    def _show(self, screens: list[Screen]) -> None:
        before = self.base if self.screens else None
        self.screens = screens
        self.refresh()
        if self.base is not before:
            self.worker.cancel()
            self.base.enter()

    def say(self, notice: str | None) -> None:
        self.notice = notice
        self.host.redraw()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show any `PrivetError` from the block as a notice."""
        try:
            yield
        except PrivetError as error:
            self.say(sentence(sanitize(str(error))))

    def sound(self, name: str) -> None:
        if self.settings.volume:
            self.host.sound(name, self.settings.volume / 100)

    def resize(self, size: tuple[int, int], density: float) -> None:
        self.size, self.density = (max(_MIN_PIXELS, size[0]), max(_MIN_PIXELS, size[1])), density
        self.refresh()

    @property
    def scale(self) -> float:
        """Pixels per layout unit."""
        width, height = self.size
        grown = clamp(min(width / USUAL[0], height / USUAL[1]) / self.density, 1, 2)
        wanted = self.density * grown * self.settings.size / 100
        return min(wanted, width / SMALLEST[0], height / SMALLEST[1])

    def refresh(self) -> None:
        """Lay everything out afresh before the next frame."""
        self._layouts.clear()
        self.host.redraw()

    def ui(self, screen: Screen | None = None) -> LayoutFrame:
        screen = screen or self.top
        while screen not in self._layouts:
            area = Rect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)
            ui = LayoutFrame(area, self.scale, self.palette, screen.focus_state)
            screen.lay_out(ui)
            if ui.remember():
                self._layouts[screen] = ui
        return self._layouts[screen]

    def advance(self, seconds: float) -> bool:
        """Let time pass. True while more frames are needed."""
        self.worker.deliver()
        top = self.top
        return top.advance(seconds) or self.top is not top

    def frame(self) -> Frame:
        base, ui = self.base, self.ui(self.base)
        layers: list[Layer] = [*base.scenery(ui), ui.front, *base.effects(ui)]
        if self.top is not base:
            layers += [self.ui().back, *self.top.effects(self.ui())]
        if self.notice:
            place = ui.places.get(NOTICE, ui.area.inset(GAP))
            controls = [*ui.controls.values(), *self.ui().controls.values()]
            layers.append(readouts.notice(ui.blank(), self.notice, place, controls).back)
        return Frame(self.size, self.scale, ui.felt, ui.back, layers)
