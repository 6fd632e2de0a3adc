"""What can be looked up during a game: the moves, the discards, and the table's rules."""

from functools import partial

from privet.core.game import State
from privet.core.language import later, tr
from privet.storage.evening import wins_in_words
from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.layout import BUTTON, GAP, LOOSE, PAD, ROW, TIGHT, Column
from privet.ui.lettering import guarded, with_dice
from privet.ui.panels import Panels
from privet.ui.shell import Shell
from privet.ui.theme import DETAIL, SMALL, STRONG
from privet.ui.widgets import Button

_PAGE = 60


class Moves(Dialog):
    title = later("So far")
    width, height = 560, 640

    def __init__(self, shell: Shell, panels: Panels[State], tab: str) -> None:
        super().__init__(shell)
        self._match, self._tab = panels.controller.match, tab
        self._tabs = {
            "moves": (tr("Moves"), self._moves),
            **panels.lookups(),
            "table": (tr("Table"), self._table),
        }
        self._shown = _PAGE

    def fill(self, column: Column) -> None:
        labels = {label: tab for tab, (label, _) in self._tabs.items()}
        widgets.choice(
            column.sheet,
            column.row(ROW + TIGHT, PAD),
            "tab",
            labels,
            self._tab,
            partial(setattr, self, "_tab"),
        )
        self._tabs[self._tab][1](column)

    def _moves(self, column: Column) -> None:
        match, names = self._match, guarded(self._match.names)
        for cursor in reversed(range(max(0, match.cursor - self._shown), match.cursor)):
            told = with_dice(
                match.game.narrate(match.states[cursor], match.moves[cursor], match.states[cursor + 1], names)
            )
            height = column.sheet.height(told, column.rect.w - BUTTON - GAP, DETAIL)
            number, words = column.row(height, 5).cut_left(BUTTON, GAP)
            column.sheet.text(
                number._replace(h=DETAIL.line), str(cursor + 1), SMALL, column.sheet.palette.muted, "right"
            )
            column.sheet.paragraph(words, told, DETAIL)
        if match.cursor > self._shown:
            more = Button(
                "earlier", tr("Earlier moves"), partial(setattr, self, "_shown", self._shown + _PAGE)
            )
            widgets.button(column.sheet, column.row(BUTTON), more)
        elif not match.cursor:
            column.note(tr("Nobody has moved yet."))

    def _table(self, column: Column) -> None:
        match = self._match
        rules = match.game.rules_in_force(match.state) or [
            (tr("The printed rules"), tr("No variant is in force."))
        ]
        if match.setup.wins:
            rules.append((tr("This evening"), wins_in_words(match.names, match.setup.wins)))
        for title, meaning in rules:
            column.write(title, STRONG, gap=0)
            column.note(meaning, LOOSE)
