"""Connects the referee to the window: moves are animated, and the worker does all thinking."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from privet.core.engine import START_AUTOPLAY, STOP_AUTOPLAY
from privet.core.game import State
from privet.core.record import LEVELS, OWN_BOT
from privet.gui.game.controller import Command, Controller, TakeBack
from privet.gui.screens.routes import To
from privet.gui.screens.setup import wording
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog, Question
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.layout import BUTTON, PAD, Column, grid
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.widgets import Button
from privet.i18n import language
from privet.i18n.formatting import clipped, sanitize
from privet.i18n.language import tr
from privet.referee.jobs import Hint, Job
from privet.referee.referee import Referee

T = TypeVar("T")
_FRAME = 0.02  # seconds of autoplay, after which the window gets to draw and read input


class LiveGame:
    def __init__(self, shell: Shell, referee: Referee[State], controller: Controller[State]) -> None:
        self.shell, self.referee, self.controller = shell, referee, controller
        referee.on_move = controller.show
        controller.autoplay_seats, controller.scripted = referee.autoplay_seats, referee.scripted
        self.advice: str | None = None  # a hint's sentence
        self.details = ""  # more about the hint, for those who ask
        self._language = language.current()  # of the advice
        self.stuck = False  # a computer is to move, and could not think
        self._asked = False  # the worker has this position, for a computer's move or a hint
        self._answer: str | None = None  # a computer's move, waiting for the picture to catch up
        self._trouble: str | None = None  # the last failure to save, so that it is reported only once

    def resume(self) -> None:
        """Continue from the match's present position, with whoever now plays each seat."""
        self.controller.jump()
        self.referee.advance()
        if (seat := self.referee.vacant_seat) is not None:
            self.shell.open(
                SeatOffer(self, seat, tr("A saved game does not remember where your own bot's file is."))
            )
        else:
            self._moved()

    def play(self, command: Command) -> None:
        if isinstance(command, TakeBack):
            self.referee.take_back(command.cursor)
            self.resume()
        elif command == START_AUTOPLAY:
            self.referee.start_autoplay()
            self.controller.clear()
            self._moved()
        elif command == STOP_AUTOPLAY:
            self.referee.autoplay_seats.clear()
            self._moved()
        else:
            self.referee.play(command)
            self._moved()

    def advance(self) -> None:
        if self._language != language.current():
            self._change_language()
        if self._answer and not self.controller.timeline.steps:
            self.play(self._answer)
        if (
            not self.controller.timeline.steps
            and self.controller.ready
            and (move := self.controller.automatic_move())
        ):
            self.play(move)
        until = time.monotonic() + _FRAME
        while self.referee.autoplaying and not self.controller.timeline.steps and time.monotonic() < until:
            if job := self.referee.computer():
                self.play(job())

    def _change_language(self) -> None:
        """Ask again for a hint that is on show. It has been paid for, so there is no warning."""
        hinted = self.advice and self.controller.suggested and not self.controller.scripted
        self._language, self.advice = language.current(), None
        if hinted and not self._asked:
            self._think(self.referee.hint(escape_dice(self.referee.match.names), brief=True))
        self.shell.refresh()

    def warn_first(self, seat: int | None, title: str, yes: str, action: Callable[[], None]) -> None:
        cost = self.referee.cost_of_help(seat)
        self.shell.open(Question(self.shell, title, cost, yes, action)) if cost else action()

    def undo(self) -> None:
        self.warn_first(
            self.referee.match.seat_that_saw_ahead,
            tr("Undo, now that you know what comes next?"),
            tr("Undo"),
            self._undo,
        )

    def _undo(self) -> None:
        self.referee.undo()
        self.controller.jump()
        while self.referee.match.can_undo and self.controller.automatic_move():
            self.referee.undo()
        self.resume()

    def redo(self) -> None:
        self.referee.redo()
        self.resume()

    def end_early(self) -> None:
        self.referee.end_early()
        self._moved()
        if self.referee.live:
            self.advise(tr("The game ends once this turn is finished."))

    def hint(self) -> None:
        job = self.referee.hint(escape_dice(self.referee.match.names), brief=True)
        if self.controller.ready and not self._asked:
            self.warn_first(
                self.referee.match.state.turn, tr("Take a hint?"), tr("Hint"), partial(self._think, job)
            )

    def advise(self, sentence: str, details: str = "") -> None:
        self.advice, self.details = with_dice(sentence), with_dice(details)

    def show_details(self) -> None:
        self.advice, self.details = f"{self.advice} {self.details}", ""

    def _think(self, job: Job[Hint]) -> None:
        self.advise(tr("Thinking…"))
        self._ask(job, self._hinted)

    def _moved(self) -> None:
        """Cancel any thinking about the old position, and start a computer thinking if it is to move."""
        if self._asked:
            self.shell.worker.cancel()
        self._asked, self._answer, self.advice, self.stuck = False, None, None, False
        if (trouble := self.referee.saved.trouble) and trouble != self._trouble:
            self.shell.say(sanitize(trouble))
        self._trouble = trouble
        if not self.referee.autoplaying and (job := self.referee.computer()):
            self._ask(job, self._answered)
        self.shell.refresh()

    def _ask(self, job: Job[T], then: Callable[[T], None]) -> None:
        self._asked = True
        self.shell.worker.submit(job, (), then, self._failed)

    def _answered(self, move: str) -> None:
        self._asked, self._answer = False, move

    def _hinted(self, hint: Hint) -> None:
        self._asked = False
        self.advise(hint.reason, hint.details)
        self.referee.helped()
        self.controller.hovered = None
        self.controller.suggest(hint.move)
        self.shell.refresh()

    def _failed(self, cause: str) -> None:
        self._asked, self.advice, self.stuck = False, None, bool(self.referee.match.player.bot)
        if self.referee.match.player.bot == OWN_BOT:
            self.stuck = False  # the dialog has its own button for trying again
            self.shell.worker.close()  # the bot may still be running, and a retry must read its file again
            self.shell.open(SeatOffer(self, self.referee.match.state.turn, sanitize(cause)))
            return
        if self.stuck:
            self.advise(
                tr(
                    "{name} could not move",
                    name=escape_dice(self.referee.match.names)[self.referee.match.state.turn],
                )
            )
        told = [tr("The computer could not think ({cause}).", cause=sanitize(cause)[-200:])]
        told += [tr("A person can play in its place. Choose that in the menu.")] if self.stuck else []
        self.shell.say(" ".join(told))
        self.shell.refresh()


