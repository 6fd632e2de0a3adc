"""Choosing house rules in the set-up, from the game's list or in the players' own words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Generic

from privet.core import limits
from privet.core.game import S, house_rules
from privet.core.match import new_match
from privet.core.options import TABLE_RULES, TEAMS
from privet.gui.game.rules_form import RulesForm, rule_switch
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, ROW, Column, halves, row
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted, sanitize
from privet.i18n.language import N_, tr, tr_name


def rule_chips(column: Column, form: RulesForm[S], more: Sequence[Button] = ()) -> None:
    """Draw a chip for each choice that is not shown elsewhere on the page, and one that adds a house rule."""
    options, chosen = form.game.options, []
    for name, value in form.rules.items():
        if (
            name in (*form.shown(), TEAMS, TABLE_RULES)
            or options[name].per_seat
            or value == form.default(name)
        ):
            continue
        files = form.chosen(name) if name in form.files else {}
        for file, data in files.items():
            label = dotted(tr(options[name].title), sanitize(tr_name(data["name"])))
            others = [other for other in files if other != file]
            chosen.append(Button(f"without {file}", label, partial(form.set_rule, name, others)))
        if not files:
            reset = partial(form.set_rule, name, form.default(name))
            chosen.append(Button(f"without {name}", form.describe(name), reset))
    for at, rule in enumerate(form.rules.get(TABLE_RULES, [])):
        chosen.append(Button(f"without {at}", sanitize(rule), partial(_strike_out, form, at)))
    add = Button("house rules", tr("+ Add a rule"), lambda: form.shell.open(HouseRules(form)))
    widgets.chips(
        column, [*(widgets.Chip(each, removes=True) for each in (*chosen, *more)), widgets.Chip(add)]
    )


def _strike_out(form: RulesForm[S], at: int) -> None:
    typed = form.rules[TABLE_RULES]
    form.set_rule(TABLE_RULES, typed[:at] + typed[at + 1 :])


class HouseRules(Dialog, Generic[S]):
    title = N_("House rules")

    def __init__(self, setup: RulesForm[S]) -> None:
        super().__init__(setup.shell)
        self._setup = setup
        self._options = {name: option for name, option in setup.game.options.items() if option.house}
        self.width = 860 if self._options else 520
        self._typed = Field(longest=limits.TABLE_RULE_LETTERS)
        self._record = new_match(setup.game, setup.players()).record

    def fill(self, column: Column) -> None:
        setup, ui = self._setup, column.ui
        conflicts = {
            offer.name: offer.conflict
            for offer in house_rules(setup.game, replace(self._record, rules=setup.record_rules()))
        }
        with halves(column) as (left, right):
            for at, (name, option) in enumerate(self._options.items()):
                half = left if at < len(self._options) / 2 else right
                rule_switch(
                    half, name, option, setup.value(name), partial(setup.set_rule, name), conflicts.get(name)
                )
        readouts.heading(column, tr("In your own words"))
        for at, rule in enumerate(setup.rules.get(TABLE_RULES, [])):
            words, drop = row(column.row(ROW), None, ROW)
            ui.text(words, sanitize(rule))
            widgets.button(ui, drop, Button(f"drop {at}", "×", partial(_strike_out, setup, at)))
        line, add = row(column.row(BUTTON), None, widgets.button_width(ui, tr("Add")))
        self._typed.lay_out(ui, line, "typed", tr("Write any rule. It stays on screen to remind you."))
        widgets.button(ui, add, Button("add", tr("Add"), self._add if self._typed.text.strip() else None))

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Done"), self.dismiss)]

    def _add(self) -> None:
        if rule := self._typed.text.strip():
            self._setup.set_rule(TABLE_RULES, [*self._setup.rules.get(TABLE_RULES, []), rule])
        self._typed = Field(longest=limits.TABLE_RULE_LETTERS)

    def dismiss(self) -> None:
        self._add()
        self.shell.back()
