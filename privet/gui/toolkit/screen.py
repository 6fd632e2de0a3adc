"""The base class of screens and dialogs, and a cache for what they need in every frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from privet.gui.scene.frame import Layer
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.layout_frame import FocusState, LayoutFrame


class Screen(ABC):
    overlay = False  # a dialog: the screen below stays in sight, and waits

    def __init__(self) -> None:
        self.focus_state = FocusState()

    @abstractmethod
    def lay_out(self, ui: LayoutFrame) -> None:
        """Marks and controls. It is called after every change, and makes none itself."""

    @property
    def turn(self) -> object:
        """Changes whenever the same click would mean something new. A double click stops there."""
        return None

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        """What moves between the sheet's back and its front. Called for every frame."""
        return []

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        """What moves in front of the sheet. Called for every frame."""
        return []

    def enter(self) -> None:
        """This screen has come into sight, and the worker is free."""
        return

    def advance(self, seconds: float) -> bool:
        """Let time pass. True while something moves."""
        return False

    def skip(self) -> bool:
        """A click or key has come. True if it was spent on skipping an animation."""
        return False

    def key(self, name: str) -> bool:
        """True if the key was used. Otherwise Escape goes back."""
        return False

    def click(self, point: Point) -> None:
        """A click on no control."""
        return

    def sweep(self, point: Point) -> bool:
        """The pointer passes here, with Shift and its button down. If false at the start, the drag pans."""
        return False

    def point(self, point: Point | None) -> None:
        """The pointer is here, or on a control."""
        return

    def drag(self, dx: float, dy: float, panning: bool) -> None:
        return

    def flick(self, speed: float) -> None:
        """A drag ended while the pointer was moving right at `speed` layout units a second."""
        return

    def grab(self) -> bool:
        """The button went down on no control. Returns True if that stopped a spin, and so is no click."""
        return False

    def scroll(self, dx: float, dy: float, zooming: bool) -> None:
        return

    def unsaved_warning(self) -> tuple[str, str] | None:
        """What leaving now would lose, as a title and a sentence, after a last try to keep it."""
        return None

    def dropped(self, path: Path) -> bool:
        """True if this screen has its own use for a file dropped on the window."""
        return False


T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self._made: dict[str, tuple[object, object]] = {}

    def __call__(self, name: str, key: object, make: Callable[[], T]) -> T:
        """The last thing made under this name, for as long as its key stays the same."""
        if name not in self._made or self._made[name][0] != key:
            self._made[name] = key, make()
        return cast(T, self._made[name][1])
