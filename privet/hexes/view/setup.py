"""Setting up Invasive Species: the map, the cards, rivalry and blight."""

from functools import partial
from pathlib import Path
from typing import Any

from privet.core.words import plain
from privet.hexes.maps import SIZES, load_map, map_files
from privet.hexes.options import BY_CHANCE, DEFAULTS, OPTIONS
from privet.hexes.rules import State
from privet.hexes.view.card_choice import CardChoice
from privet.ui import widgets
from privet.ui.layout import BUTTON, INSET, SNUG, Column
from privet.ui.own_file import OwnFile
from privet.ui.rules_form import RulesForm, rule_switch
from privet.ui.widgets import Button


class MapForm(RulesForm[State]):
    def default(self, name: str) -> Any:
        """Whatever was not chosen follows the number of players."""
        return DEFAULTS[len(self.players())].get(name, super().default(name))

    def fill(self, column: Column) -> None:
        sheet = column.sheet
        shape, radius = self.rules.get("map"), self.value("radius")
        widgets.heading(column, "The map")
        widgets.choice(
            sheet, column.row(BUTTON, INSET), "size", SIZES, None if shape else radius, self._set_radius
        )
        sizes, shaped = column.row(BUTTON).columns(2, SNUG)
        radii = [(f"Radius {each}", each) for each in OPTIONS["radius"].span or ()]
        widgets.stepper(
            sheet,
            sizes,
            "radius",
            [("–", None)] * bool(shape) + radii,
            None if shape else radius,
            self._set_radius,
        )
        label = plain(shape["name"]) if shape else "Other maps"
        widgets.button(sheet, shaped, Button("maps", label + "…", self._choose_map), bright=bool(shape))

    def fill_more(self, column: Column) -> None:
        sheet, shell = column.sheet, self.shell
        widgets.heading(column, "The game")
        counts = [(str(each), each) for each in sorted({*range(5, 201, 5), self.value("blocks")})]
        widgets.stepper(
            sheet,
            widgets.labelled(column, "Blocks"),
            "blocks",
            counts,
            self.value("blocks"),
            partial(self.set_rule, "blocks"),
        )
        cards = self.rules.get("cards")
        label = (
            "By chance"
            if cards == BY_CHANCE
            else f"{len(cards)} of your choice"
            if cards
            else "The printed six"
        )
        widgets.opener(column, "cards", "Cards", label, lambda: shell.open(CardChoice(self)))
        for name in ("rivalry", "blight")[len(self.players()) == 1 :]:
            rule_switch(column, name, OPTIONS[name], self.value(name) or None, partial(self.set_rule, name))

    def _set_radius(self, radius: int | None) -> None:
        if radius:
            self.set_rule("map", None)
            self.set_rule("radius", radius)

    def _choose_map(self) -> None:
        about = "Choose a shaped map, or draw your own in a text file: o is land and . is water."
        self.shell.open(
            OwnFile(self.shell, "Other maps", about, "maps", list(map_files()), self._load, "Hexagon")
        )

    def _load(self, name: str | None) -> None:
        self.set_rule("map", name and load_map(name))

    def dropped(self, path: Path) -> bool:
        if path.suffix.lower() == ".txt":
            self._load(str(path))
        return path.suffix.lower() == ".txt"
