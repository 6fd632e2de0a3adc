"""The goal of a puzzle, which is to reach par. It flips the named cards, gives hints and explains a miss."""

from collections.abc import Sequence
from dataclasses import dataclass

from privet.core.game import Names
from privet.core.puzzle import Verdict
from privet.games.hexes.puzzles.par import Par, Solution
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import dice
from privet.i18n.formatting import listed
from privet.i18n.language import tr, trn


@dataclass(frozen=True)
class ReachPar:
    """A `line` is the positions of one attempt, from the first to the present."""

    cards: tuple[int, ...]  # the cards that are flipped, in order
    par: int  # the most [6]s that any play can leave

    @property
    def title(self) -> str:
        return tr("Target: {n}", n=self.par)

    def task(self, line: Sequence[State]) -> str:
        coming = self._cards_left(line[0], line[-1])
        aim = tr("Have {dice} on the map after card 6.", dice=dice(self.par, 6))
        if line[-1].thinning:
            aim = " ".join([tr("Remove [2]s until no two touch."), aim])
        elif coming and line[-1].card:
            aim = " ".join([aim, tr("Play card {number} now.", number=line[-1].card.number)])
        if not coming:
            return aim
        order = trn(
            "Card {cards} comes next.",
            "Cards {cards} come next, in that order.",
            len(coming),
            cards=listed(coming),
        )
        return f"{aim} {order}"

    def reply(self, line: Sequence[State]) -> str | None:
        coming = self._cards_left(line[0], line[-1])
        return f"card {coming[0]}" if coming and not line[-1].card else None

    def best(self, line: Sequence[State]) -> str | None:
        found = self._way_to_par(line[0], line[-1])
        return found.moves[0] if found else None

    def outcome(self, line: Sequence[State], names: Names) -> Verdict | None:
        start, state = line[0], line[-1]
        if state.card or self._cards_left(start, state):
            return None
        if state.scores[0] == self.par:
            return Verdict(True, tr("Nobody could get more [6]s!"))
        short = tr("You have {score}, and the target is {par}.", score=state.scores[0], par=self.par)
        return Verdict(False, f"{short} {self._failure_reason(line)}")

    def _cards_left(self, start: State, state: State) -> tuple[int, ...]:
        return self.cards[state.flips - start.flips :]

    def _way_to_par(self, start: State, state: State) -> Solution | None:
        return Par().best(state, self._cards_left(start, state), self.par - 1, self.par)

    def _failure_reason(self, line: Sequence[State]) -> str:
        start, last = line[0], line[-2]
        between = [state for state in line[1:-1] if not state.card]
        for card, state in zip(self.cards, between, strict=False):
            if not self._way_to_par(start, state):
                return tr("It went wrong on card {card}.", card=card)
        if crowded := last.scores[0] - line[-1].scores[0]:
            return tr("Card 6 removed {dice} that had too little room.", dice=dice(crowded, 6))
        if self._way_to_par(start, last):
            return tr("There was room to plant more.")
        return tr("No [6] was removed, but in other places more would fit.")
