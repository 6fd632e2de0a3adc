"""The page of a campaign: its map, who is playing it, and the way into the next game."""

from collections.abc import Sequence
from functools import partial

from privet.core.game import Game, State
from privet.core.options import TEAMS
from privet.core.record import CREATURES, Player, Record
from privet.core.rng import fresh_seed
from privet.games import campaign_map_of, campaign_of, replay
from privet.gui.game.campaign_map import Pen, Trail
from privet.gui.scene.confetti import Confetti
from privet.gui.scene.model import Layer
from privet.gui.screens.people.dialogs import WhoPlays
from privet.gui.screens.people.records import Records
from privet.gui.screens.routes import ToGame
from privet.gui.toolkit import readouts, theme, widgets
from privet.gui.toolkit.forms import page_head
from privet.gui.toolkit.geometry import Rect, ease
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOW, MARGIN, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite, looks_of
from privet.gui.toolkit.theme import Style, faded
from privet.gui.toolkit.widgets import Button, Chip
from privet.i18n.formatting import clipped, dotted, listed, sanitize
from privet.i18n.language import tr, trn
from privet.referee.campaign import next_game, offers, table, with_target
from privet.storage.campaigns import Standing, beat, last_players, standing_of
from privet.storage.people import load_people, with_saved_profile
from privet.storage.progress import GUEST
from privet.storage.saved_match import SavedMatch

_TRAVEL_SECONDS = 1.4
_WIDEST_PANEL = 1240
_MAP = "map"


