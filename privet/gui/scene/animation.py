"""Animation: the move is already made, and steps catch the picture up with it."""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

S = TypeVar("S")


@dataclass(frozen=True)
class AnimationStep(Generic[S]):
    kind: str
    seconds: float
    before: S  # what the panels show meanwhile
    after: S
    cursor: int  # how many moves the players have seen so far
    sound: str | None = None  # at its end
    holds_input: bool = True  # a click skips it; otherwise the click also counts


class Timeline(Generic[S]):
    def __init__(self) -> None:
        self.steps: deque[AnimationStep[S]] = deque()
        self._elapsed = 0.0

    @property
    def step(self) -> AnimationStep[S] | None:
        return self.steps[0] if self.steps else None

    @property
    def progress(self) -> float:
        return self._elapsed / self.steps[0].seconds if self.steps else 1

    def advance(self, seconds: float) -> list[AnimationStep[S]]:
        """Let time pass; gives the steps that ended."""
        ended = []
        self._elapsed += seconds
        while self.steps and self._elapsed >= self.steps[0].seconds:
            self._elapsed -= self.steps[0].seconds
            ended.append(self.steps.popleft())
        if not self.steps:
            self._elapsed = 0
        return ended
