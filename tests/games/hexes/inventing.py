"""Legal cards made by chance from the description of the steps, so that a new step is tested unasked."""

from contextlib import suppress

from privet.core.errors import Malformed
from privet.core.rng import Rng
from privet.games import deal, seated
from privet.games.hexes.cards.card import read_card
from privet.games.hexes.cards.schema import MAY, MUST


def _step(rng, kinds):
    key = rng.pick(list(kinds))
    settings = [each for each in kinds[key].settings if each.needed or not rng.below(4)]
    return {key: rng.pick(kinds[key].head.values)} | {each.key: rng.pick(each.values) for each in settings}


def invented_card(rng, number):
    needed = {1: [{"add_card": True}], 2: [{"replace": 1 + rng.below(2), "becomes": "block"}]}
    while True:
        must = needed.get(number, []) + [_step(rng, MUST) for _ in range(1 + rng.below(3))]
        card = {"number": number, "name": f"Made {number}", "may": _step(rng, MAY), "must": must}
        with suppress(Malformed):
            read_card(card)
            return card


def invented_game(seed, kinds, **rules):
    """With one to four invented cards. A deck that the set-up refuses is made again."""
    rng = Rng("invented", seed)
    while True:
        cards = [invented_card(rng, each) for each in rng.shuffled(range(1, 7))[: 1 + rng.below(4)]]
        with suppress(Malformed):
            return deal("species", seated("species", kinds), {"cards": cards, **rules}, seed)
