"""The title screen."""

from datetime import date
from functools import partial

from privet.app import routes
from privet.app.pictures import Picture, sample
from privet.app.screens import code, library
from privet.app.screens.rules import RulesPage
from privet.app.screens.settings import SettingsPage
from privet.app.screens.statistics import StatisticsPage
from privet.core.words import listed, plain
from privet.games import GAMES
from privet.storage.codes import daily
from privet.storage.library import Entry, daily_game, to_continue
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.screen import Screen
from privet.ui.sheet import Action, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BANNER, BODY, CREAM, HEADING, SMALL, TITLE, faded

_ABOUT = {
    "privet": "2 to 4 players  ·  take cubes, and build rows from 0 to 9",
    "species": "1 to 4 players  ·  spread dice over a map, card by card",
}


class Menu(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pictures = {game: Picture(sample(game), shell.settings) for game in GAMES}
        self._frames: dict[str, Rect] = {}
        self._last: Entry | None = None

    def enter(self) -> None:
        self._last, problems = to_continue()
        if problems:
            self.shell.say(plain(problems[0]) + (f" (And {len(problems) - 1} more.)" if problems[1:] else ""))

    def lay_out(self, sheet: Sheet) -> None:
        shell, tight = self.shell, sheet.area.h < 560
        room = sheet.area.inset(12 if tight else 28)
        room = Rect.around(room.centre, min(room.w, 1120), min(room.h, 760))
        top, room = room.cut_top(38 if tight else 84, 8 if tight else 14)
        bottom, room = room.cut_bottom(36, 8 if tight else 20)
        self._top(sheet, top, tight)
        for place, game in zip(room.columns(2, 10 if tight else 24), GAMES, strict=True):
            self._game(sheet, place, game, tight)
        links: dict[str, Action | None] = {
            "Saved games": lambda: shell.open(library.Library(shell)),
            "Statistics": lambda: shell.open(StatisticsPage(shell)),
            "Enter a code": lambda: shell.open(code.Code(shell)),
            "Rules": partial(self.key, "f1"),
            "Settings": lambda: shell.open(SettingsPage(shell)),
            "Quit": shell.host.leave,
        }
        width = sum(widgets.button_width(sheet, label) + 6 for label in links) - 6
        widgets.button_row(sheet, Rect.around(bottom.centre, width, bottom.h), links)

    def _top(self, sheet: Sheet, top: Rect, tight: bool) -> None:
        if (last := self._last) and last.match:
            right, top = top.cut_right(min(360, top.w * 0.5), 16)
            button, below = right.moved(0, 0 if tight else 12).cut_top(38 if tight else 44, 4)
            widgets.button(
                sheet,
                button,
                f"Continue {'the evening' if last.match.state.over else last.match.game.title}",
                lambda: routes.to_game(self.shell, SavedMatch.open(last.path)),
                "main",
            )
            if not tight:
                about = f"{listed(last.match.names)}  ·  move {last.match.cursor}"
                sheet.text(below._replace(h=20), about, SMALL, sheet.palette.muted, "centre")
        title, below = top.cut_top(38 if tight else 60)
        sheet.text(title, "Privet", TITLE if tight else BANNER, CREAM)
        if not tight:
            sheet.text(below.moved(3, 0), "Two tabletop games for one laptop", BODY, sheet.palette.muted)

    def _game(self, sheet: Sheet, place: Rect, game: str, tight: bool) -> None:
        sheet.panel(place, faded(sheet.palette.panel, 0.55), 20)
        with sheet.in_front():  # of the picture's shadow
            self._offer(sheet, place, game, tight)

    def _offer(self, sheet: Sheet, place: Rect, game: str, tight: bool) -> None:
        buttons, rest = place.inset(12 if tight else 22).cut_bottom(38 if tight else 42, 6 if tight else 14)
        if not tight:
            line, rest = rest.cut_bottom(22)
            sheet.text(
                line,
                _ABOUT[game],
                BODY if sheet.width(_ABOUT[game]) < line.w else SMALL,
                sheet.palette.muted,
                "centre",
            )
        line, self._frames[game] = rest.cut_bottom(26 if tight else 36, 6)
        sheet.text(line, GAMES[game].title, HEADING if tight else TITLE, align="centre")
        new, rest = buttons.cut_left(buttons.w * 0.44, 8)
        learn, today = rest.columns(2, 8)
        first = game == "privet" and not self._last
        widgets.button(
            sheet,
            new,
            "New game",
            partial(routes.to_setup, self.shell, game),
            "main" if first else f"new {game}",
            bright=True,
        )
        widgets.button(sheet, learn, "Learn", partial(routes.to_lesson, self.shell, game), f"learn {game}")
        widgets.button(
            sheet,
            today,
            "Daily",
            partial(self._daily, game),
            f"daily {game}",
        )

    def _daily(self, game: str) -> None:
        """There is one try a day: a second would know the deal."""
        begun = daily_game(game, date.today())
        routes.to_game(
            self.shell, SavedMatch.open(begun) if begun else SavedMatch.begin(daily(game, date.today()))
        )

    def scenery(self, sheet: Sheet) -> list[Layer]:
        return [
            self._pictures[game].scene(self.shell.settings, frame, frame.inset(-20, -30))
            for game, frame in self._frames.items()
        ]

    def key(self, name: str) -> bool:
        if name in ("f1", "i"):
            self.shell.open(RulesPage(self.shell, "privet"))
        return name in ("f1", "i")
