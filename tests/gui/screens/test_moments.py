"""During an animation the picture trails the match, and the screen must make sense of both."""

import pytest

from privet.core.rng import Rng
from privet.gui.screens.play.play import Play
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch
from tests.core.playing import any_move, play_on, privet_mix, species_mix, table

TABLES = [*map(privet_mix, range(2)), *map(species_mix, range(4)), ("species", 1), ("species", 3)]


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_the_screen_can_be_shown_at_every_beat_and_catches_up(driver, number):
    match, rng, shell = play_on(table(*TABLES[number], seed=number), 50), Rng(number), driver.shell
    shell.show(game := Play(shell, Referee(SavedMatch(match, None))))
    for _ in range(60):
        if not match.state.over:
            game.live.play(any_move(match))
        # A quick player moves again as soon as the board lets them.
        while game.controller.timeline.step:
            game.controller.hovered = rng.pick([None, *game.controller.spots()])
            shell.refresh()
            shell.frame()
            if game.controller.ready and rng.below(2):
                break
            game.controller.advance(game.controller.timeline.step.seconds)
    game.skip()
    game.controller.clear()
    game.controller.hovered = None
    shell.refresh()
    words = driver.words()
    shell.show(Play(shell, Referee(SavedMatch(match, None))))
    assert words == driver.words()
