"""The room that a map has for blocks, once each of a player's [6]s has its empty neighbours."""

from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.games.hexes.rules.options import Rules

_FAR = 0.8  # the share that blocks can fill of the hexes that are beside no die yet


class BlockRoom:
    def __init__(self, rules: Rules, board: Board, player: int) -> None:
        self.player = player
        card = rules.card(6)
        self.needs = {
            six: (neighbours(six), card.room_needed(six, board.blocks) or 0)
            for six in iter_bits(board.dice[player][6])
        }
        self._gaps: dict[tuple[Bitboard, Bitboard], Bitboard] = {}

    def gaps(self, board: Board) -> Bitboard:
        """Few empty hexes that between them give every [6] its room."""
        sixes = board.dice[self.player][6]
        key = sixes, board.empty & neighbours(sixes)
        if key not in self._gaps:
            self._gaps[key] = _cover([self.needs[six] for six in self.needs if six & sixes], key[1])
        return self._gaps[key]

    def spare(self, board: Board) -> Bitboard:
        return board.empty & ~self.gaps(board)

    def for_blocks(self, board: Board, seeds: Bitboard) -> float:
        """How many more blocks a settled map can take. `seeds` are [1]s that may yet spread."""
        spare = self.spare(board)
        near = spare & neighbours(board.dice[self.player][0])
        reached, grown = 0, near | spare & neighbours(seeds)
        while grown != reached:
            reached, grown = grown, grown | spare & neighbours(grown)
        # A far hex takes a [2] to reach, and that [2] needs a hex of its own.
        far, room = reached & ~near, float(near.bit_count())
        while far:
            patch, grown = 0, far & -far
            while grown != patch:
                patch, grown = grown, grown | far & neighbours(grown)
            room, far = room + _FAR * (patch.bit_count() - 1), far & ~patch
        return room


def _cover(needs: list[tuple[Bitboard, int]], empty: Bitboard) -> Bitboard:
    """Greedily: first the hexes that some [6] cannot do without, then those that serve most."""
    gaps = 0
    for around, needed in needs:
        if (around & empty).bit_count() == needed:
            gaps |= around & empty
    while wanting := [
        around
        for around, needed in needs
        if (around & gaps).bit_count() < needed <= (around & empty).bit_count()
    ]:
        # Entry n holds the hexes that serve more than n of the [6]s.
        serving = [0] * 6
        for around in wanting:
            carried = around & empty & ~gaps
            for count in range(6):
                serving[count], carried = serving[count] | carried, serving[count] & carried
        most = next(area for area in reversed(serving) if area)
        gaps |= most & -most
    return gaps
