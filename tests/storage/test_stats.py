"""Statistics come from the records, and only fair games count."""

import pickle
from datetime import date

import pytest

from privet.core.record import Player
from privet.games import GAMES
from privet.referee.referee import Referee
from privet.storage.results import read_results
from privet.storage.saved_match import SavedMatch
from privet.storage.stats import Best, PlayerLine, best_score, statistics
from tests.core.playing import play_on, table

LOW, HIGH = sorted(
    (play_on(table("species", seed=seed)) for seed in (2, 0)), key=lambda match: match.state.scores
)


def save(match, **marks):
    saved = SavedMatch.begin(match)
    saved.mark(**marks)
    return saved.path


def solo(like, *rules):
    return play_on(table("species", 1, *rules, seed=like.setup.seed))


def figures():
    return statistics(pickle.loads(pickle.dumps(read_results(-1))).results)


def test_assisted_copied_and_stopped_games_are_counted_apart():
    def game(moves=1000):
        return play_on(table("privet", ["human", "easy"], "colours_to_win=1", "row_length=3"), moves)

    (winner,) = game().state.winners
    for marks in ({}, {}, {"assisted": True}, {"copy": True}):
        save(game(), **marks)
    Referee(SavedMatch.begin(game(0))).play("end")
    save(game(2))
    save(game(2)).write_text("torn")
    assert figures().players == [
        PlayerLine(
            "computer easy",
            "privet",
            2,
            2 * (winner == 1),
            2,
            1,
            won_assisted=2 * (winner == 1),
            won_stopped=1,
        ),
        PlayerLine(
            "south", "privet", 2, 2 * (winner == 0), 2, 1, won_assisted=2 * (winner == 0), won_stopped=1
        ),
    ]
    assert figures().bests == []


def best_for(match):
    return best_score(match.game.category(match.state))


def test_only_a_person_without_help_sets_a_best_score():
    assert LOW.state.scores < HIGH.state.scores
    assert best_for(LOW) is None
    for marks in ({"assisted": True}, {"copy": True}, {"players": (Player("Solo", "hard"),)}):
        save(solo(HIGH), **marks)
    stopped = solo(HIGH)
    stopped.cursor = max(at for at, move in enumerate(stopped.moves) if move.startswith("card"))
    Referee(SavedMatch.begin(stopped)).play("stop")
    save(solo(LOW), started="2031-05-06T10:00:00")
    assert figures().bests == [Best("Standard, 35 blocks", LOW.state.scores[0], "solo", date(2031, 5, 6))]
    assert best_for(HIGH) == LOW.state.scores[0]
    save(solo(HIGH), players=(Player("Ann"),))
    assert figures().bests[0][1:3] == (HIGH.state.scores[0], "ann")
    assert best_for(LOW) == HIGH.state.scores[0]


def test_scores_are_compared_by_what_the_rules_come_to(monkeypatch):
    save(solo(LOW))
    save(solo(HIGH, "blocks=35", "blight=off", "cards=seed"))
    save(solo(LOW, "radius=4", "blight=4"))
    save(play_on(table(), 3))
    assert [best.category for best in figures().bests] == [
        "Small, 35 blocks, blight at 4",
        "Standard, 35 blocks",
    ]
    monkeypatch.setattr("privet.storage.results.load", pytest.fail)
    assert best_for(LOW) == HIGH.state.scores[0]
    assert best_for(table("species", 1, "radius=4")) is None
    assert GAMES["species"].category(table("species", 2).state) is None


def test_a_best_score_stays_with_whoever_reached_it_first():
    save(solo(HIGH), players=(Player("Ann"),), started="2031-05-06T10:00:00")
    save(solo(HIGH), players=(Player("Ben"),), started="2031-05-07T10:00:00")
    assert figures().bests == [Best("Standard, 35 blocks", HIGH.state.scores[0], "ann", date(2031, 5, 6))]
