"""Undo, redo, and what they do to a game's standing."""

import pytest

from privet.core import limits
from privet.core.errors import Illegal
from privet.core.rng import Rng
from tests.core.playing import play_on, table


def test_a_move_is_read_in_any_case_and_spacing():
    match = table("species")
    for move in ("  CARD   1 ", "Place 1 , -1"):
        match.play(move)
    assert match.record.moves == ("card 1", "place 1,-1")


def test_undo_within_a_card_is_free_and_past_a_flip_is_help():
    match = table("species")
    for move in ("card 1", "place 0,0", "done", "card 2", "place 1,0"):
        match.play(move)
    match.undo()
    assert (match.cursor, match.record.assisted) == (4, False)
    match.undo()
    assert (match.cursor, match.record.assisted) == (2, True)


def test_undo_never_draws_a_different_card():
    def flips(match):
        return [move for move in match.moves if move.startswith("card")][:20]

    idle = table("species")
    for _ in range(40):
        idle.play(idle.automatic() or "done")
    assert flips(idle) == flips(play_on(table("species")))


def test_undo_passes_over_a_computers_moves():
    match = play_on(table("privet", ["human", "easy"]), 12)
    for _ in range(3):
        match.undo()
        assert not match.player.bot


def test_a_new_move_forgets_what_was_undone():
    match = play_on(table(), 6)
    match.undo()
    match.play(match.state.legal()[-1])
    with pytest.raises(Illegal, match="nothing to redo"):
        match.redo()


def test_a_table_can_switch_undo_off():
    match = play_on(table(), 4)
    match.mark(no_undo=True)
    with pytest.raises(Illegal, match="switched off"):
        match.undo()


def test_play_stops_where_the_record_could_not_be_loaded_again(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 300)
    match = table("species")
    with pytest.raises(Illegal, match="limited to 300 moves"):
        for _ in range(301):
            match.play(match.automatic() or "done")


def test_chance_is_the_same_on_every_platform_and_version():
    rng = Rng(7, "deal")
    assert [rng.below(1000) for _ in range(4)] == [194, 454, 20, 589]
