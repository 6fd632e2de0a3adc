"""What a card makes a player do: replace, remove, thin out, or add a card."""

from dataclasses import dataclass

from privet.hexes.board import Board
from privet.hexes.grid import Area, beside, beside_at_least
from privet.hexes.placing import NUMBER_WORDS


@dataclass(frozen=True)
class Which:
    """Picks out dice by number, owner and surroundings."""

    die: int
    rivals: bool = False  # the other players' dice, and not one's own
    touching: int | None = None  # one of the player's own dice with this number
    room: int | None = None  # fewer empty neighbours than this

    def on(self, board: Board, player: int) -> Area:
        own = board.dice[player]
        found = board.numbered(self.die) & ~own[0] if self.rivals else own[self.die]
        if found and self.touching:
            found &= beside(own[self.touching])
        if found and self.room:
            found &= ~beside_at_least(self.room, board.empty)
        return found

    @property
    def text(self) -> str:
        words = f"every {'rival ' * self.rivals}[{self.die}]"
        if self.touching:
            words += f" that touches {'your' if self.rivals else 'a'} [{self.touching}]"
        if self.room:
            words += f" with fewer than {NUMBER_WORDS[self.room]} empty neighbours"
        return words


@dataclass(frozen=True)
class Replace:
    which: Which
    becomes: int  # a number, or 0 for a block

    def apply(self, board: Board, player: int) -> Board:
        area = self.which.on(board, player)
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
        return f"turn {self.which.text} into a {f'[{self.becomes}]' if self.becomes else 'block'}"


@dataclass(frozen=True)
class Remove:
    which: Which

    def apply(self, board: Board, player: int) -> Board:
        return board.without(self.which.on(board, player))

    @property
    def text(self) -> str:
        return f"remove {self.which.text}"


@dataclass(frozen=True)
class Thin:
    """The player removes dice, one at a time, until no two touch. Always a card's last duty."""

    die: int

    def crowded(self, board: Board, player: int) -> Area:
        own = board.dice[player][self.die]
        return own & beside(own)

    @property
    def text(self) -> str:
        return f"remove [{self.die}]s until no two touch"


@dataclass(frozen=True)
class AddCard:
    text = "add the next card, if any, to the discards"


Duty = Replace | Remove | Thin | AddCard
