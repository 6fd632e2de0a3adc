"""The goal of "Try it" in a review: to do better than the move that was played."""

from collections.abc import Sequence
from dataclasses import dataclass

from privet.core.game import Names
from privet.core.puzzle import RetryPuzzle, Verdict
from privet.games.cubes.ai.danger import SAFE, delays
from privet.games.cubes.ai.forced_win import horizon
from privet.games.cubes.ai.mistakes import Mistake, weigh
from privet.games.cubes.puzzles.goal import WinIn, move_between
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.mistakes import why
from privet.i18n.language import tr


@dataclass(frozen=True)
class DoBetter:
    played: str
    slip: Mistake

    @property
    def title(self) -> str:
        return tr("Win in {turns}", turns=self.slip.missed) if self.slip.missed else tr("Do better")

    def task(self, line: Sequence[State]) -> str:
        if self.slip.missed:
            return tr("Find a move that is sure to win.")
        if self.slip.handed:
            return tr("Find a pick that leaves no rival a sure win.")
        return tr("Find a better move than the one in the game.")

    def reply(self, line: Sequence[State]) -> None:
        """One move is all that is asked."""

    def best(self, line: Sequence[State]) -> str:
        return self.slip.better

    def outcome(self, line: Sequence[State], names: Names) -> Verdict | None:
        if len(line) < 2:
            return None
        view, move = line[0].view(), move_between(*line[:2])
        if move == self.played:
            return Verdict(False, tr("That is the move from the game."))
        if move == self.slip.better:
            return Verdict(True, why(view, self.played, self.slip))
        if self.slip.handed:
            safe = delays(view)[move] >= SAFE
            return Verdict(
                safe, tr("That leaves no win in sight.") if safe else tr("That leaves a win in sight too.")
            )
        if not weigh(view, move):
            return Verdict(True, tr("The computer finds nothing clearly better than that."))
        return Verdict(False, tr("There is still a clearly better move."))


def second_look(view: View, played: str, slip: Mistake) -> RetryPuzzle:
    if slip.missed:
        idea = tr("Find every face that you need, and work backwards.")
        # A sure win is played out, unless a mask could come to hide a face that it counts on.
        in_full = view.players == 2 and horizon(view) > 1 and not view.rules.own_side
        return RetryPuzzle(WinIn(slip.missed) if in_full else DoBetter(played, slip), idea)
    if slip.handed:
        idea = tr("Find the faces that your rivals need, and see what each pick frees.")
    else:
        idea = tr("Look at your longest rows, and at what each move leaves for the others.")
    return RetryPuzzle(DoBetter(played, slip), idea)
