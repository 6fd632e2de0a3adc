"""The program without its window: it opens screens, keeps the settings and handles crashes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from privet.core import clock
from privet.core.errors import Malformed
from privet.core.game import State
from privet.games import GAMES
from privet.gui.screens import routes
from privet.gui.screens.help import Keys, RulesPage
from privet.gui.screens.menu import Menu
from privet.gui.screens.play.board import BoardScreen
from privet.gui.screens.play.play import Play
from privet.gui.screens.routes import To, ToGame
from privet.gui.toolkit.forms import Form, UnsavedWarning
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.layout_frame import MAIN, Action, LayoutFrame
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Host, Route, Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n import language
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr
from privet.referee.referee import Referee
from privet.storage import crash
from privet.storage.saved_match import SavedMatch
from privet.storage.settings import load_settings, save_settings


class CrashScreen(Form):
    title = N_("Something went wrong")

    def __init__(self, shell: Shell, message: str) -> None:
        super().__init__(shell)
        self._message = message

    def lay_out(self, ui: LayoutFrame) -> None:
        self.card(ui)

    def fill(self, column: Column) -> None:
        for line in self._message.splitlines():
            column.write(sanitize(line))

    def buttons(self) -> list[Button]:
        return [Button(MAIN, tr("Quit"), self.shell.host.leave)]


class Application(Shell):
    def __init__(self, host: Host, size: tuple[int, int]) -> None:
        settings, trouble = load_settings()
        language.use(settings.language)
        super().__init__(host, size, settings)
        self.notice = trouble and sanitize(trouble)
        self._day = clock.today()

    def check_date(self) -> None:
        """Lay the screens out afresh on a new day. The window calls this every few seconds."""
        if self._day != clock.today():
            self._day = clock.today()
            self.refresh()

    @property
    def saved(self) -> SavedMatch[State] | None:
        return next((screen.saved for screen in self.screens if isinstance(screen, BoardScreen)), None)

    def go(self, route: Route) -> None:
        match route:
            case ToGame(saved):
                self.leave(lambda: self.show(Play(self, Referee(saved))))
            case To.MENU:
                self.leave(lambda: self.show(Menu(self)))
            case _:
                self._open_page(route)

    def _open_page(self, route: Route) -> None:
        # These are imported late so that the window opens sooner.
        from privet.gui.screens.campaign import CampaignPage
        from privet.gui.screens.library import Library
        from privet.gui.screens.people.person_page import PersonPage
        from privet.gui.screens.play.lesson import LessonScreen
        from privet.gui.screens.puzzles.puzzle import PuzzleScreen
        from privet.gui.screens.puzzles.puzzle_map import PuzzleMap
        from privet.gui.screens.review.review import offer_review
        from privet.gui.screens.settings.language import LanguagePage
        from privet.gui.screens.settings.settings import SettingsPage
        from privet.gui.screens.setup.code import CodeDialog
        from privet.gui.screens.setup.setup import Setup
        from privet.gui.screens.workshop.comparison import ComparisonPage
        from privet.gui.screens.workshop.home import Workshop

        pages: dict[To, Callable[[Shell], Screen]] = {
            To.LIBRARY: Library,
            To.PEOPLE: PersonPage,
            To.CODE: CodeDialog,
            To.SETTINGS: SettingsPage,
            To.KEYS: Keys,
            To.PUZZLES: PuzzleMap,
            To.WORKSHOP: Workshop,
            To.LANGUAGE: LanguagePage,
        }
        match route:
            case To():
                self.open(pages[route](self))
            case routes.ToReview(saved):
                offer_review(self, saved)
            case routes.ToSetup(game):
                self.open(Setup(self, GAMES[game]))
            case routes.ToCampaign(game, names):
                below = self.top if isinstance(self.top, Menu) else Menu(self)
                self.leave(lambda: self._show([below, CampaignPage(self, GAMES[game], names)]))
            case routes.ToComparison():
                self.open(ComparisonPage(self, route))
            case routes.ToLesson(game, number):
                self.show(LessonScreen(self, GAMES[game], number))
            case routes.ToPuzzles(game, person):
                self.open(PuzzleMap(self, game, person))
            case routes.ToPuzzle():
                self.open(PuzzleScreen(self, route))
            case routes.ToRules(game, state):
                self.open(RulesPage(self, game, state))

    def leave(self, then: Action) -> None:
        """Call `then`, but ask first if leaving the open screens would lose work."""
        for screen in self.screens:
            if warning := screen.unsaved_warning():
                self.open(UnsavedWarning(self, screen, warning, then))
                return
        then()

    def quit(self) -> None:
        """Quit, after a warning if work is unsaved. A second request quits in spite of the warning."""
        self.host.leave() if isinstance(self.top, UnsavedWarning) else self.leave(self.host.leave)

    def open_file(self, path: Path) -> None:
        """Open a game's record, or import a card, map or cube list into the workshop."""
        try:
            self.go(ToGame(SavedMatch.open(path)))
        except Malformed:
            from privet.gui.screens.workshop.home import Workshop

            if path.suffix.lower() == ".json" or not (workshop := Workshop(self)).takes(path):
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
        if "full_screen" in changes:
            self.host.fill_screen(changes["full_screen"])  # first, so that a failed switch is not saved
        setups = self.settings.setups | changes.get("setups", {})
        self.settings = replace(self.settings, **changes | {"setups": setups})
        language.use(self.settings.language)
        if trouble := save_settings(**changes):
            self.say(sanitize(trouble))
        self.refresh()

    @contextmanager
    def crash_guard(self) -> Iterator[None]:
        """After an unexpected error: save, write a log, and say where both are."""
        try:
            yield
        except Exception as error:
            if self.screens and isinstance(self.top, CrashScreen):  # even the crash screen cannot be drawn
                self.host.leave()
                return
            if saved := self.saved:
                with suppress(Exception):
                    saved.save()
            message = crash.report(error, saved.path if saved else None)
            print(message, file=sys.stderr)
            self.show(CrashScreen(self, message))
