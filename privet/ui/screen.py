"""What a screen or dialog can do. Everything but its layout is optional."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Any

from privet.storage.saved_match import SavedMatch
from privet.ui.frame import Layer
from privet.ui.geometry import Point
from privet.ui.sheet import Attention, Sheet

if TYPE_CHECKING:
    from privet.ui.shell import Shell


class Screen(ABC):
    overlay = False  # a dialog: the screen below stays in sight, and waits
    saved: SavedMatch[Any] | None = None  # the game on this screen

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.attention = Attention()

    @abstractmethod
    def lay_out(self, sheet: Sheet) -> None:
        """Marks and controls. Called again after anything that may have changed them."""

    def scenery(self, sheet: Sheet) -> list[Layer]:
        """What moves between the sheet's back and its front. Called for every frame."""
        return []

    def effects(self, sheet: Sheet) -> list[Layer]:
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
        """True if the key was used."""
        if name == "escape":
            self.shell.back()
        return name == "escape"

    def click(self, point: Point) -> None:
        """A click on no control."""
        return

    def point(self, point: Point | None) -> None:
        """The pointer is here, or on a control."""
        return

    def drag(self, dx: float, dy: float, panning: bool) -> None:
        return

    def scroll(self, dx: float, dy: float, zooming: bool) -> None:
        return

    def dropped(self, path: Path) -> bool:
        """True if this screen has its own use for a file dropped on the window."""
        return False
