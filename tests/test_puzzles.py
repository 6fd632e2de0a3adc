"""The puzzles that are shipped: what each id means, and that its answer is proven."""

import hashlib
import json
from collections import Counter
from datetime import date, timedelta

import pytest

from privet.core.errors import Malformed
from privet.games import GAMES, engine_of, puzzles_of, replay
from privet.games.cubes.ai.forced_win import Solver
from privet.games.cubes.ai.levels import choose
from privet.games.hexes.puzzles.par import Par
from privet.storage.puzzles import course, daily_entry, entries, entry_called
from tests.folders import FIXTURES
from tests.games.cubes.ai.test_forced_win import brute_force as winning_picks
from tests.games.hexes.puzzles.test_par import brute_force as most_sixes

GAME_NAMES = ("privet", "species")
TODAY = date(2027, 1, 31)
RELEASED = json.loads((FIXTURES / "puzzles" / "ids.json").read_text(encoding="utf-8"))


def prove_win(entry, match, solution):
    state, turns = match.state, entry.goal["turns"]
    view, me = state.view(), state.turn
    assert not state.held and state.to_go(1 - me) >= turns
    assert Solver(view, 10**6).soonest(view) == (turns, solution[:1])
    if turns <= 2 or (turns == 3 and not entry.daily):
        assert winning_picks(state, turns) == solution[:1]
    assert choose(view, "expert") == solution[0]
    assert entry.chapter == "fit" or choose(view, "normal") != solution[0]
    picks = 0
    for move in solution:
        picks += match.state.turn == me and move.startswith("take")
        match.play(move)
    assert (match.state.winners, picks) == ((me,), turns)
    expert_wins(entry, state)


def expert_wins(entry, state):
    line, goal = [state], entry.read_goal()
    while not (outcome := goal.outcome(line, "AB")):
        line.append(line[-1].play(goal.reply(line) or choose(line[-1].view(), "expert")))
    assert outcome.solved


def prove_par(entry, match, solution):
    start, cards, par = match.state, tuple(entry.goal["cards"]), entry.goal["par"]
    assert not start.card and cards[-1] == 6 and len(cards) <= 4
    assert Par().best(start, cards).sixes == par
    if len(cards) == 1 and len(start.flip(6).placements()) <= 9:
        assert most_sixes(start, cards) == par
    for move in solution:
        match.play(move)
    assert [move for move in solution if move.startswith("card")] == [f"card {card}" for card in cards]
    assert (match.state.scores, match.state.card) == ((par,), None)
    for card in cards:
        start = start.flip(card)
        while start.card:
            start = start.play(engine_of(entry.game).choose(start, "normal"))
    assert entry.chapter == "bloom" or start.scores[0] < par


def prove(entry):
    puzzle, solution = entry.open()
    {"privet": prove_win, "species": prove_par}[entry.game.name](entry, replay(puzzle.record), solution)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_first_puzzle_of_each_chapter_is_proven(game):
    for entry in {entry.chapter: entry for entry in reversed(course(game))}.values():
        prove(entry)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_puzzle_is_proven(game, part):
    for entry in entries(game)[part::4]:
        print(entry.id)  # shown if it fails
        prove(entry)


def fingerprint(these):
    opened = ((entry, entry.open()[0].record) for entry in these)
    meant = [
        [entry.id, entry.goal, record.first, record.rules, record.deal, record.moves]
        for entry, record in opened
    ]
    return hashlib.sha256(json.dumps(meant, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("step", [40, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_an_id_keeps_its_meaning(game, step):
    released = RELEASED[game]
    assert fingerprint(entries(game)[: released["count"] : step]) == released[f"every {step}"]
    assert daily_entry(game, TODAY).id == released[str(TODAY)]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_there_are_enough_in_every_chapter(game):
    chapters = Counter(entry.chapter for entry in course(game))
    assert list(chapters) == list(puzzles_of(GAMES[game]).chapters)
    assert chapters.total() >= 60 and min(chapters.values()) >= 10
    assert (
        len({entry.id for entry in entries(game)})
        == len({entry.seed for entry in entries(game)})
        == len(entries(game))
    )


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_daily_is_new_each_day_for_a_year(game):
    year = {daily_entry(game, TODAY + timedelta(days)).id for days in range(366)}
    assert len(year) == 366
    assert not year & {entry.id for entry in course(game)}


def test_an_id_may_be_in_any_case_and_a_daily_needs_no_number():
    assert entry_called(" Privet-7", TODAY).id == "privet-7"
    assert entry_called("species-daily", TODAY) == daily_entry("species", TODAY)


@pytest.mark.parametrize(
    ("id", "nearest"),
    [
        ("privet-99", "privet-72, privet-71 and privet-70"),
        ("speces-12", "species-12, species-11 and species-13"),
        ("privet07", "privet-7, privet-6 and privet-8"),
        ("species-daily-900", "species-daily-371,"),
        ("", "privet-"),
        ("9" * 9000, "privet-"),
    ],
    ids=lambda text: text[:12],
)
def test_an_unknown_id_is_refused_with_the_nearest(id, nearest):
    with pytest.raises(Malformed, match=f"the nearest are {nearest}"):
        entry_called(id, TODAY)
