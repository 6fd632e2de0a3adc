"""What a card lets a player do: place, grow a line, or flank."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import DIRECTIONS, OPPOSITE, Bitboard, hex_at, iter_bits, neighbours, step
from privet.i18n.language import tr, trc, trn

AXES = ("e", "ne", "nw")


def number_word(count: int) -> str:
    """The word for a count from one to six. On a card, a numeral could be taken for a die."""
    words = trc("count", "one"), trc("count", "two"), trc("count", "three")
    return (*words, trc("count", "four"), trc("count", "five"), trc("count", "six"))[count - 1]


class Placement(NamedTuple):
    verb: str
    anchor: Bitboard  # the hex that the move names: the new die's, or the one a line or flank grows from
    direction: str
    dice: Bitboard  # where the new dice land

    @property
    def move(self) -> str:
        return f"{self.verb} {hex_at(self.anchor)} {self.direction}".rstrip()


@dataclass(frozen=True)
class Place:
    """Put single dice near the player's own."""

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

    def reach(self, sources: Bitboard, empty: Bitboard) -> Bitboard:
        """Every hex on which a die could land."""
        for _ in range(self.distance - 1):
            sources |= neighbours(sources)
        return neighbours(sources) & ~sources & empty

    def open(self, board: Board, player: int) -> Bitboard:
        """The hexes on which this player may put a die."""
        sources = board.blocks if self.touching_block else board.dice[player][self.near]
        return self.reach(sources, board.empty) or (0 if self.near else board.empty)

    def placements(self, board: Board, player: int, used: Bitboard) -> list[Placement]:
        return [Placement(self.verb, single, "", single) for single in iter_bits(self.open(board, player))]

    @property
    def where(self) -> str:
        far, die = number_word(self.distance), self.near
        if self.touching_block and self.distance > 1:
            return trn(
                "{count} hex from the nearest block",
                "{count} hexes from the nearest block",
                self.distance,
                count=far,
            )
        if self.touching_block:
            return tr("beside a block")
        if self.distance == 1:
            return tr("beside your [{die}]s", die=die) if die else tr("beside one of your dice")
        if die:
            return trn(
                "{count} hex from your nearest [{die}]",
                "{count} hexes from your nearest [{die}]",
                self.distance,
                count=far,
                die=die,
            )
        return trn(
            "{count} hex from your nearest die",
            "{count} hexes from your nearest die",
            self.distance,
            count=far,
        )

    @property
    def text(self) -> str:
        if not self.limit:
            return tr("put [{die}]s {where}", die=self.die, where=self.where)
        if self.limit == 1:
            return tr("put one [{die}] {where}", die=self.die, where=self.where)
        count = number_word(self.limit)
        return tr("put up to {count} [{die}]s {where}", count=count, die=self.die, where=self.where)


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

    def reach(self, sources: Bitboard, empty: Bitboard) -> Bitboard:
        return _reach(self, sources, empty, DIRECTIONS)

    def anchors(self, sources: Bitboard, empty: Bitboard, direction: str) -> Bitboard:
        """The sources that have room for a line in this direction."""
        for distance in range(self.skip + self.size):
            empty = step(empty, OPPOSITE[direction])
            sources &= empty if distance >= self.skip else sources
        return sources

    def cover(self, anchor: Bitboard, direction: str) -> Bitboard:
        covered = 0
        for distance in range(self.skip + self.size):
            anchor = step(anchor, direction)
            covered |= anchor if distance >= self.skip else 0
        return covered

    def placements(self, board: Board, player: int, used: Bitboard) -> list[Placement]:
        return _placements(self, board, board.dice[player][self.source] & ~used, DIRECTIONS)

    @property
    def text(self) -> str:
        dice = trn(
            "a straight line of {count} [{die}]",
            "a straight line of {count} [{die}]s",
            self.size,
            count=number_word(self.size),
            die=self.die,
        )
        dice = dice if self.size > 1 else tr("a [{die}]", die=self.die)
        if not self.skip:
            return tr("grow {dice} out of {sources}", dice=dice, sources=_sources(self))
        return trn(
            "grow {dice} out of {sources}, leaping over {count} hex",
            "grow {dice} out of {sources}, leaping over {count} hexes",
            self.skip,
            dice=dice,
            sources=_sources(self),
            count=number_word(self.skip),
        )


@dataclass(frozen=True)
class Flank:
    """A die on each of two opposite sides of the player's `source` dice."""

    die: int
    source: int
    limit: int | None = None

    verb = "flank"
    size = 2
    span = 1

    def reach(self, sources: Bitboard, empty: Bitboard) -> Bitboard:
        return _reach(self, sources, empty, AXES)

    def anchors(self, sources: Bitboard, empty: Bitboard, direction: str) -> Bitboard:
        return sources & step(empty, direction) & step(empty, OPPOSITE[direction])

    def cover(self, anchor: Bitboard, direction: str) -> Bitboard:
        return step(anchor, direction) | step(anchor, OPPOSITE[direction])

    def placements(self, board: Board, player: int, used: Bitboard) -> list[Placement]:
        return _placements(self, board, board.dice[player][self.source] & ~used, AXES)

    @property
    def text(self) -> str:
        return tr("put a [{die}] on both sides of {sources}", sources=_sources(self), die=self.die)


Action = Place | Line | Flank


def _sources(shape: Line | Flank) -> str:
    if not shape.limit:
        return tr("any of your [{die}]s", die=shape.source)
    if shape.limit == 1:
        return tr("one of your [{die}]s", die=shape.source)
    return tr("up to {count} of your [{die}]s", count=number_word(shape.limit), die=shape.source)


def _reach(shape: Line | Flank, sources: Bitboard, empty: Bitboard, directions: Iterable[str]) -> Bitboard:
    reached = 0
    for direction in directions:
        if anchors := shape.anchors(sources, empty, direction):
            reached |= shape.cover(anchors, direction)
    return reached


def _placements(
    shape: Line | Flank, board: Board, sources: Bitboard, directions: Iterable[str]
) -> list[Placement]:
    return [
        Placement(shape.verb, anchor, direction, shape.cover(anchor, direction))
        for direction in directions
        for anchor in iter_bits(shape.anchors(sources, board.empty, direction))
    ]
