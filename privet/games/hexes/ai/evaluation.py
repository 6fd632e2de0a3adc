"""What a map is worth to one player: the [6]s on it, and those that may still come.

A site is an empty hex on which a [6] would survive card 6.
"""

from privet.games.hexes.ai.planner.layout import Needs
from privet.games.hexes.ai.styles import PlayStyle
from privet.games.hexes.rules.board import DICE, Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, neighbours
from privet.games.hexes.rules.state import State


class Outlook:
    """The way that the player to move weighs maps during one card."""

    def __init__(self, state: State, style: PlayStyle) -> None:
        self.rules, self.player, self.style = state.rules, state.turn, style
        cards = state.rules.all_cards
        self.ladder = [card.may for card in cards]
        self.room, self.thriving = Needs.of(cards[-1]).room, cards[-1].spares
        self.apart = bool(cards[-1].thinning and cards[-1].thinning.die == 6)
        # The odds that card 6 comes before card 4 clears the [3]s away, and before card 5 clears the [4]s.
        self.danger = [(1 + (6 in state.deck) - (clearer in state.deck)) / 2 for clearer in (4, 5)]

    def sites(self, board: Board) -> Bitboard:
        own = board.dice[self.player]
        free = board.empty | own[3] | own[4]
        sites = self.thriving(free, free, board.blocks | own[1])
        return sites & ~neighbours(own[6]) if self.apart else sites

    def leads_to(self, number: int, dice: Bitboard, empty: Bitboard) -> Bitboard:
        """Where dice with this number could lead to [6]s, by way of the cards above it."""
        for may in self.ladder[number:]:
            dice = dice and may.reach(dice, empty)
        return dice

    def worth(self, board: Board) -> float:
        board = board.without(self.rules.doomed(board))
        style, own, rivals = self.style, board.dice[self.player], len(board.dice) - 1
        _, ones, _, threes, fours, fives, sixes = map(sum, zip(*board.dice, strict=True)) if rivals else own
        free = board.empty | threes | fours
        thriving = self.thriving(sixes, free, board.blocks)
        kept = thriving & own[6] & ~(neighbours(own[6]) if self.apart else 0)
        value = kept.bit_count() - style.rival * (thriving & ~own[6]).bit_count() / max(rivals, 1)
        if kept and threes | fours:
            exposed = kept & ~self.thriving(kept, board.empty, board.blocks)
            for passing, danger in zip((threes, fours), self.danger, strict=True):
                value -= style.risk * danger * (exposed & neighbours(passing)).bit_count()
        if style.sprawl and self.room:
            value -= style.sprawl * (neighbours(kept) & free).bit_count()
            value += style.cushion * (kept & beside_at_least(min(self.room + 1, 6), free)).bit_count()
        # [2]s and [6]s stay for good, and without a die to spare for the last [1] the game could not end.
        dice_left = DICE - 1 - own[6].bit_count()
        value -= 2 * max(0, own[2].bit_count() - dice_left)
        closing = (board.blocks | ones | fives).bit_count() > self.rules.blocks
        sites = self.sites(board)
        for number in (5, 4, 3, 2, 1):
            each = (style.claim[number - 1] if rivals else 0) - style.upkeep[number - 1]
            value += each * own[number].bit_count()
            if own[number] and (number == 5 or not closing):
                reached = sites & self.leads_to(number, own[number], board.empty)
                value += style.promise[number - 1] * min(reached.bit_count(), dice_left)
                sites &= ~reached
        return value
