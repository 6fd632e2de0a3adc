"""No cards make a game that never ends."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.core.errors import Malformed
from privet.core.record import LEVELS, Record
from privet.games import load, replay
from privet.games.hexes.cards.card import load_card
from privet.games.hexes.rules.termination import PATIENCE, only_repeats
from privet.referee.referee import Referee
from privet.storage.codes import code_of
from privet.storage.saved_match import SavedMatch
from tests.core.playing import table
from tests.folders import FAULTS
from tests.games.hexes.inventing import invented_game

ENDLESS = FAULTS / "card-endless.toml"


def play_out(match, person=None):
    referee = Referee(SavedMatch(match, None))
    referee.play_out(lambda: referee.play(person))
    return match.state


def test_cards_that_make_no_block_are_refused_with_the_reason():
    with pytest.raises(Malformed, match="never end: “rivalblock” makes blocks only in a game with rivals"):
        table("species", 1, f"cards={ENDLESS}")
    assert table("species", 2, f"cards={ENDLESS}").state.rules.card(2).name == "rivalblock"
    cards = json.loads((FAULTS / "record-forced-loop.json").read_bytes())["rules"]["cards"]
    game = table("species").game
    with pytest.raises(Malformed, match=r"“Spread” needs a \[1\] to make a block"):
        game.check(game.start(Record("species", table("species").setup.players, rules={"cards": cards})))


def test_an_old_record_with_such_cards_replays_and_has_a_code():
    record = replace(table("species").record, rules={"cards": [load_card(str(ENDLESS))]})
    match = replay(replace(record, moves=("card 1", "place 0,0", "done")))
    assert match.cursor == 3 and code_of(match.record)


def test_a_game_that_can_only_repeat_stops_by_itself_and_says_so():
    match = load(FAULTS / "record-forced-loop.json")
    end = play_out(match, "done")
    assert end.over and not end.finished and end.flips < 30
    assert "could never end" in match.game.verdict(end, match.names)[1]
    assert replay(match.record).state == end


def test_passing_is_borne_for_long_while_a_block_could_still_come():
    assert play_out(table("species", 1, "cards=ivy"), "done").flips == PATIENCE
    assert not only_repeats(replace(table("species").state, idle=10 * PATIENCE))


def ends(seed):
    kinds = [LEVELS[(seed + seat) % 4] for seat in range(1 + seed // 4 % 3)]
    match = invented_game(seed, kinds, radius=4, blocks=8)
    assert play_out(match).over and match.cursor < 20_000


@settings(max_examples=6)
@given(st.integers(0, 9999))
def test_every_level_plays_random_cards_to_an_end(seed):
    ends(seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(61))
def test_many_more_random_cards_end(seed):
    ends(seed)
