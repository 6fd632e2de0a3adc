"""The rules of Invasive Species, for one player or several. Nothing is hidden but the next flip."""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple, Self

from privet.core.errors import Illegal
from privet.core.rng import Rng
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.cards.card import Card
from privet.games.hexes.cards.effects import AddCard
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import Bitboard, hexes
from privet.games.hexes.rules.notation import Move, read_move, why_not_placed
from privet.games.hexes.rules.options import Rules
from privet.i18n.language import tr


class Ending(Enum):
    BLOCKS = "blocks"
    STUCK = "stuck"
    STOPPED = "stopped"


class Stage(NamedTuple):
    """The map after one compulsory step."""

    cause: str  # "card", "rivalry" or "blight"
    board: Board


@dataclass(frozen=True, kw_only=True)
class State:
    rules: Rules
    board: Board
    first: int = 0
    in_play: int = 1  # cards 1 to this one are in the deck, in hand or discarded
    deck: tuple[int, ...] = (1,)
    flips: int = 0
    card: Card | None = None  # None between cards
    players_done: int = 0  # players who have finished this card
    placed: tuple[Placement, ...] = ()  # by this player, on this card
    thinning: bool = False
    short_of_blocks: tuple[int, ...] = ()  # players for whom the blocks did not suffice
    ending: Ending | None = None
    stages: tuple[Stage, ...] = field(default=(), compare=False, repr=False)  # of the last move, in order
    most_blocks: int = field(default=0, compare=False)  # that have stood on the map between cards
    idle: int = field(default=0, compare=False)  # cards finished since that number last rose

    @property
    def players(self) -> int:
        return len(self.board.dice)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def finished(self) -> bool:
        return self.ending in (Ending.BLOCKS, Ending.STUCK)

    @property
    def turn(self) -> int:
        """The lead passes on with every card; between cards this is the next lead."""
        return (self.first + self.flips + (self.players_done - 1 if self.card else 0)) % self.players

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(own[6].bit_count() for own in self.board.dice)

    @property
    def winners(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(player for player, score in enumerate(self.scores) if self.over and score == best)

    @property
    def blocks_left(self) -> int:
        return self.rules.blocks - self.board.blocks.bit_count()

    def placements(self) -> list[Placement]:
        if not self.card or self.thinning:
            return []
        may = self.card.may
        if len(self.placed) == may.limit or self.board.supply(self.turn) < may.size:
            return []
        return may.placements(self.board, self.turn, sum(each.anchor for each in self.placed))

    def removable(self) -> Bitboard:
        thin = self.card.thinning if self.card and self.thinning else None
        return thin.crowded(self.board, self.turn) if thin else 0

    def legal(self) -> tuple[str, ...]:
        if self.over:
            return ()
        if not self.card:
            return (*(f"card {number}" for number in self.deck), "stop")
        if self.thinning:
            return tuple(f"remove {each}" for each in hexes(self.removable()))
        return (*(each.move for each in self.placements()), "done")

    def view(self) -> Self:
        """The state holds neither the seed nor the deck's order, so a player may see all of it."""
        return self

    def rng(self) -> Rng:
        """Chance for a computer player: the same whenever it sees the same."""
        return Rng(tuple(self.board), self.deck, self.flips, self.players_done)

    def play(self, move: str) -> Self:
        command = read_move(move)
        if self.over:
            raise Illegal(tr("the game is over"))
        if not self.card:
            return self._between_cards(command)
        if command.verb in ("card", "stop"):
            raise Illegal(tr("card {number} must be finished first", number=self.card.number))
        if thin := self.thinning and self.card.thinning:
            if command.verb != "remove":
                raise Illegal(tr("first remove your [{die}]s until no two touch", die=thin.die))
            if not command.at.area & self.removable():
                raise Illegal(tr("only your own [{die}] that touches another can be removed", die=thin.die))
            return self.remove(command.at.area)
        if command.verb == "done":
            return self.done()
        for each in self.placements():
            if (each.verb, each.anchor, each.direction) == (command.verb, command.at.area, command.direction):
                return self.place(each)
        raise Illegal(why_not_placed(self.card.may, self.board, self.turn, self.placed, command))

    def _between_cards(self, command: Move) -> Self:
        if command.verb == "stop":
            return replace(self, ending=Ending.STOPPED, stages=())
        if command.verb != "card":
            raise Illegal(tr("a card must be flipped first"))
        if command.number not in self.deck:
            raise Illegal(tr("card {number} is not in the deck", number=command.number))
        return self.flip(command.number)

    # The four moves below are unchecked: `play` checks them, and computer players take them from lists.

    def flip(self, number: int) -> Self:
        deck = tuple(other for other in self.deck if other != number)
        return replace(self, card=self.rules.card(number), deck=deck, flips=self.flips + 1, stages=())

    def place(self, placement: Placement) -> Self:
        assert self.card
        board = self.board.with_dice(self.turn, self.card.may.die, placement.dice)
        return replace(self, board=board, placed=(*self.placed, placement), stages=())

    def done(self) -> Self:
        assert self.card
        board, stages, player = self.board, [], self.turn
        for effect in self.card.changes:
            changed = effect.apply(board, player)
            if changed.blocks.bit_count() > self.rules.blocks:
                return replace(self, short_of_blocks=(*self.short_of_blocks, player), stages=())._pass_on()
            if changed is not board:
                board = changed
                stages.append(Stage("card", board))
        return replace(self, board=board, thinning=True, stages=tuple(stages))._after_thinning()

    def remove(self, area: Bitboard) -> Self:
        board = self.board.without(area)
        return replace(self, board=board, stages=(Stage("card", board),))._after_thinning()

    def _after_thinning(self) -> Self:
        return self if self.removable() else self._pass_on()

    def _pass_on(self) -> Self:
        """To the next player, or after the last one to the end of the card."""
        assert self.card
        if self.players_done + 1 < self.players:
            return replace(self, players_done=self.players_done + 1, placed=(), thinning=False)
        in_play = min(self.in_play + (AddCard() in self.card.must), NUMBERS[-1])
        stages = self.stages + (
            () if self.short_of_blocks and self.players == 1 else self.hazards(self.board)
        )
        blocks = self.board.blocks.bit_count()
        after = replace(
            self,
            most_blocks=max(blocks, self.most_blocks),
            idle=0 if blocks > self.most_blocks else self.idle + 1,
            board=stages[-1].board if stages else self.board,
            stages=stages,
            in_play=in_play,
            deck=self.deck or tuple(range(1, in_play + 1)),
            card=None,
            players_done=0,
            placed=(),
            thinning=False,
            ending=Ending.BLOCKS if self.short_of_blocks else None,
        )
        stuck = self.players > 1 and not self.short_of_blocks and after.stuck
        return replace(after, ending=Ending.STUCK) if stuck else after

    def hazards(self, board: Board) -> tuple[Stage, ...]:
        """What rivalry and blight would remove. Both are judged on the same map."""
        doomed = {"rivalry": self.rules.outnumbered(board), "blight": self.rules.blighted(board)}
        stages = []
        for cause, area in doomed.items():
            if area & board.all_dice:
                board = board.without(area)
                stages.append(Stage(cause, board))
        return tuple(stages)

    def alters(self, card: Card, player: int, dice: Bitboard) -> bool:
        """Whether this card, with dice put on these hexes, would leave the map any different."""
        board = card.carry_out(self.board.with_dice(player, card.may.die, dice), player)
        if card.thinning and card.thinning.crowded(board, player):
            return True
        return board.without(self.rules.doomed(board)) != self.board

    @cached_property  # Undo asks it of old positions, at every layout
    def stuck(self) -> bool:
        """No card could ever change the map again. A die that would be removed at once is no change."""
        board = self.board
        for card in map(self.rules.card, NUMBERS):
            for player in range(self.players):
                options = (
                    card.may.placements(board, player, 0) if board.supply(player) >= card.may.size else []
                )
                if any(self.alters(card, player, dice) for dice in (*(each.dice for each in options), 0)):
                    return False
        return True
