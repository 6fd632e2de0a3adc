"""The menu over a game: leaving, ending early, and handing a seat to a computer."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from privet.app import routes
from privet.app.screens.keys import Keys
from privet.app.screens.review import offer_review
from privet.app.screens.settings import SettingsPage
from privet.app.seats import KINDS
from privet.core.words import plain
from privet.storage.codes import code_of
from privet.ui import widgets
from privet.ui.forms import Dialog, Question
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell

if TYPE_CHECKING:
    from privet.app.screens.play import Play


class GameMenu(Dialog):
    width = 460

    def __init__(self, shell: Shell, game: "Play") -> None:
        super().__init__(shell)
        self._game, self._match = game, game.match
        self.title = game.match.game.title
        self._bots = [player.bot for player in game.match.setup.players]

    def fill(self, column: Column) -> None:
        shell, game, match = self.shell, self._game, self._match
        live = not match.state.over
        tools = {label: action and partial(self._then, action) for label, action in game.tools().items()}
        actions: dict[str, Action | None] = {
            **tools,
            "Rules": partial(self._then, game.show_rules),
            "Keys": lambda: shell.open(Keys(shell)),
            "Settings": lambda: shell.open(SettingsPage(shell)),
            "Review": partial(self._then, lambda: offer_review(shell, game.saved)) if match.cursor else None,
            "Copy code": self._copy_code,
            game.desk.early_ending[0]: partial(self._then, self._ask_to_end) if live else None,
        }
        entries = list(actions.items())
        for start in range(0, len(entries), 3):
            for place, entry in zip(column.row(widgets.HEIGHT).columns(3, 8), entries[start:], strict=False):
                widgets.button(column.sheet, place, *entry)
        if live:
            widgets.heading(column, "Who plays each seat")
            for seat, name in enumerate(match.names):
                place = widgets.labelled(column, name)
                widgets.stepper(
                    column.sheet,
                    place,
                    f"seat {seat}",
                    KINDS,
                    self._bots[seat],
                    partial(self._bots.__setitem__, seat),
                )
        column.note(plain(game.saved.trouble or "The game is saved after every move."))

    def buttons(self) -> Mapping[str, Action | None]:
        return {"Main menu": partial(self._then, lambda: routes.to_menu(self.shell)), "Resume": self._resume}

    def key(self, name: str) -> bool:
        if name == "escape":
            self._resume()
        return name == "escape"

    def _resume(self) -> None:
        """Seats change hands only now, so that stepping through the levels costs nothing."""
        self.shell.back()
        for seat, bot in enumerate(self._bots):
            if bot != self._match.setup.players[seat].bot:
                self._game.saved.hand_over(seat, bot)
                self._game.referee.resume()

    def _then(self, action: Action) -> None:
        self._resume()
        action()

    def _copy_code(self) -> None:
        code = code_of(self._match.record)
        self.shell.host.set_clipboard_text(code)
        self.shell.say(
            f"Copied {code if len(code) < 60 else 'the code'}. It gives a friend the same deal and rules."
        )

    def _ask_to_end(self) -> None:
        label, text = self._game.desk.early_ending
        self.shell.open(Question(self.shell, f"{label}?", text, label, self._end))

    def _end(self) -> None:
        self._match.end_early()
        self._game.referee.resume()
