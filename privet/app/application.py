"""The program without its window: it joins the screens to each other and to the player's folder."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from privet.app.board import BoardScreen
from privet.app.routes import To, ToGame, ToLesson, ToPuzzle, ToPuzzles, ToReview, ToRules, ToSetup, ToTrial
from privet.app.screens.code import Code
from privet.app.screens.crash import Crash
from privet.app.screens.keys import Keys
from privet.app.screens.language import LanguagePage
from privet.app.screens.lesson import LessonScreen
from privet.app.screens.library import Library
from privet.app.screens.menu import Menu
from privet.app.screens.play import Play
from privet.app.screens.puzzle import PuzzleScreen
from privet.app.screens.puzzles import PuzzleMap
from privet.app.screens.review import offer_review
from privet.app.screens.rules import RulesPage
from privet.app.screens.settings import SettingsPage
from privet.app.screens.setup import Setup
from privet.app.screens.statistics import StatisticsPage
from privet.app.workshop.front import Workshop
from privet.app.workshop.trial import Trial
from privet.core import language
from privet.core.errors import Malformed
from privet.core.game import State
from privet.core.language import tr
from privet.core.words import plain
from privet.games import GAMES
from privet.referee.referee import Referee
from privet.storage import crash
from privet.storage.saved_match import SavedMatch
from privet.storage.settings import load_settings, save_settings
from privet.ui.forms import Question
from privet.ui.host import Host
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


class Unsaved(Question):
    """The warning before work is lost."""


class Application(Shell):
    def __init__(self, host: Host, size: tuple[int, int]) -> None:
        settings, trouble = load_settings()
        language.use(settings.language)
        super().__init__(host, size, settings)
        self.notice = trouble and plain(trouble)

    @property
    def saved(self) -> SavedMatch[State] | None:
        return next((screen.saved for screen in self.screens if isinstance(screen, BoardScreen)), None)

    def go(self, route: Route) -> None:
        match route:
            case To.MENU:
                self.leave(lambda: self.show(Menu(self)))
            case To():
                self.open(_PAGES[route](self))
            case ToGame(saved):
                self.leave(lambda: self.show(Play(self, Referee(saved))))
            case ToReview(saved):
                offer_review(self, saved)
            case ToSetup(game, rules):
                self.open(Setup(self, GAMES[game], rules))
            case ToTrial():
                self.open(Trial(self, route))
            case ToLesson(game, number):
                self.show(LessonScreen(self, GAMES[game], number))
            case ToPuzzles(game, person):
                self.open(PuzzleMap(self, game, person))
            case ToPuzzle(puzzle, person):
                self.open(PuzzleScreen(self, puzzle, person))
            case ToRules(game, state):
                self.open(RulesPage(self, game, state))

    def leave(self, then: Action) -> None:
        if loss := next(filter(None, (screen.at_stake() for screen in self.screens)), None):
            self.open(Unsaved(self, *loss, tr("Leave"), then))
        else:
            then()

    def quit(self) -> None:
        """Asked for twice, it goes ahead even with work unsaved."""
        self.host.leave() if isinstance(self.top, Unsaved) else self.leave(self.host.leave)

    def open_file(self, path: Path) -> None:
        """A game's record, or else something for the workshop."""
        try:
            self.go(ToGame(SavedMatch.open(path)))
        except Malformed:
            if path.suffix.lower() == ".json" or not (workshop := Workshop(self)).shelves_for(path):
                raise
            self.open(workshop)
            workshop.dropped(path)

    def key(self, name: str) -> bool:
        if name == "f11":
            self.change_settings(full_screen=not self.settings.full_screen)
        elif name in ("?", "f2") and not isinstance(self.top, Keys):
            self.go(To.KEYS)
        else:
            return False
        return True

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        language.use(self.settings.language)
        if "full_screen" in changes:
            self.host.fill_screen(self.settings.full_screen)
        if trouble := save_settings(self.settings):
            self.say(plain(trouble))
        self.refresh()

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """After an unexpected error: save, write a log, and say where both are."""
        try:
            yield
        except Exception as error:
            if self.screens and isinstance(self.top, Crash):  # what broke is what draws
                self.host.leave()
                return
            if saved := self.saved:
                with suppress(Exception):
                    saved.save()
            message = crash.report(error, saved.path if saved else None)
            print(message, file=sys.stderr)
            self.show(Crash(self, message))
