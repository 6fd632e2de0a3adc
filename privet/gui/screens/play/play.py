"""A game in progress: its layout, and what each click and key means."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from privet.core.errors import Illegal
from privet.core.game import State
from privet.gui.game.panels import PanelActions
from privet.gui.scene.frame import Layer
from privet.gui.screens.play.board import BoardScreen
from privet.gui.screens.play.in_force import show_rules_in_force
from privet.gui.screens.play.live_game import LiveGame
from privet.gui.screens.routes import ToRules
from privet.gui.toolkit import focus
from privet.gui.toolkit.geometry import Point, Rect
from privet.gui.toolkit.layout_frame import MAIN, Action, Control, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted, sentence
from privet.i18n.language import tr
from privet.referee.referee import Referee
from privet.storage.daily import daily_note

if TYPE_CHECKING:  # the result and the dialogs are loaded when they are shown, for a quicker launch
    from privet.gui.screens.play.result import ResultPanel

_CURSOR_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}


class Play(BoardScreen):
    def __init__(self, shell: Shell, referee: Referee[State]) -> None:
        super().__init__(shell, referee.saved, referee.match)
        self.live = LiveGame(shell, referee, self.controller)
        self.result: ResultPanel | None = None

    def enter(self) -> None:
        self.live.resume()

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        self.live.advance()
        if self.result and not self.ended:
            self.result = None
        elif self.ended and not self.result:
            self.show_result()
        return bool(self.result and self.result.advance(seconds)) or self.controller.animating

    @property
    def ended(self) -> bool:
        return self.match.state.over and not self.controller.timeline.steps

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        return [*super().effects(ui), *(self.result.confetti.layers(ui) if self.result else ())]

    def skip(self) -> bool:
        """Among computers alone the animation never ends, so there input must always get through."""
        return any(not player.bot for player in self.match.setup.players) and super().skip()

    def pick(self, spot: int) -> None:
        if not self.controller.ready:
            return
        self.live.advice = None
        try:
            if command := self.controller.choose(spot):
                self.live.play(command)
        except Illegal as error:
            self.shell.say(with_dice(sentence(str(error))))

    def spot_at(self, point: Point) -> int | None:
        return self.controller.spot_at(point, self.viewport) if self.viewport.window.holds(point) else None

    def click(self, point: Point) -> None:
        if (spot := self.spot_at(point)) is None:
            self.controller.clear()
            self.live.advice = None
        else:
            self.pick(spot)

    def point(self, point: Point | None) -> None:
        spot = self.spot_at(point) if point and not self.controller.turning else None
        if spot != self.controller.hovered:
            self.controller.hovered = spot
            self.shell.refresh()

    def sweep(self, point: Point) -> bool:
        if not (self.controller.sweeps and self.controller.ready):
            return False
        if move := self.controller.sweep(self.spot_at(point)):
            with suppress(Illegal):  # a lesson may not want it
                self.live.play(move)
        return True

    def hint(self) -> None:
        """The key that asks for a hint also plays it."""
        if (ringed := focus.focused(self.shell.ui())) and not ringed.on_board:
            self.focus_state.focus = None  # or Enter would press that, and not take the hinted cube
        if self.live.advice and self.controller.ready and self.controller.suggested:
            self.live.play(self.controller.suggested[0])
        else:
            self.ask_for_hint()

    def ask_for_hint(self) -> None:
        self.live.hint()

    def key(self, name: str) -> bool:
        actions: dict[str, Action] = {"h": self.hint, "m": self.show_moves}
        actions |= dict.fromkeys(("u", "ctrl+z"), self.live.undo)
        actions |= dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), self.live.redo)
        actions |= dict.fromkeys(("f1", "i"), self.show_rules)
        if name in actions:
            actions[name]()
        elif name == "escape" and self.controller.engaged:
            self.controller.clear()
        elif name == "escape":
            self.show_menu()
        elif name in _CURSOR_KEYS:
            ui = self.shell.ui()
            focus.arrow(ui, _CURSOR_KEYS[name], [each for each in ui.controls.values() if each.on_board])
        else:
            return self.panels.key(name, self.live.play) or super().key(name)
        return True

    def show_result(self) -> None:
        from privet.gui.screens.play.result import ResultPanel

        self.result = ResultPanel(self.shell, self.saved, self.panels)
        self.shell.refresh()

    def show_menu(self) -> None:
        from privet.gui.screens.play.game_menu import GameMenu

        self.shell.open(GameMenu(self.live, self.panels, self.spare_tools()))

    def show_moves(self, tab: str = "moves") -> None:
        from privet.gui.screens.play.moves import Moves

        self.shell.open(Moves(self.shell, self.panels, tab))

    def show_rules(self) -> None:
        self.shell.go(ToRules(self.match.game.name, self.match.state))

    def tools(self) -> list[Button]:
        match, live, tools = self.match, self.live, []
        if not match.setup.no_undo:
            tools.append(Button("undo", tr("Undo"), live.undo if match.can_undo else None))
        if not match.setup.no_hints and not self.ended:
            tools.append(Button("hint", tr("Hint"), live.hint if self.controller.ready else None))
        return [*tools, Button("menu", tr("Menu"), self.show_menu)]

    def spare_tools(self) -> list[Button]:
        """Those that stand in the menu."""
        redo = Button("redo", tr("Redo"), self.live.redo if self.match.can_redo else None)
        moves = Button("moves", tr("Moves"), self.show_moves)
        return [*[redo] * (not self.match.setup.no_undo), *self.panels.tools(), moves]

    def lay_out(self, ui: LayoutFrame) -> None:
        stage, side = self.divide(ui)
        actions = PanelActions(self.live.play, self.live.advice, self.main_action())
        if self.result and self.ended:
            self.result.lay_out(ui, side)
        else:
            self.panels.lay_out(ui, side, actions)
        at_side, ui.controls = ui.controls, {}
        with ui.in_front():
            stage = self.lay_out_rules(ui, self.toolbar(ui, self.lay_out_top(ui, stage), self.tools()))
        stage = self.panels.beside(ui, stage, actions)
        self.place_board(ui, stage)
        with ui.in_front():
            self.panels.on_stage(ui, stage, actions)
        ui.controls |= at_side
        others, ui.controls = ui.controls, {}
        spots = self.controller.spots()
        places = self.controller.camera(ui.board).project(list(spots.values()))
        for spot, place in zip(spots, places, strict=True):
            pick, look = partial(self.pick, spot), partial(self.controller.rest_on, spot)
            ui.control(Control(f"spot {spot}", Rect.around(place, 1), pick, focused=look, on_board=True))
        ui.controls |= others  # Tab goes over the board first

    def lay_out_top(self, ui: LayoutFrame, stage: Rect) -> Rect:
        shown, called = self.controller.shown, list(map(self.panels.called, range(len(self.match.names))))
        title, detail = (
            (self.match.game.verdict(shown, called)[0], "") if shown.over else self.panels.headline()
        )
        if self.live.stuck:
            title, detail = tr("{name} could not move", name=self.panels.called(shown.turn)), ""
        notes = {
            daily_note(self.match.setup): True,
            tr("assisted"): not shown.over and self.match.setup.was_helped(shown.turn),
            tr("not saved"): self.saved.trouble and self.saved.unsaved,
        }
        detail = dotted(*filter(None, [detail, *filter(notes.get, notes)]))
        return self.headline(ui, stage, title, detail, seats=self.panels.about())

    def lay_out_rules(self, ui: LayoutFrame, stage: Rect) -> Rect:
        return show_rules_in_force(ui, stage, self.panels.variants(), partial(self.show_moves, "table"))

    def main_action(self) -> Button | None:
        """What the main button does, if not the game's own Take it or Done."""
        return Button(MAIN, tr("Try again"), self.live.resume) if self.live.stuck else None
