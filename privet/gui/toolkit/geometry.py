"""Rectangles on screen, in layout units with y downwards, and the easing of motion."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
Vector = tuple[float, float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Rect":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def bounding(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.w, self.h)

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(
            x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y)
        )

    # Each cut returns the piece that was cut off, and the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self._replace(h=h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self._replace(w=w), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + at * (w + gap), self.y, w, self.h) for at in range(count)]

    def square(self, most: float = 1e9) -> "Rect":
        return Rect.around(self.centre, min(self.w, self.h, most))


class Viewport(NamedTuple):
    window: Rect  # nothing is drawn outside this
    frame: Rect  # the board is fitted in this


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return mix(start[0], end[0], share), mix(start[1], end[1], share)


def ease(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def nearest_towards(start: Point, direction: str, points: list[Point]) -> int | None:
    """The index of the point that an arrow key leads to. Points far off the arrow's line count as farther."""
    dx, dy = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[direction]
    costs = {}
    for index, (x, y) in enumerate(points):
        along = (x - start[0]) * dx + (y - start[1]) * dy
        across = abs((x - start[0]) * dy + (y - start[1]) * dx)
        if along > 4:
            costs[index] = along + across * (6 if dx else 0.3)
    return min(costs, key=costs.__getitem__, default=None)
