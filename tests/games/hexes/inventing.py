"""Legal cards made by chance from the description of the steps, so that a new step is tested unasked."""

from contextlib import suppress

from privet.core.errors import Malformed
from privet.core.rng import Chance
from privet.games import deal, seated
from privet.games.hexes.cards.card import read_card
from privet.games.hexes.cards.schema import MAY, MUST


def _step(chance, kinds):
    key = chance.pick(list(kinds))
    settings = [each for each in kinds[key].settings if each.needed or not chance.below(4)]
    return {key: chance.pick(kinds[key].head.values)} | {
        each.key: chance.pick(each.values) for each in settings
    }


def invented_card(chance, number):
    needed = {1: [{"add_card": True}], 2: [{"replace": 1 + chance.below(2), "becomes": "block"}]}
    while True:
        must = needed.get(number, []) + [_step(chance, MUST) for _ in range(1 + chance.below(3))]
        card = {"number": number, "name": f"Made {number}", "may": _step(chance, MAY), "must": must}
        with suppress(Malformed):
            read_card(card)
            return card


def invented_game(seed, kinds, **rules):
    """With one to four invented cards. A deck that the set-up refuses is made again."""
    chance = Chance("invented", seed)
    while True:
        cards = [invented_card(chance, each) for each in chance.shuffled(range(1, 7))[: 1 + chance.below(4)]]
        with suppress(Malformed):
            return deal("species", seated("species", kinds), {"cards": cards, **rules}, seed)
