"""What may change between two games: the winner makes a new rule, or a handicap is offered."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from privet.core import limits
from privet.core.game import State, computer_rule, house_rules
from privet.core.match import Match
from privet.core.options import TABLE_RULES
from privet.gui.game.rules_form import rule_switch
from privet.gui.screens.routes import ToComparison, ToGame
from privet.gui.toolkit import widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, HAIR, INSET, Column, halves
from privet.gui.toolkit.layout_frame import MAIN, Action
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import DETAIL, GOLD, HEADING, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed
from privet.i18n.language import tr
from privet.storage import series
from privet.storage.saved_match import SavedMatch
from privet.storage.series import HandicapOffer


def play_again(shell: Shell, match: Match[State], rule: Mapping[str, Any]) -> None:
    shell.go(ToGame(SavedMatch.begin(series.next_game(match, rule))))


class NewRule(Dialog):
    def __init__(self, shell: Shell, match: Match[State]) -> None:
        super().__init__(shell)
        self._match = match
        people = [match.names[seat] for seat in match.state.winners if not match.setup.players[seat].bot]
        self._by_computer = not people
        self._rule = computer_rule(match.game, match.record) if self._by_computer else {}
        self._offers = house_rules(match.game, match.record)
        self._typed = Field(longest=limits.TABLE_RULE_LETTERS)
        self.width = 480 if self._by_computer else 860
        self.title = tr("{name} makes a new rule", name=match.names[match.state.winners[0]])
        if people:
            self.title = tr("{names}, make a new rule", names=listed(people))

    def fill(self, column: Column) -> None:
        if self._by_computer:
            for name, value in self._rule.items():
                column.write(tr(self._match.game.options[name].title), HEADING, GOLD, HAIR)
                column.write(self._match.game.options[name].explain(value))
            column.note(
                tr("Everybody moves to the next seat.")
                if self._rule
                else tr("You already play with every house rule.")
            )
            return
        column.note(
            tr(
                "Choose a rule, write your own, or do both. The old rules stay, and everybody "
                "moves to the next seat."
            ),
            INSET,
        )
        with halves(column) as (left, right):
            for at, (name, option, conflict) in enumerate(self._offers):
                value = self._rule.get(name, option.default)
                rule_switch(
                    left if at < len(self._offers) / 2 else right,
                    name,
                    option,
                    value,
                    partial(self._pick, name),
                    conflict,
                )
        self._typed.lay_out(
            column.ui,
            column.row(BUTTON),
            "typed",
            tr("Write any rule. It stays on screen to remind you."),
        )

    def _pick(self, name: str, value: object) -> None:
        self._rule = {} if value == self._match.game.options[name].default else {name: value}

    def _try(self) -> None:
        game, setup = self._match.game, self._match.setup
        name = listed(tr(game.options[each].title) for each in self._rule)
        self.shell.go(ToComparison(game.name, name, self._rule, setup.rules, len(setup.players)))

    def buttons(self) -> list[Button]:
        rule = self._rule | ({TABLE_RULES: [typed]} if (typed := self._typed.text.strip()) else {})
        start = partial(play_again, self.shell, self._match, rule)
        return [
            Button("back", tr("Back"), self.shell.back),
            Button("try", tr("Try it"), self._try if self._rule else None),
            Button(MAIN, tr("Play again"), start if rule or self._by_computer else None),
        ]


def show_offer(column: Column, offer: HandicapOffer, accept: Action) -> None:
    ui, button = column.ui, Button("offer", tr("Yes"), accept)
    width = column.rect.w - 2 * INSET - widgets.button_width(ui, button.label) - GAP
    rect = column.row(max(BUTTON, ui.height(offer.text, width, DETAIL)) + 2 * INSET)
    ui.box(rect, ui.palette.panel, INSET)
    ui.box(rect, faded(GOLD, 0.7), INSET, outline=1)
    ui.paragraph(rect.inset(INSET)._replace(w=width), offer.text, DETAIL)
    widgets.button_row(ui, Rect.around(rect.centre, rect.w - 2 * INSET, BUTTON), [button], right=True)
