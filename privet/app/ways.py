"""The screen that each route leads to."""

from collections.abc import Callable

from privet.app.routes import To, ToLesson, ToPuzzle, ToPuzzles, ToReview, ToRules, ToSetup, ToTrial
from privet.app.screens.code import Code
from privet.app.screens.keys import Keys
from privet.app.screens.language import LanguagePage
from privet.app.screens.lesson import LessonScreen
from privet.app.screens.library import Library
from privet.app.screens.menu import Menu
from privet.app.screens.puzzle import PuzzleScreen
from privet.app.screens.puzzles import PuzzleMap
from privet.app.screens.review import offer_review
from privet.app.screens.rules import RulesPage
from privet.app.screens.settings import SettingsPage
from privet.app.screens.setup import Setup
from privet.app.screens.statistics import StatisticsPage
from privet.app.workshop.front import Workshop
from privet.app.workshop.trial import TrialPage
from privet.games import GAMES
from privet.ui.screen import Screen
from privet.ui.sheet import Action
from privet.ui.shell import Route, Shell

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


def follow(shell: Shell, route: Route, leave: Callable[[Action], None]) -> None:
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
