"""Stones, the smallest game that the program can run: take one or two from a row, and the last one wins."""

from dataclasses import dataclass, replace
from enum import Enum

from privet.core.errors import Illegal, Malformed
from privet.core.game import Game
from privet.core.options import number, options_of, read_rules


class Ending(Enum):
    LAST_STONE = "last stone"
    AGREED = "agreed"


@dataclass(frozen=True)
class Rules:
    stones: int = number("Stones", "The row has {} stones.", 7, range(3, 13), 5)


@dataclass(frozen=True)
class State:
    left: int
    turn: int
    scores: tuple = (0, 0)
    ending: Enum | None = None

    @property
    def over(self):
        return self.ending is not None

    @property
    def finished(self):
        return self.ending is Ending.LAST_STONE

    @property
    def winners(self):
        return (1 - self.turn,) if self.finished else (0, 1) if self.over else ()

    def legal(self):
        return () if self.over else ("take 1", "take 2")[: self.left]

    def view(self):
        return self  # nothing is hidden

    def play(self, move):
        if move not in ("take 1", "take 2", "end"):
            raise Malformed("write take 1 or take 2")
        if move == "end" and not self.over:
            return replace(self, ending=Ending.AGREED)
        if move not in self.legal():
            raise Illegal("there are not so many stones")
        count = int(move[-1])
        scores = tuple(score + count * (seat == self.turn) for seat, score in enumerate(self.scores))
        return State(
            self.left - count, 1 - self.turn, scores, Ending.LAST_STONE if count == self.left else None
        )


GAME = Game(
    name="stones",
    number=15,
    title="Stones",
    seats=range(2, 3),
    options=options_of(Rules),
    default_names=lambda players: ("Left", "Right"),
    set_up=lambda record: record,
    start=lambda record: State(read_rules(Rules, record.rules).stones, record.first),
    automatic=lambda state, seed: None,
    early_ending=("end",),
    reveals=lambda move: False,
    draws="Stones turned over",
    narrate=lambda before, move, after, names: f"{names[before.turn]} leaves {after.left}.",
    verdict=lambda end, names: (f"{names[end.winners[0]]} wins", "The last stone decides."),
    rules_in_force=lambda state: [],
    summary=lambda state: {"over": state.over, "legal": list(state.legal()), "left": state.left},
)
