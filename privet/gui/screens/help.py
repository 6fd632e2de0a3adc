"""The two pages of help: the illustrated rules of every game, and the list of keys and gestures."""

import sys
from collections.abc import Iterable
from functools import partial

from privet.core.game import Game, State
from privet.games import GAMES, gui_of
from privet.gui.screens.play.board import BoardScreen
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import GAP, LOOSE, ROW, SNUG, TIGHT, Column, halves
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import DETAIL, LABEL
from privet.i18n.language import N_, tr, trc

Group = tuple[str, dict[str, str]]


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


def _game_keys(games: Iterable[Game[State]]) -> list[Group]:
    playing = {
        trc("key", "Tab"): tr("next cube, hex or button"),
        "W A S D": tr("move over cubes or hexes"),
        trc("key", "Space"): tr("choose what is marked"),
        trc("key", "Enter"): tr("press the main button"),
        "U,  R": f"{tr('Undo')}, {tr('Redo')}",
        "H": tr("a hint; press again to play it"),
        "M": tr("Moves"),
    }
    for game in games:
        playing |= {tr(key): tr(meaning) for key, meaning in gui_of(game).keys.items()}
    review = {
        tr("Comma, full stop"): tr("one move back, forward"),
        tr("PgUp, PgDn"): tr("ten moves back, forward"),
    }
    return [(tr("Playing"), playing), (tr("Review"), review)]


def _general_keys(system: str) -> list[Group]:
    mac = system == "darwin"
    looking = {
        "← → ↑ ↓": tr("turn and tilt"),
        # On Windows, pyglet does not pass on a sideways scroll.
        tr("Scroll"): tr("tilt; with Shift, turn") if system == "win32" else tr("turn and tilt"),
        "+  −": tr("zoom (or Cmd and scroll)") if mac else tr("zoom (or Ctrl and scroll)"),
        tr("Shift + arrows"): tr("move the view when zoomed in"),
        "C": tr("back to my side"),
    }
    anywhere = {
        trc("key", "Esc"): tr("back, or the game's menu"),
        "I,  F1": tr("Rules"),
        "?,  F2": tr("Keys"),
        "Ctrl + Cmd + F" if mac else "F11": tr("Full screen"),
    }
    return [(tr("The view"), looking), (tr("Anywhere"), anywhere), (tr("Puzzles"), {"T": tr("Try again")})]


class Keys(Dialog):
    title = N_("Keys")
    width = 900
    system = sys.platform

    def fill(self, column: Column) -> None:
        board = self.shell.base
        games = [board.match.game] if isinstance(board, BoardScreen) else GAMES.values()
        with halves(column) as both:
            for half, groups in zip(both, (_game_keys(games), _general_keys(self.system)), strict=True):
                widest = max(half.ui.width(name, LABEL) for _, keys in groups for name in keys)
                for title, keys in groups:
                    readouts.heading(half, title)
                    for name, meaning in keys.items():
                        self._key(half, name, meaning[:1].upper() + meaning[1:], widest + 2 * GAP)

    def _key(self, column: Column, name: str, meaning: str, width: float) -> None:
        ui = column.ui
        height = ui.height(meaning, column.rect.w - width - LOOSE, DETAIL)
        spare = ROW - TIGHT - DETAIL.line
        cap, words = column.row(height + spare, TIGHT).cut_left(width, LOOSE)
        cap = cap._replace(h=ROW - TIGHT)
        ui.box(cap, ui.palette.raised, SNUG)
        ui.text(cap, name, LABEL, align="centre")
        ui.paragraph(words.inset(0, spare / 2), meaning, DETAIL)
