"""The options of Invasive Species, and the maps and block counts that suit each other."""

from dataclasses import dataclass
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.options import Option, number, options_of, typed_rules
from privet.core.rng import Rng
from privet.games.hexes.cards.card import Card, cards_by_chance, load_card, printed_cards, read_card
from privet.games.hexes.maps.shaped import ShapedMap, load_map, read_shape
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import Bitboard, beside_at_least, hexagon
from privet.i18n.language import N_

BY_CHANCE = "chance"
# What a missing rule means, by the number of players. Saved games rely on these.
DEFAULTS: dict[int, dict[str, Any]] = {
    1: {"radius": 5},
    2: {"radius": 6, "blocks": 50, "rivalry": 3},
    3: {"radius": 7, "blocks": 65, "rivalry": 3},
    4: {"radius": 8, "blocks": 80, "rivalry": 3},
}


def _read_cards(value: object) -> tuple[Card, ...]:
    cards = []
    for at, entry in enumerate(checks.sequence(value, "it", 0, len(NUMBERS)), 1):
        with error_context(f"card {at}"):
            cards.append(read_card(entry))
    if len({card.number for card in cards}) < len(cards):
        raise Malformed("two of the cards have the same number")
    return tuple(cards)


def _parse_cards(text: str) -> object:
    return BY_CHANCE if text.lower() == BY_CHANCE else [load_card(name.strip()) for name in text.split(",")]


def draw_cards(seed: int) -> list[dict[str, Any]]:
    """One card for each number."""
    cards, rng = cards_by_chance(), Rng(seed, "cards")
    piles = ([card for card in cards if card["number"] == each] for each in NUMBERS)
    return [rng.pick(pile) for pile in piles if pile]


@dataclass(frozen=True)
class Rules:
    radius: int = number(N_("Map"), N_("A hexagon of radius {}."), 5, range(4, limits.MAP_RADIUS + 1))
    map: ShapedMap | None = Option(
        N_("Map"), "{0.name}.", None, read_shape, load_map, excludes="radius"
    ).declare()

    @property
    def land(self) -> Bitboard:
        return self.map.land if self.map else hexagon(self.radius)

    blocks: int = number(N_("Blocks"), N_("The pool holds {} blocks."), 35, range(5, 201))

    rivalry: int | None = number(
        N_("Rivalry"),
        N_("After each card, a die beside {} or more rival dice is removed."),
        None,
        range(1, 7),
        3,
    )

    def outnumbered(self, board: Board) -> Bitboard:
        if not self.rivalry or len(board.dice) == 1:
            return 0
        return sum(
            own[0] & beside_at_least(self.rivalry, board.rivals(at)) for at, own in enumerate(board.dice)
        )

    blight: int | None = number(
        N_("Blight"),
        N_("After each card, a die beside {} or more blocks is removed."),
        None,
        range(1, 7),
        4,
    )

    def blighted(self, board: Board) -> Bitboard:
        return board.all_dice & beside_at_least(self.blight, board.blocks) if self.blight else 0

    def doomed(self, board: Board) -> Bitboard:
        return self.outnumbered(board) | self.blighted(board)

    cards: tuple[Card, ...] = Option(
        N_("Cards"), N_("In place of the printed."), (), _read_cards, _parse_cards
    ).declare()

    def card(self, number: int) -> Card:
        return next((card for card in self.cards if card.number == number), printed_cards()[number - 1])

    @property
    def all_cards(self) -> list[Card]:
        return [self.card(number) for number in NUMBERS]

    table_rules: tuple[str, ...] = typed_rules()


OPTIONS = options_of(Rules)


_SUITABLE = 0.38  # blocks for each hex, as in the printed game
_CRAMPED = 0.6
# By the number of players: the radius and the blocks with which `normal` takes about 30 cards.
_SHORT = {1: (4, 12), 2: (5, 30), 3: (6, 42), 4: (7, 55)}
# Medians for `normal`, by the number of players; the docs have the methods.
USUAL_CARDS = {"short": {1: 30, 2: 33, 3: 30, 4: 30}, "full": {1: 133, 2: 67, 3: 51, 4: 47}}


def lengths(players: int) -> dict[str, dict[str, Any]]:
    """The rules that make each length."""
    radius, blocks = _SHORT[players]
    full = {name: DEFAULTS[players].get(name, OPTIONS[name].default) for name in ("radius", "blocks")}
    return {"short": {"radius": radius, "blocks": blocks}, "full": full}


def suitable_blocks(land: Bitboard) -> int:
    return max(5, 5 * round(_SUITABLE * land.bit_count() / 5))


def can_finish(rules: Rules) -> bool:
    """Whether the map holds every block, and the die that finds none left."""
    return rules.blocks < rules.land.bit_count()


def is_cramped(rules: Rules) -> bool:
    return rules.blocks > _CRAMPED * rules.land.bit_count()
