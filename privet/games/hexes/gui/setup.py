"""Setting up Invasive Species: the length, the map, the cards, rivalry and blight."""

from functools import partial
from pathlib import Path
from typing import Any

from privet.games.hexes.gui import flat
from privet.games.hexes.gui.card_choice import CardChoice
from privet.games.hexes.maps.shaped import load_map, map_files, read_shape
from privet.games.hexes.rules.grid import hexagon, hexes
from privet.games.hexes.rules.options import (
    BY_CHANCE,
    DEFAULTS,
    OPTIONS,
    USUAL_CARDS,
    Rules,
    lengths,
    suitable_blocks,
)
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import map_name, warning
from privet.gui.game.file_chooser import FileChooser
from privet.gui.game.lengths import Length, length_cards
from privet.gui.game.rules_form import RulesForm, rule_switch
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import GOLD, NOTE, rgb
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted, sanitize
from privet.i18n.language import N_, tr, trn

_TITLES = {"short": N_("Short"), "full": N_("Full")}
_TURF, _THICKET = Sprite("hexagon", rgb("7fb060")), Sprite("hexagon", rgb("1f5a32"))


def _island(chosen: dict[str, Any], largest: int, ui: LayoutFrame, rect: Rect) -> None:
    """The map to scale, with its blocks lying round the shore."""
    side = rect.h / (3 * largest + 2)
    land = sorted(hexes(hexagon(chosen["radius"])), key=lambda at: (-at.distance, at.r, at.q))
    for count, at in enumerate(land):
        centre = flat.centre(at, rect.centre, side)
        ui.sprite(Rect.around(centre, 2 * side), _THICKET if count < chosen["blocks"] else _TURF)


class MapForm(RulesForm[State]):
    def default(self, name: str) -> Any:
        """Whatever was not chosen follows the number of players."""
        return DEFAULTS[len(self.players())].get(name, super().default(name))

    @property
    def _ground(self) -> Rules:
        """The map and the blocks as they are chosen now."""
        shape = self.rules.get("map")
        return Rules(
            radius=self.value("radius"), map=shape and read_shape(shape), blocks=self.value("blocks")
        )

    def recounted(self, before: int) -> None:
        """A short game stays a short one when somebody comes or goes."""
        usual = lengths(before)
        if "map" not in self.rules and all(
            self.rules.get(name, usual["full"][name]) == value for name, value in usual["short"].items()
        ):
            self._set_length(lengths(len(self.players()))["short"])

    def fill(self, column: Column) -> None:
        ui, players, ground = column.ui, len(self.players()), self._ground
        offered = lengths(players)
        readouts.heading(column, tr("How long?"))
        cards = [
            Length(
                f"length {name}",
                tr("Printed game") if (name, players) == ("full", 1) else tr(_TITLES[name]),
                trn("{n} block", "{n} blocks", rules["blocks"]),
                USUAL_CARDS[name][players],
                not ground.map and rules == {"radius": ground.radius, "blocks": ground.blocks},
                partial(self._set_length, rules),
                partial(_island, rules, offered["full"]["radius"]),
            )
            for name, rules in offered.items()
        ]
        length_cards(column, cards)
        blocks = [] if self._usual else [trn("{n} block", "{n} blocks", ground.blocks)]
        readouts.heading(column, dotted(tr("The map"), *blocks))
        sizes, shaped = column.row(BUTTON).columns(2, SNUG)
        radii: list[tuple[str, int | None]] = [("–", None)] * bool(ground.map)
        radii += [(map_name(Rules(radius=each)), each) for each in OPTIONS["radius"].span or ()]
        widgets.stepper(ui, sizes, "radius", radii, None if ground.map else ground.radius, self._set_radius)
        label = sanitize(map_name(ground)) + "…" if ground.map else tr("Other maps…")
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
            label = trn("Use {n} block, to suit the map", "Use {n} blocks, to suit the map", blocks)
            widgets.chips(
                column, [widgets.Chip(Button("suit", label, partial(self.set_rule, "blocks", blocks)))]
            )

    def fill_more(self, column: Column) -> None:
        readouts.heading(column, tr("The game"))
        blocks, cards = self.value("blocks"), self.rules.get("cards")
        counts = [(str(each), each) for each in sorted({*range(5, 201, 5), blocks})]
        place = widgets.labelled(column, tr("Blocks"))
        widgets.stepper(column.ui, place, "blocks", counts, blocks, partial(self.set_rule, "blocks"))
        if cards == BY_CHANCE:
            label = tr("By chance")
        else:
            label = (
                trn("{n} of your choice", "{n} of your choice", len(cards))
                if cards
                else tr("The printed six")
            )
        widgets.opener(column, "cards", tr("Cards"), label, lambda: self.shell.open(CardChoice(self)))
        for name in ("rivalry", "blight")[len(self.players()) == 1 :]:
            rule_switch(column, name, OPTIONS[name], self.value(name) or None, partial(self.set_rule, name))

    def _set_length(self, rules: dict[str, Any]) -> None:
        self._set_radius(rules["radius"])
        self.set_rule("blocks", rules["blocks"])

    def _set_radius(self, radius: int | None) -> None:
        if radius:
            self.set_rule("map", None)
            self.set_rule("radius", radius)

    def _choose_map(self) -> None:
        about = tr("Choose a shaped map, or draw your own in a text file: o is land and . is water.")
        files = list(map_files())
        self.shell.open(
            FileChooser(self.shell, tr("Other maps"), about, "maps", files, self._load, tr("Hexagon"))
        )

    def _load(self, name: str | None) -> None:
        self.set_rule("map", name and load_map(name))

    def dropped(self, path: Path) -> bool:
        if path.suffix.lower() == ".txt":
            self._load(str(path))
        return path.suffix.lower() == ".txt"
