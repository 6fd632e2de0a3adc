"""The title screen, and the dialog that offers the lessons on the first run."""

from functools import partial
from pathlib import Path

from privet.core import clock
from privet.core.game import State
from privet.core.match import Match
from privet.games import DEFAULT, GAMES, campaign_of, gui_of
from privet.gui.scene.hedge import hedge
from privet.gui.scene.model import Backdrop, Layer
from privet.gui.screens.play.board import on_plate, picture_of
from privet.gui.screens.routes import To, ToCampaign, ToGame, ToLesson, ToRules, ToSetup
from privet.gui.screens.settings.language import present_language
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import (
    BUTTON,
    GAP,
    INSET,
    LINE,
    LOOSE,
    LOW,
    MARGIN,
    PAD,
    ROW,
    TIGHT,
    Column,
    row,
)
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.motif import WORDMARK, wood, wordmark
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite, looks_of
from privet.gui.toolkit.theme import BODY, CREAM, GOLD, HEADING, INK, SMALL, STRONG, TITLE
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr, trn
from privet.storage.daily import begun_daily, daily
from privet.storage.library import Entry, to_continue
from privet.storage.saved_match import SavedMatch

_LARGEST = 1240, 800
_CONTINUE = 340  # the widest that this button gets
_BANNER = 84


