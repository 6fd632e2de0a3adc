"""Estimates, in points, of what a map will yield in a game of seasons."""

from privet.core.limits import MAP_RADIUS
from privet.games.hexes.ai.planner.layout import SixNeeds
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, neighbours
from privet.games.hexes.rules.state import State

# The points expected from one site, which is a free hex with enough room for a [6].
_THIS_SEASON = 0.42  # within reach of this season's [5]s
_FROM_THREES = 0.18  # within reach of the [3]s and [4]s that stay for next season
_FROM_TWOS = 0.1  # within reach of those or of a line from a [2]

# The points expected from one hex, in each season to come.
_OPEN = 0.08  # with at most one neighbour that is water or will be a block
_GROUND = 0.03  # that the player's dice can reach first, within `_GROUND_STEPS` steps

SHARED_LOSS = 0.5  # the fraction of a site or an open hex that is lost where a rival is nearer
_RIVAL_DIE = 0.2  # the cost in points of each die that a rival has at the harvest
_GROUND_STEPS = 5
_SIXES_PER_FIVE = 4


def _spread(dice: Bitboard, free: Bitboard, steps: int) -> Bitboard:
    """Return the dice and the free hexes that are within a few steps of them."""
    for _ in range(steps if dice else 0):
        dice |= neighbours(dice) & free
    return dice


def _grounds(own: Bitboard, rivals: Bitboard, free: Bitboard, steps: int) -> tuple[Bitboard, Bitboard]:
    """Return the free hexes that each side reaches first. A hex that both reach together is in both."""
    for _ in range(steps):
        own, rivals = own | neighbours(own) & free & ~rivals, rivals | neighbours(rivals) & free & ~own
    return own & free, rivals & free


def _rivals_ground(state: State) -> Bitboard:
    """Return the hexes that a rival can reach at least as soon as the player to move."""
    own, rivals = state.board.dice[state.turn][0], state.board.rivals(state.turn)
    if not own or not rivals:
        return 0
    ours, theirs = _grounds(own, rivals, state.board.empty | state.shallows, 2 * MAP_RADIUS)
    return state.rules.land & ~(own | ours & ~theirs)


class SeasonEvaluator:
    """Values maps for the player to move, during one season."""

    def __init__(self, state: State) -> None:
        assert state.rules.seasons and state.season
        self.player, self.card = state.turn, state.rules.card(6)
        self.room = SixNeeds.of(self.card).room
        self.seasons_left, self.next_land = state.rules.seasons - state.season, state.next_land
        self.shared = _rivals_ground(state)
        # With a choice of three, cards 3, 4 and 5 can be played in that order whatever the row is.
        self.from_threes = _FROM_THREES if state.rules.choice < 3 else 0
        self.line, self.flank = state.rules.card(3).may, state.rules.card(4).may
        self.later_land = state.shallows & ~self.next_land

    def _sites(self, free: Bitboard, blocks: Bitboard) -> tuple[Bitboard, Bitboard, Bitboard]:
        """Return all the sites, those with an empty neighbour to spare, and those with two to spare."""
        sites = self.card.survivors(free, free, blocks)
        if not self.room:
            return sites, sites, sites
        roomy = sites & beside_at_least(min(self.room + 1, 6), free)
        return sites, roomy, roomy & beside_at_least(min(self.room + 2, 6), free)

    def harvest(self, board: Board, fives: Bitboard, most_fives: int) -> float:
        """Estimate the [6]s that card 6 will yield, if the best few of these hexes get a [5]."""
        own = board.dice[self.player]
        reached = self.card.may.reach(own[5], board.empty)
        if most_fives:
            reached |= self.card.may.reach(fives, board.empty) | fives & neighbours(fives)
        sites = self._sites(board.empty, board.blocks)
        count = self._count(sites, reached)
        by_fives = _SIXES_PER_FIVE * (most_fives + own[5].bit_count())
        by_dice = board.supply(self.player) * _SIXES_PER_FIVE / (_SIXES_PER_FIVE + 1)
        return min(_THIS_SEASON * count, by_fives, by_dice)

    def later_seasons(self, board: Board, fives: Bitboard) -> float:
        """Estimate how much this map adds to later harvests. `fives` are hexes that may yet get a [5]."""
        if not self.seasons_left:
            return 0
        _, ones, twos, threes, fours, _, _ = board.dice[self.player]
        free = board.empty | self.next_land | board.numbered(6) | board.numbered(4)
        sites = self._sites(free, board.blocks)
        # From a [4] it is one step to a [5] and another to a [6].
        from_threes = _spread(self.flank.reach(threes, free) | fours, free, 2)
        from_twos = from_threes | _spread(self.line.reach(twos, free), free, 2)
        free |= self.later_land
        lasting = free | twos | threes  # Thinning frees many of their hexes again.
        open_land = lasting & beside_at_least(5, lasting)
        room = open_land.bit_count() - SHARED_LOSS * (open_land & self.shared).bit_count()
        rivals = board.rivals(self.player) & ~free
        ours, theirs = _grounds(ones | twos | threes | fours | fives, rivals, free, _GROUND_STEPS)
        ground = ours.bit_count() - theirs.bit_count() / max(1, len(board.dice) - 1)
        return (
            self.from_threes * self._count(sites, from_threes)
            + _FROM_TWOS * self._count(sites, from_twos)
            + self.seasons_left * (_OPEN * room + _GROUND * ground)
        )

    def rivals(self, board: Board) -> float:
        """Estimate what the rivals' dice are worth to the average rival."""
        if len(board.dice) == 1:
            return 0
        dice = board.rivals(self.player)
        sixes = (dice & board.numbered(6)).bit_count()
        return (sixes + _RIVAL_DIE * dice.bit_count()) / (len(board.dice) - 1)

    def _count(self, sites: tuple[Bitboard, Bitboard, Bitboard], area: Bitboard) -> float:
        """Count the sites in an area. A cramped one counts for less, since its neighbours must stay empty."""
        any_room, more, most = sites
        count: float = (any_room & area).bit_count() + (more & area).bit_count() + (most & area).bit_count()
        if area := area & self.shared:
            lost = (any_room & area).bit_count() + (more & area).bit_count() + (most & area).bit_count()
            count -= SHARED_LOSS * lost
        return count / 3
