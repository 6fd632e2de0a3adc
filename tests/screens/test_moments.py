"""During an animation the picture trails the match, and the screen must make sense of both."""

import pytest

from privet.app.screens.play import Play
from privet.core.chance import Chance
from privet.storage.saved_match import SavedMatch
from tests.core.playing import any_move, play_on, privet_mix, species_mix, table

TABLES = [*map(privet_mix, range(2)), *map(species_mix, range(4)), ("species", 1), ("species", 3)]


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_the_screen_can_be_shown_at_every_beat_and_catches_up(hands, number):
    match, chance, shell = play_on(table(*TABLES[number], seed=number), 50), Chance(number), hands.shell
    shell.go(game := Play(shell, SavedMatch(match, None)))
    for _ in range(60):
        if not match.state.over:
            game.referee.play(any_move(match))
        # A quick player moves again as soon as the board lets them.
        while game.table.timeline.beat:
            game.table.hovered = chance.pick([None, *game.table.spots()])
            shell.refresh()
            shell.frame()
            if game.table.ready and chance.below(2):
                break
            game.table.advance(game.table.timeline.beat.seconds)
    game.skip()
    game.table.clear()
    shell.refresh()
    words = hands.words()
    shell.go(Play(shell, SavedMatch(match, None)))
    assert words == hands.words()
