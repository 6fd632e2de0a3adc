"""Things that are slow to make, and needed again in the next frame."""

from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self._made: dict[str, tuple[object, object]] = {}

    def __call__(self, name: str, key: object, make: Callable[[], T]) -> T:
        """The last thing made under this name, for as long as its key stays the same."""
        if name not in self._made or self._made[name][0] != key:
            self._made[name] = key, make()
        return cast(T, self._made[name][1])
