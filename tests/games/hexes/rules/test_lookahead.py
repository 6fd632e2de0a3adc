"""What the map says that a die would come to is what comes of it."""

from collections import Counter
from dataclasses import replace

import pytest

from privet.games.hexes.rules.grid import Hex, hexagon, hexes, neighbours
from privet.games.hexes.rules.lookahead import doomed_spots, project, routes
from privet.games.hexes.rules.options import Rules, lengths, suitable_blocks
from privet.games.hexes.text.narration import rules_in_force, warning
from tests.core.playing import table
from tests.games.hexes.drawing import CLEARING, position
from tests.games.hexes.games import decisions, random_game


def finished(state):
    """The card carried out by this player, and then the hazards, whoever else is still to play."""
    player = state.turn
    state = state.play("done")
    while state.thinning:
        state = state.play(state.legal()[0])
    board = state.board.without(state.rules.doomed(state.board)) if state.card else state.board
    return replace(state, board=board, first=player, card=None, players_done=0, placed=())


def turned_up(state, number, player):
    return replace(state, first=player, flips=0, deck=(number,)).play(f"card {number}")


@pytest.fixture(scope="module")
def games():
    """So many, because few random games crowd a [6] or upset a rival's die."""
    return [random_game(seed) for seed in range(64)]


def spread(games, most):
    return (start for match in games for start in decisions(match, most))


def test_every_hex_that_a_die_could_lead_to_is_reached_by_legal_moves(games):
    reached = 0
    for start in spread(games[:24], 4):
        first = start.placements()[0]
        for site, route in routes(start, first).items():
            state = finished(start.play(first.move))
            for number, placement in route:
                state = turned_up(state, number, start.turn)
                state = finished(state.play(placement.move) if placement else state)
            assert site & state.board.dice[start.turn][6]
            reached += 1
    assert reached >= 500


def test_the_6s_marked_as_lost_or_crowded_are_the_ones_that_go(games):
    lost = crowded = 0
    for start in spread(games, 12):
        placement = start.placements()[-1]
        if start.card.thinning and start.card.thinning.die == 6:
            continue  # which of those go is the player's choice
        seen, placed = project(start, placement), start.play(placement.move)
        without, after = finished(start).board, finished(placed).board
        assert not seen.kills & after.numbered(6)
        assert not without.numbered(6) & ~after.numbered(6) & ~seen.kills or start.card.thinning
        lost += bool(seen.kills)
        if seen.crowds and not start.card.thinning:
            crowded += 1
            for player in range(start.players):
                assert not seen.crowds & start.rules.card(6).carry_out(after, player).dice[player][6]
    assert lost >= 20 and crowded >= 4


def test_a_hex_is_marked_on_card_6_exactly_if_a_6_would_die_there(games):
    marks = Counter()
    for match in games[:24]:
        blooms = [state for state in match.states if state.card and state.card.may.die == 6]
        for state in [state for state in blooms if not state.card.thinning and state.card.may.size == 1][:6]:
            for each in state.placements():
                marked = bool(each.dice & doomed_spots(state))
                assert marked != bool(each.dice & finished(state.play(each.move)).board.numbered(6))
                marks[marked] += 1
    assert marks[True] >= 100 and marks[False] >= 100


@pytest.mark.parametrize(
    ("card", "source", "blocks"), [(1, 2, 1), (2, 1, 0), (3, 2, 1), (4, 3, 0), (5, 4, 1)]
)
def test_the_blocks_that_each_printed_card_costs(card, source, blocks):
    state = position(CLEARING.format(source), card)
    assert project(state, state.placements()[0]).blocks == blocks


def test_a_die_that_its_card_moves_still_leads_somewhere():
    state = position(CLEARING.format(2), 1, cards=["tumbleweed"])
    seen = [project(state, each) for each in state.placements()]
    assert any(each.moves for each in seen) and all(each.leads_to for each in seen)


def test_what_a_die_would_do_to_blocks_and_rivals_is_what_happens(games):
    side_effects = 0
    for start in (each for each in spread(games, 12) if not each.card.thinning):
        placement = start.placements()[-1]
        without, after = (finished(each).board.pieces() for each in (start, start.play(placement.move)))
        changes = project(start, placement).side_effects if not start.done().short_of_blocks else ()
        for _, old, new, area in changes:
            assert area and all((without[at], after.get(at)) == (old, new) for at in hexes(area))
            side_effects += 1
    assert side_effects >= 15


def test_a_4_that_samphire_ripens_leads_to_a_6_with_no_5_placed():
    state = position(" # # # . #\n. 3 . . .\n # #   . #", 4, cards=["samphire"])
    assert routes(state, state.placements()[0])[Hex(2, 1).area][0] == (5, None)


def test_a_5_leads_to_its_neighbours_that_have_room():
    state = position(CLEARING.format(4), 5)
    five = next(each for each in state.placements() if each.move == "place 2,2")
    assert project(state, five).leads_to == neighbours(five.dice)
    state = position(". . 4 . .", 5)
    assert not project(state, state.placements()[0]).leads_to


def test_a_6_on_the_shore_is_marked():
    state = position(
        """
         5 . . .
        . . . . .
         . . . .
        """,
        6,
    )
    assert hexes(doomed_spots(state)) == [Hex(-1, 1)]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_full_length_is_the_default_and_its_blocks_suit_its_map(players):
    rules = table("species", players).state.rules
    assert lengths(players)["full"] == {"radius": rules.radius, "blocks": suitable_blocks(rules.land)}
    assert not warning(rules) and not warning(Rules(**lengths(players)["short"]))


def test_a_set_up_that_cannot_be_finished_says_so_and_suggests_blocks():
    assert hexagon(4).bit_count() == 61
    told = dict(rules_in_force(table("species", 3, "radius=4").state))["Blocks"]
    assert "no room for 65 blocks on 61 hexes" in told and "This map should have 25" in told
    assert "little room" in warning(Rules(radius=4, blocks=60))
