"""A small map on which a card has something to do."""

from privet.core.rng import Rng
from privet.games.hexes.cards.card import Card
from privet.games.hexes.rules.board import Board
from privet.games.hexes.rules.grid import hexagon, iter_bits
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State

_TRIES = 40


def practice(card: Card, seed: int) -> State:
    """With the card in hand, and a rival who will not move."""
    states = [_scattered(card, Rng("practice", seed, at)) for at in range(_TRIES)]
    return max(states, key=_interest)


def _scattered(card: Card, rng: Rng) -> State:
    board = Board.bare(hexagon(3), 2)
    free = rng.shuffled(iter_bits(board.land))
    dice = [(0, card.may.source or 2)] * 2 + [(1, 2), (1, 6)]  # by owner and number
    dice += [(0, card.thinning.die)] * 2 if card.thinning else []
    for which in (effect.which for effect in card.changes):
        dice += [(int(which.rivals), which.die)] * 2 * bool(which.die and which.die != card.may.source)
        dice += [(0, which.touching)] if which.touching and which.touching != card.may.die else []
        dice += [(int(not which.rivals), 2)] * (which.rival_neighbours or 0)
    for (owner, die), at in zip(dice, free[3:24], strict=False):
        board = board.with_dice(owner, die, at)
    return State(rules=Rules(cards=(card,)), board=board.with_blocks(sum(free[:3]))).flip(card.number)


def _interest(state: State) -> tuple[bool, int, int]:
    """Whether something can be placed, how many duties can then act, and how much choice there is."""
    assert state.card
    options = state.placements()
    acting = max((len(state.place(each).done().stages) for each in options[:8]), default=0)
    return bool(options), acting, min(len(options), 8)
