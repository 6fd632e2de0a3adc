"""A series of games."""

from collections import Counter

import pytest

from privet.core.game import computer_rule, house_rules
from privet.core.people import assign_colours
from privet.games import load
from privet.storage.saved_match import SavedMatch
from privet.storage.series import next_game, wins_so_far
from tests.core.playing import play_on, table


@pytest.mark.parametrize("game", ["privet", "species"])
def test_wins_follow_the_players_round_the_table_and_survive_a_restart(game):
    match, won = table(game, ["human", "easy", "human"]), Counter()
    match.mark(no_undo=True, assisted=True)
    for rule in ("Hum", "Stand", "Whisper"):
        old = play_on(match).setup
        emblems = [player.emblem for player in assign_colours(old.players)]
        won.update(emblems[seat] for seat in match.state.winners)
        match = load(SavedMatch.begin(next_game(match, {"table_rules": [rule]})).path)
        assert [player.emblem for player in match.setup.players] == [emblems[2], *emblems[:2]]
        assert match.setup.players[0].bot == old.players[2].bot and match.setup.seed != old.seed
        assert match.names == old.names, "default names stay with the seats"
        assert wins_so_far(match) == tuple(won[player.emblem] for player in match.setup.players)
    assert match.setup.rules["table_rules"] == ["Hum", "Stand", "Whisper"]
    assert match.setup.no_undo and not match.setup.assisted


def test_a_computer_adds_every_rule_that_fits_and_then_none():
    match = table("privet", 2, "colours_to_win=1", "own_side=off", "wild_digit=0")
    offered = {offer.name for offer in house_rules(match.game, match.record)}
    assert "own_side" in offered and "wild_digit" not in offered
    for _ in range(len(offered) - 1):
        rule = computer_rule(match.game, match.record)
        assert rule and rule == computer_rule(match.game, match.record)
        match = next_game(match, rule)
    (left,) = house_rules(match.game, match.record)
    assert left.name == "extra_turn" and "Extra turn needs two or more rows" in left.conflict
    assert computer_rule(match.game, match.record) == {}
