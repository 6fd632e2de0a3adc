"""What a game draws on the page of its campaign."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from privet.core.campaign import Rules
from privet.core.rng import Rng
from privet.gui.toolkit.geometry import Point, Rect, ease, mix
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.theme import Colour


class Trail(NamedTuple):
    """The way across the map. It goes from left to right, with the stops low and high in turn."""

    room: Rect
    stops: int

    @property
    def unit(self) -> float:
        """Half the width of a stop's picture."""
        return min(self.room.w / self.stops / 2.1, self.room.h / 5.6)

    def point(self, along: float) -> Point:
        """Return a point on the way. `along` is a stop's index, or lies between two."""
        room, (stop, share) = self.room, divmod(along, 1)
        heights = room.bottom - 0.85 * self.unit, room.y + 2.3 * self.unit
        start, end = heights[::-1] if stop % 2 else heights
        across = along + 0.13 * math.sin(math.tau * along)  # bends the way round each stop's picture
        return room.x + room.w * (across + 0.6) / (self.stops + 0.2), mix(start, end, ease(share))

    def scatter(self, rng: Rng, tries: int) -> list[Point]:
        """Return places for small decorations, clear of the stops' names."""
        room, unit = self.room.inset(self.unit / 5), self.unit
        names = [
            Rect.around(self.point(stop), 3.6 * unit, unit).moved(0, 0.6 * unit) for stop in range(self.stops)
        ]
        points = [(room.x + rng.fraction() * room.w, room.y + rng.fraction() * room.h) for _ in range(tries)]
        return [point for point in points if not any(name.holds(point) for name in names)]


class Pen(NamedTuple):
    """Draws a small picture. Lengths are in units from its centre, with y downwards."""

    ui: LayoutFrame
    centre: Point
    unit: float

    def rect(self, x: float, y: float, w: float, h: float | None = None) -> Rect:
        middle = self.centre[0] + x * self.unit, self.centre[1] + y * self.unit
        return Rect.around(middle, w * self.unit, (h or w) * self.unit)

    def at(self, x: float, y: float, size: float = 1) -> "Pen":
        return Pen(self.ui, self.rect(x, y, 1).centre, size * self.unit)

    def pill(self, x: float, y: float, w: float, h: float, colour: Colour, angle: float = 0) -> None:
        self.ui.box(self.rect(x, y, w, h), colour, min(w, h) * self.unit / 2, angle=angle)

    def disc(self, x: float, y: float, size: float, colour: Colour) -> None:
        self.pill(x, y, size, size, colour)

    def glow(self, x: float, y: float, w: float, h: float, colour: Colour) -> None:
        radius = min(w, h) * self.unit / 2
        self.ui.box(self.rect(x, y, w, h), colour, radius, blur=radius)

    def shape(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.ui.sprite(self.rect(x, y, size), Sprite(name, colour))


class CampaignMap(NamedTuple):
    draw: Callable[[LayoutFrame, Trail, Sequence[int]], None]  # fills the window, given each stop's seed
    draw_players: Callable[[Pen, Sequence[Look]], None]  # centred on their point of the trail
    draw_offer: Callable[[LayoutFrame, Rect, Rules], None]  # on a blank card
