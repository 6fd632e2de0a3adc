"""What can be looked up during a game: the moves so far, and the rules in force."""

from functools import partial

from privet.core.game import State
from privet.gui.game.display import Display
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, GAP, LOOSE, PAD, ROW, SNUG, TIGHT, Column, row
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import DETAIL, SMALL, STRONG
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr

_PAGE = 60


class Moves(Dialog):
    title = N_("Moves")
    width, height = 560, 640

    def __init__(self, shell: Shell, display: Display[State], tab: str) -> None:
        super().__init__(shell)
        self._match, self._tab = display.controller.match, tab
        self._looks, self._palette = display.controller.looks, display.palette
        self._shown = _PAGE

    def fill(self, column: Column) -> None:
        column.ui.palette = self._palette
        tabs, choose = {tr("Moves"): "moves", tr("Rules"): "table"}, partial(setattr, self, "_tab")
        widgets.choice(column.ui, column.row(ROW + TIGHT, PAD), "tab", tabs, self._tab, choose)
        self._moves(column) if self._tab == "moves" else self._table(column)

    def _moves(self, column: Column) -> None:
        match, names, ui = self._match, escape_dice(self._match.names), column.ui
        for cursor in reversed(range(max(0, match.cursor - self._shown), match.cursor)):
            before, after = match.states[cursor : cursor + 2]
            told = with_dice(match.game.narrate(before, match.moves[cursor], after, names))
            height = ui.height(told, column.rect.w - ROW - DETAIL.line - 2 * GAP, DETAIL)
            number, emblem, words = row(column.row(height, SNUG), ROW, DETAIL.line, None)
            ui.text(number._replace(h=DETAIL.line), str(cursor + 1), SMALL, ui.palette.muted, "right")
            if len(names) > 1 and not match.game.automatic(before, match.setup.seed):
                ui.sprite(emblem._replace(h=DETAIL.line), self._looks[before.turn].sprite)
            ui.paragraph(words, told, DETAIL)
        if match.cursor > self._shown:
            more = Button("earlier", tr("More"), partial(setattr, self, "_shown", self._shown + _PAGE))
            widgets.button(column.ui, column.row(BUTTON), more)
        elif not match.cursor:
            column.note(tr("No move yet"))

    def _table(self, column: Column) -> None:
        match = self._match
        if not (rules := match.game.rules_in_force(match.state)):
            column.note(tr("There are no house rules."))
        for title, meaning in rules:
            column.write(title, STRONG, gap=0)
            column.note(meaning, LOOSE)
        if match.setup.wins:
            readouts.tally(column, tr("Wins so far"), self._looks, match.setup.wins)
