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
    shelter: int | None = None  # fewer blocks beside it than this

    def on(self, board: Board, player: int) -> Area:
        own = board.dice[player]
        found = board.numbered(self.die) & ~own[0] if self.rivals else own[self.die]
        if found and self.touching:
            found &= beside(own[self.touching])
        return found and self.lacking(found, board.empty, board.blocks)

    def lacking(self, dice: Area, empty: Area, blocks: Area) -> Area:
        """Those of the dice that fall short of the room and the shelter asked for."""
        if self.room:
            dice &= ~beside_at_least(self.room, empty)
        if self.shelter:
            dice &= ~beside_at_least(self.shelter, blocks)
        return dice

    @property
    def text(self) -> str:
        words = f"every rival [{self.die}]" if self.rivals else f"your [{self.die}]s"
        if self.touching:
            words += f" that {'touches' if self.rivals else 'touch'} your [{self.touching}]s"
        wants = ((self.room, "empty neighbour{}"), (self.shelter, "block{} alongside"))
        lacks = [
            f"no {thing.format('')}"
            if count == 1
            else f"fewer than {NUMBER_WORDS[count]} {thing.format('s')}"
            for count, thing in wants
            if count
        ]
        return f"{words} with {' and '.join(lacks)}" if lacks else words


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
        thing = f"[{self.becomes}]" if self.becomes else "block"
        return f"turn {self.which.text} into {f'a {thing}' if self.which.rivals else f'{thing}s'}"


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
        return f"remove your [{self.die}]s until no two touch"


@dataclass(frozen=True)
class AddCard:
    text = "add the next card, if any, to the discards"


Duty = Replace | Remove | Thin | AddCard
