"""The illustrated rules of every game."""

from functools import partial

from privet.core.game import State
from privet.core.language import later, tr
from privet.games import GAMES
from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.game_view import view_of
from privet.ui.layout import ROW, TIGHT, Column
from privet.ui.shell import Shell


class RulesPage(Dialog):
    title = later("Rules")
    width = 820

    def __init__(self, shell: Shell, game: str, state: State | None = None) -> None:
        super().__init__(shell)
        self._game, self._states = game, {game: state}

    def fill(self, column: Column) -> None:
        tabs = {tr(game.title): name for name, game in GAMES.items()}
        widgets.choice(
            column.sheet, column.row(ROW + TIGHT), "game", tabs, self._game, partial(setattr, self, "_game")
        )
        view_of(GAMES[self._game]).rules_page(column, self._states.get(self._game))
