"""Connects the referee to the window: moves are animated, and the worker does all thinking."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from privet.core.engine import START_AUTOPLAY, STOP_AUTOPLAY
from privet.core.game import State
from privet.gui.game.controller import Command, Controller, TakeBack
from privet.gui.toolkit.forms import Question
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.i18n.formatting import sanitize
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
        self.stuck = False  # a computer is to move, and could not think
        self._asked = False  # the worker has this position, for a computer's move or a hint
        self._answer: str | None = None  # a computer's move, waiting for the picture to catch up
        self._trouble: str | None = None  # the last failure to save, so that it is reported only once

    def resume(self) -> None:
        """Continue from the match's present position, with whoever now plays each seat."""
        self.controller.jump()
        self.referee.advance()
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

    def warn_first(self, seat: int | None, title: str, yes: str, action: Callable[[], None]) -> None:
        cost = self.referee.cost_of_help(seat)
        self.shell.open(Question(self.shell, title, cost, yes, action)) if cost else action()

    def undo(self) -> None:
        self.warn_first(
            self.referee.match.seat_that_saw_ahead,
            tr("Undo, after seeing what comes?"),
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
        if self.stuck:
            self.advise(
                tr(
                    "{name} could not move",
                    name=escape_dice(self.referee.match.names)[self.referee.match.state.turn],
                )
            )
        told = [tr("The computer could not think ({cause}).", cause=sanitize(cause)[-200:])]
        told += [tr("A person can take its seat from the menu.")] if self.stuck else []
        self.shell.say(" ".join(told))
        self.shell.refresh()
