"""Choosing one card for each number."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from privet.app.screens.setup import Setup
from privet.hexes.board import NUMBERS
from privet.hexes.cards import card_files, load_card, printed_cards, read_card
from privet.hexes.options import BY_CHANCE
from privet.hexes.view.card import draw_card, words_height
from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell


class CardChoice(Dialog):
    title = "The cards"
    width = 940

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._setup = setup
        self._number = 1
        self._entries: list[dict[str, Any]] = []
        for name in card_files():
            with shell.reporting():  # one bad file leaves the others on offer
                self._entries.append(load_card(name))
        self._entries.sort(key=lambda entry: read_card(entry) not in printed_cards())

    @property
    def _chosen(self) -> list[dict[str, Any]]:
        chosen = self._setup.rules.get("cards", [])
        return [] if chosen == BY_CHANCE else chosen

    def fill(self, column: Column) -> None:
        sheet, by_chance = column.sheet, self._setup.rules.get("cards") == BY_CHANCE
        deck = {card.number: card for card in (*printed_cards(), *map(read_card, self._chosen))}
        wide = column.rect.w > 760
        tabs = {
            f"{number}  {deck[number].name}" if wide and not by_chance else str(number): number
            for number in NUMBERS
        }
        widgets.choice(
            sheet,
            column.row(widgets.HEIGHT, 16),
            "number",
            tabs,
            self._number,
            partial(setattr, self, "_number"),
        )
        offered = [entry for entry in self._entries if entry["number"] == self._number]
        across = 3 if wide else 2
        for start in range(0, len(offered), across):
            entries = offered[start : start + across]
            width = column.rect.columns(across, 14)[0].w
            height = max(words_height(sheet, read_card(entry), width) for entry in entries) + 130
            for at, (place, entry) in enumerate(
                zip(column.row(height + 46, 14).columns(across, 14), entries, strict=False)
            ):
                below, above = place.cut_bottom(widgets.HEIGHT, 8)
                draw_card(sheet, above, card := read_card(entry))
                picked = card == deck[card.number] and not by_chance
                label = "✓ In the deck" if picked else "Use this card"
                widgets.button(sheet, below, label, partial(self._use, entry), f"use {start + at}", picked)
        widgets.switch(
            column,
            "Draw each game's cards by chance",
            by_chance,
            lambda on: self._setup.set_rule("cards", BY_CHANCE if on else []),
        )

    def buttons(self) -> Mapping[str, Action | None]:
        return {"The printed six": partial(self._setup.set_rule, "cards", []), "Done": self.shell.back}

    def _use(self, entry: dict[str, Any]) -> None:
        others = [each for each in self._chosen if each["number"] != entry["number"]]
        self._setup.set_rule("cards", others + [entry] * (read_card(entry) not in printed_cards()))
