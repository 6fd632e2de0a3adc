"""The house rules of a game being set up, and the rules that the table types."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from privet.app.screens.setup import Setup
from privet.core import limits
from privet.core.words import plain
from privet.games import deal
from privet.storage.evening import house_rules
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.forms import Dialog, halves
from privet.ui.rule_form import rule_switch
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell


class HouseRules(Dialog):
    title = "House rules"

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._setup = setup
        self._options = {name: option for name, option in setup.game.options.items() if option.house}
        self.width = 860 if self._options else 520
        self._typed = Field(longest=limits.TABLE_RULE_LETTERS)
        self._record = deal(setup.game.name, setup.seats.players()).record

    def fill(self, column: Column) -> None:
        setup, sheet = self._setup, column.sheet
        conflicts = {
            offer.name: offer.conflict for offer in house_rules(replace(self._record, rules=setup.rules))
        }
        with halves(column) as (left, right):
            for at, (name, option) in enumerate(self._options.items()):
                value = setup.rules.get(name, option.default)
                half = left if at < len(self._options) / 2 else right
                rule_switch(half, option, value, partial(setup.set_rule, name), conflicts.get(name))
        widgets.heading(column, "In your own words")
        typed = setup.rules.get("table_rules", [])
        for at, rule in enumerate(typed):
            drop, words = column.row(30).cut_right(30, 8)
            sheet.text(words, plain(rule))
            widgets.button(
                sheet,
                drop,
                "×",
                partial(setup.set_rule, "table_rules", typed[:at] + typed[at + 1 :]),
                f"drop {at}",
            )
        add, line = column.row(widgets.HEIGHT).cut_right(80, 8)
        self._typed.lay_out(sheet, line, "typed", "any rule at all: it stays on screen for the table to keep")
        widgets.button(sheet, add, "Add", self._add if self._typed.text.strip() else None)

    def buttons(self) -> Mapping[str, Action | None]:
        return {"Done": self._close}

    def _add(self) -> None:
        if rule := self._typed.text.strip():
            self._setup.set_rule("table_rules", [*self._setup.rules.get("table_rules", []), rule])
        self._typed = Field(longest=limits.TABLE_RULE_LETTERS)

    def _close(self) -> None:
        self._add()
        self.shell.back()

    def key(self, name: str) -> bool:
        if name == "escape":
            self._close()
        return name == "escape"
