"""The options of Invasive Species, and the maps and block counts that suit each other."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from privet.core import checks, limits
from privet.core.errors import Malformed, error_context
from privet.core.options import Option, number, options_of, typed_rules
from privet.core.rng import Rng
from privet.games.hexes.cards.card import (
    Card,
    cards_by_chance,
    effects_text,
    load_card,
    printed_cards,
    read_card,
)
from privet.games.hexes.cards.effects import AddCard
from privet.games.hexes.maps.shaped import SEASONS, ShapedMap, load_map, read_shape
from privet.games.hexes.rules.board import NUMBERS, Board
from privet.games.hexes.rules.grid import Bitboard, Hex, beside_at_least, hex_names, hexagon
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
        """Every hex of the map, shallows included."""
        return self.map.land if self.map else hexagon(self.radius)

    def land_in(self, season: int) -> Bitboard:
        """The hexes that are dry in this season. In the printed game, shallows are dry from the start."""
        shallows = self.map.shallows if self.map and self.seasons else ()
        return self.land & ~sum(area for dries, area in shallows if dries > season)

    def hex_name(self, at: Hex) -> str:
        """What people call a hex of this map: a letter for its column and a number for its row."""
        return hex_names(self.land)[at]

    def hex_named(self, name: str) -> Hex | None:
        return next((at for at, each in hex_names(self.land).items() if each == name.upper()), None)

    blocks: int = number(N_("Blocks"), N_("There are {} blocks."), 35, range(5, 201))

    def out_of_blocks(self, board: Board) -> bool:
        """Whether this map has more blocks on it than the game allows."""
        return not self.seasons and board.blocks.bit_count() > self.blocks

    seasons: int | None = number(
        N_("Seasons"), N_("The game lasts {} seasons."), None, SEASONS, 4, excludes="blocks"
    )
    choice: int = number(
        N_("Cards on offer"), N_("Choose among the first {} cards of the row."), 2, range(2, 4)
    )

    rivalry: int | None = number(
        N_("Rivalry"),
        N_("After each card, every die beside {} or more rival dice is removed."),
        None,
        range(1, 7),
        3,
    )

    def outnumbered(self, board: Board) -> Bitboard:
        """The dice that rivalry removes."""
        if not self.rivalry or len(board.dice) == 1:
            return 0
        return sum(
            own[0] & beside_at_least(self.rivalry, board.rivals(at)) for at, own in enumerate(board.dice)
        )

    blight: int | None = number(
        N_("Blight"),
        N_("After each card, every die beside {} or more blocks is removed."),
        None,
        range(1, 7),
        4,
    )

    def blighted(self, board: Board) -> Bitboard:
        return board.all_dice & beside_at_least(self.blight, board.blocks) if self.blight else 0

    def doomed(self, board: Board) -> Bitboard:
        return self.outnumbered(board) | self.blighted(board)

    cards: tuple[Card, ...] = Option(
        N_("Cards"), N_("They replace the usual cards."), (), _read_cards, _parse_cards
    ).declare()

    def card(self, number: int) -> Card:
        return self.all_cards[number - 1]

    @cached_property
    def all_cards(self) -> list[Card]:
        """Cards 1 to 6: the chosen ones, and the printed card for each other number."""
        chosen = {card.number: card for card in self.cards}
        return [chosen.get(card.number, card) for card in printed_cards()]

    def must_text(self, card: Card) -> str:
        """What a player must do on this card. In seasons card 1 adds no card, so this may be empty."""
        return effects_text([each for each in card.must if not (self.seasons and each == AddCard())])

    table_rules: tuple[str, ...] = typed_rules()


OPTIONS = options_of(Rules)


_SUITABLE = 0.38  # blocks for each hex, as in the printed game
_CRAMPED = 0.6  # with more blocks for each hex than this, players are warned
# By the number of players: the radius and the blocks with which `normal` takes about 30 cards.
_SHORT = {1: (4, 12), 2: (5, 30), 3: (6, 42), 4: (7, 55)}
# Medians for `normal`, by the number of players; the docs have the methods.
USUAL_CARDS = {"short": {1: 30, 2: 33, 3: 30, 4: 30}, "full": {1: 133, 2: 67, 3: 51, 4: 47}}


def lengths(players: int) -> dict[str, dict[str, Any]]:
    """The rules for a short and for a full printed game."""
    radius, blocks = _SHORT[players]
    full = {name: DEFAULTS[players].get(name, OPTIONS[name].default) for name in ("radius", "blocks")}
    return {"short": {"radius": radius, "blocks": blocks}, "full": full}


def suitable_blocks(land: Bitboard) -> int:
    return max(5, 5 * round(_SUITABLE * land.bit_count() / 5))


def can_finish(rules: Rules) -> bool:
    """Whether the blocks can run out: the map must hold them all, and one more [1]."""
    return rules.blocks < rules.land.bit_count()


def is_cramped(rules: Rules) -> bool:
    return rules.blocks > _CRAMPED * rules.land.bit_count()
