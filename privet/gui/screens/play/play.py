"""A game in progress: its layout, and what each click and key means."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from privet.core.errors import Illegal
from privet.core.game import State
from privet.games import text_ui_of
from privet.gui.game.display import Stage
from privet.gui.scene.model import Layer
from privet.gui.screens.play import words
from privet.gui.screens.play.board import BAR, BoardScreen, margin_of
from privet.gui.screens.play.live_game import LiveGame
from privet.gui.screens.routes import ToRules
from privet.gui.toolkit import focus, widgets
from privet.gui.toolkit.geometry import Point, Rect
from privet.gui.toolkit.layout import GAP, TIGHT
from privet.gui.toolkit.layout_frame import MAIN, NOTICE, Action, Control, LayoutFrame
from privet.gui.toolkit.screen import Speech
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import SMALL
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sentence
from privet.i18n.language import tr
from privet.referee.referee import Referee
from privet.storage.campaigns import goal_of
from privet.storage.daily import daily_note

if TYPE_CHECKING:  # the result and the dialogs are loaded when they are shown, for a quicker launch
    from privet.gui.screens.play.result import Result

_CURSOR_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}
_MOST_MOVES_SPOKEN = 30  # at once, as when a screen reader starts in the middle of a game
_NOTES = 20  # the height of the line of notes above the buttons


class Play(BoardScreen):
    def __init__(self, shell: Shell, referee: Referee[State]) -> None:
        super().__init__(shell, referee.saved, referee.match)
        self.live = LiveGame(shell, referee, self.controller)
        self.result: Result | None = None
        self._moves_spoken = self.match.cursor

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

    def speech(self) -> Speech:
        """A move is announced once the screen has shown it, or the player may move again."""
        match, controller, names = self.match, self.controller, escape_dice(self.match.names)
        shown = match.cursor if controller.ready else controller.moves_shown
        shown = max(shown, min(self._moves_spoken, match.cursor))  # only an undo goes back
        new, self._moves_spoken = range(self._moves_spoken, shown)[-_MOST_MOVES_SPOKEN:], shown
        moves = [
            match.game.narrate(match.states[at], match.moves[at], match.states[at + 1], names) for at in new
        ]
        status = text_ui_of(match.game).status(match.states[shown].view(), names)
        spot = next((each for each in controller.spots() if self.focus_state.focus == f"spot {each}"), None)
        prompts = self.display.prompts() if controller.ready else []
        return Speech(
            moves,
            prompts,
            [*status, *self.display.describe(None)],
            "" if spot is None else " ".join(self.display.describe(spot)),
        )

    def skip(self) -> bool:
        """When only computers play, the animation never ends, so input must get through it."""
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

    def _rest_on(self, spot: int) -> None:
        """A hint's sentence must not stay under another cube that the keyboard has selected."""
        selected = self.controller.selected
        self.controller.rest_on(spot)
        if self.controller.selected != selected:
            self.live.advice = None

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
        """Ask for a hint, or play the one that is on show."""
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
            return self.display.key(name, self.live.play) or super().key(name)
        return True

    def show_result(self) -> None:
        from privet.gui.screens.play.result import Result

        self.result = Result(self.shell, self.saved, self.display)
        self.shell.refresh()

    def show_menu(self) -> None:
        from privet.gui.screens.play.game_menu import GameMenu

        self.shell.open(GameMenu(self.live, self.display, self.menu_tools))

    def show_moves(self, tab: str = "moves") -> None:
        from privet.gui.screens.play.moves import Moves

        self.shell.open(Moves(self.shell, self.display, tab))

    def show_rules(self) -> None:
        self.shell.go(ToRules(self.match.game.name, self.match.state))

    def tools(self) -> list[Button]:
        """Return the buttons at the bottom left."""
        match, tools = self.match, []
        if not match.setup.no_undo:
            tools.append(Button("undo", tr("Undo"), self.live.undo if match.can_undo else None))
        if not match.setup.no_hints:
            tools.append(Button("hint", tr("Hint"), self.ask_for_hint if self.controller.ready else None))
        return [*tools, Button("menu", tr("Menu"), self.show_menu)]

    def menu_tools(self) -> list[Button]:
        match, tools = self.match, []
        if not match.setup.no_undo and self.result:
            tools.append(Button("undo", tr("Undo"), self.live.undo if match.can_undo else None))
        elif not match.setup.no_undo:
            tools.append(Button("redo", tr("Redo"), self.live.redo if match.can_redo else None))
        return [*tools, *self.display.tools(), Button("moves", tr("Moves"), self.show_moves)]

    def main_action(self) -> Button | None:
        """Return the button that replaces the game's own main button, if any."""
        return Button(MAIN, tr("Try again"), self.live.resume) if self.live.stuck else None

    def notes(self) -> list[str]:
        """Return what the table should keep in mind and cannot see on the board, the most important first."""
        notes = [
            tr("not saved") if self.saved.trouble and self.saved.unsaved else "",
            daily_note(self.match.setup),
            goal_of(self.match.setup) if self.match.names[1:] else "",  # a target stands under the score
        ]
        for title, meaning in reversed(self.display.variants()):
            notes.append(meaning if title == tr("House rule") else title)
        return [note for note in notes if note]

    def lay_out_card(self, ui: LayoutFrame) -> Rect:
        """Draw a lesson's or a puzzle's words, and return the area that is left for the game."""
        return ui.area

    def lay_out(self, ui: LayoutFrame) -> None:
        ui.palette = self.display.palette
        if self.result and self.ended:
            with ui.in_front():
                area = self.result.lay_out(ui, self.show_menu)
            self.lay_out_game(ui, Stage.for_watching(area))
            return
        with ui.in_front():
            area = self.lay_out_card(ui)
            tools = self._lay_out_tools(ui)
        self.lay_out_game(
            ui,
            Stage(
                area,
                tools,
                self.live.play,
                self.main_action(),
                headline=area == ui.area and not self.live.stuck,
            ),
        )
        self._add_spots(ui)
        with ui.in_front():
            if self.live.advice:
                more = self.live.show_details if self.live.details else None
                words.draw_hint(ui, ui.places[NOTICE], self.live.advice, more)

    def _lay_out_tools(self, ui: LayoutFrame) -> Rect:
        """Draw the buttons at the bottom left, under a line of any notes. Return the room that they take."""
        tools, room = self.tools(), ui.area.inset(margin_of(ui))
        taken = bar = room.cut_bottom(BAR)[0]._replace(w=widgets.row_width(ui, tools))
        if notes := self.notes():
            text = words.notes_line(ui, notes, max(bar.w, room.w * 0.24) - 2 * GAP)
            width = max(bar.w, ui.width(text, SMALL) + 2 * GAP)
            taken = room.cut_bottom(BAR + TIGHT + _NOTES)[0]._replace(w=width)
            words.draw_notes(ui, taken._replace(h=_NOTES), text, partial(self.show_moves, "table"))
        widgets.button_row(ui, bar, tools)
        ui.repeating.add("undo")
        return taken

    def _add_spots(self, ui: LayoutFrame) -> None:
        """Let the keyboard reach the cubes or hexes. Tab goes over them first."""
        others, ui.controls = ui.controls, {}
        spots = self.controller.spots()
        places = self.controller.camera(ui.board).project(list(spots.values()))
        for spot, place in zip(spots, places, strict=True):
            pick, look = partial(self.pick, spot), partial(self._rest_on, spot)
            rect, name = Rect.around(place, 1), self.controller.spot_name(spot)
            on = spot == self.controller.selected
            ui.control(Control(f"spot {spot}", rect, pick, focused=look, on_board=True, name=name, on=on))
        ui.controls |= others
