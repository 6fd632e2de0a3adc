"""The pattern that the two strongest levels build when alone.

Leave every third hex empty, and each other inland hex has exactly three empty neighbours: room for a
[6], whatever else goes on the map. One such gap serves up to six [6]s.
"""

from typing import NamedTuple, Self

from privet.core.limits import MAP_RADIUS
from privet.hexes.board import Board
from privet.hexes.grid import Area, area_of, beside, beside_at_least, hexagon, hexes

_THIRDS = [area_of(at for at in hexes(hexagon(MAP_RADIUS)) if (at.q - at.r) % 3 == n) for n in range(3)]


class Honeycomb(NamedTuple):
    gaps: Area

    @classmethod
    def fitting(cls, board: Board) -> Self:
        """The pattern that suits the [6]s on the map, or else leaves most of the shore for blocks."""
        sixes = board.numbered(6)

        def fit(comb: Self) -> tuple[int, int, int]:
            sites = comb.sites(board.land)
            shore = board.land & ~comb.gaps & ~sites
            return not comb.spoilt(board), (sites & sixes).bit_count(), shore.bit_count()

        best = max(map(cls, _THIRDS), key=fit)
        # A person who asks for a hint may have [6]s with fewer gaps, and those need their room as well.
        return cls(best.gaps | beside(sixes & ~best.sites(board.land & ~board.blocks)) & board.empty)

    def spoilt(self, board: Board) -> bool:
        return bool(self.gaps & (board.numbered(5) | board.numbered(6)))

    def sites(self, empty: Area) -> Area:
        """Where a [6] could stand."""
        return empty & ~self.gaps & beside_at_least(3, empty & self.gaps)

    def spare(self, empty: Area, sixes: Area) -> Area:
        """The hexes that these [6]s can do without."""
        return empty & ~(self.gaps & beside(sixes))

    def waste(self, empty: Area, sixes: Area) -> Area:
        """The hexes that are of no use to any [6], present or future."""
        sites = self.sites(empty)
        return self.spare(empty, sixes | sites) & ~sites
