"""Seeded chance that is alike on every platform and Python version."""

import hashlib
import random
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """A stream of draws, decided by its keys: numbers, text, None and tuples of those."""

    def __init__(self, *keys: object) -> None:
        digest = hashlib.sha256(repr(keys).encode()).digest()
        # Of `random`, Python promises to keep only random() the same from version to version.
        self.fraction = random.Random(int.from_bytes(digest)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.fraction())


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)
