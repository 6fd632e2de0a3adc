"""The islands that are drawn for games of seasons."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.core.errors import Malformed
from privet.games.hexes.maps.islands import draw_island, land_sizes
from privet.games.hexes.maps.shaped import drawing_of, parse_map, read_shape
from privet.games.hexes.rules.grid import WORLD, Hex, hexes, neighbours
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.rules.state import State

SEEDS, SEASONS, PLAYERS = st.integers(-5, 10**12), st.integers(2, 8), st.integers(1, 4)


def island(seed, seasons=4, players=1):
    return Rules(map=read_shape(draw_island(seed, seasons, players)), seasons=seasons)


def reached_from(start, area):
    while more := neighbours(start) & area & ~start:
        start |= more
    return start


def is_connected(area):
    return reached_from(area & -area, area) == area


def can_harvest(state):
    """Whether one placement on each card of the first season can bring in a [6]."""
    if state.harvests:
        return state.scores[0] > 0
    if not state.card:
        return can_harvest(state.choose(state.offer[0]))
    if state.thinning:
        return can_harvest(state.play(state.legal()[0]))
    return any(can_harvest(state.place(each).done()) for each in state.placements())


@settings(max_examples=30)
@given(SEEDS, SEASONS, PLAYERS)
def test_an_island_is_wide_grows_every_season_and_ends_in_one_piece(seed, seasons, players):
    rules, sizes = island(seed, seasons, players), land_sizes(seasons, players)
    assert [season for season, _ in rules.map.shallows] == list(range(2, seasons + 1))
    assert is_connected(rules.land) and rules.land.bit_count() == sizes[-1]
    assert sizes[0] <= rules.land_in(1).bit_count() <= sizes[0] + 8  # with any islet
    columns, rows = zip(*((at.column / 2, at.r * 0.866) for at in hexes(rules.land)), strict=True)
    assert max(columns) - min(columns) > 1.4 * (max(rows) - min(rows))
    assert can_harvest(State.start(rules))


def test_islands_differ_and_some_have_a_pond_or_an_islet():
    islands = [island(seed) for seed in range(30)]
    ponds = sum(not is_connected(WORLD & ~rules.land) for rules in islands)
    islets = sum(not is_connected(rules.land_in(1)) for rules in islands)
    assert len({rules.land for rules in islands}) == 30 and 5 <= ponds <= 25 and 5 <= islets <= 25


@settings(max_examples=10)
@given(SEEDS, SEASONS)
def test_a_map_file_keeps_its_shallows(seed, seasons):
    shape = island(seed, seasons).map
    text = "\n".join(["Our island", *drawing_of(shape.land, dict(shape.shallows))])
    assert read_shape(parse_map(text, shape.name)) == shape


def test_a_drawing_is_centred_on_its_shallows_too():
    shape = read_shape({"name": "Spit", "rows": ["o " * 10 + "2 " * 11]})
    assert hexes(shape.shallows[0][1]) == [Hex(q, 0) for q in range(11)]


@pytest.mark.parametrize("digit", "19")
def test_shallows_are_digits_from_2_to_8(digit):
    with pytest.raises(Malformed, match=r"line 1, column 41.*shallows \(2 to 8\)"):
        read_shape({"name": "Spit", "rows": ["o " * 20 + digit]})
