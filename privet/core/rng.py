"""Seeded random numbers that are the same on every platform and Python version."""

import hashlib
import random
import secrets
from collections.abc import Iterable, Sequence
from typing import Self, TypeVar

T = TypeVar("T")


class Rng:
    """A stream of random numbers that depends only on its keys: numbers, text, None and tuples of those."""

    def __init__(self, *keys: object) -> None:
        _check_plain(keys)
        self._seed(repr(keys))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Return the stream whose keys are written as `text`. `Rng(1, 2)` is `Rng.from_text("(1, 2)")`."""
        rng = cls()
        rng._seed(text)
        return rng

    def _seed(self, text: str) -> None:
        digest = hashlib.sha256(text.encode()).digest()
        # random() is the only method whose results Python promises to keep from version to version.
        self.fraction = random.Random(int.from_bytes(digest)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.fraction())


def _check_plain(keys: tuple[object, ...]) -> None:
    """The repr() of anything else holds a class's name, so renaming the class would change a seed's game."""
    for key in keys:
        if type(key) is tuple:
            _check_plain(key)
        elif key is not None and type(key) not in (int, bool, float, str):
            raise TypeError(f"a key must be plain data, not {type(key).__name__}")


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)
