"""The title screen."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from privet.core import clock
from privet.core.game import State
from privet.core.match import Match
from privet.games import DEFAULT, GAMES, campaign_of, gui_of
from privet.gui.scene.frame import Layer
from privet.gui.screens.pictures import on_plate, picture_of
from privet.gui.screens.routes import To, ToCampaign, ToGame, ToLesson, ToRules, ToSetup
from privet.gui.screens.settings.language import present_language
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import (
    BUTTON,
    GAP,
    HAIR,
    INSET,
    LINE,
    LOOSE,
    LOW,
    MARGIN,
    PAD,
    ROW,
    SNUG,
    TIGHT,
    row,
)
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.motif import HEDGE, WORDMARK, hedge, wordmark
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite, looks_of
from privet.gui.toolkit.theme import BODY, CREAM, GOLD, HEADING, INK, SMALL, STRONG, TITLE, WALNUT, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr, trn
from privet.storage.daily import begun_daily, daily
from privet.storage.library import Entry, to_continue
from privet.storage.saved_match import SavedMatch

_LARGEST = 1120, 720
_CONTINUE = 340  # the widest that this button gets


class _Sizes(NamedTuple):
    margin: float
    banner: float
    gap: float
    padding: float
    button: float
    name: float


_ROOMY, _TIGHT = _Sizes(28, 72, PAD, 20, 42, 36), _Sizes(INSET, BUTTON, GAP, INSET, BUTTON, 26)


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
        link, sizes = self.shell.link, _TIGHT if ui.area.h < LOW else _ROOMY
        room = ui.area if sizes is _TIGHT else ui.area.cut_bottom(HEDGE - LOOSE)[1]
        room = room.inset(sizes.margin, INSET)
        top, room = Rect.around(room.centre, *map(min, room[2:], _LARGEST)).cut_top(sizes.banner, sizes.gap)
        bottom, room = room.cut_bottom(BUTTON - HAIR, sizes.gap)
        self._top(ui, top, sizes is _TIGHT)
        for place, game in zip(room.columns(len(GAMES), sizes.gap + LOOSE), GAMES, strict=True):
            ui.panel(place, faded(ui.palette.panel, 0.55), 2 * LOOSE)
            plate = place.inset(GAP)._replace(
                h=self._game_card(ui, place.inset(sizes.padding), game, sizes) - place.y - GAP
            )
            ui.viewports[game] = on_plate(ui, plate, self._pictures[game])
            self._campaign_sign(ui, plate, game)
        pages = [
            Button("puzzles", tr("Puzzles"), link(To.PUZZLES)),
            Button("workshop", tr("Workshop"), link(To.WORKSHOP)),
            Button("library", tr("Saved games"), link(To.LIBRARY)),
            Button("people", tr("People"), link(To.PEOPLE)),
        ]
        widgets.button_row(ui, Rect.around(bottom.centre, widgets.row_width(ui, pages), bottom.h), pages)

    def _top(self, ui: LayoutFrame, top: Rect, tight: bool) -> None:
        ui.places["wordmark"], rest = top.cut_left(top.h * WORDMARK)
        link = self.shell.link
        seldom = [
            Button("settings", tr("Settings"), link(To.SETTINGS)),
            Button("language", present_language(), link(To.LANGUAGE)),
            Button("quit", tr("Quit"), self.shell.host.leave),
        ]
        line = rest if tight else rest.cut_bottom(BUTTON + SNUG)[0].moved(0, -SNUG)
        corner = Rect.around(line.centre, line.w, ROW)
        room = line._replace(w=widgets.links(ui.blank(), corner, seldom).w).inset(MARGIN, 0)
        if (last := self._last) and last.match:
            self._continue(
                ui, Rect.around(room.centre, min(room.w, _CONTINUE), room.h), last.match, last.path
            )
        widgets.links(ui, corner, seldom)

    def _continue(self, ui: LayoutFrame, place: Rect, match: Match[State], path: Path) -> None:
        """Draw the Continue button, with the players' emblems if they fit."""
        label = (
            tr("Continue the evening")
            if match.state.over
            else tr("Continue {game}", game=tr(match.game.title))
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

    def _game_card(self, ui: LayoutFrame, place: Rect, game: str, sizes: _Sizes) -> float:
        """Draw a game's title and buttons at the bottom of `place`. Returns the y at which they begin."""
        buttons, rest = place.cut_bottom(sizes.button, sizes.gap)
        if sizes is _ROOMY:
            (line, rest), about = rest.cut_bottom(LINE + TIGHT), tr(gui_of(GAMES[game]).about)
            ui.text(line, about, BODY if ui.width(about) < line.w else SMALL, ui.palette.muted, "centre")
        line, frame = rest.cut_bottom(sizes.name, SNUG)
        ui.text(line, tr(GAMES[game].title), TITLE if sizes is _ROOMY else HEADING, align="centre")
        self._game_buttons(ui, buttons, game)
        return frame.bottom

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
            ui.panel(sign, WALNUT, LOOSE)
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
        return [hedge(ui), wordmark(ui, ui.places["wordmark"]), *boards]

    def key(self, name: str) -> bool:
        if name in ("f1", "i"):
            self.shell.go(ToRules(DEFAULT))
        return name in ("f1", "i")
