"""What a comparison says about a difference, a seat and a card."""

from privet.core.rng import Rng
from privet.games import GAMES, seated
from privet.games.hexes.cards.card import load_card
from privet.referee.comparison import Sample, sample, seat_that_gains, significant_difference
from privet.referee.simulation import Simulation


def test_chance_is_seldom_taken_for_a_difference_and_a_real_one_is_seen():
    rng = Rng("trials")

    def draws(count, shift=0):
        return [sum(rng.below(7) for _ in range(3)) + shift for _ in range(count)]

    for count in (8, 40):
        assert sum(significant_difference(draws(count), draws(count)) != 0 for _ in range(400)) <= 28
    assert {significant_difference(draws(40, 4), draws(40)) for _ in range(20)} == {1}
    assert (
        significant_difference(draws(40), draws(40, 4)) == -1 and significant_difference([9, 9], [1, 1]) == 0
    )


def games_won(*wins_by_seat):
    seats = range(len(wins_by_seat))
    return [
        Sample(0, 0, tuple(float(seat == winner) for seat in seats), True, (0, 0))
        for winner in seats
        for _ in range(wins_by_seat[winner])
    ]


def test_the_seat_that_gains_is_the_one_whose_wins_rose_most():
    even = games_won(20, 20, 20)
    assert seat_that_gains(games_won(4, 40, 16), even) == 1
    assert seat_that_gains(games_won(4, 24, 32), even) == 2
    assert seat_that_gains(games_won(28, 2, 30), games_won(10, 20, 30)) == 0  # although seat 2 wins more
    assert seat_that_gains(games_won(18, 22, 20), even) is None


def impact(card):
    rules = {"cards": [card], "radius": 4, "blocks": 10}
    return sample(Simulation(GAMES["species"], seated("species", ["normal"]), rules), 0).impact


def test_a_card_matters_only_where_it_plays_unlike_the_printed_one():
    for card in (load_card("spread") | {"name": "Twin"}, load_card("graft")):  # alone, there is none to graft
        times, turns = impact(card)
        assert times == 0 < turns
    times, turns = impact(load_card("tumbleweed"))
    assert 0 < times < turns
