"""The base class of screens and dialogs, and a cache for what they need in every frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from privet.gui.scene.model import Layer
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.layout_frame import Action, FocusState, LayoutFrame


class Speech(NamedTuple):
    """What a screen reader is told besides the layout, because the screen shows it in pictures."""

    events: Sequence[str] = ()  # what has happened since the screen was last asked
    prompts: Sequence[str] = ()  # what the player is to do. Each is announced when it first appears
    status: Sequence[str] = ()  # how everybody stands
    focused: str = ""  # more about the control that has the focus


class Screen(ABC):
    title = ""
    overlay = False  # True for a dialog: the screen below stays visible but is paused

    def __init__(self) -> None:
        self.focus_state = FocusState()

    @abstractmethod
    def lay_out(self, ui: LayoutFrame) -> None:
        """Add the marks and controls to `ui`. It is called after every change, and must change no state."""

    @property
    def turn(self) -> object:
        """A value that changes when a click would mean something new. No double click spans a change."""
        return None

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        """The animated layers between `ui.back` and `ui.front`. Called for every frame."""
        return []

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        """The animated layers in front of everything. Called for every frame."""
        return []

    def speech(self) -> Speech:
        """Called after each new layout, but only while a screen reader is running."""
        return Speech()

    def enter(self) -> None:
        """Called when the screen becomes visible. The last screen's background job has been cancelled."""

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns True while something moves."""
        return False

    def skip(self) -> bool:
        """Called before each click or key. Returns True if that only skips an animation."""
        return False

    def key(self, name: str) -> bool:
        """Returns True if the key was used. An unused Escape closes the screen."""
        return False

    def click(self, point: Point) -> None:
        """Called for a click that is not on a control."""

    def sweep(self, point: Point) -> bool:
        """Called along a drag with Shift held. If the first call returns False, the drag pans instead."""
        return False

    def point(self, point: Point | None) -> None:
        """Called when the pointer moves, with None while it is over a control."""

    def drag(self, dx: float, dy: float, panning: bool) -> None:
        return

    def flick(self, speed: float) -> None:
        """A drag ended while the pointer was moving right at `speed` layout units a second."""

    def grab(self) -> bool:
        """The button went down on no control. Returns True if that stopped a spin, and so is no click."""
        return False

    def scroll(self, dx: float, dy: float, zooming: bool) -> None:
        return

    def unsaved_warning(self) -> tuple[str, str] | None:
        """Try to save. If leaving would still lose work, return a warning's title and text."""
        return None

    def saver(self, then: Action) -> Action | None:
        """An action that saves this screen's work and then calls `then`, if there is a way to save it."""
        return None

    def dropped(self, path: Path) -> bool:
        """True if this screen has its own use for a file dropped on the window."""
        return False


T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self._made: dict[str, tuple[object, object]] = {}

    def __call__(self, name: str, key: object, make: Callable[[], T]) -> T:
        """Return the value cached under `name`, making it again if `key` has changed."""
        if name not in self._made or self._made[name][0] != key:
            self._made[name] = key, make()
        return cast(T, self._made[name][1])
