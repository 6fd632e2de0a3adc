"""The goal of "Do better" in a review: to do better than the move that was played."""

from collections.abc import Sequence
from dataclasses import dataclass

from privet.core.game import Names
from privet.core.puzzle import RetryPuzzle, Verdict
from privet.games.cubes.ai.forced_win import SAFE, horizon, safety_by_move
from privet.games.cubes.ai.mistakes import Mistake, find_mistake
from privet.games.cubes.puzzles.goal import WinIn, move_between
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.review import better_move_reason
from privet.i18n.language import tr, trn


@dataclass(frozen=True)
class DoBetter:
    played: str
    mistake: Mistake

    @property
    def title(self) -> str:
        return tr("Win in {turns}", turns=self.mistake.missed) if self.mistake.missed else tr("Do better")

    def task(self, line: Sequence[State]) -> str:
        if self.mistake.missed:
            return trn(
                "Find a sure way to win in {n} move.",
                "Find a sure way to win in {n} moves.",
                self.mistake.missed,
            )
        if self.mistake.handed:
            return tr("Find a move that does not let a rival win.")
        return tr("Find a better move than the one in the game.")

    def reply(self, line: Sequence[State]) -> None:
        """The rival never replies, because the puzzle is one move long."""

    def best(self, line: Sequence[State]) -> str:
        return self.mistake.better

    def outcome(self, line: Sequence[State], names: Names) -> Verdict | None:
        if len(line) < 2:
            return None
        view, move = line[0].view(), move_between(*line[:2])
        if move == self.played:
            return Verdict(False, tr("That is the move that you made in the game."))
        if move == self.mistake.better:
            return Verdict(True, better_move_reason(view, self.played, self.mistake))
        good = safety_by_move(view)[move] >= SAFE if self.mistake.handed else not find_mistake(view, move)
        return Verdict(good, tr("That is a good move.") if good else tr("There is a better move."))


def retry_puzzle(view: View, played: str, mistake: Mistake) -> RetryPuzzle:
    if mistake.missed:
        idea = tr("Find every face that you need. Then work out which cubes are in the way.")
        # A forced win is played to the end, unless a face that it needs could become masked.
        in_full = view.players == 2 and horizon(view) > 1 and not view.rules.own_side
        return RetryPuzzle(WinIn(mistake.missed) if in_full else DoBetter(played, mistake), idea)
    idea = tr("Look at your longest rows, and at what each move leaves for the others.")
    return RetryPuzzle(DoBetter(played, mistake), idea)
