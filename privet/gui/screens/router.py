"""The screen that each route leads to."""

from collections.abc import Callable

from privet.games import GAMES
from privet.gui.screens.library import Library
from privet.gui.screens.menu import Menu
from privet.gui.screens.people.statistics import StatisticsPage
from privet.gui.screens.play.lesson import LessonScreen
from privet.gui.screens.puzzles.puzzle import PuzzleScreen
from privet.gui.screens.puzzles.puzzle_map import PuzzleMap
from privet.gui.screens.review.review import offer_review
from privet.gui.screens.routes import To, ToLesson, ToPuzzle, ToPuzzles, ToReview, ToRules, ToSetup, ToTrial
from privet.gui.screens.rules import RulesPage
from privet.gui.screens.settings.keys import Keys
from privet.gui.screens.settings.language import LanguagePage
from privet.gui.screens.settings.settings import SettingsPage
from privet.gui.screens.setup.code import Code
from privet.gui.screens.setup.setup import Setup
from privet.gui.screens.workshop.comparison import TrialPage
from privet.gui.screens.workshop.home import Workshop
from privet.gui.toolkit.layout_frame import Action
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Route, Shell

_PAGES: dict[To, Callable[[Shell], Screen]] = {
    To.LIBRARY: Library,
    To.STATISTICS: StatisticsPage,
    To.CODE: Code,
    To.SETTINGS: SettingsPage,
    To.KEYS: Keys,
    To.PUZZLES: PuzzleMap,
    To.WORKSHOP: Workshop,
    To.LANGUAGE: LanguagePage,
}


def navigate(shell: Shell, route: Route, leave: Callable[[Action], None]) -> None:
    """`leave` asks first, where going would lose something."""
    match route:
        case To.MENU:
            leave(lambda: shell.show(Menu(shell)))
        case To():
            shell.open(_PAGES[route](shell))
        case ToReview(saved):
            offer_review(shell, saved)
        case ToSetup(game, rules):
            shell.open(Setup(shell, GAMES[game], rules))
        case ToTrial():
            shell.open(TrialPage(shell, route))
        case ToLesson(game, number):
            shell.show(LessonScreen(shell, GAMES[game], number))
        case ToPuzzles(game, person):
            shell.open(PuzzleMap(shell, game, person))
        case ToPuzzle(puzzle, person):
            shell.open(PuzzleScreen(shell, puzzle, person))
        case ToRules(game, state):
            shell.open(RulesPage(shell, game, state))
