"""What a card makes a player do: replace, remove, take over, move, clear, or add a card."""

from dataclasses import dataclass

from privet.games.hexes.cards.selectors import PieceSelector, depths
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, iter_bits, neighbours
from privet.i18n.language import N_, tr

DESTINATIONS = {
    "room": N_("to where there is most room"),
    "coast": N_("towards the coast"),
    "inland": N_("away from the coast"),
}


@dataclass(frozen=True)
class Replace:
    selector: PieceSelector
    becomes: int  # a number, or 0 for a block

    verb = "replace"

    def apply(self, board: Board, player: int) -> Board:
        area = self.selector.on(board, player)
        if not area:
            return board
        after = board.without(area)
        if not self.becomes:
            return after.with_blocks(area)
        for owner, own in enumerate(board.dice):
            if own[0] & area:
                after = after.with_dice(owner, self.becomes, own[0] & area)
        return after

    @property
    def text(self) -> str:
        dice, die = self.selector.text, self.becomes
        if die:
            return tr("turn {dice} into [{die}]s", dice=dice, die=die)
        return tr("turn {dice} into blocks", dice=dice)


@dataclass(frozen=True)
class Remove:
    selector: PieceSelector

    verb = "remove"

    def apply(self, board: Board, player: int) -> Board:
        return board.without(self.selector.on(board, player))

    @property
    def text(self) -> str:
        return tr("remove {dice}", dice=self.selector.text)


@dataclass(frozen=True)
class TakeOver:
    """The player's dice replace rivals' dice, starting in the north-west, while the supply lasts."""

    selector: PieceSelector

    verb = "take"

    def apply(self, board: Board, player: int) -> Board:
        area = sum(list(iter_bits(self.selector.on(board, player)))[: board.supply(player)])
        return board.without(area).with_dice(player, self.selector.die, area) if area else board

    @property
    def text(self) -> str:
        return tr("take over {dice}", dice=self.selector.text)


@dataclass(frozen=True)
class Wander:
    """Each die moves to its best neighbouring hex, if that is better than its own.

    No die moves to a hex that another has just left.
    """

    selector: PieceSelector
    towards: str  # "room", "coast" or "inland"

    verb = "move"

    def apply(self, board: Board, player: int) -> Board:
        return self.walked(board, player)[0]

    def walked(self, board: Board, player: int) -> tuple[Board, dict[Bitboard, Bitboard]]:
        """The board afterwards, and the new hex of each die that moved."""
        free, steps = board.empty, {}
        for die in iter_bits(self.selector.on(board, player)):
            best = max((die, *iter_bits(neighbours(die) & free)), key=lambda at: self._score(board, die, at))
            if best != die:
                owner = next(seat for seat, own in enumerate(board.dice) if own[0] & die)
                board, free = board.without(die).with_dice(owner, self.selector.die, best), free & ~best
                steps[die] = best
        return board, steps

    def _score(self, board: Board, die: Bitboard, at: Bitboard) -> int:
        if self.towards == "room":
            return (neighbours(at) & (board.empty | die)).bit_count()
        depth = sum(bool(at & each) for each in depths(board.land))
        return depth if self.towards == "inland" else -depth

    @property
    def text(self) -> str:
        return tr(
            "move {dice} one hex {where}", dice=self.selector.text, where=tr(DESTINATIONS[self.towards])
        )


@dataclass(frozen=True)
class Clear:
    """Blocks go back to the pool."""

    selector: PieceSelector

    verb = "clear"

    def apply(self, board: Board, player: int) -> Board:
        area = self.selector.on(board, player)
        return board._replace(empty=board.empty | area, blocks=board.blocks & ~area) if area else board

    @property
    def text(self) -> str:
        return tr("remove {dice}", dice=self.selector.text)


@dataclass(frozen=True)
class Thin:
    """The player removes dice, one at a time, until no two touch. It is always a card's last effect."""

    die: int

    verb = "thin"

    def crowded(self, board: Board, player: int) -> Bitboard:
        own = board.dice[player][self.die]
        return own & neighbours(own)

    @property
    def text(self) -> str:
        return tr("remove your [{die}]s until no two touch", die=self.die)


@dataclass(frozen=True)
class AddCard:
    verb = "add_card"

    @property
    def text(self) -> str:
        return tr("add a new card to the game, if one is left")


MapEffect = Replace | Remove | TakeOver | Wander | Clear
Effect = MapEffect | Thin | AddCard
