"""What can be looked up during a game: the moves, the discards, and the table's rules."""

from functools import partial
from typing import Any

from privet.core.match import Match
from privet.core.words import counted
from privet.cubes.stack import COLUMN_NAMES
from privet.storage.evening import wins_in_words
from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.lettering import guarded, with_dice
from privet.ui.sheet import Column
from privet.ui.shell import Shell
from privet.ui.theme import SMALL, STRONG, Style
from privet.ui.tokens import face_token

_PAGE = 60


class Moves(Dialog):
    title = "So far"
    width, height = 560, 640

    def __init__(self, shell: Shell, match: Match[Any], tab: str) -> None:
        super().__init__(shell)
        self._match, self._tab = match, tab
        self._shown = _PAGE

    def fill(self, column: Column) -> None:
        tabs = {"Moves": self._moves, "Discards": self._discards, "Table": self._table}
        if self._match.game.name != "privet":
            del tabs["Discards"]
        labels = {tab: tab for tab in tabs}
        widgets.choice(
            column.sheet, column.row(34, 14), "tab", labels, self._tab, partial(setattr, self, "_tab")
        )
        tabs[self._tab](column)

    def _moves(self, column: Column) -> None:
        match, names = self._match, guarded(self._match.names)
        for cursor in reversed(range(max(0, match.cursor - self._shown), match.cursor)):
            told = with_dice(
                match.game.narrate(match.states[cursor], match.moves[cursor], match.states[cursor + 1], names)
            )
            lines = column.sheet.lines(told, column.rect.w - 46, Style(14))
            number, words = column.row(len(lines) * Style(14).line, 5).cut_left(36, 10)
            column.sheet.text(
                number._replace(h=Style(14).line), str(cursor + 1), SMALL, column.sheet.palette.muted, "right"
            )
            column.sheet.paragraph(words, told, Style(14))
        if match.cursor > self._shown:
            widgets.button(
                column.sheet,
                column.row(34),
                "Earlier moves",
                partial(setattr, self, "_shown", self._shown + _PAGE),
            )
        elif not match.cursor:
            column.note("Nobody has moved yet.")

    def _discards(self, column: Column) -> None:
        sheet = column.sheet
        taken = [after.last for _, move, after in self._match.history() if move.startswith("take")]
        discards = [each for each in taken if not each.fits]
        column.note(
            f"{counted(len(discards), 'cube')} fitted nowhere. The latest is first."
            if discards
            else "Nothing is discarded yet."
        )
        for each in reversed(discards):
            faces, words = column.row(30, 5).cut_right(6 * 34)
            sheet.text(words, f"{COLUMN_NAMES[each.column]}  ·  {self._match.names[each.taker]}")
            for place, face in zip(faces.columns(6), each.cube, strict=True):
                sheet.token(place.square(), face_token(sheet.palette, face))

    def _table(self, column: Column) -> None:
        match = self._match
        rules = match.game.rules_in_force(match.state) or [("The printed rules", "No variant is in force.")]
        if match.setup.wins:
            rules.append(("This evening", wins_in_words(match.names, match.setup.wins)))
        for title, meaning in rules:
            column.write(title, STRONG, gap=0)
            column.note(meaning, 10)
