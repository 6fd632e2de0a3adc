"""Each event asks for its sound, and every sound that is asked for is shipped."""

import pytest

from privet.core.files import asset_dir
from privet.games import load
from tests.gui.screens.walk import CASES


@pytest.fixture
def heard(driver, monkeypatch):
    names = []
    monkeypatch.setattr(driver.shell.host, "sound", lambda name, volume: names.append(name))
    yield names
    assert set(names) <= {path.stem for path in (asset_dir("assets") / "sounds").glob("*.wav")}


def watch(driver, case, chosen):
    """Play the first move of a case that `chosen` likes, at a real pace."""
    match = load(CASES / f"{case}.json")
    cursor = next(at for at, step in enumerate(match.history()) if chosen(*step))
    move, match.cursor = match.moves[cursor], cursor
    driver.sit(match).live.play(move)
    while driver.shell.advance(1 / 200):
        pass


def row_length(state):
    taken = state.last
    return None if taken.row is None else state.rows[taken.receiver][taken.row]


EVENTS = {
    "a discard": ("privet-won", lambda before, move, after: not after.last.fits, ["take", "discard"]),
    "a fit": (
        "privet-won",
        lambda before, move, after: not before.held and row_length(after) == 1,
        ["take", "note-1"],
    ),
    "a finished row": ("privet-won", lambda before, move, after: row_length(after) == 10, ["row"]),
    "a win": ("privet-won", lambda before, move, after: after.over, ["row", "win"]),
    "a die placed": ("species-ended", lambda before, move, after: move.startswith("place"), ["place"]),
    "a die removed": ("species-thinning", lambda before, move, after: move[:6] == "remove", ["discard"]),
}


@pytest.mark.parametrize("event", EVENTS)
def test_an_event_asks_for_its_sounds(driver, heard, event):
    case, chosen, sounds = EVENTS[event]
    watch(driver, case, chosen)
    assert [name for name in heard if name in sounds][: len(sounds)] == sounds


def test_nothing_sounds_with_the_volume_off(driver, heard):
    driver.shell.change_settings(volume=0)
    watch(driver, *EVENTS["a win"][:2])
    assert heard == []
