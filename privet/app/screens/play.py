"""A game in progress: it takes people's moves, asks the computers for theirs, and saves."""

from functools import partial
from typing import Any

from privet.app.board import BoardScreen
from privet.app.desks.desk import Talk
from privet.app.in_force import show_rules_in_force
from privet.app.screens import ending, game_menu
from privet.app.screens.moves import Moves
from privet.app.screens.rules import RulesPage
from privet.app.shell import Shell
from privet.core.errors import Illegal
from privet.core.words import plain, sentence
from privet.home.sitting import Sitting
from privet.ui import focus, jobs
from privet.ui.geometry import Point, Rect
from privet.ui.lettering import guarded, with_dice
from privet.ui.sheet import Action, Control, Sheet
from privet.ui.table import TakeBack

_CURSOR_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}


class Play(BoardScreen):
    sitting: Sitting[Any]

    def __init__(self, shell: Shell, sitting: Sitting[Any]) -> None:
        super().__init__(shell, sitting.match)
        self.sitting = sitting
        self.advice: str | None = None
        self._asked = False  # the worker has this position, for a computer's move or a hint
        self._answer: str | None = None  # a computer's move, waiting for the picture to catch up
        self._ending_shown = False
        self._trouble: str | None = None  # with saving; it is spelt out once, and then noted in the headline

    # Making moves.

    def enter(self) -> None:
        self._asked, self._answer = False, None
        self.carry_on()

    def play(self, move: str) -> None:
        self._make(move)
        self.carry_on()

    def _make(self, move: str) -> None:
        before, cursor = self.match.state, self.match.cursor
        self.match.play(move)
        self.table.show(before, move, self.match.state, cursor)
        if move.startswith("take") and not self.match.setup.players[before.turn].bot:
            self.shell.sound("take")
        self.forget()

    def forget(self) -> None:
        """Drop all thoughts about a position that is no more."""
        if self._asked:
            self.shell.worker.cancel()
        self._asked, self._answer, self.advice = False, None, None

    def next_by_itself(self) -> str | None:
        return self.match.automatic()

    def carry_on(self) -> None:
        """Make the moves that are nobody's choice, save, and set a computer thinking if it is to move."""
        while move := self.next_by_itself():
            self._make(move)
        self.sitting.save()
        if self.sitting.trouble and self.sitting.trouble != self._trouble:
            self.shell.say(plain(self.sitting.trouble))
        self._trouble = self.sitting.trouble
        state = self.match.state
        if not state.over and (level := self.match.player.bot) and not self._asked and not self._answer:
            self._ask(jobs.choose, level, self._answered)
        self.shell.refresh()

    def _ask(self, job: Any, detail: object, then: Any) -> None:
        self._asked = True
        self.shell.worker.submit(
            job, (self.match.game.name, self.match.state.view(), detail), then, self._failed
        )

    def _answered(self, move: str) -> None:
        self._asked, self._answer = False, move

    def _failed(self, cause: str) -> None:
        self._asked, self.advice = False, None
        cure = " A person can take its seat from the menu." if self.match.player.bot else ""
        self.shell.say(f"The computer could not think ({plain(cause)[-200:]}).{cure}")
        self.shell.refresh()

    def skip(self) -> bool:
        """Among computers alone the animation never ends, so there input must always get through."""
        return any(not player.bot for player in self.match.setup.players) and super().skip()

    def advance(self, seconds: float) -> bool:
        super().advance(seconds)
        if self._answer and not self.table.timeline.beats:
            self.play(self._answer)
        if self.match.state.over and not self.table.timeline.beats and not self._ending_shown:
            self._ending_shown = True
            self.show_result()
        return self.table.animating

    def show_result(self) -> None:
        self.shell.open(ending.Ending(self.shell, self))

    def rewound(self) -> None:
        """The match, or who plays it, was changed other than by a move."""
        self.forget()
        self._ending_shown = False
        self.table.jump()
        self.carry_on()

    def undo(self) -> None:
        was_assisted = self.match.setup.assisted
        self.sitting.undo()
        self.rewound()
        if self.match.setup.assisted and not was_assisted:
            self.advice = "You have seen what comes next, so this game now counts as assisted."

    def redo(self) -> None:
        self.sitting.redo()
        self.rewound()

    def take_back(self, placement: int) -> None:
        self.match.withdraw(self.match.cursor - len(self.match.state.placed) + placement)
        self.rewound()

    def hint(self) -> None:
        if self.match.setup.no_hints:
            raise Illegal("hints are switched off at this table")
        if self.table.ready and not self._asked:
            self.advice = "Thinking…"
            self._ask(jobs.hint, guarded(self.match.names), self._hinted)

    def _hinted(self, answer: tuple[str, str]) -> None:
        self._asked, self.advice = False, with_dice(answer[1])
        self.sitting.mark(assisted=True)
        self.table.suggest(answer[0])
        self.shell.refresh()

    # Input.

    def pick(self, spot: int) -> None:
        if not self.table.ready:
            return
        self.advice = None
        try:
            wish = self.table.choose(spot)
            if isinstance(wish, TakeBack):
                self.take_back(wish.placement)
            elif wish:
                self.play(wish)
        except Illegal as error:
            self.shell.say(with_dice(sentence(str(error))))

    def click(self, point: Point) -> None:
        spot = self.table.spot_at(point) if self.table.window.holds(point) else None
        if spot is None:
            self.table.clear()
            self.advice = None
        else:
            self.pick(spot)

    def point(self, point: Point | None) -> None:
        pointing = point and self.table.window.holds(point) and not self.table.turning
        spot = self.table.spot_at(point) if point and pointing else None
        if spot != self.table.hovered:
            self.table.hovered = spot
            self.shell.refresh()

    def key(self, name: str) -> bool:
        undo, redo = (
            dict.fromkeys(("u", "ctrl+z"), self.undo),
            dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), self.redo),
        )
        actions = (
            undo | redo | {"h": self.hint, "m": self.show_moves, "f1": self.show_rules, "i": self.show_rules}
        )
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
            return self.desk.key(name, self.play) or super().key(name)
        return True

    def show_menu(self) -> None:
        self.shell.open(game_menu.GameMenu(self.shell, self))

    def show_moves(self, tab: str = "Moves") -> None:
        self.shell.open(Moves(self.shell, self.match, tab))

    def show_rules(self) -> None:
        self.shell.open(RulesPage(self.shell, self.match.game.name, self.match.state))

    # Layout.

    def tools(self) -> dict[str, Action | None]:
        setup, tools = self.match.setup, dict[str, Action | None]()
        if not setup.no_undo:
            tools["Undo"] = self.undo if self.match.can_undo else None
            tools["Redo"] = self.redo if self.match.can_redo else None
        if not setup.no_hints:
            tools["Hint"] = self.hint if self.table.ready else None
        return tools | self.desk.tools() | {"Moves": self.show_moves}

    def lay_out(self, sheet: Sheet) -> None:
        stage, side = self.divide(sheet)
        talk = Talk(self.play, self.advice, self.main_action())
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
        unsaved = bool(self._trouble) and self.sitting.unsaved
        detail = "  ·  ".join(
            filter(None, (detail, "assisted" * self.match.setup.assisted, "not saved" * unsaved))
        )
        buttons = {"Rules": self.show_rules} if stage.w > 480 else {}
        return self.headline(sheet, stage, title, detail, buttons | {"Menu": self.show_menu})

    def lay_out_rules(self, sheet: Sheet, stage: Rect) -> Rect:
        return show_rules_in_force(sheet, stage, self.match, partial(self.show_moves, "Table"))

    def main_action(self) -> tuple[str, Action] | None:
        """What the main button does, if not the game's own Take it or Done."""
        return ("See the result", self.show_result) if self.table.shown.over else None