class CampaignPage(Screen):
    def __init__(self, shell: Shell, game: Game[State], names: Sequence[str] = ()) -> None:
        """Without `names`, the page is for whoever played the campaign last."""
        super().__init__()
        campaign = campaign_of(game)
        assert campaign
        self.shell, self._game, self._campaign, self._map = shell, game, campaign, campaign_map_of(game)
        self._records, self._confetti, self._names = Records(shell), Confetti(), names
        self._load()

    def _load(self) -> None:
        results, known = self._records.results, load_people()[0]
        names = self._names or last_players(self._game.name, results) or [known[0].name if known else ""]
        guest = table(self._game, self._campaign.stops[0], [Player("")])[0].name
        self._people = [with_saved_profile(Player("" if name == guest else name), known) for name in names]
        self._loaded = self._records.done
        found = standing_of([each.name for each in self._seated], self._game.name, results)
        self.show(found or Standing(self._campaign, fresh_seed()))

    def show(self, standing: Standing) -> None:
        self.standing, self._offers = standing, offers(standing)
        self._chosen: int | None = None
        self._waiting = False  # for the next game's target
        self._travelled = 0.0 if self.shell.settings.speed and not standing.losses_here else 1.0
        if standing.won:
            self._confetti.throw(self.shell)
        self.shell.worker.cancel()
        self.shell.refresh()

    @property
    def _seated(self) -> Sequence[Player]:
        """The people, with a default name and look where they have none."""
        return table(self._game, self._campaign.stops[0], self._people)[::2]

    def _called(self, index: int) -> str:
        return clipped(sanitize(self._people[index].name), 10) or tr(GUEST)

    def advance(self, seconds: float) -> bool:
        self._records.advance()
        if self._records.done == 1 and self._loaded < 1:
            self._load()
        self._travelled = min(1, self._travelled + seconds / _TRAVEL_SECONDS)
        self._confetti.advance(seconds)
        return self._travelled < 1 or self._confetti.falling

    def _play(self, handicap: int = 0) -> None:
        chosen = {} if self._chosen is None else self._offers[self._chosen]
        record = next_game(self._game, self.standing, self._people, chosen, handicap).record
        if (stop := self._campaign.stops[self.standing.stop]).rival:
            self._begin(record)
        else:
            self._waiting = True
            self.shell.worker.submit(with_target, (record, stop.difficulty), self._begin, self._failed)

    def _begin(self, record: Record) -> None:
        self.shell.go(ToGame(SavedMatch.begin(replay(record))))

    def _failed(self, cause: str) -> None:
        self.show(self.standing)
        self.shell.say(tr("The computer could not think ({cause}).", cause=sanitize(cause)[-200:]))

    def _set_person(self, index: int, name: str | None) -> None:
        """Change who plays, or remove them if `name` is None."""
        names = [each.name for each in self._people]
        names[index : index + 1] = [] if name is None else [name]
        self._names = names
        self._load()

    def _ask_who(self, index: int) -> None:
        others = [each.name for at, each in enumerate(self._seated) if at != index]
        may_leave = index < len(self._people) and len(self._people) > 1
        choose = partial(self._set_person, index)
        self.shell.open(WhoPlays(self.shell, choose, others, partial(choose, None) if may_leave else None))

    def lay_out(self, ui: LayoutFrame) -> None:
        low = ui.area.h < LOW
        top, room = ui.area.inset(INSET if low else MARGIN + TIGHT).cut_top(BUTTON)
        padding, head, cards = (SNUG, BUTTON + TIGHT, 76) if low else (INSET, 56, 112)
        panel, room = room.cut_bottom(2 * padding + head + (cards + padding) * bool(self._offers), TIGHT)
        panel = Rect.around(panel.centre, min(panel.w, _WIDEST_PANEL if self._offers else 860), panel.h)
        ui.places[_MAP], trail = room, Trail(room, len(self._campaign.stops))
        self._map.draw(ui, trail, [self.standing.seed(stop) for stop in range(trail.stops)])
        for stop in range(trail.stops):
            self._draw_stop(Pen(ui, trail.point(stop), trail.unit), stop, room.w / trail.stops)
        ui.panel(panel, radius=MARGIN)
        line, rest = panel.inset(padding + SNUG, padding).cut_top(head, padding)
        if self._loaded < 1:
            readouts.progress(ui, line, self._records.done)
        else:
            self._lay_out_offers(ui, rest)
            self._lay_out_next(ui, line, low)
        self._lay_out_top(ui, top)

    def _lay_out_top(self, ui: LayoutFrame, top: Rect) -> None:
        rest = page_head(ui, top, tr(self._campaign.title), self.shell.back)
        chips = [
            Chip(Button(f"person {index}", self._called(index), partial(self._ask_who, index)), look.sprite)
            for index, look in enumerate(looks_of(self._seated))
        ]
        if TEAMS in self._game.options and len(chips) == 1:
            chips.append(Chip(Button("add", tr("+ Add a player"), partial(self._ask_who, 1))))
        widgets.chips(Column(ui, rest.inset(0, 3)), chips)

    def _draw_stop(self, pen: Pen, index: int, spacing: float) -> None:
        """Draw a stop's marker, which shows its rival or its number, and its name."""
        ui, standing, stop = pen.ui, self.standing, self._campaign.stops[index]
        # The last stop is played again after a miss, so only an earlier one stays missed.
        passed = index < min(standing.stop, len(self._campaign.stops) - 1)
        missed = self._campaign.lives and index in standing.missed and (passed or standing.lost)
        here, size = index == standing.stop, 0.74 if stop.rival else 0.5
        if here:
            pen.glow(0, 0, 1.5 * size, 1.5 * size, faded(theme.GOLD, 0.9))
        pen.disc(0, 0.05, size, faded(theme.BLACK, 0.4))
        ground = theme.DANGER if missed else theme.GOLD if index < standing.stop else theme.CREAM
        face = Sprite("circle", ground, ink=theme.INK, rim=theme.WALNUT, text_size=0.6)
        face = (
            face._replace(emblem=CREATURES[stop.rival]) if stop.rival else face._replace(text=str(index + 1))
        )
        ui.sprite(pen.rect(0, 0, size), face._replace(text="×") if missed else face)
        if index < standing.stop and not missed:
            ui.sprite(
                pen.rect(0.42 * size, -0.4 * size, 0.6 * size),
                Sprite("star", theme.GOLD, rim=theme.WALNUT, rim_size=0.2),
            )
        name, style = tr(stop.name), theme.STRONG if pen.unit > 60 else theme.LABEL
        if pen.unit > 40:  # on a smaller map, the panel names the next stop
            width = min(ui.width(name, style) + 2 * INSET, 1.9 * spacing)
            plate = Rect.around(pen.at(0, size / 2).centre, width, style.line + TIGHT).moved(
                0, style.line - SNUG
            )
            ui.box(plate, theme.CREAM if here else faded(ui.palette.panel, 0.8), plate.h / 2)
            ui.text(plate, name, style, theme.INK if here else None, "centre")

    def _lay_out_offers(self, ui: LayoutFrame, room: Rect) -> None:
        for index, (card, rules) in enumerate(zip(room.columns(3, INSET), self._offers, strict=False)):
            if index == self._chosen:
                ui.box(card.inset(-TIGHT - 1), theme.GOLD, INSET)
            ui.box(card, theme.CREAM, GAP)
            self._map.draw_offer(ui, card, rules)
            if self._chosen not in (None, index):
                ui.box(card, faded(ui.palette.panel, 0.35), GAP)
            if not self._waiting:
                widgets.area(ui, card, f"offer {index}", partial(self._choose, index), GAP)

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.focus_state.focus = MAIN

    def _lay_out_next(self, ui: LayoutFrame, line: Rect, low: bool) -> None:
        *others, main = self._buttons()
        place, line = line.cut_right(max(widgets.button_width(ui, main.label), 0 if low else 180), GAP)
        rest = widgets.button_row(ui, Rect.around(line.centre, line.w, BUTTON), others, right=True)
        widgets.button(ui, Rect.around(place.centre, place.w, min(place.h, 48)), main)
        (title, detail), styles = (
            self._words(),
            (theme.STRONG, Style(12)) if low else (theme.TITLE, theme.BODY),
        )
        upper, lower = line._replace(w=rest.w).cut_top(styles[0].line)
        ui.text(upper, title, styles[0] if ui.width(title, styles[0]) < upper.w else theme.STRONG, theme.GOLD)
        ui.text(lower, detail, styles[1] if low or ui.width(detail) < lower.w else theme.SMALL)

    def _words(self) -> tuple[str, str]:
        standing, campaign = self.standing, self._campaign
        if standing.won:
            return tr("You made it!"), tr("A trophy is waiting on your shelf.")
        stop = campaign.stops[standing.stop]
        if standing.lost:
            return tr("The trip is over"), tr(stop.name)
        if (handicap := self._game.handicap) and self._handicap and not standing.unfinished:
            goal = handicap.question(self._handicap, listed(map(self._called, range(len(self._people)))))
        elif stop.rival:
            goal = beat(stop.rival)
        else:
            left = (campaign.lives or 1) - len(standing.missed) - 1
            spare = trn("You may miss {n} target.", "You may miss {n} targets.", left)
            goal = spare if left else tr("You must reach every target now.")
        if self._offers and self._chosen is None:
            return tr(campaign.prompt), dotted(tr(stop.name), goal)
        return tr(stop.name), goal

    @property
    def _handicap(self) -> int:
        """The handicap that is on offer, or zero."""
        return self._campaign.handicap(self._campaign.stops[self.standing.stop], self.standing.losses_here)

    def _buttons(self) -> list[Button]:
        standing, handicap = self.standing, self._game.handicap
        if standing.won or standing.lost:
            return [
                Button(MAIN, tr("Play again"), partial(self.show, Standing(self._campaign, fresh_seed())))
            ]
        if standing.unfinished:
            return [Button(MAIN, tr("Continue"), partial(self.shell.open_file, standing.unfinished))]
        if self._waiting:
            return [Button(MAIN, tr("Thinking…"), None)]
        ready = not self._offers or self._chosen is not None
        play = Button(
            MAIN, tr("Try again") if standing.losses_here else tr("Play"), self._play if ready else None
        )
        if handicap and (value := self._handicap):
            return [Button("handicap", handicap.label(value), partial(self._play, value)), play]
        return [play]

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        layer, trail = ui.blank(), Trail(ui.places[_MAP], len(self._campaign.stops))
        along = min(self.standing.stop - 1 + ease(self._travelled), trail.stops - 1)
        self._map.draw_players(Pen(layer, trail.point(along), trail.unit), looks_of(self._seated))
        return [layer.back]

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        return self._confetti.layers(ui)
