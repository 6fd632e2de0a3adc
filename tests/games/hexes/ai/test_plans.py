"""The planners: their layouts hold under the real rules, and no [6] is planted in vain."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from privet.games import load
from privet.games.hexes.ai import levels
from privet.games.hexes.ai.levels import STYLES
from privet.games.hexes.ai.planner import moves
from privet.games.hexes.ai.planner.plans import BOOK_RULES, covering, opening, searched
from privet.games.hexes.ai.planner.waves import cards_make_waves
from privet.games.hexes.rules.grid import iter_bits
from privet.games.hexes.rules.lookahead import outcome, safe_sixes
from privet.games.hexes.rules.state import Ending
from tests.core.playing import play_on, table
from tests.folders import FAULTS
from tests.games.hexes.drawing import position
from tests.games.hexes.games import GAMES, played_out

EXPERT = STYLES["expert"]
QUICK_EXPERT = EXPERT._replace(work=6000)
SHORT = "radius=4", "blocks=12"
CARDS = "drift moss scatter split leap vine choke thorn burr shade ivy orchid".split()  # noqa: SIM905


def rehearsed(state, plan):
    """The plan's steps as checked moves, with the cards coming just as it wants them."""
    state = replace(state, card=None, in_play=6)
    for step in plan.steps:
        if step.card in (1, 3):  # as a planner would wait, for the dice that card 2 gives back
            state = replace(state, deck=(2,)).play("card 2").play("done")
        state = replace(state, deck=(step.card,)).play(f"card {step.card}")
        for each in covering(state.placements(), step.dice):
            state = state.play(each.move)
        state = state.play("done")
        while state.thinning:
            state = state.remove(moves.removal(state, QUICK_EXPERT, plan))
    return state


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("rules", "score"), [((), 25), (SHORT, 20)])
def test_an_opening_makes_its_score_whatever_the_flips_and_loses_no_6(rules, score, seed):
    match = played_out(table("species", 1, *rules, seed=seed), style=EXPERT)
    scores = [state.scores[0] for state in match.states]
    assert scores == sorted(scores) and scores[-1] == score and match.state.ending is Ending.BLOCKS


def test_the_opening_is_kept_for_the_standard_game():
    other = replace(BOOK_RULES["full"], blocks=34)
    assert opening(BOOK_RULES["full"], QUICK_EXPERT.work, True) == opening(
        BOOK_RULES["full"], EXPERT.work, True
    )
    assert opening(other, QUICK_EXPERT.work, True) == searched(
        other, opening(other, QUICK_EXPERT.work, True).boards[0], 0, QUICK_EXPERT.work
    )


def test_without_its_opening_the_search_makes_23():
    assert played_out(table("species"), style=EXPERT._replace(knows_openings=False)).state.scores[0] >= 23


def test_6s_that_must_stand_apart_go_on_every_third_hex():
    assert played_out(table("species", 1, "cards=orchid"), style=EXPERT).state.scores[0] >= 28


def test_the_levels_stand_apart_on_the_short_game():
    normal, hard, expert = (
        played_out(table("species", 1, *SHORT), style=STYLES[level]).state.scores[0]
        for level in ("normal", "hard", "expert")
    )
    assert normal + 2 <= hard <= expert - 2


@pytest.mark.parametrize(("rules", "cards"), [((), 15), ((), 30), (SHORT, 3)])
def test_the_expert_makes_more_than_normal_of_a_game_that_normal_began(rules, cards):
    own, taken_over = (
        played_out(table("species", 1, *rules), style=STYLES["normal"]),
        table("species", 1, *rules),
    )
    for move in own.moves[: next(at for at, state in enumerate(own.states) if state.flips > cards)]:
        taken_over.play(move)
    assert played_out(taken_over, style=EXPERT._replace(work=30_000)).state.scores > own.state.scores


@pytest.mark.parametrize("rule", ["blight=4", "cards=root", "cards=samphire"])
def test_a_plan_pays_under_mild_blight_and_with_cards_that_may_upset_it(rule):
    greedy, plan = (
        played_out(table("species", 1, rule), style=EXPERT._replace(work=work)) for work in (0, 30_000)
    )
    assert plan.state.scores > greedy.state.scores


@pytest.mark.parametrize("rule", ["blight=3", "cards=tumbleweed"])
def test_what_would_upset_every_plan_is_left_to_the_rule_of_thumb(rule):
    assert not moves.can_plan(table("species", 1, rule).state)


@pytest.mark.parametrize(
    "rule", ["radius=4", "blocks=9", "map=trefoil", *(f"cards={name}" for name in CARDS)]
)
def test_a_plan_can_be_played_and_yields_the_6s_that_it_counts(rule):
    start = table("species", 1, rule).state
    plan = searched(start.rules, start.board, 0, 25_000)
    end, planted = rehearsed(start, plan), sum(step.dice for step in plan.steps if step.card == 6)
    assert cards_make_waves(start.rules) and planted.bit_count() >= 4
    assert end.board.numbered(6) == planted == safe_sixes(end.rules, end.board.with_blocks(plan.spare))


@pytest.mark.parametrize("seed", [*range(6), 8, 10])
def test_a_plan_from_an_untidy_map_can_be_played(seed):
    match = play_on(table("species", 1, "radius=6", "blocks=80", seed=seed), 150 + 9 * (seed % 8))
    state = next(state for state in reversed(match.states) if not state.card)
    plan = searched(state.rules, state.board, 0, 15_000)
    end, planted = rehearsed(state, plan), sum(step.dice for step in plan.steps if step.card == 6)
    assert planted and not planted & ~end.board.numbered(6)


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["map=lake", "cards=orchid,vine"])
def test_the_expert_outplans_the_rule_of_thumb_on_other_maps_and_cards(rule):
    greedy, plan = (
        played_out(table("species", 1, rule), style=style) for style in (STYLES["normal"], EXPERT)
    )
    assert plan.state.scores[0] >= greedy.state.scores[0] + 2


def test_cards_that_do_not_run_in_waves_are_left_to_the_rule_of_thumb():
    rules = position(". .").rules
    early = replace(rules.card(6), number=5)
    assert not cards_make_waves(replace(rules, cards=(early,)))


def hinted_turn(state, style):
    """The position just before the hints say that the turn is done."""
    while (move := levels.move(state, style)) != "done":
        state = state.play(move)
    return state


def test_the_hints_plant_four_6s_and_waste_none():
    start = load(FAULTS / "record-hint-plants-doomed-six.json").state
    end = hinted_turn(start, EXPERT)
    assert (len(end.placed), end.done().scores) == (4, (4,))


@given(GAMES)
@settings(max_examples=25, deadline=None, derandomize=True)
def test_no_hinted_6_dies_on_its_own_card(match):
    turns = [state for state in match.states if state.placements() and state.card.may.die == 6]
    for start in turns[:: len(turns) // 3 + 1]:
        end = hinted_turn(start, QUICK_EXPERT)
        before, after = (outcome(state).dice[start.turn][6] for state in (start, end))
        planted = end.board.numbered(6) & ~start.board.numbered(6)
        assert all(six & after for six in iter_bits(planted))
        assert not planted or after.bit_count() > before.bit_count() or start.card.thinning


def test_an_opening_that_leaves_room_and_dice_is_followed_by_more_waves():
    match, style = table("species", 1, "map=lake"), EXPERT._replace(work=20_000)
    first = opening(match.state.rules, style.work, True)
    assert first.steps[1].card == 2  # no block goes to a far corner first
    assert (
        first.unused_dice
        and played_out(match, style=style).state.scores[0] > first.boards[-1].numbered(6).bit_count()
    )
