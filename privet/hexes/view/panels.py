"""Around the map: the scores, the life cycle, the card, the last few turns, and what Done will do."""

import math
from functools import partial

from privet.core.language import later, tr
from privet.core.match import Match
from privet.hexes import preview
from privet.hexes.cards import Card
from privet.hexes.grid import hex_at
from privet.hexes.rules import State
from privet.hexes.view import action_panel, beats, card, island, life_cycle, log, standings
from privet.hexes.view.controller import MapController
from privet.hexes.view.headline import headline
from privet.hexes.view.result import SoloResult
from privet.ui.frame import Layer
from privet.ui.geometry import Rect, clamp, ease
from privet.ui.layout import GAP, LINE, LOOSE, PAD, TIGHT, Column, scrolling
from privet.ui.lettering import guarded, with_dice
from privet.ui.panels import PanelActions, Panels
from privet.ui.sheet import Action, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import INK, LABEL, WHITE, faded
from privet.ui.widgets import Button

_ROOMY, _ROOMY_EACH = 600, 20  # a side lower than this, and so much for each player, makes do with less
_PICTURE = 84  # of the card, before the log gets more than its least
_CARD = "card"  # its place on the sheet
_SOUTHERN_SHORE = 0.65  # the width of a hexagon's, as a share of its height
_TOOLS = 240  # the width of the buttons at either end of the toolbar


class MapPanels(Panels[State]):
    home_label = later("Reset view")
    early_ending = (
        later("Stop early"),
        later("The card in hand is finished first. A stopped game sets no record."),
    )
    controller: MapController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(MapController(match, shell))
        self._solo = SoloResult(match, shell) if match.state.players == 1 else None

    def variants(self) -> list[tuple[str, str]]:
        return super().variants()[1:]  # the first is the map

    def result(self, column: Column, best: int | None) -> None:
        self._solo.fill(column, best) if self._solo else super().result(column, best)

    def result_buttons(self, same_deal: Action) -> list[Button]:
        return [Button("same deal", tr("Try this deal again"), same_deal)] if self._solo else []

    def study_result(self) -> None:
        if self._solo:
            self._solo.study()

    def about(self) -> tuple[int, ...]:
        return () if self._solo else super().about()

    def headline(self) -> tuple[str, str]:
        controller = self.controller
        state = controller.match.state if controller.ready else controller.shown
        title, detail = headline(controller, *guarded([self.called(state.turn)]))
        return with_dice(title), with_dice(detail)

    def tools(self) -> list[Button]:
        controller = self.controller
        ask = partial(controller.offer.ask, controller.match.state) if controller.can_wind_down else None
        return [Button("wind down", tr("Wind down…"), ask)]

    def lay_out(self, sheet: Sheet, side: Rect, actions: PanelActions) -> None:
        state, tight = self.controller.shown, self._tight(side)
        gap = TIGHT if tight else LOOSE
        foot, rest = self.standings(sheet, side).cut_bottom(
            action_panel.LEAST_HEIGHT if tight else action_panel.HEIGHT, gap
        )
        deck, rest = rest.cut_top(life_cycle.height(side.h, tight), gap)
        last = None if state.over else self.controller.cached("last", state, lambda: preview.last_card(state))
        life_cycle.draw(sheet, deck, state, self._viewer(), last)
        pointed = life_cycle.pointed(sheet)
        if shown := state.rules.card(pointed) if pointed else state.card or self._last_flipped():
            self._card_and_log(sheet, rest, shown, gap)
        action_panel.draw(sheet, foot, self.controller, actions)

    def _tight(self, side: Rect) -> bool:
        return side.h < _ROOMY + _ROOMY_EACH * len(self.names)

    def _viewer(self) -> int:
        """Whose dice are "your dice": the person to move, or else the next person who will be."""
        state, players = self.controller.shown, self.controller.match.setup.players
        order = [(state.turn + ahead) % state.players for ahead in range(state.players)]
        return next((seat for seat in order if not players[seat].bot), state.turn)

    def _card_and_log(self, sheet: Sheet, room: Rect, shown: Card, gap: float) -> None:
        """The card's words come first, then two lines of log, then its picture, then more log."""
        if card.words_height(sheet, shown, room.w) > room.h:
            with scrolling(sheet, "card", room.inset(0, TIGHT)._replace(w=room.w - GAP)) as column:
                card.draw_card(sheet, column.row(card.words_height(sheet, shown, column.rect.w)), shown)
            return
        # Measured on the longest card, so that the log does not jump about from one to the next.
        cards = self.controller.shown.rules.all_cards
        spare = room.h - gap - max(card.words_height(sheet, each, room.w) for each in cards)
        if spare >= log.LEAST_HEIGHT:
            lower, room = room.cut_bottom(clamp(spare - _PICTURE, log.LEAST_HEIGHT, room.h * 0.4), gap)
            names = [self.called(seat) for seat in range(len(self.names))]
            log.draw(sheet, lower, self.controller.match.states[: self.controller.moves_shown + 1], names)
        card.draw_card(sheet, room, shown)
        sheet.places[_CARD] = room

    def _last_flipped(self) -> Card | None:
        earlier = reversed(self.controller.match.states[: self.controller.moves_shown + 1])
        return next((state.card for state in earlier if state.card), None)

    def standings(self, sheet: Sheet, side: Rect) -> Rect:
        state, tight = self.controller.shown, self._tight(side)
        rect, rest = side.cut_top(standings.height(state.players, tight), TIGHT if tight else LOOSE)
        players = zip(self.names, self.controller.match.setup.players, strict=True)
        labels = [f"{name} · {tr(player.bot)}" if player.bot else name for name, player in players]
        standings.draw(sheet, rect, state, list(zip(labels, self.controller.looks, strict=True)), tight)
        return rest

    def beside(self, sheet: Sheet, stage: Rect, actions: PanelActions) -> Rect:
        """The shallows keep off the headline, and the southern shore reaches down between the buttons."""
        controller, stage = self.controller, stage.cut_top(GAP)[1]
        if controller.watching or controller.scripted:  # with a slider, or longer buttons
            return stage
        if controller.shown.rules.map or len(self.variants()) > 1:
            return stage
        lower = stage._replace(h=sheet.area.bottom - LINE - TIGHT - stage.y)
        return lower if stage.w - _SOUTHERN_SHORE * lower.h > 2 * _TOOLS else stage

    def on_stage(self, sheet: Sheet, stage: Rect, actions: PanelActions) -> None:
        """The name of the hex under the pointer or the keys' cursor."""
        controller = self.controller
        if not controller.hovered or controller.turning:
            return
        at = hex_at(controller.hovered)
        points = island.centre(at), island.centre(at._replace(q=at.q + 1))
        middle, east = controller.camera(sheet.board).project(points)
        above = middle[0], middle[1] - 0.6 * math.dist(middle, east) - TIGHT
        tag = Rect.around(above, sheet.width(str(at), LABEL) + PAD, LINE)
        if stage.holds(middle):
            sheet.box(tag, faded(INK, 0.92), tag.h / 2)
            sheet.text(tag, str(at), LABEL, WHITE, "centre")

    def effects(self, sheet: Sheet) -> list[Layer]:
        """A new card turns face up, so that Done is seen to answer even when the same card comes again."""
        beat, place = self.controller.timeline.beat, sheet.places.get(_CARD)
        if not (place and beat and beat.kind in (beats.FLIP, beats.PASS)):
            return []
        share = ease(self.controller.timeline.progress * beat.seconds / beats.FLIP_SECONDS)
        card.draw_back(over := sheet.blank(), place.cut_right(place.w * (1 - share))[0])
        return [over.back]
