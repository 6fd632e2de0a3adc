"""What a card lets a player do: place, grow a line, or flank."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from privet.hexes.board import Board
from privet.hexes.grid import DIRECTIONS, OPPOSITE, Area, beside, hex_at, singles, step

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six")
AXES = ("e", "ne", "nw")


class Placement(NamedTuple):
    verb: str
    anchor: Area  # the hex that the move names: the new die's, or the one a line or flank grows from
    direction: str
    dice: Area  # where the new dice land

    @property
    def move(self) -> str:
        return f"{self.verb} {hex_at(self.anchor)} {self.direction}".rstrip()


@dataclass(frozen=True)
class Place:
    """Single dice, near the player's own."""

    die: int
    near: int = 0  # the number they must be near; 0 for any die, and then anywhere if no die has room
    distance: int = 1  # from the nearest such die
    touching_block: bool = False  # in place of `near`
    limit: int | None = None

    verb = "place"
    size = 1

    @property
    def source(self) -> int:
        return self.near

    @property
    def span(self) -> int:
        return self.distance

    def reach(self, sources: Area, empty: Area) -> Area:
        """Every hex on which a die could land."""
        for _ in range(self.distance - 1):
            sources |= beside(sources)
        return beside(sources) & ~sources & empty

    def open(self, board: Board, player: int) -> Area:
        sources = board.blocks if self.touching_block else board.dice[player][self.near]
        return self.reach(sources, board.empty) or (0 if self.near else board.empty)

    def placements(self, board: Board, player: int, used: Area) -> list[Placement]:
        return [Placement(self.verb, single, "", single) for single in singles(self.open(board, player))]

    @property
    def where(self) -> str:
        far, source = NUMBER_WORDS[self.distance], f"[{self.near}]" if self.near else "die"
        if self.touching_block:
            return f"{far} hexes from the nearest block" if self.distance > 1 else "beside a block"
        if self.distance > 1:
            return f"{far} hexes from your nearest {source}"
        return f"beside your {source}s" if self.near else "beside one of your dice"

    @property
    def text(self) -> str:
        if self.limit == 1:
            return f"put one [{self.die}] {self.where}"
        most = f"up to {NUMBER_WORDS[self.limit]} " if self.limit else ""
        return f"put {most}[{self.die}]s {self.where}"


@dataclass(frozen=True)
class Line:
    """A straight line of dice out of each of the player's `source` dice."""

    die: int
    source: int
    size: int = 2
    skip: int = 0  # hexes leapt over first, whatever stands on them
    limit: int | None = None

    verb = "line"

    @property
    def span(self) -> int:
        return self.skip + self.size

    def reach(self, sources: Area, empty: Area) -> Area:
        return _reach(self, sources, empty, DIRECTIONS)

    def anchors(self, sources: Area, empty: Area, direction: str) -> Area:
        """The sources that have room for a line in this direction."""
        for distance in range(self.skip + self.size):
            empty = step(empty, OPPOSITE[direction])
            sources &= empty if distance >= self.skip else sources
        return sources

    def cover(self, anchor: Area, direction: str) -> Area:
        covered = 0
        for distance in range(self.skip + self.size):
            anchor = step(anchor, direction)
            covered |= anchor if distance >= self.skip else 0
        return covered

    def placements(self, board: Board, player: int, used: Area) -> list[Placement]:
        return _grown(self, board, board.dice[player][self.source] & ~used, DIRECTIONS)

    @property
    def text(self) -> str:
        dice = (
            f"a straight line of {NUMBER_WORDS[self.size]} [{self.die}]s"
            if self.size > 1
            else f"a [{self.die}]"
        )
        leap = f", leaping over {NUMBER_WORDS[self.skip]} hex{'es' * (self.skip > 1)}" if self.skip else ""
        return f"grow {dice} out of {_sources(self)}{leap}"


@dataclass(frozen=True)
class Flank:
    """A die on each of two opposite sides of the player's `source` dice."""

    die: int
    source: int
    limit: int | None = None

    verb = "flank"
    size = 2
    span = 1

    def reach(self, sources: Area, empty: Area) -> Area:
        return _reach(self, sources, empty, AXES)

    def anchors(self, sources: Area, empty: Area, direction: str) -> Area:
        return sources & step(empty, direction) & step(empty, OPPOSITE[direction])

    def cover(self, anchor: Area, direction: str) -> Area:
        return step(anchor, direction) | step(anchor, OPPOSITE[direction])

    def placements(self, board: Board, player: int, used: Area) -> list[Placement]:
        return _grown(self, board, board.dice[player][self.source] & ~used, AXES)

    @property
    def text(self) -> str:
        return f"flank {_sources(self)} with two [{self.die}]s"


Placing = Place | Line | Flank


def _sources(shape: Line | Flank) -> str:
    count = (
        "any" if shape.limit is None else "one" if shape.limit == 1 else f"up to {NUMBER_WORDS[shape.limit]}"
    )
    return f"{count} of your [{shape.source}]s"


def _reach(shape: Line | Flank, sources: Area, empty: Area, directions: Iterable[str]) -> Area:
    reached = 0
    for direction in directions:
        if anchors := shape.anchors(sources, empty, direction):
            reached |= shape.cover(anchors, direction)
    return reached


def _grown(shape: Line | Flank, board: Board, sources: Area, directions: Iterable[str]) -> list[Placement]:
    return [
        Placement(shape.verb, anchor, direction, shape.cover(anchor, direction))
        for direction in directions
        for anchor in singles(shape.anchors(sources, board.empty, direction))
    ]
