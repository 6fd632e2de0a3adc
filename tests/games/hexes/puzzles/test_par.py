"""The search for par, against a plain search over the real rules."""

from dataclasses import replace
from functools import cache

import pytest

from privet.core.rng import Rng
from privet.games import deal, seated
from privet.games.hexes.puzzles.par import Par
from privet.games.hexes.rules.board import DICE, NUMBERS, Board
from privet.games.hexes.rules.grid import hexagon, iter_bits

START = deal("species", seated("species", ["human"]), {"radius": 4}, 0).state


def patch(seed, cards, blocked):
    """A few dice on the 19 middle hexes. All else is blocked, or holds dice so that the supply runs short."""
    rng, board = Rng(seed, cards), Board.bare(hexagon(4), 1)
    board = board.with_dice(0, cards[0] - 1, rng.pick(list(iter_bits(hexagon(1)))))
    spots = rng.shuffled(iter_bits(hexagon(2) & board.empty))
    for number in (2, 6, *[5] * (cards[0] == 6 or 5 not in cards)):
        board = board.with_dice(0, number, spots.pop())
    rim = list(iter_bits(hexagon(4) & ~hexagon(2)))
    if seed % 3 == 0:
        board = board.with_dice(0, 1, sum(rim[: DICE - 6 - rng.below(3)]))
    board = board.with_blocks(board.empty & (sum(spots[:blocked]) | sum(rim)))
    return replace(START, rules=replace(START.rules, blocks=200), board=board, in_play=6, deck=tuple(NUMBERS))


def brute_force(start, cards):
    @cache
    def most(state, cards):
        if not state.card:
            return most(state.play(f"card {cards[0]}"), cards[1:]) if cards else state.scores[0]
        after = (state.play(move) for move in state.legal())
        return max(most(replace(each, placed=tuple(sorted(each.placed))), cards) for each in after)

    return most(start, cards)


def compare(cards, seeds, blocked):
    planted = 0
    for seed in seeds:
        state = patch(seed, cards, blocked)
        best = Par().best(state, cards)
        assert best.sixes == brute_force(state, cards), seed
        assert Par().best(state, cards, best.sixes) is None
        planted += best.moves[-2].startswith("place")
        for move in best.moves:
            state = state.play(move)
        assert (state.scores[0], state.card) == (best.sixes, None)
    assert planted


BLOCKED = {(6,): 0, (5, 6): 3, (4, 6): 1, (5, 4, 6): 4, (4, 5, 6): 4, (3, 4, 5, 6): 4}


@pytest.mark.parametrize(("cards", "blocked"), BLOCKED.items(), ids=str)
def test_par_agrees_with_brute_force(cards, blocked):
    compare(cards, range(3), blocked + 1)


@pytest.mark.slow
@pytest.mark.parametrize(("cards", "blocked"), BLOCKED.items(), ids=str)
def test_par_agrees_with_brute_force_on_more_ground(cards, blocked):
    compare(cards, range(3, 12), blocked)
