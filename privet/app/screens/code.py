"""Starting the game that a friend's code stands for."""

from functools import partial

from privet.app.routes import ToGame
from privet.app.seats import KINDS
from privet.core.game import State
from privet.core.match import Match
from privet.core.record import Player
from privet.storage.codes import match_from_code
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.forms import Dialog
from privet.ui.layout import BUTTON, Column, row
from privet.ui.sheet import MAIN
from privet.ui.shell import Shell
from privet.ui.widgets import Button


class Code(Dialog):
    title = "A friend's code"
    width = 460

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._code = Field(longest=100_000)
        self._match: Match[State] | None = None
        self.attention.focus = "code"

    def fill(self, column: Column) -> None:
        if not self._match:
            column.write(
                "A code gives you the same deal and rules as your friend had. Theirs is in the game's "
                "menu, under Copy code."
            )
            line, paste = row(column.row(BUTTON), None, widgets.button_width(column.sheet, "Paste"))
            self._code.lay_out(column.sheet, line, "code")
            widgets.button(column.sheet, paste, Button("paste", "Paste", self._paste))
            return
        column.write(f"A game of {self._match.game.title}. Who plays?")
        for seat, player in enumerate(self._match.setup.players):
            widgets.stepper(
                column.sheet,
                widgets.labelled(column, player.name),
                f"seat {seat}",
                KINDS,
                player.bot,
                partial(self._seat, self._match, seat),
            )

    def buttons(self) -> list[Button]:
        cancel = Button("cancel", "Cancel", self.shell.back)
        if match := self._match:
            return [cancel, Button(MAIN, "Start", lambda: self.shell.go(ToGame(SavedMatch.begin(match))))]
        return [cancel, Button(MAIN, "Next", self._read if self._code.text.strip() else None)]

    def _paste(self) -> None:
        self._code = Field(longest=100_000)
        self._code.write(self.shell.host.get_clipboard_text())

    def _read(self) -> None:
        self._match = match_from_code(self._code.text)

    def _seat(self, match: Match[State], seat: int, bot: str | None) -> None:
        players = list(match.setup.players)
        players[seat] = Player(players[seat].name, bot)
        match.mark(players=tuple(players))
