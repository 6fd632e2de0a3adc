"""Setting up Invasive Species: Seasons or the printed game, the map, the cards, rivalry and blight."""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import Any

from privet.core.game import Game
from privet.core.record import Player
from privet.games.hexes.cards.card import read_card
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.card_choice import CardChoice
from privet.games.hexes.maps.islands import ISLAND_NAME, draw_island
from privet.games.hexes.maps.shaped import ShapedMap, read_shape
from privet.games.hexes.rules import options
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.grid import hexagon, hexes
from privet.games.hexes.rules.options import Rules, lengths, suitable_blocks
from privet.games.hexes.rules.state import State
from privet.games.hexes.rules.termination import score_warning
from privet.games.hexes.text.narration import map_name, warning
from privet.gui.game.rules_form import Length, RulesForm, length_cards, rule_switch
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import GOLD, NOTE, rgb
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted, sanitize
from privet.i18n.language import tr, trn

_NEWCOMER = {"seasons": 4, "choice": 3}  # a wider choice of cards makes a first game more forgiving
_TURF, _THICKET = Sprite("hexagon", rgb("7fb060")), Sprite("hexagon", rgb("1f5a32"))


def _draw_hexagon(chosen: dict[str, Any], largest: int, ui: LayoutFrame, rect: Rect) -> None:
    """Draw a printed game's map to scale, with its blocks round the edge."""
    side = rect.h / (3 * largest + 2)
    land = sorted(hexes(hexagon(chosen["radius"])), key=lambda at: (-at.distance, at.r, at.q))
    for count, at in enumerate(land):
        centre = flat.centre(at, rect.centre, side)
        ui.sprite(Rect.around(centre, 2 * side), _THICKET if count < chosen["blocks"] else _TURF)


@cache
def _sample_island() -> ShapedMap:
    return read_shape(draw_island(seed=8, seasons=3, players=1))


def _draw_island(ui: LayoutFrame, rect: Rect) -> None:
    shape = _sample_island()
    flat.shaped_map(ui, flat.tiles(rect.inset(-SNUG, 0), shape.land), shape)


