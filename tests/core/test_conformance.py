"""What must hold for every game, preset and mix of rules."""

import json
import pickle
from functools import cache

import pytest

from privet.cli.format_match import position
from privet.core.errors import Illegal, Malformed, PrivetError
from privet.core.record import Record
from privet.core.rng import Rng
from privet.games import replay
from privet.games.cubes.rules.options import OPTIONS, PRESETS
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.stack import COLUMN_NAMES
from privet.games.hexes.maps.shaped import SIZES, map_files
from privet.games.hexes.rules.grid import DIRECTIONS, hexagon, hexes
from privet.storage.codes import code_of, match_from_code
from tests.core.playing import HOUSE_RULES, play_on, privet_mix, species_mix, table

TABLES = [
    *(("privet", 2, f"colours_to_win={colours}") for colours in PRESETS.values()),
    *(("privet", 2 + at % 3, f"{name}={OPTIONS[name].usual}") for at, name in enumerate(HOUSE_RULES)),
    *(("species", 1, f"radius={radius}") for radius in SIZES.values()),
    *(("species", 1, f"map={name}") for name in map_files()),
    *(("species", players) for players in (2, 3, 4)),
    *map(privet_mix, range(6)),
    *map(species_mix, range(12)),
]


@cache
def played_out(number):
    return play_on(table(*TABLES[number], seed=number))


@pytest.fixture(params=range(len(TABLES)), ids=lambda number: "-".join(map(str, TABLES[number])))
def match(request):
    """A finished game, shared between tests: one that changes it must replay it first."""
    return played_out(request.param)


def some_states(match, count):
    return [*Rng("states").shuffled(match.states)[:count], match.state]


def well_formed_moves(match, state):
    if match.game.name == "privet":
        return [f"take {column}" for column in COLUMN_NAMES] + [f"place {colour}" for colour in COLOURS]
    spots = hexes(state.board.all_dice)[:20] + Rng("spots").shuffled(hexes(hexagon(10)))[:20] + ["11,0"]
    return [
        *("done", "stop", *(f"card {number}" for number in range(1, 7))),
        *(f"{verb} {at}" for verb in ("place", "remove") for at in spots),
        *(f"line {at} {way}" for at in spots for way in DIRECTIONS),
        *(f"flank {at} {way}" for at in spots for way in ("e", "ne", "nw")),
    ]


def test_random_play_always_has_a_move_and_ends_with_a_winner(match):
    assert match.state.over and not match.state.legal()
    assert match.state.winners
    assert all(match.state.scores[winner] == max(match.state.scores) for winner in match.state.winners)
    for state in some_states(match, 40)[:-1]:
        assert bool(state.legal()) == (not state.over) == (not state.winners)
        assert state.view().legal() == state.legal()
        assert len(set(state.legal())) == len(state.legal())


def test_a_move_is_accepted_if_it_is_listed_and_otherwise_refused_with_a_reason(match):
    for state in some_states(match, 4):
        legal, before = set(state.legal()), pickle.dumps(match.game.summary(state))
        for move in sorted(legal)[:40] + well_formed_moves(match, state):
            if move in legal:
                assert state.play(move) != state
                continue
            with pytest.raises(Illegal, match=r"\w+ \S+ \w+"):
                state.play(move)
        for move in ("", "take", "place 1", "take g7", "card 7", "line 0,0 up", "jump"):
            with pytest.raises(Malformed, match="is not a move"):
                state.play(move)
        assert pickle.dumps(match.game.summary(state)) == before


def test_the_record_round_trips_and_undo_and_redo_retrace_it(match):
    again = replay(Record.loads(match.record.dumps()))
    assert again.record == match.record
    assert again.states == match.states
    stops = [again.cursor]
    while again.can_undo:
        again.undo()
        assert again.cursor < stops[-1] and again.automatic() is None
        stops.append(again.cursor)
    assert len(stops) > 10 and again.record.assisted
    for cursor in reversed(stops[:-1]):
        again.redo()
        assert again.cursor == cursor
    assert again.record.moves == match.record.moves and not again.can_redo


def test_every_move_and_position_can_be_put_into_words(match):
    for before, move, after in Rng("told").shuffled(match.history())[:60]:
        assert match.game.narrate(before, move, after, match.names).endswith(".")
    cursor = match.cursor
    try:
        for match.cursor in range(0, cursor, cursor // 8):
            assert match.names[match.state.turn] in position(match)
            json.dumps(match.game.summary(match.state))
    finally:
        match.cursor = cursor
    assert match.game.verdict(match.state, match.names)[0] in position(match)


def test_a_code_gives_the_same_set_up(match):
    assert match_from_code(code_of(match.record)).record == match.setup


def test_nothing_follows_the_end(match):
    with pytest.raises(PrivetError, match="the game is over"):
        match.state.play(match.moves[-1])
