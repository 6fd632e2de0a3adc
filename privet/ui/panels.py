"""What a game must show around its board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from privet.ui import widgets
from privet.ui.controller import Controller
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.sheet import Action, Sheet

T = TypeVar("T", bound=Controller[Any])
GAP = 10  # between panels


@dataclass(frozen=True)
class PanelActions:
    """What the screen hands to a desk for its panel of actions."""

    play: Callable[[str], None]
    advice: str | None  # a hint's reason
    main: tuple[str, Action] | None  # in place of the game's own main button


class Panels(ABC, Generic[T]):
    home_label: str
    early_ending: tuple[str, str]  # its button, and what it means

    def __init__(self, table: T) -> None:
        self.table = table

    @property
    def names(self) -> tuple[str, ...]:
        return self.table.match.names

    def called(self, seat: int) -> str:
        """A name that is short enough to leave room for the rest of a headline."""
        name = self.names[seat]
        return name if len(name) <= 16 else name[:15].rstrip() + "…"

    def role(self, seat: int) -> str:
        bot = self.table.match.setup.players[seat].bot
        return f"computer, {bot}" if bot else ""

    @abstractmethod
    def headline(self) -> tuple[str, str]:
        """What is wanted now, and a line of detail."""

    @abstractmethod
    def panels(self, sheet: Sheet, side: Rect, talk: PanelActions) -> None:
        """The whole side of the screen, in play."""

    @abstractmethod
    def standings(self, sheet: Sheet, side: Rect) -> Rect:
        """Everybody's position in brief, from the top of the side. Gives the room that is left."""

    def on_stage(self, sheet: Sheet, stage: Rect, talk: PanelActions) -> None:
        """Marks and controls in front of the board."""
        return

    def scenery(self, sheet: Sheet) -> list[Layer]:
        return [self.table.scene()]

    def effects(self, sheet: Sheet) -> list[Layer]:
        return []

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        return False

    def tools(self) -> dict[str, Action | None]:
        """Buttons that only this game has."""
        return {}

    def main_button(self, sheet: Sheet, rect: Rect, label: str, move: str | None, talk: PanelActions) -> None:
        if talk.main:
            widgets.button(sheet, rect, *talk.main, "main")
        else:
            widgets.button(
                sheet, rect, label, (lambda: talk.play(move)) if move and self.table.ready else None, "main"
            )
