"""The value of a map to one player: the [6]s on it, and those that may still come.

A site is an empty hex on which a [6] would survive card 6.
"""

from typing import NamedTuple

from privet.games.hexes.ai.planner.layout import SixNeeds
from privet.games.hexes.rules.board import DICE, Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, neighbours
from privet.games.hexes.rules.state import State


class PlayStyle(NamedTuple):
    """How a level plays the printed game. Weights are in [6]s, and a tuple has one each for [1] to [5]."""

    site_values: tuple[float, ...] = (0.03, 0.05, 0.12, 0.2, 0.45)  # for each site that such a die can reach
    die_costs: tuple[float, ...] = (0.05, 0.2, 0.05, 0.02, 0.15)
    ground_values: tuple[float, ...] = (0,) * 5  # at a table, a die also keeps rivals out
    space_cost: float = 0.0  # for each empty hex beside a [6], so that [6]s share their empty neighbours
    spare_room_value: float = 0.0  # for a [6] with more empty neighbours than it needs
    risk: float = 0.8  # the cost of a [6] that is lost if card 6 comes before the [3]s and [4]s are gone
    rival: float = 0.5  # the cost of a rival's [6]
    cards_per_block: float = 0.0  # a player who has used fewer blocks than this allows must place a [1]
    noise: float = 0.01  # the range of the random number that is added to each placement's value
    avoid_wasted_sixes: bool = False
    work: int = 0  # the budget of each search for a solo plan, or 0 for no planning
    knows_openings: bool = False


class Evaluator:
    """Values maps for the player to move, during one card."""

    def __init__(self, state: State, style: PlayStyle) -> None:
        self.rules, self.player, self.style = state.rules, state.turn, style
        cards = state.rules.all_cards
        self.actions = [card.may for card in cards]
        self.room, self.surviving = SixNeeds.of(cards[-1]).room, cards[-1].survivors
        self.apart = bool(cards[-1].thinning and cards[-1].thinning.die == 6)
        # The odds that card 6 comes before card 4 clears the [3]s away, and before card 5 clears the [4]s.
        self.danger = [(1 + (6 in state.deck) - (card in state.deck)) / 2 for card in (4, 5)]

    def sites(self, board: Board) -> Bitboard:
        own = board.dice[self.player]
        free = board.empty | own[3] | own[4]
        sites = self.surviving(free, free, board.blocks | own[1])
        return sites & ~neighbours(own[6]) if self.apart else sites

    def leads_to(self, number: int, dice: Bitboard, empty: Bitboard) -> Bitboard:
        """Return the hexes where these dice could lead to [6]s, if the higher cards came in order."""
        for may in self.actions[number:]:
            dice = dice and may.reach(dice, empty)
        return dice

    def value_of(self, board: Board) -> float:
        board = board.without(self.rules.doomed(board))
        style, own, rivals = self.style, board.dice[self.player], len(board.dice) - 1
        _, ones, _, threes, fours, fives, sixes = map(sum, zip(*board.dice, strict=True)) if rivals else own
        free = board.empty | threes | fours
        surviving = self.surviving(sixes, free, board.blocks)
        kept = surviving & own[6] & ~(neighbours(own[6]) if self.apart else 0)
        value = kept.bit_count() - style.rival * (surviving & ~own[6]).bit_count() / max(rivals, 1)
        if kept and threes | fours:
            exposed = kept & ~self.surviving(kept, board.empty, board.blocks)
            for temporary, danger in zip((threes, fours), self.danger, strict=True):
                value -= style.risk * danger * (exposed & neighbours(temporary)).bit_count()
        if style.space_cost and self.room:
            value -= style.space_cost * (neighbours(kept) & free).bit_count()
            value += (
                style.spare_room_value * (kept & beside_at_least(min(self.room + 1, 6), free)).bit_count()
            )
        # [2]s and [6]s stay on the map, and one die must be kept for the [1] that ends the game.
        dice_left = DICE - 1 - own[6].bit_count()
        value -= 2 * max(0, own[2].bit_count() - dice_left)
        out_of_blocks = (board.blocks | ones | fives).bit_count() > self.rules.blocks
        sites = self.sites(board)
        for number in (5, 4, 3, 2, 1):
            each = (style.ground_values[number - 1] if rivals else 0) - style.die_costs[number - 1]
            value += each * own[number].bit_count()
            if own[number] and (number == 5 or not out_of_blocks):
                reached = sites & self.leads_to(number, own[number], board.empty)
                value += style.site_values[number - 1] * min(reached.bit_count(), dice_left)
                sites &= ~reached
        return value