class SeatOffer(Dialog):
    """Asks who takes the seat of a bot of one's own, after it has failed or its game is opened again."""

    width = 560

    def __init__(self, live: LiveGame, seat: int, reason: str) -> None:
        super().__init__(live.shell)
        self._live, self._seat, self._reason = live, seat, reason
        self.title = tr("Who takes the seat of {name}?", name=clipped(live.referee.match.names[seat], 24))

    def fill(self, column: Column) -> None:
        column.write(self._reason, gap=PAD)
        computers = [Button(level, wording.kind(level), partial(self._give_to, level)) for level in LEVELS]
        for place, button in grid(column, computers, 2, BUTTON):
            widgets.button(column.ui, place, button)

    def buttons(self) -> list[Button]:
        leave = Button("leave", tr("Main menu"), self.dismiss)
        again = Button("again", tr("Try again"), partial(self._give_to, OWN_BOT))
        person = Button(MAIN, tr("Person"), partial(self._give_to, None))
        has_file = self._live.referee.match.setup.players[self._seat].source
        return [leave, again, person] if has_file else [leave, person]

    def click(self, point: Point) -> None:
        """A click beside the dialog does nothing, since the game cannot go on without an answer."""

    def dismiss(self) -> None:
        self.shell.go(To.MENU)

    def _give_to(self, bot: str | None) -> None:
        self.shell.back()
        self._live.referee.saved.hand_over(self._seat, bot)
        self._live.resume()
