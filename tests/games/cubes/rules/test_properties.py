"""What holds in every game, under every mix of rules."""

import hashlib
import pickle
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from privet.core.record import Record
from privet.core.rng import Rng
from privet.games import replay
from privet.games.cubes.rules.pieces import read_cube, write_cube
from privet.games.cubes.rules.stack import deal, standard_set
from tests.games.cubes.tables import matches, odd_set, redrawn, wander

few = settings(max_examples=15)


@few
@given(matches())
def test_cubes_are_conserved(match):
    discarded = 0
    for _, move, state in match.history():
        discarded += move.startswith("take") and not state.last.fits
        placed = sum(sum(state.rows[rack]) - 6 * state.rules.head_start(rack) for rack in range(state.racks))
        assert state.cubes_left + placed + discarded + bool(state.held) == 216


@few
@given(matches())
def test_every_seat_always_has_a_move(match):
    for state in match.states[:-1]:
        assert state.held or all(state.takeable(player) for player in range(state.players))
    assert match.state.winners


@settings(max_examples=40)
@given(matches(moves=200), st.integers())
def test_a_view_never_changes_when_hidden_faces_do(match, seed):
    other = redrawn(match.state, seed)
    assert other != match.state
    assert other.view() == match.state.view() == pickle.loads(pickle.dumps(other.view()))


def test_a_view_holds_no_list_of_cubes():
    assert wander(1, rules={"cube_set": odd_set()}, moves=0).state.view().rules.own_cubes == ()


@few
@given(matches(moves=300))
def test_a_record_round_trips(match):
    again = replay(Record.loads(match.record.dumps()))
    assert (again.record, again.state) == (match.record, match.state)


@few
@given(st.integers())
def test_the_make_up_of_the_standard_set(seed):
    cubes = standard_set(Rng(seed))
    assert all(
        len({face.colour for face in cube}) == len({face.digit for face in cube}) == 6 for cube in cubes
    )
    counts = Counter(face for cube in cubes for face in cube)
    assert (len(cubes), len(counts), set(counts.values())) == (216, 60, {21, 22})


def test_a_cube_lies_in_any_of_24_ways_and_is_never_mirrored():
    ways = {write_cube(cube) for cube in deal(3, [read_cube("r0 r1 r2 r3 r4 r5")] * 216)}
    assert len(ways) == 24
    assert "r0 r1 r3 r4 r5 r2" in ways
    assert "r0 r1 r2 r5 r4 r3" not in ways


def test_a_seed_deals_the_same_stack_everywhere():
    text = "\n".join(map(write_cube, deal(7)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "3273721a0315d2c3"
