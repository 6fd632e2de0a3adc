"""What a trial says of a difference, and of a card."""

from privet.core.rng import Rng
from privet.games import GAMES, seated
from privet.games.hexes.cards.card import load_card
from privet.referee.comparison import sample, significant_difference
from privet.referee.simulation import Series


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


def mattered(card):
    rules = {"cards": [card], "radius": 4, "blocks": 10}
    return sample(Series(GAMES["species"], seated("species", ["normal"]), rules), 0).mattered


def test_a_card_matters_only_where_it_plays_unlike_the_printed_one():
    for card in (load_card("spread") | {"name": "Twin"}, load_card("graft")):  # alone, there is none to graft
        times, turns = mattered(card)
        assert times == 0 < turns
    times, turns = mattered(load_card("tumbleweed"))
    assert 0 < times < turns
