"""Winding down, through the referee and in the terminal."""

import pytest

from privet.core.errors import Illegal
from privet.games import load
from privet.referee.referee import Referee
from privet.storage.saved_match import SavedMatch
from tests.cli.conftest import Keyboard
from tests.core.playing import table

SHORT = ("play", "--text", "--game", "species", "--seed", 3, "--rule", "radius=4", "--rule", "blocks=6")


def saved(privet_home):
    (path,) = (privet_home / "games").glob("*.json")
    return load(path)


def test_one_line_ends_the_game_by_the_rules_with_ordinary_moves_and_no_mark(privet, privet_home):
    run = privet(*SHORT, typed="0,0\nwind down\ndone\nWind  Down\n")
    assert "Finish this card first" in run.out and "you keep at least" in run.out and not run.status
    match = saved(privet_home)
    assert match.state.finished and not match.setup.assisted and "wind down" not in match.moves


@pytest.mark.parametrize(("answer", "finished"), [("yes", True), ("no", False)])
def test_it_asks_first_at_a_keyboard(privet, privet_home, answer, finished):
    assert "Type yes" in privet(*SHORT, typed=Keyboard(f"0,0\ndone\nwind down\n{answer}\n")).out
    assert saved(privet_home).state.finished == finished


def test_a_game_without_it_refuses_the_line(privet):
    assert '"wind down" is not a move' in privet("play", "--text", typed="wind down\n").out


def test_one_person_winds_down_while_another_plays_on_and_undoes():
    referee = Referee(SavedMatch(table("species", 2, "radius=4", "blocks=8"), None))
    referee.advance()
    match, resting, asked = referee.match, referee.match.state.turn, []
    referee.start_autoplay()

    def ask():
        asked.append(match.cursor)
        assert match.state.turn != resting
        referee.play(match.state.legal()[-1 if match.state.placed else 0])

    referee.play_out(ask)
    assert match.state.finished
    referee.undo()
    assert match.cursor == asked[-1] and resting in referee.autoplay_seats


def test_a_computer_cannot_be_wound_down():
    referee = Referee(SavedMatch(table("species", ["easy"]), None))
    referee.advance()
    with pytest.raises(Illegal, match="only a person"):
        referee.start_autoplay()
