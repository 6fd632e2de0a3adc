"""What a game shows in the window: its board, its headline and its scores."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic

from privet.core.game import S
from privet.gui.game.controller import Controller
from privet.gui.scene.model import Layer
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import MAIN, Action, LayoutFrame
from privet.gui.toolkit.theme import BODY, CAPTION, Palette
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import clipped


@dataclass(frozen=True)
class Stage:
    """The room that a screen leaves to the game, and what the game may do there."""

    area: Rect  # the whole window, less the words of a lesson, a puzzle, the result or the review
    tools: Rect  # the screen's buttons and notes, at the bottom left of `area`; the game keeps clear of them
    play: Callable[[str], None]
    main: Button | None = None  # replaces the game's own main button
    headline: bool = True  # false when the screen's own words stand in for the game's headline
    buttons: bool = True  # false in the result and the review: the game adds none, and `tools` is empty

    @staticmethod
    def for_watching(area: Rect) -> "Stage":
        return Stage(area, Rect(area.x, area.bottom, 0, 0), lambda move: None, headline=False, buttons=False)


class Display(ABC, Generic[S]):
    early_ending: tuple[str, str]  # the label of its button in the menu, and what it means

    def __init__(self, controller: Controller[S]) -> None:
        self.controller = controller

    @property
    def names(self) -> tuple[str, ...]:
        return self.controller.match.names

    @property
    def palette(self) -> Palette:
        """The colours in which the screens write about this game, such as those of the dice in a sentence."""
        return self.controller.palette

    def called(self, seat: int) -> str:
        """Return a name that is short enough to leave room for the rest of a headline."""
        return clipped(self.names[seat], 16)

    @abstractmethod
    def lay_out(self, ui: LayoutFrame, stage: Stage) -> None:
        """Lay the game out in `stage.area`, and set `ui.viewports[BOARD]`.

        Hints and notices lie along the foot of the board's frame, unless this sets `ui.places[NOTICE]`.
        """

    def main_button(self, ui: LayoutFrame, rect: Rect, label: str, move: str | None, stage: Stage) -> None:
        """Draw the button that Enter presses. Call this in every layout, even with no move to offer."""
        play = partial(stage.play, move) if move and self.controller.ready else None
        if stage.buttons:
            button = stage.main or Button(MAIN, label, play)
            fits = widgets.button_width(ui, button.label) <= rect.w
            widgets.button(ui, rect, button, style=BODY if fits else CAPTION)

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        """Return what is drawn between `ui.back` and `ui.front`. This is called for every frame."""
        return [self.controller.scene(ui.board)]

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        """Return what is drawn over `ui.front`. This is called for every frame."""
        return []

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        """Handle a key that only this game has, and return whether it was used."""
        return False

    def tools(self) -> list[Button]:
        """Return the buttons that this game adds to the menu."""
        return []

    def variants(self) -> list[tuple[str, str]]:
        """Return the title and meaning of each rule in force that the board does not show."""
        return self.controller.match.game.rules_in_force(self.controller.match.state)

    def prompts(self) -> list[str]:
        """Return, for a screen reader, whose turn it is and what they are to do."""
        return []

    def describe(self, spot: int | None) -> list[str]:
        """Return what a screen reader adds to a spot's name, or with None, to how everybody stands."""
        return []

    def ranking(self) -> list[int]:
        """Return the seats from first place to last."""
        state = self.controller.match.state
        return sorted(
            range(len(self.names)), key=lambda seat: (seat not in state.winners, -state.scores[seat])
        )

    def compliments(self) -> list[str]:
        """Return, for each seat of a finished game, one short and true thing that it did well."""
        return [""] * len(self.names)

    def solo_result(self, column: Column, best: int | None) -> None:
        """Fill the result's card in a game for one, in at most about 100 units of height.

        `best` is the best saved score, where the game keeps one.
        """

    def result_buttons(self, same_deal: Action) -> list[Button]:
        """Return the ways to go on that only this game has. `same_deal` restarts it as a practice game."""
        return []

    def study_result(self) -> None:
        """Start any work that the result needs. This is called whenever it shows and the worker is free."""
