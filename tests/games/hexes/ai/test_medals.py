"""The scores that the result screen shows are backed by the rules and by play."""

from statistics import fmean

import pytest

from privet.games.hexes.ai import medals
from privet.games.hexes.ai.medals import level_score  # the real one: conftest.py replaces it in the module
from privet.games.hexes.rules.options import Rules
from tests.core.playing import table


def test_the_best_layout_uses_every_block_and_keeps_29_sixes():
    board = medals.best_layout()
    assert board.blocks.bit_count() == Rules().blocks
    assert medals.best_layout_score() == board.numbered(6).bit_count() == 29


@pytest.mark.slow
@pytest.mark.parametrize(("level", "games"), [("easy", 100), ("normal", 100), ("hard", 3), ("expert", 3)])
def test_a_standard_medal_needs_the_mean_score_of_its_level(level, games):
    scores = [level_score(table("species", seed=4001 + game).setup, level) for game in range(games)]
    assert round(fmean(scores)) == medals.targets(Rules(), {})[level]
