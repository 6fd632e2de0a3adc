"""The map and the pieces on it."""

from typing import NamedTuple

from privet.games.hexes.rules.grid import Bitboard, Hex, hexes

DICE = 35  # for each player
NUMBERS = range(1, 7)


class Piece(NamedTuple):
    number: int  # 0 for a block
    owner: int = 0


BLOCK = Piece(0)


class Board(NamedTuple):
    land: Bitboard  # the dry hexes; shallows are not part of the board until they become land
    empty: Bitboard
    blocks: Bitboard
    dice: tuple[tuple[Bitboard, ...], ...]  # by player, then by number; entry 0 is all that player's dice

    @classmethod
    def bare(cls, land: Bitboard, players: int) -> "Board":
        return cls(land, land, 0, ((0,) * 7,) * players)

    @property
    def all_dice(self) -> Bitboard:
        return self.land & ~self.empty & ~self.blocks

    def rivals(self, player: int) -> Bitboard:
        return self.all_dice & ~self.dice[player][0]

    def supply(self, player: int) -> int:
        return DICE - self.dice[player][0].bit_count()

    def numbered(self, number: int) -> Bitboard:
        """Everybody's dice that show this number."""
        return sum(own[number] for own in self.dice)

    def without(self, area: Bitboard) -> "Board":
        """The board after the dice in this area have gone back to their supplies."""
        area &= self.all_dice
        if not area:
            return self
        keep = ~area
        dice = tuple([tuple([each & keep for each in own]) if own[0] & area else own for own in self.dice])
        return Board(self.land, self.empty | area, self.blocks, dice)

    def with_dice(self, player: int, number: int, area: Bitboard) -> "Board":
        """The board with this player's dice added on these hexes, which must be empty."""
        own = list(self.dice[player])
        own[0] |= area
        own[number] |= area
        dice = (*self.dice[:player], tuple(own), *self.dice[player + 1 :])
        return Board(self.land, self.empty & ~area, self.blocks, dice)

    def with_blocks(self, area: Bitboard) -> "Board":
        return Board(self.land, self.empty & ~area, self.blocks | area, self.dice)

    def with_land(self, area: Bitboard) -> "Board":
        return Board(self.land | area, self.empty | area, self.blocks, self.dice)

    def pieces(self) -> dict[Hex, Piece]:
        found = dict.fromkeys(hexes(self.blocks), BLOCK)
        for player, own in enumerate(self.dice):
            for number in NUMBERS:
                found |= dict.fromkeys(hexes(own[number]), Piece(number, player))
        return found
