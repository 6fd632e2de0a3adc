"""What a game must show around its board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic

from privet.core.game import S
from privet.gui.game.controller import Controller
from privet.gui.game.display import Display, Stage
from privet.gui.scene.frame import Layer
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect, Viewport, clamp
from privet.gui.toolkit.layout import GAP, Column, row
from privet.gui.toolkit.layout_frame import BOARD, MAIN, Action, LayoutFrame
from privet.gui.toolkit.theme import TITLE
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import clipped
from privet.i18n.language import tr


@dataclass(frozen=True)
class PanelActions:
    """What the screen hands to the panels, for the main button and the words above it."""

    play: Callable[[str], None]
    advice: str | None  # a hint's reason
    main: Button | None  # in place of the game's own main button


class Panels(ABC, Generic[S]):
    home_label: str
    early_ending: tuple[str, str]  # its button, and what it means

    def __init__(self, controller: Controller[S]) -> None:
        self.controller = controller

    @property
    def names(self) -> tuple[str, ...]:
        return self.controller.match.names

    def called(self, seat: int) -> str:
        """A name that is short enough to leave room for the rest of a headline."""
        return clipped(self.names[seat], 16)

    def role(self, seat: int) -> str:
        bot = self.controller.match.setup.players[seat].bot
        return tr("computer, {level}", level=tr(bot)) if bot else ""

    @abstractmethod
    def headline(self) -> tuple[str, str]:
        """What is wanted now, and a line of detail."""

    @abstractmethod
    def lay_out(self, ui: LayoutFrame, side: Rect, actions: PanelActions) -> None:
        """The whole side of the screen, in play."""

    @abstractmethod
    def standings(self, ui: LayoutFrame, side: Rect) -> Rect:
        """Everybody's position in brief, from the top of the side. Gives the room that is left."""

    def about(self) -> tuple[int, ...]:
        """The seats whose emblems stand before the headline."""
        state = self.controller.shown
        return state.winners if state.over else (state.turn,)

    def beside(self, ui: LayoutFrame, stage: Rect, actions: PanelActions) -> Rect:
        """Panels that share the stage, in play and in a review. Gives the room left for the board."""
        return stage

    def on_stage(self, ui: LayoutFrame, stage: Rect, actions: PanelActions) -> None:
        """Marks and controls in front of the board."""
        return

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        return [self.controller.scene(ui.board)]

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        return []

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        return False

    def tools(self) -> list[Button]:
        """Buttons that only this game has. They stand in the game's menu."""
        return []

    def variants(self) -> list[tuple[str, str]]:
        """The rules in force that the board itself does not show."""
        return self.controller.match.game.rules_in_force(self.controller.match.state)

    def lookups(self) -> dict[str, tuple[str, Callable[[Column], None]]]:
        """By id, the label and content of any page that this game adds beside the list of moves."""
        return {}

    def result(self, column: Column, best: int | None) -> None:
        """The final scores. `best` is the best saved score, where the game keeps one."""
        state = self.controller.match.state
        for seat in self.ranking():
            most = max(1, *state.scores)
            won, look = seat in state.winners, self.controller.looks[seat]
            readouts.score_bar(column, self.names[seat], state.scores[seat], most, "", won, look)

    def result_buttons(self, same_deal: Action) -> list[Button]:
        """Ways to go on that only this game has. `same_deal` begins this game again, as an assisted one."""
        return []

    def study_result(self) -> None:
        """The result is on show and the worker is free. This is called again whenever it is."""
        return

    def ranking(self) -> list[int]:
        state = self.controller.match.state
        return sorted(
            range(len(self.names)), key=lambda seat: (seat not in state.winners, -state.scores[seat])
        )

    def main_button(
        self, ui: LayoutFrame, rect: Rect, label: str, move: str | None, actions: PanelActions
    ) -> None:
        play = partial(actions.play, move) if move and self.controller.ready else None
        widgets.button(ui, rect, actions.main or Button(MAIN, label, play))


class SidePanels(Display[S]):
    """Shows a game that still has side panels on the screens that expect a `Display`."""

    def __init__(self, panels: Panels[S]) -> None:
        super().__init__(panels.controller)
        self.panels, self.early_ending = panels, panels.early_ending
        shared = "scenery effects key tools variants lookups ranking result_buttons study_result"
        for name in shared.split():
            setattr(self, name, getattr(panels, name))

    def solo_result(self, column: Column, best: int | None) -> None:
        self.panels.result(column, best)

    def lay_out(self, ui: LayoutFrame, stage: Stage) -> None:
        room, actions = stage.area.inset(GAP), PanelActions(stage.play, None, stage.main)
        if stage.buttons:
            room, side = row(room, None, clamp(ui.area.w * 0.29, 296, 364))
            self.panels.lay_out(ui, side, actions)
            room = room._replace(h=stage.tools.y - GAP - room.y)
        if stage.headline:
            line, room = room.cut_top(54)
            with ui.in_front():
                ui.text(line, self.panels.headline()[0], TITLE)
        frame = self.panels.beside(ui, room, actions)
        ui.viewports[BOARD] = Viewport(ui.area._replace(w=room.right), frame)
        with ui.in_front():
            self.panels.on_stage(ui, frame, actions)
