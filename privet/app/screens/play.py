"""A game in progress: its layout, and what each click and key means."""

from functools import partial
from typing import Any

from privet.app.board import BoardScreen
from privet.app.in_force import show_rules_in_force
from privet.app.live_game import Referee
from privet.app.screens import ending, game_menu
from privet.app.screens.moves import Moves
from privet.app.screens.rules import RulesPage
from privet.core.errors import Illegal
from privet.core.words import sentence
from privet.storage.saved_match import SavedMatch
from privet.ui import focus
from privet.ui.controller import TakeBack
from privet.ui.geometry import Point, Rect
from privet.ui.lettering import with_dice
from privet.ui.panels import PanelActions
from privet.ui.sheet import Action, Control, Sheet
from privet.ui.shell import Shell

_CURSOR_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}


class Play(BoardScreen):
    saved: SavedMatch[Any]

    def __init__(self, shell: Shell, saved: SavedMatch[Any]) -> None:
        super().__init__(shell, saved.match)
        self.saved = saved
        self.referee = Referee(shell, saved, self.table)
        self._ending_shown = False

    def enter(self) -> None:
        self.referee.resume()

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        self.referee.advance()
        ended = self.match.state.over and not self.table.timeline.beats
        if ended and not self._ending_shown:
            self.show_result()
        self._ending_shown = ended
        return self.table.animating

    def skip(self) -> bool:
        """Among computers alone the animation never ends, so there input must always get through."""
        return any(not player.bot for player in self.match.setup.players) and super().skip()

    def pick(self, spot: int) -> None:
        if not self.table.ready:
            return
        self.referee.advice = None
        try:
            wish = self.table.choose(spot)
            if isinstance(wish, TakeBack):
                self.referee.take_back(wish.placement)
            elif wish:
                self.referee.play(wish)
        except Illegal as error:
            self.shell.say(with_dice(sentence(str(error))))

    def click(self, point: Point) -> None:
        spot = self.table.spot_at(point) if self.table.window.holds(point) else None
        if spot is None:
            self.table.clear()
            self.referee.advice = None
        else:
            self.pick(spot)

    def point(self, point: Point | None) -> None:
        pointing = point and self.table.window.holds(point) and not self.table.turning
        spot = self.table.spot_at(point) if point and pointing else None
        if spot != self.table.hovered:
            self.table.hovered = spot
            self.shell.refresh()

    def key(self, name: str) -> bool:
        actions: dict[str, Action] = {"h": self.referee.hint, "m": self.show_moves}
        actions |= dict.fromkeys(("u", "ctrl+z"), self.referee.undo)
        actions |= dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), self.referee.redo)
        actions |= dict.fromkeys(("f1", "i"), self.show_rules)
        if name in actions:
            actions[name]()
        elif name == "escape" and self.table.selected is not None:
            self.table.clear()
        elif name == "escape":
            self.show_menu()
        elif name in _CURSOR_KEYS:
            sheet = self.shell.sheet()
            focus.arrow(
                sheet, _CURSOR_KEYS[name], [each for each in sheet.controls.values() if each.on_board]
            )
        else:
            return self.desk.key(name, self.referee.play) or super().key(name)
        return True

    def show_result(self) -> None:
        self.shell.open(ending.Ending(self.shell, self.saved))

    def show_menu(self) -> None:
        self.shell.open(game_menu.GameMenu(self.shell, self))

    def show_moves(self, tab: str = "Moves") -> None:
        self.shell.open(Moves(self.shell, self.match, tab))

    def show_rules(self) -> None:
        self.shell.open(RulesPage(self.shell, self.match.game.name, self.match.state))

    def tools(self) -> dict[str, Action | None]:
        setup, tools = self.match.setup, dict[str, Action | None]()
        if not setup.no_undo:
            tools["Undo"] = self.referee.undo if self.match.can_undo else None
            tools["Redo"] = self.referee.redo if self.match.can_redo else None
        if not setup.no_hints:
            tools["Hint"] = self.referee.hint if self.table.ready else None
        return tools | self.desk.tools() | {"Moves": self.show_moves}

    def lay_out(self, sheet: Sheet) -> None:
        stage, side = self.divide(sheet)
        talk = PanelActions(self.referee.play, self.referee.advice, self.main_action())
        self.desk.panels(sheet, side, talk)
        with sheet.in_front():
            stage = self.toolbar(sheet, self.lay_out_top(sheet, stage), self.tools())
            self.table.frame = self.lay_out_rules(sheet, stage)
            self.desk.on_stage(sheet, stage, talk)
        others, sheet.controls = sheet.controls, {}
        spots = self.table.spots()
        for spot, place in zip(spots, self.table.camera.project(list(spots.values())), strict=True):
            pick, look = partial(self.pick, spot), partial(self.table.rest_on, spot)
            sheet.control(Control(f"spot {spot}", Rect.around(place, 1), pick, focused=look, on_board=True))
        sheet.controls |= others  # Tab goes over the board first

    def lay_out_top(self, sheet: Sheet, stage: Rect) -> Rect:
        shown = self.table.shown
        title, detail = (
            (self.match.game.verdict(shown, self.match.names)[0], "") if shown.over else self.desk.headline()
        )
        notes = {
            "assisted": self.match.setup.assisted,
            "not saved": self.saved.trouble and self.saved.unsaved,
        }
        detail = "  ·  ".join(filter(None, [detail, *(note for note in notes if notes[note])]))
        buttons = {"Rules": self.show_rules} if stage.w > 480 else {}
        return self.headline(sheet, stage, title, detail, buttons | {"Menu": self.show_menu})

    def lay_out_rules(self, sheet: Sheet, stage: Rect) -> Rect:
        return show_rules_in_force(sheet, stage, self.match, partial(self.show_moves, "Table"))

    def main_action(self) -> tuple[str, Action] | None:
        """What the main button does, if not the game's own Take it or Done."""
        return ("See the result", self.show_result) if self.table.shown.over else None
