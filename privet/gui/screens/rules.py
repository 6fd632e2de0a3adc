"""The illustrated rules of every game."""

from functools import partial

from privet.core.game import State
from privet.games import GAMES, gui_of
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import ROW, TIGHT, Column
from privet.gui.toolkit.shell import Shell
from privet.i18n.language import N_, tr


class RulesPage(Dialog):
    title = N_("Rules")
    width = 820

    def __init__(self, shell: Shell, game: str, state: State | None = None) -> None:
        super().__init__(shell)
        self._game, self._states = game, {game: state}

    def fill(self, column: Column) -> None:
        tabs = {tr(game.title): name for name, game in GAMES.items()}
        widgets.choice(
            column.ui, column.row(ROW + TIGHT), "game", tabs, self._game, partial(setattr, self, "_game")
        )
        gui_of(GAMES[self._game]).rules_page(column, self._states.get(self._game))
