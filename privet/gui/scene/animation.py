"""A queue of animation steps. A move is made at once, and its steps show it afterwards."""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

S = TypeVar("S")


@dataclass(frozen=True)
class AnimationStep(Generic[S]):
    kind: str
    seconds: float
    before: S  # the position on screen during the step
    after: S
    cursor: int  # how many moves the players have seen so far
    sound: str | None = None  # played when the step ends
    holds_input: bool = True  # a click only skips the step. If false, the click also acts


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
        """Let time pass, and return the steps that ended."""
        ended = []
        self._elapsed += seconds
        while self.steps and self._elapsed >= self.steps[0].seconds:
            self._elapsed -= self.steps[0].seconds
            ended.append(self.steps.popleft())
        if not self.steps:
            self._elapsed = 0
        return ended
