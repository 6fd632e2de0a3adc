"""The voyage: five islands of seasons, each with a target. docs/species-computers.md has figures."""

from privet.core.campaign import Campaign, Rules, Stop
from privet.core.files import asset_dir
from privet.core.rng import Rng
from privet.games.hexes.cards.card import load_card
from privet.i18n.language import N_

# By number, the extra cards that change a solo game of seasons. Left out are those that seldom or
# never do, such as the ones that only hurt rivals, and Ivy, which ruins the harvest.
CARDS = {
    1: ("drift", "tumbleweed"),
    2: ("scatter", "split"),
    3: ("leap", "root", "vine"),
    4: ("choke", "thorn"),
    5: ("burr",),
    6: ("orchid",),
}
_RULES = {"seasons": 3}


def _extra_cards(rules: Rules, previous: Rules, rng: Rng) -> list[Rules]:
    """Each offer keeps the cards chosen so far, and ends with a new one for a number that is still free."""
    kept = previous.get("cards", [])
    free = [number for number in CARDS if all(card["number"] != number for card in kept)]
    names = [rng.pick(CARDS[number]) for number in sorted(rng.shuffled(free)[:3])]
    return [{"cards": [*kept, load_card(str(asset_dir("assets") / f"cards/{name}.toml"))]} for name in names]


VOYAGE = Campaign(
    title=N_("Voyage"),
    stops=(
        Stop(N_("Shell Island"), _RULES, difficulty=0),
        Stop(N_("Crab Island"), _RULES, difficulty=0.75),
        Stop(N_("Turtle Island"), _RULES, difficulty=0.85),
        Stop(N_("Whale Island"), _RULES, difficulty=0.9),
        Stop(N_("Treasure Island"), _RULES, difficulty=0.95),
    ),
    offer=_extra_cards,
    prompt=N_("Choose a card to keep"),
    lives=2,
)
