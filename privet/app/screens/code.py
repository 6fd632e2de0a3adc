"""Starting the game that a friend's code stands for."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from privet.app import routes
from privet.app.seats import KINDS
from privet.core.match import Match
from privet.core.record import Player
from privet.storage.codes import match_from_code
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.field import Field
from privet.ui.forms import Dialog
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell


class Code(Dialog):
    title = "A friend's code"
    width = 460

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._code = Field(longest=100_000)
        self._match: Match[Any] | None = None
        self.attention.focus = "code"

    def fill(self, column: Column) -> None:
        if not self._match:
            column.write(
                "A code gives you the same deal and rules as your friend had. Theirs is in the game's "
                "menu, under Copy code."
            )
            paste, line = column.row(widgets.HEIGHT).cut_right(84, 8)
            self._code.lay_out(column.sheet, line, "code")
            widgets.button(column.sheet, paste, "Paste", self._paste)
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

    def buttons(self) -> Mapping[str, Action | None]:
        if match := self._match:
            return {
                "Cancel": self.shell.back,
                "Start": lambda: routes.to_game(self.shell, SavedMatch.begin(match)),
            }
        return {"Cancel": self.shell.back, "Next": self._read if self._code.text.strip() else None}

    def _paste(self) -> None:
        self._code = Field(longest=100_000)
        self._code.write(self.shell.host.get_clipboard_text())

    def _read(self) -> None:
        self._match = match_from_code(self._code.text)

    def _seat(self, match: Match[Any], seat: int, bot: str | None) -> None:
        players = list(match.setup.players)
        players[seat] = Player(players[seat].name, bot)
        match.mark(players=tuple(players))
