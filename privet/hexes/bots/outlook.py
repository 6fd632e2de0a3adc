"""What a map is worth to one player: the [6]s on it, and those that may still come."""

from privet.core.limits import MAP_RADIUS
from privet.hexes.board import DICE, NUMBERS, Board
from privet.hexes.bots.styles import Style
from privet.hexes.grid import Area, area_of, beside, hexagon, hexes
from privet.hexes.rules import State

# Leave one of these empty, and every other inland hex has exactly three empty neighbours.
_THIRDS = [area_of(at for at in hexes(hexagon(MAP_RADIUS)) if (at.q - at.r) % 3 == n) for n in range(3)]


class Outlook:
    """One player's way of weighing maps during one card."""

    def __init__(self, state: State, player: int, style: Style) -> None:
        self.rules, self.player, self.style = state.rules, player, style
        cards = [state.rules.card(number) for number in NUMBERS]
        self.ladder = [card.may for card in cards]
        whiches = [duty.which for duty in cards[-1].changes]
        self.needs = [each for each in whiches if each.die == 6 and not each.rivals and not each.touching]
        self.apart = bool(cards[-1].thinning and cards[-1].thinning.die == 6)
        # The odds that card 6 comes before the cards that clear away [3]s and [4]s.
        self.danger = [0.5 + ((6 in state.deck) - (clearer in state.deck)) / 2 for clearer in (4, 5)]
        self.gaps = 0
        if style.honeycomb and any(each.room for each in self.needs):
            self.gaps = self._best_gaps(state.board)

    def _best_gaps(self, board: Board) -> Area:
        free = board.land & ~(
            board.blocks | board.numbered(1) | board.numbered(5) | board.rivals(self.player)
        )
        sixes = board.dice[self.player][6]

        def fit(gaps: Area) -> int:
            sites = self.thriving(free & ~gaps, free & gaps & ~sixes, board.blocks)
            return sites.bit_count() + (sites & sixes).bit_count()

        return max(_THIRDS, key=fit)

    def thriving(self, sixes: Area, empty: Area, blocks: Area) -> Area:
        """Those of the [6]s that card 6 would leave alone."""
        for which in self.needs:
            sixes &= ~which.lacking(sixes, empty, blocks)
        return sixes

    def worth(self, board: Board) -> float:
        style, own, gaps = self.style, board.dice[self.player], self.gaps
        if self.rules.blight or len(board.dice) > 1:
            board = board.without(self.rules.outnumbered(board) | self.rules.blighted(board))
            own = board.dice[self.player]
        _, ones, twos, threes, fours, fives, sixes = (
            own if len(board.dice) == 1 else map(sum, zip(*board.dice, strict=True))
        )
        walls = board.blocks | ones | fives  # [5]s and [1]s are blocks in the making
        free = board.empty | threes | fours  # [3]s and [4]s are only passing
        thriving = self.thriving(sixes, free, board.blocks)
        if self.apart:
            thriving &= ~(own[6] & beside(own[6]))
        kept = thriving & own[6]
        score = kept.bit_count()
        value = float(score)
        if len(board.dice) > 1:
            value -= style.rival * (thriving.bit_count() - score) / (len(board.dice) - 1)
        if kept and threes | fours:
            by_threes = kept & ~self.thriving(kept, free & ~threes, board.blocks)
            by_either = kept & ~self.thriving(kept, board.empty, board.blocks) & ~by_threes
            value -= style.risk * (
                self.danger[0] * by_threes.bit_count() + self.danger[1] * by_either.bit_count()
            )

        sites = self.thriving(free & ~gaps, free & gaps if gaps else free, walls)
        if self.apart:
            sites &= ~beside(own[6])
        dice_left = DICE - 1 - own[6].bit_count()
        if dice_left < own[2].bit_count():
            value -= 2 * (
                own[2].bit_count() - dice_left
            )  # without a die for the last [1], the game cannot end
        blocks_left = self.rules.blocks + 1 - walls.bit_count()
        value += style.block * blocks_left
        value += self._promise(board, free, sites, dice_left, blocks_left)
        if style.site and blocks_left > 0:
            sites &= beside(free & ~gaps | own[5])
            harmless = free & ~sites & ~(beside(sites | kept) & (gaps or free))
            room = sites.bit_count() - style.dump * max(0, blocks_left - harmless.bit_count())
            fuel = style.rate * blocks_left / len(board.dice) + (sites & beside(own[5])).bit_count()
            value += style.site * min(room, fuel, dice_left)
        return value

    def _promise(self, board: Board, free: Area, sites: Area, dice_left: int, blocks_left: int) -> float:
        """The sites that each kind of die could lead to, if the cards came in order."""
        own, style = board.dice[self.player], self.style
        value = 0.0
        for number in (5, 4, 3, 2, 1):
            if not (front := own[number]):
                continue
            value -= style.upkeep[number - 1] * front.bit_count()
            if blocks_left <= 0 and number < 5:
                continue
            for may in self.ladder[number:]:
                front = may.reach(
                    front,
                    free & ~self.gaps
                    if may.die in (2, 5)
                    else board.empty
                    if may.die == number + 1 < 6
                    else free,
                )
                if not front:
                    break
            reached = min((front & sites).bit_count(), max(dice_left, 0))
            value += style.promise[number - 1] * reached
            sites &= ~front
        return value
