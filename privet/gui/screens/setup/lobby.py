"""The base of the screens before a game: the seats round a table, and a column of choices."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from privet.core import checks
from privet.core.errors import PrivetError
from privet.core.game import Game, State
from privet.core.match import Match
from privet.core.people import person_key
from privet.core.record import Player
from privet.games import game_called, gui_of
from privet.gui.game.display import Display
from privet.gui.scene.hedge import hedge
from privet.gui.scene.model import Backdrop, Layer
from privet.gui.screens.people.records import Records
from privet.gui.screens.play.board import picture_of
from privet.gui.screens.routes import ToGame
from privet.gui.screens.setup import wording
from privet.gui.screens.setup.seat_cards import SeatCard, lay_table
from privet.gui.screens.setup.seat_dialog import SeatDialog
from privet.gui.screens.setup.seats import SIDES, Seats
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import page_head, page_room
from privet.gui.toolkit.geometry import clamp
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOW, MARGIN, PAD, ROW, SNUG, Column, scrolling
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.motif import wood
from privet.gui.toolkit.screen import Cache, Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.theme import CREAM, DANGER, GOLD, HEADING, LABEL, NOTE
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize, sentence, without_keys
from privet.i18n.language import tr
from privet.storage.people import remember
from privet.storage.saved_match import SavedMatch

_SIDE = 372, 420  # its least and most width


def last_setup(shell: Shell, game: Game[State]) -> tuple[dict[str, Any], list[Player]]:
    """What this game's set-up remembers, and its players."""
    with suppress(PrivetError):  # edited by hand, or from another version: start afresh
        last = checks.mapping(shell.settings.setups.get(game.name), "it")
        players = checks.sequence(last.get("players"), "it", game.seats[0], game.seats[-1])
        return last, [Player.from_json(each) for each in players]
    return {}, [Player("")] * game.seats[0]


class LobbyScreen(Screen):
    def __init__(self, shell: Shell, seats: Seats) -> None:
        super().__init__()
        self.shell, self.seats, self.game = shell, seats, seats.game
        self.records = Records(shell)
        self._cached = Cache()
        if seats.trouble:
            shell.say(sanitize(seats.trouble))

    @abstractmethod
    def fill(self, column: Column) -> None:
        """Lay out the column of choices."""

    @abstractmethod
    def sample(self) -> Match[State]:
        """A game like the one that would be dealt. Raises `PrivetError` if none can be."""

    @abstractmethod
    def dealt(self) -> Match[State]: ...

    def extras(self) -> list[Button]:
        """Buttons beside the game's title."""
        return []

    def advance(self, seconds: float) -> bool:
        self.records.advance()
        return False

    @property
    def preview(self) -> Display[State] | str:
        """A picture of the game, or the reason why these choices make no game."""

        def make() -> Display[State] | str:
            try:
                match = self.sample()
            except PrivetError as error:
                return sentence(sanitize(without_keys(str(error))))
            # Treat every seat as a person's, so that the board is seen from the first seat.
            match.mark(players=tuple(replace(each, bot=None) for each in match.setup.players))
            return picture_of(match, self.shell)

        return self._cached("preview", (self.seats.players(), dict(self.seats.rules)), make)

    def lay_out(self, ui: LayoutFrame) -> None:
        tight, preview = ui.area.h < LOW, self.preview
        room = page_room(ui.area)
        box, stage = room.cut_right(clamp(room.w * 0.31, *_SIDE), MARGIN if tight else ROW)
        top, stage = stage.cut_top(BUTTON, GAP if tight else ROW)
        ui.felt = ui.felt if isinstance(preview, str) else preview.controller.felt
        page_head(ui, top, tr("Who is playing?"), self.shell.back)
        lay_table(ui, stage, self._cards())
        rim = SNUG if tight else PAD
        bottom, side = box.inset(rim).cut_bottom(BUTTON if tight else BUTTON + PAD, rim)
        top, side = side.cut_top(BUTTON, rim)
        wood(ui, box, MARGIN)
        ui.box(side, ui.palette.panel, GAP)
        top, title = widgets.button_row(ui, top, self.extras(), right=True), tr(self.game.title)
        ui.text(top, title, HEADING if ui.width(title, HEADING) < top.w else LABEL, CREAM)
        side = side.inset(INSET)
        with scrolling(ui, "choices", side) as column:
            if isinstance(preview, str):
                column.write(preview, NOTE, DANGER)
            self.fill(column)
        widgets.button(
            ui, bottom._replace(x=side.x, w=side.w), Button(MAIN, tr("Start"), self._start), style=HEADING
        )

    def _cards(self) -> dict[int, SeatCard]:
        seats, players, cards = self.seats, self.seats.players(), {}
        for seat, (player, look) in enumerate(zip(players, looks_of(players), strict=True)):
            handicap, value = self.game.handicap, seats.handicaps[seat]
            if not (player.bot or seats.choices[seat].name):
                lines = [(tr("Who sits here?"), GOLD)]
            elif player.bot or not gui_of(self.game).rules_form.offers_help:
                lines = [(wording.kind(player.bot), CREAM)]
            else:
                lines = [(tr(wording.HELP_CHOICES[self.shell.settings.help_for(player)]), CREAM)]
            if seats.teams:
                lines.append((tr("Partner: {name}", name=seats.names()[seat - 2]), CREAM))
            if handicap and value:
                lines.append((handicap.label(value), GOLD))
            card = SeatCard(
                f"seat {seat}", partial(self._choose, seat), look, seats.names()[seat], lines[-2:]
            )
            cards[SIDES[len(players)][seat]] = card
        if (free := seats.free_side) is not None:
            cards[free] = SeatCard("add", lambda: self._choose(seats.add()))
        return cards

    def _choose(self, seat: int) -> None:
        """Open a seat's dialog. It offers the remembered people, and then others from the saved games."""
        known = {person_key(person.name): person for person in self.seats.people}
        for result in self.records.results:
            defaults = game_called(result.game).default_names(len(result.seats))
            for each in result.seats:
                if not (each.bot or each.name in defaults or each.who in self.seats.forgotten):
                    known.setdefault(each.who, Player(each.name, colour=each.colour, emblem=each.emblem))
        self.focus_state.focus = f"seat {seat}"  # the "Add a player" card has moved or gone
        self.shell.open(SeatDialog(self.shell, self.seats, seat, list(known.values())))

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        if isinstance(preview := self.preview, str) or not ui.viewports:
            return [Backdrop(hedge(ui))]
        return [Backdrop(hedge(ui)), preview.controller.scene(ui.board)]

    def _start(self) -> None:
        match = self.dealt()
        if trouble := remember(self.seats.named()):
            self.shell.say(sanitize(trouble))
        self.shell.go(ToGame(SavedMatch.begin(match)))