class Menu(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._pictures = {name: picture_of(gui_of(game).sample(), shell) for name, game in GAMES.items()}
        self._last: Entry | None = None

    def enter(self) -> None:
        self._last, problems = to_continue()
        if problems:
            more = [trn("(And {n} more.)", "(And {n} more.)", len(problems) - 1)] if problems[1:] else []
            self.shell.say(" ".join([sanitize(problems[0]), *more]))

    def lay_out(self, ui: LayoutFrame) -> None:
        link, low = self.shell.link, ui.area.h < LOW
        ui.felt, gap = self._pictures[DEFAULT].controller.felt, LOOSE if low else LINE
        room = ui.area.inset(INSET, GAP) if low else ui.area.inset(ROW, MARGIN)
        room = Rect.around(room.centre, *map(min, room[2:], _LARGEST))
        top, room = room.cut_top(BUTTON if low else _BANNER, gap)
        bottom, room = room.cut_bottom(BUTTON, gap)
        self._top(ui, top)
        for place, game in zip(room.columns(len(GAMES), 2 * gap), GAMES, strict=True):
            self._game_box(ui, place, game, low)
        pages = [
            Button("puzzles", tr("Puzzles"), link(To.PUZZLES)),
            Button("workshop", tr("Workshop"), link(To.WORKSHOP)),
            Button("library", tr("Saved games"), link(To.LIBRARY)),
            Button("people", tr("People"), link(To.PEOPLE)),
        ]
        widgets.button_row(ui, Rect.around(bottom.centre, widgets.row_width(ui, pages), bottom.h), pages)

    def _top(self, ui: LayoutFrame, top: Rect) -> None:
        board, rest = top.cut_left(top.h * WORDMARK, MARGIN)
        wood(ui, board)
        ui.places["wordmark"] = board.inset(0, top.h * 0.11)
        link = self.shell.link
        seldom = [
            Button("settings", tr("Settings"), link(To.SETTINGS)),
            Button("language", present_language(), link(To.LANGUAGE)),
            Button("quit", tr("Quit"), self.shell.host.leave),
        ]
        line = Rect.around(rest.centre, rest.w, BUTTON)
        room = line.cut_right(widgets.row_width(ui, seldom), MARGIN)[1]
        if (last := self._last) and last.match:
            self._continue(ui, room.cut_left(min(room.w, _CONTINUE))[0], last.match, last.path)
        widgets.button_row(ui, line, seldom, right=True)

    def _continue(self, ui: LayoutFrame, place: Rect, match: Match[State], path: Path) -> None:
        """Draw the Continue button, with the players' emblems if they fit."""
        label = (
            tr("Play the next game") if match.state.over else tr("Continue {game}", game=tr(match.game.title))
        )
        label = label if ui.width(label, STRONG) + 2 * PAD < place.w else tr("Continue")
        widgets.button(ui, place, Button(MAIN, "", partial(self.shell.open_file, path)))
        looks, width = looks_of(match.setup.players), ui.width(label, STRONG) + 1
        looks = looks if width + ROW * len(looks) + 2 * PAD < place.w else ()
        line = Rect.around(place.centre, min(place.w, width + ROW * len(looks) + GAP * bool(looks)), ROW)
        words, line = line.cut_left(min(width, line.w), GAP)
        ui.text(words, label, STRONG, INK)
        for look in looks:
            disc, line = line.cut_left(ROW)
            ui.sprite(disc.inset(1), look.sprite)

    def _game_box(self, ui: LayoutFrame, box: Rect, game: str, low: bool) -> None:
        """Draw a game in an open wooden box, with its title and buttons on the front."""
        wood(ui, box, MARGIN)
        buttons, rest = box.inset(GAP if low else LINE).cut_bottom(BUTTON, TIGHT if low else INSET)
        if not low:
            (line, rest), about = rest.cut_bottom(BODY.line), tr(gui_of(GAMES[game]).about)
            ui.text(line, about, BODY if ui.width(about) < line.w else SMALL, CREAM, "centre")
        style = HEADING if low else TITLE
        line, plate = rest.cut_bottom(style.line, TIGHT if low else GAP)
        ui.text(line, tr(GAMES[game].title), style, GOLD, "centre")
        ui.viewports[game] = on_plate(ui, plate, self._pictures[game])
        self._game_buttons(ui, buttons, game)
        self._campaign_sign(ui, plate, game)

    def _game_buttons(self, ui: LayoutFrame, line: Rect, game: str) -> None:
        link, id = self.shell.link, MAIN if game == DEFAULT and not self._last else f"new {game}"
        buttons = [
            Button(id, tr("New game"), link(ToSetup(game))),
            Button(f"learn {game}", tr("Learn"), link(ToLesson(game))),
            Button(f"daily {game}", tr("Daily"), partial(self._daily, game)),
        ]
        for button, place in zip(buttons, row(line, line.w * 0.44, None, None), strict=True):
            widgets.button(ui, place, button, bright=button.id == id)

    def _campaign_sign(self, ui: LayoutFrame, plate: Rect, game: str) -> None:
        """Draw a wooden sign in a corner of the game's picture, which leads to its campaign."""
        if not (campaign := campaign_of(GAMES[game])):
            return
        title = tr(campaign.title)
        sign = plate.inset(GAP).cut_bottom(BUTTON)[0].cut_right(ui.width(title, STRONG) + BUTTON + PAD)[0]
        star, words = sign.cut_left(BUTTON)
        with ui.in_front():
            wood(ui, sign)
            ui.sprite(star.inset(GAP), Sprite("star", GOLD))
            ui.text(words, title, STRONG, CREAM)
            widgets.area(ui, sign, f"campaign {game}", self.shell.link(ToCampaign(game)), LOOSE)

    def _daily(self, game: str) -> None:
        """Today's game is resumed and never dealt twice, since the player would then know the deal."""
        today, rules = clock.today(), GAMES[game].daily_rules
        begun = begun_daily(game, today, rules)
        self.shell.go(
            ToGame(SavedMatch.open(begun) if begun else SavedMatch.begin(daily(game, today, rules)))
        )

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        boards = (self._pictures[game].controller.scene(place) for game, place in ui.viewports.items())
        return [Backdrop(hedge(ui)), wordmark(ui, ui.places["wordmark"]), *boards]

    def key(self, name: str) -> bool:
        if name in ("f1", "i"):
            self.shell.go(ToRules(DEFAULT))
        return name in ("f1", "i")


class Welcome(Dialog):
    title = N_("Welcome")
    width = 580

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.change_settings(lesson_offered=True)

    def fill(self, column: Column) -> None:
        column.write(
            tr("Are you new here? Each game has a short lesson."),
            gap=PAD,
        )
        widgets.opener(column, "language", tr("Language"), present_language(), self.shell.link(To.LANGUAGE))

    def buttons(self) -> list[Button]:
        lessons = [
            Button(
                MAIN if name == DEFAULT else f"learn {name}",
                tr("Learn {game}", game=tr(game.title)),
                self.shell.link(ToLesson(name)),
            )
            for name, game in reversed([*GAMES.items()])
        ]
        return [Button("cancel", tr("Not now"), self.shell.back), *lessons]
