"""What a placement could lead to on later cards. Every answer is found by playing the cards."""

from collections.abc import Iterator
from typing import NamedTuple

from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.cards.card import Card
from privet.games.hexes.cards.effects import Replace
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.changes import Change, between
from privet.games.hexes.rules.grid import Bitboard, iter_bits
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.preview import preview
from privet.games.hexes.rules.state import CARD, State

# In this order the cards clear the [3]s and [4]s, remove crowded [6]s, and turn the [1]s into blocks.
_SETTLING = (4, 5, 6, 3, 2)

Route = tuple[tuple[int, Placement | None], ...]  # a card's number and what to place on it, in order


class Projection(NamedTuple):
    """The difference that one placement makes."""

    leads_to: Bitboard  # where it could lead to a [6] that survives
    kills: Bitboard  # anybody's [6]s that the card in hand would then remove, the new one included
    crowds: Bitboard  # other [6]s that would be left without room to survive card 6
    blocks: int  # how many more blocks it will use up
    moves: dict[Bitboard, Bitboard]  # where this card would move the new dice
    side_effects: list[Change]  # what else it would do to blocks and to rivals' dice


def carried_out(rules: Rules, card: Card, board: Board, player: int) -> Board:
    """The map after a card's effects, rivalry and blight. Thinning removes the first die that it may."""
    board = card.carry_out(board, player)
    while card.thinning and (crowded := card.thinning.crowded(board, player)):
        board = board.without(next(iter_bits(crowded)))
    return board.without(rules.doomed(board))


def settled(rules: Rules, board: Board, player: int) -> Board:
    """The map after cards 2 to 6 have all acted on this player's dice, with nothing more placed."""
    for number in _SETTLING:
        board = carried_out(rules, rules.card(number), board, player)
    return board


def safe_sixes(rules: Rules, board: Board) -> Bitboard:
    """Everybody's [6]s that would survive card 6 on this map."""
    return rules.card(6).survivors(board.numbered(6), board.empty, board.blocks)


def outcome(state: State) -> Board:
    """The map if the player finished now. A die stays if thinning could save it from removal."""
    coming = preview(state)
    if not coming.to_thin:
        return coming.board
    board = state.done().board
    return board.without(state.rules.doomed(board.without(coming.to_thin)))


def doomed_spots(state: State) -> Bitboard:
    """The hexes on offer where a [6] would not survive this card."""
    if not state.card or state.card.may.die != 6:
        return 0
    dead = alive = 0
    for each in state.placements():
        left = outcome(state.place(each)).numbered(6)
        dead, alive = dead | each.dice & ~left, alive | each.dice & left
    return dead & ~alive


def crowding_spots(state: State) -> Bitboard:
    """The hexes on offer where a die would cost the player a [6], now or on the next card 6."""
    own = state.board.dice[state.turn][6]
    safe = own & safe_sixes(state.rules, outcome(state)) if own and state.card else 0
    harmful = harmless = 0
    for each in state.placements() if safe else ():
        if safe & ~safe_sixes(state.rules, outcome(state.place(each))):
            harmful |= each.dice
        else:
            harmless |= each.dice
    return harmful & ~harmless


def project(state: State, placement: Placement) -> Projection:
    assert state.card
    rules, placed = state.rules, state.place(placement)
    journeys = state.card.journeys(placed.board, state.turn)
    without, after = outcome(state), outcome(placed)
    new_sixes = placed.board.numbered(6) & ~state.board.numbered(6)
    blocks = [settled(rules, board, state.turn).blocks.bit_count() for board in (without, after)]
    return Projection(
        leads_to=sum(routes(state, placement)),
        kills=(without.numbered(6) | new_sixes) & ~after.numbered(6),
        crowds=safe_sixes(rules, without) & after.numbered(6) & ~safe_sixes(rules, after),
        blocks=max(0, blocks[1] - blocks[0]),
        moves={start: end for start, end in journeys.items() if start & placement.dice},
        side_effects=_side_effects(state, without, after, sum(journeys)),
    )


def _side_effects(state: State, without: Board, after: Board, moved: Bitboard) -> list[Change]:
    """The changes to blocks and rivals' dice that only this placement causes, apart from lost [6]s."""
    others = (state.board.rivals(state.turn) | state.board.blocks) & ~moved
    others &= ~sum(each.area for each in between(state.board, without, CARD))
    others &= ~without.numbered(6) | after.numbered(6)
    found = between(without, after, CARD)
    return [each._replace(area=each.area & others) for each in found if each.area & others]


def routes(state: State, placement: Placement) -> dict[Bitboard, Route]:
    """For each hex where this placement could lead to a [6], one series of placements that gets there."""
    assert state.card
    if state.card.may.die == 6:
        return {}
    search = _RouteSearch(state.rules, state.turn)
    search.follow(state.card, state.place(placement).board, placement.dice, ())
    return search.found


def within_reach(rules: Rules, die: int, dice: Bitboard, free: Bitboard) -> Bitboard:
    """A quick upper bound on where these dice could lead to [6]s. It ignores dice that are in the way."""
    if die == 6 or not dice:
        return dice
    reached = 0
    for card in _growing_from(rules, die):
        reached |= within_reach(rules, card.may.die, card.may.reach(dice, free), free)
    return reached


def _growing_from(rules: Rules, die: int) -> Iterator[Card]:
    return (card for card in rules.all_cards if card.may.source == die < card.may.die)


class _RouteSearch:
    """A depth-first search through the higher cards, with one placement on each."""

    def __init__(self, rules: Rules, player: int) -> None:
        self.rules, self.player = rules, player
        self.found: dict[Bitboard, Route] = {}

    def follow(self, card: Card, board: Board, dice: Bitboard, route: Route) -> None:
        rules, player, die = self.rules, self.player, card.may.die
        journeys = card.journeys(board, player)
        board = carried_out(rules, card, board, player)
        dice = board.dice[player][die] & sum({journeys.get(each, each) for each in iter_bits(dice)})
        if rules.out_of_blocks(board):
            return
        if die == 6:
            self.found |= dict.fromkeys(iter_bits(dice & safe_sixes(rules, board)), route)
            return
        free = board.empty | board.dice[player][3] | board.dice[player][4]
        sites = rules.card(6).survivors(free, free, board.blocks | board.dice[player][1])
        for later in _growing_from(rules, die):
            may, near = later.may, later.may.reach(dice, board.empty)
            if dice and any(
                isinstance(effect, Replace) and effect.becomes == may.die for effect in later.changes
            ):
                # The card itself may raise the number.
                self.follow(later, board, dice, (*route, (later.number, None)))
            for each in may.placements(board, player, ~dice) if board.supply(player) >= may.size else ():
                possible = each.dice & near and within_reach(rules, may.die, each.dice, free) & sites
                if possible & ~sum(self.found):
                    grown = board.with_dice(player, may.die, each.dice)
                    self.follow(later, grown, each.dice, (*route, (later.number, each)))
