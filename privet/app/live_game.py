"""Keeps a game moving: it makes and shows each move, saves, and asks the worker for moves and hints."""

from collections.abc import Callable
from typing import Any

from privet.core.errors import Illegal
from privet.core.words import plain
from privet.referee import jobs
from privet.storage.saved_match import SavedMatch
from privet.ui.controller import Controller
from privet.ui.lettering import guarded, with_dice
from privet.ui.shell import Shell


class Referee:
    def __init__(self, shell: Shell, saved: SavedMatch[Any], table: Controller[Any]) -> None:
        self.shell, self.saved, self.match, self.table = shell, saved, saved.match, table
        self.advice: str | None = None  # a hint's reason
        self._asked = False  # the worker has this position, for a computer's move or a hint
        self._answer: str | None = None  # a computer's move, waiting for the picture to catch up
        self._trouble: str | None = None  # with saving; it is spelt out only once

    def resume(self) -> None:
        """Go on from wherever the match now is, and with whoever now plays it."""
        self._forget()
        self.table.jump()
        self._carry_on()

    def play(self, move: str) -> None:
        self._make(move)
        self._carry_on()

    def advance(self) -> None:
        if self._answer and not self.table.timeline.beats:
            self.play(self._answer)

    def next_by_itself(self) -> str | None:
        return self.match.automatic()

    def undo(self) -> None:
        was_assisted = self.match.setup.assisted
        self.saved.undo()
        self.resume()
        if self.match.setup.assisted and not was_assisted:
            self.advice = "You have seen what comes next, so this game now counts as assisted."

    def redo(self) -> None:
        self.saved.redo()
        self.resume()

    def take_back(self, placement: int) -> None:
        self.match.withdraw(self.match.cursor - len(self.match.state.placed) + placement)
        self.resume()

    def hint(self) -> None:
        if self.match.setup.no_hints:
            raise Illegal("hints are switched off at this table")
        if self.table.ready and not self._asked:
            self.advice = "Thinking…"
            self._ask(jobs.hint, guarded(self.match.names), self._hinted)

    def _make(self, move: str) -> None:
        before, cursor = self.match.state, self.match.cursor
        self.match.play(move)
        self.table.show(before, move, self.match.state, cursor)
        self._forget()

    def _forget(self) -> None:
        """Drop all thoughts about a position that is no more."""
        if self._asked:
            self.shell.worker.cancel()
        self._asked, self._answer, self.advice = False, None, None

    def _carry_on(self) -> None:
        """Make the moves that are nobody's choice, save, and set a computer thinking if it is to move."""
        while move := self.next_by_itself():
            self._make(move)
        self.saved.save()
        if self.saved.trouble and self.saved.trouble != self._trouble:
            self.shell.say(plain(self.saved.trouble))
        self._trouble = self.saved.trouble
        if not self.match.state.over and (level := self.match.player.bot):
            self._ask(jobs.choose, level, self._answered)
        self.shell.refresh()

    def _ask(self, job: Callable[..., Any], detail: object, then: Callable[[Any], None]) -> None:
        self._asked = True
        question = self.match.game.name, self.match.state.view(), detail
        self.shell.worker.submit(job, question, then, self._failed)

    def _answered(self, move: str) -> None:
        self._asked, self._answer = False, move

    def _hinted(self, answer: tuple[str, str]) -> None:
        self._asked, self.advice = False, with_dice(answer[1])
        self.saved.mark(assisted=True)
        self.table.hovered = None  # the panel is to show the hinted move, wherever the pointer rests
        self.table.suggest(answer[0])
        self.shell.refresh()

    def _failed(self, cause: str) -> None:
        self._asked, self.advice = False, None
        cure = " A person can take its seat from the menu." if self.match.player.bot else ""
        self.shell.say(f"The computer could not think ({plain(cause)[-200:]}).{cure}")
        self.shell.refresh()
