"""Choosing one card for each number."""

from functools import partial

from privet.games.hexes.cards.card import printed_cards, read_card
from privet.games.hexes.gui.card import draw_card, words_height
from privet.games.hexes.rules.board import NUMBERS
from privet.games.hexes.rules.options import BY_CHANCE
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.narration import card_name
from privet.gui.game.content import ContentData
from privet.gui.game.rules_form import RulesForm
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.geometry import clamp
from privet.gui.toolkit.layout import BUTTON, GAP, MARGIN, PAD, WIDE, Column, grid
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr

_PICTURE = 64, 96
_PICTURE_SHARE = 0.1  # of the window's height


class CardChoice(Dialog):
    title = N_("Cards")
    width = 1120

    def __init__(self, setup: RulesForm[State]) -> None:
        super().__init__(setup.shell)
        self._setup = setup
        self._number = 1
        files = setup.files["cards"].items()
        self._files = sorted(files, key=lambda file: read_card(file[1]) not in printed_cards())

    def fill(self, column: Column) -> None:
        ui, by_chance = column.ui, self._setup.rules.get("cards") == BY_CHANCE
        deck = {
            card.number: card
            for card in (*printed_cards(), *map(read_card, self._setup.chosen("cards").values()))
        }
        wide = column.rect.w > WIDE
        tabs = {
            f"{number}  {card_name(deck[number])}" if wide and not by_chance else str(number): number
            for number in NUMBERS
        }
        widgets.choice(
            ui,
            column.row(BUTTON, MARGIN),
            "number",
            tabs,
            self._number,
            partial(setattr, self, "_number"),
        )
        offered = [file for file in self._files if file[1]["number"] == self._number]
        picture = clamp(_PICTURE_SHARE * ui.area.h, *_PICTURE)

        def height(file: tuple[str, ContentData], width: float) -> float:
            return words_height(ui, read_card(file[1]), width) + picture + GAP + BUTTON

        across = (4 if len(offered) > 3 else 3) if wide else 2
        for at, (place, (name, entry)) in enumerate(grid(column, offered, across, height, PAD)):
            below, above = place.cut_bottom(BUTTON, GAP)
            draw_card(ui, above, card := read_card(entry))
            picked = card == deck[card.number] and not by_chance
            label = f"✓ {tr('In use')}" if picked else tr("Use it")
            widgets.button(ui, below, Button(f"use {at}", label, partial(self._use, name, entry)), picked)
        widgets.switch(
            column,
            "by chance",
            tr("Use random cards in each game"),
            by_chance,
            lambda on: self._setup.set_rule("cards", BY_CHANCE if on else []),
        )

    def buttons(self) -> list[Button]:
        return [
            Button("printed", tr("The usual cards"), partial(self._setup.set_rule, "cards", [])),
            Button(MAIN, tr("Done"), self.shell.back),
        ]

    def _use(self, name: str, entry: ContentData) -> None:
        others = [
            other for other, each in self._setup.chosen("cards").items() if each["number"] != entry["number"]
        ]
        self._setup.set_rule("cards", others + [name] * (read_card(entry) not in printed_cards()))