class MapForm(RulesForm[State]):
    def __init__(self, shell: Shell, game: Game[State], players: Callable[[], list[Player]]) -> None:
        super().__init__(shell, game, players)
        if game.name not in shell.settings.setups:
            self.rules |= _NEWCOMER

    def default(self, name: str) -> Any:
        """The defaults depend on the number of players."""
        return options.DEFAULTS[len(self.players())].get(name, super().default(name))

    @property
    def _ground(self) -> Rules:
        """The map and the blocks as they are chosen now."""
        shape = self.record_rules().get("map")
        return Rules(
            radius=self.value("radius"), map=shape and read_shape(shape), blocks=self.value("blocks")
        )

    def recounted(self, before: int) -> None:
        """A short game stays a short one when a player joins or leaves."""
        usual = lengths(before)
        if not {"map", "seasons"} & self.rules.keys() and all(
            self.rules.get(name, usual["full"][name]) == value for name, value in usual["short"].items()
        ):
            self._set_length(lengths(len(self.players()))["short"])

    def fill(self, column: Column) -> None:
        players, ground, seasons = len(self.players()), self._ground, self.value("seasons")
        offered = lengths(players)
        cards = [
            Length(
                "length seasons",
                tr("Seasons"),
                tr("New island"),
                len(NUMBERS) * (seasons or _NEWCOMER["seasons"]),
                bool(seasons),
                self._choose_seasons,
                _draw_island,
            )
        ]
        for name, title in ("full", tr("Printed game")), ("short", tr("Short")):
            rules = offered[name]
            cards.append(
                Length(
                    f"length {name}",
                    title,
                    trn("{n} block", "{n} blocks", rules["blocks"]),
                    options.USUAL_CARDS[name][players],
                    not (seasons or ground.map)
                    and rules == {"radius": ground.radius, "blocks": ground.blocks},
                    partial(self._set_length, rules),
                    partial(_draw_hexagon, rules, offered["full"]["radius"]),
                )
            )
        length_cards(column, cards, self.players())
        if seasons:
            label = sanitize(map_name(ground)) if ground.map else tr(ISLAND_NAME)
            widgets.opener(column, "maps", tr("Map"), label, self._choose_map)
        else:
            self._fill_printed(column)

    def _fill_printed(self, column: Column) -> None:
        ui, ground = column.ui, self._ground
        blocks = [] if self._usual else [trn("{n} block", "{n} blocks", ground.blocks)]
        readouts.heading(column, dotted(tr("Map"), *blocks))
        sizes, shaped = column.row(BUTTON).columns(2, SNUG)
        radii: list[tuple[str, int | None]] = [("–", None)] * bool(ground.map)
        radii += [(map_name(Rules(radius=each)), each) for each in options.OPTIONS["radius"].span or ()]
        widgets.stepper(ui, sizes, "radius", radii, None if ground.map else ground.radius, self._set_radius)
        label = sanitize(map_name(ground)) + "…" if ground.map else tr("Maps")
        widgets.button(ui, shaped, Button("maps", label, self._choose_map), bright=bool(ground.map))
        if told := warning(ground):
            column.write(told, NOTE, GOLD, TIGHT)
        self._suggest_blocks(column)

    @property
    def _usual(self) -> bool:
        """Whether the map and the blocks are those of one of the lengths on offer."""
        ground, offered = self._ground, lengths(len(self.players())).values()
        return not ground.map and {"radius": ground.radius, "blocks": ground.blocks} in offered

    def _suggest_blocks(self, column: Column) -> None:
        ground = self._ground
        if not self._usual and (blocks := suitable_blocks(ground.land)) != ground.blocks:
            label = trn("Use {n} block for this map", "Use {n} blocks for this map", blocks)
            widgets.chips(
                column, [widgets.Chip(Button("suit", label, partial(self.set_rule, "blocks", blocks)))]
            )

    def fill_more(self, column: Column) -> None:
        blocks, cards = self.value("blocks"), self.rules.get("cards")
        counts = {"blocks": (tr("Blocks"), sorted({*range(5, 201, 5), blocks}))}
        if self.value("seasons"):
            labels = {"seasons": tr("Seasons"), "choice": tr("Cards on offer")}
            counts = {name: (label, list(options.OPTIONS[name].span or ())) for name, label in labels.items()}
        for name, (label, span) in counts.items():
            place, numbers = widgets.labelled(column, label), [(str(each), each) for each in span]
            widgets.stepper(column.ui, place, name, numbers, self.value(name), partial(self.set_rule, name))
        if cards == options.BY_CHANCE:
            label = tr("Random")
        else:
            label = (
                trn("{n} chosen by you", "{n} chosen by you", len(cards)) if cards else tr("The usual cards")
            )
        widgets.opener(column, "cards", tr("Cards"), label, lambda: self.shell.open(CardChoice(self)))
        for name in ("rivalry", "blight")[len(self.players()) == 1 :]:
            rule_switch(
                column, name, options.OPTIONS[name], self.value(name) or None, partial(self.set_rule, name)
            )

    def _choose_seasons(self) -> None:
        if not self.value("seasons"):
            for name in ("map", "radius", "blocks"):
                self.rules.pop(name, None)
            self.rules |= _NEWCOMER

    def _set_length(self, rules: dict[str, Any]) -> None:
        for name in _NEWCOMER:
            self.rules.pop(name, None)
        self._set_radius(rules["radius"])
        self.set_rule("blocks", rules["blocks"])

    def _set_radius(self, radius: int | None) -> None:
        if radius:
            self.set_rule("map", None)
            self.set_rule("radius", radius)

    def _choose_map(self) -> None:
        self.choose_file("map", tr(ISLAND_NAME) if self.value("seasons") else tr("Hexagon"))

    def shown(self) -> Collection[str]:
        alone = ["rivalry"] if len(self.players()) == 1 else []  # it does nothing in a solo game
        return "map", "radius", "blocks", "seasons", "choice", *alone

    def describe(self, name: str) -> str:
        return dotted(tr("Cards"), tr("Random")) if name == "cards" else super().describe(name)

    def fill_warning(self, column: Column) -> None:
        cards = tuple(map(read_card, self.chosen("cards").values()))
        if told := score_warning(cards, len(self.players())):
            column.write(with_dice(told), NOTE, GOLD)
