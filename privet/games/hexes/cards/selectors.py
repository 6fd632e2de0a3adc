"""Selecting the pieces on which an effect acts."""

from dataclasses import dataclass
from functools import lru_cache

from privet.games.hexes.cards.actions import number_word
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, neighbours
from privet.i18n.formatting import listed
from privet.i18n.language import tr, trn


@lru_cache(maxsize=16)
def depths(land: Bitboard) -> tuple[Bitboard, ...]:
    """The hexes that are at least one step from the coast, then at least two steps, and so on."""
    inland = land & beside_at_least(6, land)
    return (inland, *depths(inland)) if inland else (0,)


@dataclass(frozen=True)
class PieceSelector:
    """Picks out dice by number, owner and surroundings."""

    die: int  # 0 for blocks
    rivals: bool = False  # the other players' dice, and not one's own
    touching: int | None = None  # one of the player's own dice with this number
    room: int | None = None  # fewer empty neighbours than this
    shelter: int | None = None  # fewer blocks beside it than this
    ground: str | None = None  # "coast" or "inland"
    rival_neighbours: int | None = None  # at least this many, of players other than its owner

    def on(self, board: Board, player: int) -> Bitboard:
        own = board.dice[player]
        found = board.numbered(self.die) & ~own[0] if self.rivals else own[self.die]
        if not self.die:
            found = board.blocks
        if found and self.touching:
            found &= neighbours(own[self.touching])
        if found and self.ground:
            inland = depths(board.land)[0]
            found &= inland if self.ground == "inland" else ~inland
        if found and (count := self.rival_neighbours):
            owned = enumerate(each[0] for each in board.dice) if self.die else [(player, found)]
            found &= sum(area & beside_at_least(count, board.rivals(owner)) for owner, area in owned)
        return found and self.lacking(found, board.empty, board.blocks)

    def lacking(self, dice: Bitboard, empty: Bitboard, blocks: Bitboard) -> Bitboard:
        """The dice with fewer empty neighbours than `room`, and fewer blocks beside them than `shelter`."""
        if self.room:
            dice &= ~beside_at_least(self.room, empty)
        if self.shelter:
            dice &= ~beside_at_least(self.shelter, blocks)
        return dice

    @property
    def by_room_alone(self) -> bool:
        """Whether it selects the player's own dice by `room` and `shelter` and nothing else."""
        return not (self.rivals or self.touching or self.ground or self.rival_neighbours)

    @property
    def text(self) -> str:
        # Translators: the object of "remove", "turn", "move" and the like. Each later phrase narrows it.
        pieces = (
            tr("your rivals' [{die}]s", die=self.die) if self.rivals else tr("your [{die}]s", die=self.die)
        )
        pieces = pieces if self.die else tr("all blocks")
        if self.ground == "coast":
            pieces = tr("{pieces} on the coast", pieces=pieces)
        elif self.ground:
            pieces = tr("{pieces} inland", pieces=pieces)
        wants = (self.room, room_words), (self.shelter, shelter_words), (self.rival_neighbours, rival_words)
        if around := [words(count) for count, words in wants if count]:
            pieces = tr("{pieces} with {neighbours}", pieces=pieces, neighbours=listed(around))
        if self.touching:
            return tr("{pieces} that touch your [{die}]s", pieces=pieces, die=self.touching)
        return pieces


def room_words(count: int) -> str:
    if count == 1:
        return tr("no empty neighbour")
    return trn(
        "fewer than {count} empty neighbour",
        "fewer than {count} empty neighbours",
        count,
        count=number_word(count),
    )


def shelter_words(count: int) -> str:
    if count == 1:
        return tr("no block beside them")
    return trn(
        "fewer than {count} block beside them",
        "fewer than {count} blocks beside them",
        count,
        count=number_word(count),
    )


def rival_words(count: int) -> str:
    if count == 1:
        return tr("a rival neighbour")
    return trn(
        "{count} or more rival neighbour", "{count} or more rival neighbours", count, count=number_word(count)
    )
