"""The rules of Invasive Species: the printed game and the game of seasons, for one to four players."""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple, Self

from privet.core import checks
from privet.core.errors import Illegal
from privet.core.rng import Rng
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.cards.card import Card
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import Bitboard, Hex, hexes
from privet.games.hexes.rules.notation import Move, read_move, why_not_placed
from privet.games.hexes.rules.options import Rules
from privet.i18n.formatting import listed
from privet.i18n.language import tr

ROW_CARDS = (1, 2, 3, 4, 5)  # card 6 is not laid in the row, because it always comes last
# What can cause a stage, in the order in which they happen.
CARD, RIVALRY, BLIGHT, HARVEST, NEW_LAND = "card", "rivalry", "blight", "harvest", "new land"


class Ending(Enum):
    BLOCKS = "blocks"
    STUCK = "stuck"
    SEASONS = "seasons"
    STOPPED = "stopped"


class Stage(NamedTuple):
    """The map after one compulsory step of a move."""

    cause: str
    board: Board


class PublicPiece(NamedTuple):
    number: int  # 0 for a block
    owner: int | None  # None for a block


@dataclass(frozen=True, kw_only=True)
class State:
    rules: Rules
    board: Board
    first: int = 0
    in_play: int = 1  # the highest card that has joined the game
    deck: tuple[int, ...] = (1,)  # the cards still to be flipped or, in seasons, laid in the row
    row: tuple[int, ...] = ()  # in seasons, the cards that are laid and not yet begun
    harvests: tuple[tuple[int, ...], ...] = ()  # for each finished season, each player's points
    flips: int = 0  # how many cards have been begun
    card: Card | None = None  # None between cards
    players_done: int = 0  # how many have finished this card
    placed: tuple[Placement, ...] = ()  # by the player to move, on this card
    thinning: bool = False  # whether that player is removing dice that touch
    short_of_blocks: tuple[int, ...] = ()  # the players who needed more blocks than were left
    ending: Ending | None = None
    stages: tuple[Stage, ...] = field(default=(), compare=False, repr=False)  # of the last move, in order
    most_blocks: int = field(default=0, compare=False)  # the most that have stood on the map between cards
    idle: int = field(default=0, compare=False)  # cards finished since `most_blocks` last rose

    @classmethod
    def start(cls, rules: Rules, players: int = 1, first: int = 0) -> Self:
        board = Board.bare(rules.land_in(1), players)
        if rules.seasons:
            return cls(rules=rules, board=board, first=first, in_play=6, deck=(), row=ROW_CARDS)
        return cls(rules=rules, board=board, first=first)

    @property
    def players(self) -> int:
        return len(self.board.dice)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def finished(self) -> bool:
        return self.over and self.ending is not Ending.STOPPED

    @property
    def leader(self) -> int:
        """Who leads the card in hand or, between cards, the next one.

        The lead passes on with every card, and one seat further with every season.
        """
        return (self.first + self.flips - (self.card is not None) + len(self.harvests)) % self.players

    @property
    def next_leader(self) -> int:
        """Who leads the next card to be begun."""
        if not self.card:
            return self.leader
        ends_season = self.rules.seasons and self.card.number == 6
        return (self.leader + (2 if ends_season else 1)) % self.players

    @property
    def turn(self) -> int:
        players = len(self.board.dice)
        return (self.leader + self.players_done) % players if players > 1 else 0

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's [6]s on the map or, in seasons, the points harvested so far."""
        if self.rules.seasons:
            return tuple(sum(each[player] for each in self.harvests) for player in range(self.players))
        return tuple(own[6].bit_count() for own in self.board.dice)

    @property
    def winners(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(player for player, score in enumerate(self.scores) if self.over and score == best)

    @property
    def blocks_left(self) -> int | None:
        """None in seasons, where blocks never run out."""
        return None if self.rules.seasons else self.rules.blocks - self.board.blocks.bit_count()

    @property
    def season(self) -> int | None:
        """The season, counted from 1. None in the printed game."""
        return min(len(self.harvests) + 1, self.rules.seasons) if self.rules.seasons else None

    @property
    def offer(self) -> tuple[int, ...]:
        """In seasons, the cards from which the next one is chosen. Empty until the row is laid."""
        if not self.rules.seasons or self.deck or self.over or (self.card and self.card.number == 6):
            return ()
        return self.row[: self.rules.choice if self.harvests else 1] or (6,)

    @property
    def shallows(self) -> Bitboard:
        """The hexes that will become land in a later season of this game."""
        return self.rules.land_in(self.rules.seasons or 1) & ~self.board.land

    @property
    def next_land(self) -> Bitboard:
        """The shallows that become land at the start of the next season."""
        return self.shallows & self.rules.land_in(len(self.harvests) + 2)

    # The next four are for the public API. The game itself reads `board` and `card`.

    @property
    def land(self) -> frozenset[Hex]:
        return frozenset(hexes(self.board.land))

    @property
    def pieces(self) -> dict[Hex, PublicPiece]:
        pieces = self.board.pieces().items()
        return {at: PublicPiece(number, owner if number else None) for at, (number, owner) in pieces}

    @property
    def card_number(self) -> int | None:
        return self.card.number if self.card else None

    @property
    def dice_left(self) -> tuple[int, ...]:
        return tuple(map(self.board.supply, range(self.players)))

    def placements(self) -> list[Placement]:
        if not self.card or self.thinning:
            return []
        may, player = self.card.may, self.turn
        if len(self.placed) == may.limit or self.board.supply(player) < may.size:
            return []
        return may.placements(self.board, player, sum(each.anchor for each in self.placed))

    def removable(self) -> Bitboard:
        thin = self.card.thinning if self.card and self.thinning else None
        return thin.crowded(self.board, self.turn) if thin else 0

    def legal(self) -> tuple[str, ...]:
        if self.over:
            return ()
        if not self.card:
            chosen = (f"choose {number}" for number in self.offer)
            return (*(f"card {number}" for number in self.deck), *chosen, "stop")
        if self.thinning:
            return tuple(f"remove {each}" for each in hexes(self.removable()))
        return (*(each.move for each in self.placements()), "done")

    def view(self) -> Self:
        """A player may see the whole state: it holds no seed, no order of the deck and no later row."""
        return self

    def rng(self) -> Rng:
        """Random numbers for a computer player, which are the same whenever the position is."""
        return Rng(tuple(self.board), self.deck, self.flips, self.players_done)

    def play(self, move: str) -> Self:
        command = read_move(checks.move(move))
        if self.over:
            raise Illegal(tr("the game is over"))
        if not self.card:
            return self._between_cards(command)
        if command.verb in ("card", "choose", "stop"):
            raise Illegal(tr("card {number} must be finished first", number=self.card.number))
        if thin := self.thinning and self.card.thinning:
            if command.verb != "remove":
                raise Illegal(tr("first remove your [{die}]s until no two touch", die=thin.die))
            if not command.at.area & self.removable():
                raise Illegal(tr("remove one of your [{die}]s that touches another", die=thin.die))
            return self.remove(command.at.area)
        if command.verb == "done":
            return self.done()
        wanted = command.verb, command.at.area, command.direction
        for each in self.placements():
            if each[:3] == wanted:
                return self.place(each)
        if command.at.area & self.shallows:
            raise Illegal(tr("that hex is still under water"))
        raise Illegal(why_not_placed(self.card.may, self.board, self.turn, self.placed, command))

    def _between_cards(self, command: Move) -> Self:
        if command.verb == "stop":
            return self._with(ending=Ending.STOPPED, stages=())
        if offer := self.offer:
            if command.verb != "choose" or command.number not in offer:
                raise Illegal(tr("choose card {cards}", cards=listed(offer, "or")))
            return self.choose(command.number)
        if command.verb == "choose" and not self.rules.seasons:
            raise Illegal(tr("cards are chosen only in a game of seasons"))
        if command.verb != "card":
            raise Illegal(tr("a card must be flipped first"))
        if command.number not in self.deck:
            raise Illegal(tr("card {number} is not in the deck", number=command.number))
        return self.lay(command.number) if self.rules.seasons else self.flip(command.number)

    # The next six moves are not checked. `play` checks them, and computer players pick them from legal lists.

    def flip(self, number: int) -> Self:
        deck = _without(self.deck, number)
        return self._with(card=self.rules.card(number), deck=deck, flips=self.flips + 1, stages=())

    def lay(self, number: int) -> Self:
        return self._with(deck=_without(self.deck, number), row=(*self.row, number), stages=())

    def choose(self, number: int) -> Self:
        row = _without(self.row, number)
        return self._with(card=self.rules.card(number), row=row, flips=self.flips + 1, stages=())

    def place(self, placement: Placement) -> Self:
        assert self.card
        board = self.board.with_dice(self.turn, self.card.may.die, placement.dice)
        return self._with(board=board, placed=(*self.placed, placement), stages=())

    def done(self) -> Self:
        assert self.card
        board, stages, player = self.board, [], self.turn
        for effect in self.card.changes:
            changed = effect.apply(board, player)
            if self.rules.out_of_blocks(changed):
                return self._with(short_of_blocks=(*self.short_of_blocks, player), stages=())._end_turn()
            if changed is not board:
                board = changed
                stages.append(Stage(CARD, board))
        return self._with(board=board, thinning=True, stages=tuple(stages))._end_turn_if_thinned()

    def remove(self, area: Bitboard) -> Self:
        board = self.board.without(area)
        return self._with(board=board, stages=(Stage(CARD, board),))._end_turn_if_thinned()

    def _with(self, **changes: Any) -> Self:
        """A changed copy. Searches make millions, and `dataclasses.replace` is several times slower."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        copy.__dict__.pop("stuck", None)  # cached for the old position
        return copy

    def _end_turn_if_thinned(self) -> Self:
        return self if self.removable() else self._end_turn()

    def _end_turn(self) -> Self:
        """Pass the card to the next player, or finish it after the last one."""
        assert self.card
        if self.players_done + 1 < self.players:
            return self._with(players_done=self.players_done + 1, placed=(), thinning=False)
        # When a solo game runs out of blocks, the map stays exactly as it is.
        hazards = () if self.short_of_blocks and self.players == 1 else self.hazards(self.board)
        blocks = self.board.blocks.bit_count()
        after = self._with(
            most_blocks=max(blocks, self.most_blocks),
            idle=0 if blocks > self.most_blocks else self.idle + 1,
            board=hazards[-1].board if hazards else self.board,
            stages=self.stages + hazards,
            card=None,
            players_done=0,
            placed=(),
            thinning=False,
        )
        if self.rules.seasons:
            return after._end_season() if self.card.number == 6 else after
        in_play = min(self.in_play + self.card.adds_card, NUMBERS[-1])
        after = after._with(in_play=in_play, deck=self.deck or tuple(range(1, in_play + 1)))
        if self.short_of_blocks:
            return after._with(ending=Ending.BLOCKS)
        return after._with(ending=Ending.STUCK) if self.players > 1 and after.stuck else after

    def _end_season(self) -> Self:
        """Harvest every [6]. Then either the game ends, or the next season's shallows become land."""
        harvests = (*self.harvests, tuple(own[6].bit_count() for own in self.board.dice))
        board = self.board.without(self.board.numbered(6))
        stages = (*self.stages, Stage(HARVEST, board))
        if len(harvests) == self.rules.seasons:
            return self._with(board=board, harvests=harvests, stages=stages, ending=Ending.SEASONS)
        if new_land := self.next_land:
            board = board.with_land(new_land)
            stages = (*stages, Stage(NEW_LAND, board))
        return self._with(board=board, harvests=harvests, stages=stages, deck=ROW_CARDS)

    def hazards(self, board: Board) -> tuple[Stage, ...]:
        """The stages in which rivalry and blight remove dice. Both are judged on the given map."""
        stages = []
        for cause, area in (RIVALRY, self.rules.outnumbered(board)), (BLIGHT, self.rules.blighted(board)):
            if area and area & board.all_dice:
                board = board.without(area)
                stages.append(Stage(cause, board))
        return tuple(stages)

    def alters(self, card: Card, player: int, dice: Bitboard) -> bool:
        """Whether this card, with dice put on these hexes, would change the map."""
        board = card.carry_out(self.board.with_dice(player, card.may.die, dice), player)
        if card.thinning and card.thinning.crowded(board, player):
            return True
        return board.without(self.rules.doomed(board)) != self.board

    @cached_property  # the Undo button asks this of earlier positions every time the screen is laid out
    def stuck(self) -> bool:
        """Whether no card could change the map again. A die that is removed at once is no change."""
        if self.rules.seasons:  # the game ends with its last season, whatever the map is like
            return False
        board = self.board
        for card in self.rules.all_cards:
            for player in range(self.players):
                has_dice = board.supply(player) >= card.may.size
                options = card.may.placements(board, player, 0) if has_dice else []
                if any(self.alters(card, player, dice) for dice in (*(each.dice for each in options), 0)):
                    return False
        return True


def _without(cards: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple([other for other in cards if other != number])
