"""The title screen."""

from datetime import date
from functools import partial
from typing import NamedTuple

from privet.app.pictures import picture_of
from privet.app.routes import To, ToGame, ToLesson, ToRules, ToSetup
from privet.core.language import tr
from privet.core.words import listed, plain
from privet.games import DEFAULT, GAMES
from privet.storage.codes import daily
from privet.storage.library import Entry, daily_game, to_continue
from privet.storage.saved_match import SavedMatch
from privet.ui import widgets
from privet.ui.frame import Layer
from privet.ui.game_view import view_of
from privet.ui.geometry import Rect, Viewport
from privet.ui.layout import BUTTON, GAP, HAIR, INSET, LINE, LOOSE, LOW, MARGIN, PAD, ROW, SNUG, TIGHT, row
from privet.ui.screen import Screen
from privet.ui.sheet import MAIN, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BANNER, BODY, CREAM, HEADING, SMALL, TITLE, faded
from privet.ui.widgets import Button

_LARGEST = 1120, 760
_CONTINUE = 360  # the widest that this button gets


class _Sizes(NamedTuple):
    margin: float
    banner: float
    gap: float
    padding: float
    button: float
    name: float


_ROOMY, _TIGHT = _Sizes(28, 84, PAD, 22, 42, 36), _Sizes(INSET, BUTTON, GAP, INSET, BUTTON, 26)


class Menu(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._pictures = {name: picture_of(view_of(game).sample(), shell) for name, game in GAMES.items()}
        self._last: Entry | None = None

    def enter(self) -> None:
        self._last, problems = to_continue()
        if problems:
            self.shell.say(plain(problems[0]) + (f" (And {len(problems) - 1} more.)" if problems[1:] else ""))

    def lay_out(self, sheet: Sheet) -> None:
        link, sizes = self.shell.link, _TIGHT if sheet.area.h < LOW else _ROOMY
        room = sheet.area.inset(sizes.margin)
        top, room = Rect.around(room.centre, *map(min, room[2:], _LARGEST)).cut_top(sizes.banner, sizes.gap)
        bottom, room = room.cut_bottom(BUTTON - HAIR, sizes.gap + SNUG)
        self._top(sheet, top, sizes is _TIGHT)
        for place, game in zip(room.columns(len(GAMES), sizes.gap + LOOSE), GAMES, strict=True):
            sheet.panel(place, faded(sheet.palette.panel, 0.55), 2 * LOOSE)
            with sheet.in_front():  # of the picture's shadow
                self._offer(sheet, place.inset(sizes.padding), game, sizes)
        links = [
            Button("puzzles", tr("Puzzles"), link(To.PUZZLES)),
            Button("library", "Saved games", link(To.LIBRARY)),
            Button("statistics", "Statistics", link(To.STATISTICS)),
            Button("code", "Enter a code", link(To.CODE)),
            Button("rules", "Rules", link(ToRules(DEFAULT))),
            Button("settings", "Settings", link(To.SETTINGS)),
            Button("quit", "Quit", self.shell.host.leave),
        ]
        widgets.button_row(
            sheet, Rect.around(bottom.centre, widgets.row_width(sheet, links), bottom.h), links
        )

    def _top(self, sheet: Sheet, top: Rect, tight: bool) -> None:
        if (last := self._last) and last.match:
            top, right = row(top, None, min(_CONTINUE, top.w / 2), gap=MARGIN)
            place, below = right.moved(0, 0 if tight else INSET).cut_top(BUTTON + SNUG * (not tight), TIGHT)
            label = f"Continue {'the evening' if last.match.state.over else last.match.game.title}"
            widgets.button(sheet, place, Button(MAIN, label, partial(self.shell.open_file, last.path)))
            if not tight:
                about = f"{listed(last.match.names)}  ·  move {last.match.cursor}"
                sheet.text(below._replace(h=BODY.line), about, SMALL, sheet.palette.muted, "centre")
        title, below = top.cut_top(BUTTON if tight else 2 * ROW)
        sheet.text(title, "Privet", TITLE if tight else BANNER, CREAM)
        if not tight:
            sheet.text(below.moved(3, 0), "Two tabletop games for one laptop", BODY, sheet.palette.muted)

    def _offer(self, sheet: Sheet, place: Rect, game: str, sizes: _Sizes) -> None:
        buttons, rest = place.cut_bottom(sizes.button, sizes.gap)
        if sizes is _ROOMY:
            (line, rest), about = rest.cut_bottom(LINE + TIGHT), view_of(GAMES[game]).about
            sheet.text(
                line, about, BODY if sheet.width(about) < line.w else SMALL, sheet.palette.muted, "centre"
            )
        line, frame = rest.cut_bottom(sizes.name, SNUG)
        sheet.viewports[game] = Viewport(frame.inset(-2 * LOOSE, -ROW), frame)
        sheet.text(line, GAMES[game].title, TITLE if sizes is _ROOMY else HEADING, align="centre")
        new, learn, today = row(buttons, buttons.w * 0.44, None, None)
        id = MAIN if game == DEFAULT and not self._last else f"new {game}"
        widgets.button(sheet, new, Button(id, "New game", self.shell.link(ToSetup(game))), bright=True)
        widgets.button(sheet, learn, Button(f"learn {game}", "Learn", self.shell.link(ToLesson(game))))
        widgets.button(sheet, today, Button(f"daily {game}", "Daily", partial(self._daily, game)))

    def _daily(self, game: str) -> None:
        """There is one try a day: a second would know the deal."""
        begun = daily_game(game, date.today())
        self.shell.go(
            ToGame(SavedMatch.open(begun) if begun else SavedMatch.begin(daily(game, date.today())))
        )

    def scenery(self, sheet: Sheet) -> list[Layer]:
        return [self._pictures[game].controller.scene(place) for game, place in sheet.viewports.items()]

    def key(self, name: str) -> bool:
        if name in ("f1", "i"):
            self.shell.go(ToRules(DEFAULT))
        return name in ("f1", "i")
