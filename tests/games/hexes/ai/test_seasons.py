"""The computer players, medals and review in a game of seasons."""

from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from privet.core.engine import ReviewInput
from privet.core.record import LEVELS
from privet.games.hexes.ai import levels, medals, season_search
from privet.games.hexes.ai.engine import ENGINE
from privet.games.hexes.ai.medals import level_score
from privet.games.hexes.cards.selectors import depths
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.text.narration import dice
from privet.referee import jobs
from tests.core.playing import any_move, play_on, table
from tests.games.hexes.games import NAMES, follow_plan, played_out
from tests.games.hexes.inventing import invented_game


@pytest.fixture
def quick_expert(monkeypatch):
    monkeypatch.setitem(levels.SEASON_TRIALS, "expert", 60)


@cache
def solo(level, seed=1):
    return played_out(table("species", [level], "seasons=4", seed=seed))


def at_row(row, *rules, players=1):
    """The start of the second season, after `normal` has played the first."""
    match = table("species", players, "seasons=4", *rules)
    while not match.state.harvests:
        match.play(match.automatic() or levels.choose(match.state, "normal"))
    return replace(match.state, deck=(), row=row)


@pytest.mark.slow
def test_the_levels_climb_in_order_on_fresh_islands():
    easy, normal, hard, expert = (
        fmean(solo(level, seed).state.scores[0] for seed in range(10)) for level in LEVELS
    )
    assert easy < normal < hard < expert
    # The printed game's `normal` makes 26, and a rough search that knew every row in advance made 33.
    assert normal > 26 and expert > 33
    assert expert >= 1.3 * normal


@pytest.mark.slow
def test_neither_of_two_seats_wins_far_more_often():
    ends = [played_out(table("species", ["normal"] * 2, "seasons=4", seed=seed)).state for seed in range(100)]
    # With both first dice equally far from the centre, the starter wins a third of the games.
    assert 0.4 < fmean((end.first in end.winners) / len(end.winners) for end in ends) < 0.6


@pytest.mark.parametrize("players", [2, 3, 4])
def test_at_a_table_the_expert_starts_further_inland_than_hard(players, quick_expert):
    def depth(level, seed):
        state = table("species", players, "seasons=4", seed=seed).state
        state = state if state.card else state.choose(1)
        first_die = state.play(levels.choose(state, level)).board.all_dice
        return sum(bool(first_die & area) for area in depths(state.board.land))

    assert sum(depth("expert", seed) - depth("hard", seed) for seed in range(8)) > 0


@settings(max_examples=25)
@given(st.integers(0, 999), st.sampled_from(["blight=off", "cards=chance", "blight=3", "choice=3"]))
def test_a_plan_can_be_played_and_counts_its_harvest_rightly(seed, rule):
    match = play_on(table("species", 1, "seasons=8", rule, seed=seed), 10 + seed % 50)
    state = next(state for state in reversed(match.states) if state.card)
    plan = season_search.best_plan(state, 30)
    end = follow_plan(state, plan)[-1]
    assert end.board.dice[0][1:6] == plan.turns[-1].after.dice[0][1:6]
    assert 5 in state.row or end.harvests[-1][0] == plan.harvest


@pytest.mark.parametrize("seed", range(12))
def test_a_level_can_take_over_at_any_moment_with_any_cards(seed):
    players = 1 + seed % 4
    match = table("species", players, "seasons=2", "cards=chance", "blight=4", seed=seed)
    if seed % 3:
        match = invented_game(seed, ["human"] * players, radius=4, seasons=2)
    while not match.state.over:
        match.state.play(levels.choose(match.state, "easy" if match.cursor % 8 else "normal"))
        match.play(any_move(match))


def test_a_move_does_not_depend_on_what_was_asked_before():
    for state, move, _ in list(solo("normal").history())[::-3]:
        season_search.best_plan.cache_clear()
        assert state.deck or levels.choose(state, "normal") == move


def test_only_orders_that_the_row_allows_are_searched():
    state = at_row((5, 4, 3, 2, 1))
    for order in season_search.card_orders(state):
        row = list(state.row)
        for card in order[:-1]:
            assert card in row[:2]
            row.remove(card)
    assert (4, 3, 2, 1, 5, 6) in season_search.card_orders(state)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_card_5_is_kept_until_there_are_4s(level):
    assert levels.choose(at_row((5, 3, 4, 1, 2)), level) == "choose 3"


def test_medals_come_from_the_same_island_and_rows():
    match = solo("normal")
    assert level_score(table("species", 1, "seasons=4").setup, "normal") == match.state.scores[0]
    scores = dict(zip(LEVELS, (12, 25, 24, 40), strict=True))
    assert list(medals.targets(match.state.rules, scores).values()) == [12, 25, 26, 40]
    assert not medals.targets(Rules(seasons=4), {})  # The printed game's fixed medals do not apply.


def review(match, player=0):
    evaluations = jobs.judge(match.game, match.record, range(match.cursor))
    return evaluations, ENGINE.sum_up(ReviewInput(match.states, match.moves, NAMES, player, evaluations))


def test_the_expert_keeps_up_with_itself(quick_expert):
    evaluations, summary = review(played_out(table("species", ["expert"], "seasons=3")))
    assert not any(each.cost for each in evaluations)
    assert not summary.topics[0].findings
    assert not summary.topics[-1].findings  # A harvested [6] is not a lost one.


def test_the_review_shows_the_harvests_and_the_season_that_fell_furthest_behind(quick_expert):
    match = solo("easy")
    (evaluations, summary), harvests = review(match), [each for (each,) in match.state.harvests]
    assert [count for _, count in summary.topics[1].shares] == harvests
    seasons = [each for each in evaluations if each.kind]
    worst = max(seasons, key=lambda each: each.cost)
    assert len(seasons) == 4 and summary.topics[0].findings[0].title == f"Season {seasons.index(worst) + 1}"
    assert match.states[worst.cursor].season == seasons.index(worst) + 1


def test_the_review_finds_a_card_that_was_chosen_too_early(quick_expert):
    states, moves = [at_row((5, 3, 4, 1, 2))], []
    while len(states[-1].harvests) < 2:
        moves.append(levels.choose(states[-1], "normal") if moves else "choose 5")
        states.append(states[-1].play(moves[-1]))
    mistake = ENGINE.judge(states, moves, 0)
    assert states[-1].harvests[1] == (0,) and mistake.better_moves == ("choose 3",) and mistake.cost >= 1


def test_at_a_table_a_better_card_6_harvests_what_the_review_says(quick_expert):
    match = table("species", 2, "seasons=2")
    while not match.state.over:
        stops_early = match.state.placed and match.state.card.number == 6
        match.play("done" if stops_early else match.automatic() or levels.choose(match.state, "normal"))
    better = [each for each in review(match)[0] if "The expert gets" in each.better]
    assert {each.player for each in better} == {0, 1}
    for each in better:
        state = start = match.states[each.cursor]
        for move in each.better_moves:
            state = state.play(move)
        kept = (
            state.board.dice[each.player][6].bit_count()
            + state.scores[each.player]
            - start.scores[each.player]
        )
        assert f"The expert gets {dice(kept, 6)} here" in each.better
