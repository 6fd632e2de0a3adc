"""Animation: the move is already made, and beats catch the picture up with it."""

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
        self.beats: deque[AnimationStep[S]] = deque()
        self._elapsed = 0.0

    @property
    def beat(self) -> AnimationStep[S] | None:
        return self.beats[0] if self.beats else None

    @property
    def progress(self) -> float:
        return self._elapsed / self.beats[0].seconds if self.beats else 1

    def advance(self, seconds: float) -> list[AnimationStep[S]]:
        """Let time pass; gives the beats that ended."""
        ended = []
        self._elapsed += seconds
        while self.beats and self._elapsed >= self.beats[0].seconds:
            self._elapsed -= self.beats[0].seconds
            ended.append(self.beats.popleft())
        if not self.beats:
            self._elapsed = 0
        return ended
