"""The rules of Seasons, and what surrounds a game of it: codes, undo, best scores and the daily game."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings

from privet.core.errors import Illegal, Malformed
from privet.games import deal, replay, seated
from privet.games.hexes.game import GAME
from privet.games.hexes.maps.islands import draw_island
from privet.games.hexes.rules.grid import Hex, hexes
from privet.games.hexes.rules.preview import preview
from privet.games.hexes.rules.state import HARVEST, NEW_LAND, RIVALRY, Ending
from privet.games.hexes.text.narration import daily_line
from privet.referee.simulation import Simulation
from privet.storage.codes import code_of, match_from_code
from privet.storage.daily import begun_daily, daily
from privet.storage.saved_match import SavedMatch
from privet.storage.series import next_game
from tests.core.playing import play_on, table
from tests.games.hexes.drawing import position
from tests.games.hexes.games import SEASONS_GAMES

BAY = {"name": "Bay", "rows": ["o o o o o 2 3", " o o o o o 2 3", "o o o o o 2 5"]}


def on_the_bay(**rules):
    return deal("species", seated("species", ["human"]), {"map": BAY, **rules}, 1)


def pass_until(match, reached):
    """Place nothing, and take the first card on offer."""
    while not reached(match.state):
        match.play(match.automatic() or ("done" if match.state.card else match.state.legal()[0]))
    return match


@settings(max_examples=20)
@given(SEASONS_GAMES)
def test_each_season_is_six_cards_chosen_from_the_front_of_its_row(match):
    rules, end, begun, row = match.state.rules, match.state, [], [1, 2, 3, 4, 5]
    for before, move, _ in match.history():
        verb, _, number = move.partition(" ")
        if verb == "card":
            row.append(int(number))
        elif verb == "choose":
            offer = row[: 1 if len(begun) < 6 else rules.choice] or [6]
            assert set(before.legal()) == {"stop", *(f"choose {each}" for each in offer)}
            season, card = divmod(len(begun), 6)
            assert before.turn == (match.setup.first + 7 * season + card) % end.players
            begun.append(int(number))
            row = [each for each in row if each != int(number)]
    assert end.ending is Ending.SEASONS and end.finished and end.season == rules.seasons
    assert len(begun) == 6 * rules.seasons and begun[:6] == [1, 2, 3, 4, 5, 6]
    assert all(sorted(begun[at : at + 5]) == [1, 2, 3, 4, 5] for at in range(0, len(begun), 6))


@settings(max_examples=20)
@given(SEASONS_GAMES)
def test_only_the_harvest_scores_and_only_a_new_season_brings_land(match):
    for before, _, after in match.history():
        causes = [stage.cause for stage in after.stages]
        if not (before.card and before.card.number == 6 and not after.card):
            assert (after.scores, after.board.land) == (before.scores, before.board.land)
            assert HARVEST not in causes
            continue
        ripe = [before.board, *(stage.board for stage in after.stages)][causes.index(HARVEST)]
        gains = [now - then for now, then in zip(after.scores, before.scores, strict=True)]
        assert gains == [own[6].bit_count() for own in ripe.dice]
        assert after.board.pieces() == {at: each for at, each in ripe.pieces().items() if each.number != 6}
        assert after.board.land == before.board.land | before.next_land
        assert (NEW_LAND in causes) == (not after.over)
    assert not match.state.shallows and match.state.board.land == match.state.rules.land


@settings(max_examples=10)
@given(SEASONS_GAMES)
def test_the_next_leader_and_the_next_offer_are_known_during_a_card(match):
    expected = None
    for state in match.states:
        if state.card:
            expected = state.next_leader, state.offer
        elif expected and not state.over:
            assert expected == (state.turn, state.offer)
            expected = None


def test_a_state_does_not_give_away_later_rows():
    matches = [deal("species", seated("species", ["human"]), {"map": BAY, "seasons": 3}, n) for n in range(5)]
    assert len({pass_until(match, lambda state: state.deck).state for match in matches}) == 1
    assert len({pass_until(match, lambda state: state.offer).state.row for match in matches}) > 1


def test_rivalry_comes_before_the_harvest():
    state = position(". a a\n . 6 . .\n. . a .", players=2, rivalry=3, seasons=2, deck=()).play("choose 6")
    assert state.board.numbered(6) and preview(state).board.numbered(6) == 0
    state = state.play("done").play("done")
    assert [stage.cause for stage in state.stages[:2]] == [RIVALRY, HARVEST] and state.scores == (0, 0)


def test_blocks_never_run_out():
    state = replace(position("1 1 1 1 1 1 1", seasons=2, blocks=5, deck=()), row=(2,))
    state = state.play("choose 2").play("done")
    assert (state.board.blocks.bit_count(), state.blocks_left, state.over) == (7, None, False)


def test_shallows_dry_in_their_season_or_never_and_are_land_in_the_printed_game():
    match = on_the_bay(seasons=3)
    assert (match.state.board.land.bit_count(), match.state.shallows.bit_count()) == (15, 5)
    with pytest.raises(Illegal, match="under water"):
        match.state.play("choose 1").play(f"place {hexes(match.state.shallows)[0]}")
    assert pass_until(match, lambda state: state.over).state.board.land.bit_count() == 20
    assert on_the_bay().state.board.land.bit_count() == 21


@pytest.mark.parametrize("move", ["choose 2", "choose 6", "card 1", "done"])
def test_the_first_card_is_card_1(move):
    with pytest.raises(Illegal, match="choose card 1"):
        on_the_bay(seasons=2).play(move)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (["seasons=1"], "rule seasons"),
        (["seasons=9"], "rule seasons"),
        (["seasons=4", "choice=4"], "rule choice"),
        (["choice=3"], "needs rule seasons"),
        (["seasons=4", "blocks=20"], "rule blocks means nothing"),
    ],
)
def test_rules_that_make_no_game_are_refused(rules, reason):
    with pytest.raises(Malformed, match=reason):
        table("species", 1, *rules)


def test_undoing_a_choice_is_free_but_undoing_past_a_new_row_is_help():
    match = pass_until(on_the_bay(seasons=2), lambda state: len(state.offer) > 1)
    offered = match.state
    match.play(offered.legal()[1])
    match.undo()
    assert match.state == offered and not match.setup.assisted
    match.undo()
    assert match.state.season == 1 and match.setup.assisted


@pytest.mark.parametrize("rules", [[], ["choice=3"], ["radius=6"], ["map=lake"], ["rivalry=off"]], ids=str)
def test_a_code_is_short_and_gives_the_same_map(rules):
    match = table("species", 2, "seasons=4", *rules, seed=12345)
    code = code_of(match.record)
    assert len(code) < 90 and match_from_code(code).record == match.record


@pytest.mark.parametrize("rules", [{"seasons": 4}, {"seasons": 4, "map": draw_island(2, 4, 1)}])
def test_a_record_made_by_hand_keeps_its_map_in_a_code(rules):
    match = replay(replace(table("species").record, rules=rules))
    assert match_from_code(code_of(match.record)).state == match.state


def test_the_next_game_has_a_new_island_unless_a_map_was_chosen():
    following = next_game(table("species", 2, "seasons=3"), {}).setup
    assert following.rules["map"] == draw_island(following.seed, 3, 2)
    assert next_game(on_the_bay(seasons=3), {}).setup.rules["map"] == BAY


def test_drawn_islands_share_a_best_score():
    def key(*rules, seed=1):
        match = table("species", 1, *rules, seed=seed)
        return match.game.category(match.state).key

    assert key("seasons=4") == key("seasons=4", seed=2)
    others = [
        [],
        ["seasons=3"],
        ["seasons=4", "choice=3"],
        ["seasons=4", "radius=5"],
        ["seasons=4", "cards=ivy"],
    ]
    assert len({key("seasons=4"), *(key(*rules) for rules in others)}) == 6


def test_the_two_daily_games_count_their_attempts_apart():
    day, rules = date(2027, 3, 1), {"seasons": 4}
    SavedMatch.begin(daily("species", day, rules))
    assert begun_daily("species", day, {}) is None
    assert (daily("species", day).setup.attempt, daily("species", day, rules).setup.attempt) == (1, 2)


def test_a_simulation_counts_every_card_played():
    simulation = Simulation(GAME, seated("species", ["easy"]), {"seasons": 2})
    assert (simulation.play(0).draws, simulation.play(0).ending) == (12, "seasons")


def test_the_line_to_share_has_each_harvest():
    end = replace(play_on(on_the_bay(seasons=3)).state, harvests=((7,), (0,), (12,)))
    assert daily_line(end, "2027-03-01", False) == "Invasive Species 2027-03-01 ✿ 7 + 0 + 12 = 19"
    assert daily_line(end, "2027-03-01", True).endswith("= 19 (with hints)")


def test_every_hex_has_a_name_of_its_own():
    rules = table("species", 1, "radius=10").state.rules
    assert all(rules.hex_named(rules.hex_name(at).lower()) == at for at in hexes(rules.land))
    assert [rules.hex_name(Hex(*at)) for at in ((-10, 0), (0, 0), (0, -10), (10, 0))] == [
        "A11",
        "K11",
        "F1",
        "U11",
    ]
    assert rules.hex_named("a1") is None
