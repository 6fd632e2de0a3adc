"""Around the map: the scores, the life cycle, the card, the last few turns, and what Done will do."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from privet.core.match import Match
from privet.games.hexes.cards.card import Card
from privet.games.hexes.gui import action_panel, card, life_cycle, log, standings
from privet.games.hexes.gui.controller import MapController
from privet.games.hexes.gui.headline import headline
from privet.games.hexes.gui.scene import animation
from privet.games.hexes.gui.scene.island import on_screen
from privet.games.hexes.gui.scene.scenery import hexes_of
from privet.games.hexes.rules.grid import Bitboard, hex_at
from privet.games.hexes.rules.state import State
from privet.gui.game.panels import PanelActions, Panels
from privet.gui.scene.frame import Layer
from privet.gui.toolkit import focus
from privet.gui.toolkit.geometry import Rect, ease
from privet.gui.toolkit.layout import GAP, LINE, LOOSE, PAD, SNUG, TIGHT, Column, scrolling
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import INK, LABEL, WHITE, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr

if TYPE_CHECKING:  # loaded when they are first needed, for a quicker launch
    from privet.games.hexes.gui.letters import Letters
    from privet.games.hexes.gui.result import SoloResult

_ROOMY, _ROOMY_EACH = 600, 20  # a side lower than this, and so much for each player, makes do with less
_PICTURE = 64  # of the card, before the log gets more than its least
_LOG_SHARE = 0.35  # at most, of the room that it shares with the card
_CARD = "card"  # its place on the sheet
_SOUTHERN_SHORE = 0.65  # the width of a hexagon's, as a share of its height
_TOOLS = 240  # the width of the buttons at either end of the toolbar


class MapPanels(Panels[State]):
    home_label = N_("Reset view")
    early_ending = (
        N_("Stop early"),
        N_("The card in hand is finished first. A stopped game sets no record."),
    )
    controller: MapController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(MapController(match, shell))
        self._shell, self._opened_at = shell, match.cursor
        self._solo = match.state.players == 1

    @cached_property
    def _solo_result(self) -> "SoloResult":
        from privet.games.hexes.gui.result import SoloResult

        return SoloResult(self.controller.match, self._shell)

    def variants(self) -> list[tuple[str, str]]:
        return super().variants()[1:]  # the first is the map

    def result(self, column: Column, best: int | None) -> None:
        if self._solo:
            self._solo_result.fill(column, best)
        else:
            super().result(column, best)

    def result_buttons(self, same_deal: Action) -> list[Button]:
        return [Button("same deal", tr("Try this deal again"), same_deal)] if self._solo else []

    def study_result(self) -> None:
        if self._solo:
            self._solo_result.study()

    def about(self) -> tuple[int, ...]:
        return () if self._solo else super().about()

    def headline(self) -> tuple[str, str]:
        controller = self.controller
        state = controller.match.state if controller.ready else controller.shown
        title, detail = headline(controller, escape_dice([self.called(state.turn)])[0], bool(self._letters()))
        return with_dice(title), with_dice(detail)

    def tools(self) -> list[Button]:
        controller = self.controller
        ask = partial(controller.offer.ask, controller.match.state) if controller.can_wind_down else None
        return [Button("wind down", tr("Wind down…"), ask)]

    def lay_out(self, ui: LayoutFrame, side: Rect, actions: PanelActions) -> None:
        state, tight = self.controller.shown, self._tight(side)
        gap = TIGHT if tight else LOOSE
        foot, rest = self.standings(ui, side).cut_bottom(
            action_panel.LEAST_HEIGHT if tight else action_panel.HEIGHT, gap
        )
        scripted = self.controller.scripted
        deck, rest = rest.cut_top(life_cycle.height(side.h, titled=not (tight or scripted)), gap)
        life_cycle.draw(ui, deck, state, self._viewer(), scripted)
        pointed = life_cycle.pointed(ui)
        if shown := state.rules.card(pointed) if pointed else state.card or self._last_flipped():
            self._card_and_log(ui, rest, shown, gap)
        action_panel.draw(ui, foot, self.controller, actions)

    def _tight(self, side: Rect) -> bool:
        return side.h < _ROOMY + _ROOMY_EACH * len(self.names)

    def _viewer(self) -> int:
        """Whose dice are "your dice": the person to move, or else the next person who will be."""
        state, players = self.controller.shown, self.controller.match.setup.players
        order = [(state.turn + ahead) % state.players for ahead in range(state.players)]
        return next((seat for seat in order if not players[seat].bot), state.turn)

    def _card_and_log(self, ui: LayoutFrame, room: Rect, shown: Card, gap: float) -> None:
        """The card's words come first, then two lines of log, then its picture, then more log."""
        if card.words_height(ui, shown, room.w) > room.h:
            with scrolling(ui, "card", room.inset(0, TIGHT)._replace(w=room.w - GAP)) as column:
                card.draw_card(ui, column.row(card.words_height(ui, shown, column.rect.w)), shown)
            return
        # Measured on the longest card, so that the log does not jump about from one to the next.
        cards = self.controller.shown.rules.all_cards
        spare = room.h - gap - max(card.words_height(ui, each, room.w) for each in cards)
        if spare >= log.height(0):
            lower, room = room.cut_bottom(log.height(min(spare - _PICTURE, room.h * _LOG_SHARE)), gap)
            names = [self.called(seat) for seat in range(len(self.names))]
            start = self._opened_at if self.controller.scripted else 0  # earlier moves were not the player's
            states = self.controller.match.states[start : self.controller.moves_shown + 1]
            log.draw(ui, lower, states, names)
        card.draw_card(ui, room, shown)
        ui.places[_CARD] = room

    def _last_flipped(self) -> Card | None:
        earlier = reversed(self.controller.match.states[: self.controller.moves_shown + 1])
        return next((state.card for state in earlier if state.card), None)

    def standings(self, ui: LayoutFrame, side: Rect) -> Rect:
        state, tight = self.controller.shown, self._tight(side)
        rect, rest = side.cut_top(standings.height(state.players, tight), TIGHT if tight else LOOSE)
        players = zip(self.names, self.controller.match.setup.players, strict=True)
        labels = [f"{name} · {tr(player.bot)}" if player.bot else name for name, player in players]
        standings.draw(ui, rect, state, list(zip(labels, self.controller.looks, strict=True)), tight)
        return rest

    def beside(self, ui: LayoutFrame, stage: Rect, actions: PanelActions) -> Rect:
        """The shallows keep off the headline, and the southern shore reaches down between the buttons."""
        controller, stage = self.controller, stage.cut_top(GAP)[1]
        in_the_way = controller.watching or controller.scripted or len(self.variants()) > 1
        if in_the_way or controller.shown.rules.map:  # a slider, longer buttons, or a shore of any shape
            return stage
        lower = stage._replace(h=ui.area.bottom - LINE - TIGHT - stage.y)
        return lower if stage.w - _SOUTHERN_SHORE * lower.h > 2 * _TOOLS else stage

    def _letters(self) -> "Letters | None":
        """They show only to somebody who has moved the cursor by key, and until their next click."""
        controller, clickable = self.controller, self.controller.clickable
        if not (self._shell.top.focus_state.by_keys and controller.ready) or clickable.anywhere:
            return None
        from privet.games.hexes.gui.letters import Letters

        letters = controller.cached("letters", clickable, lambda: Letters(controller.match, clickable))
        return letters if letters.labels else None

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        letters = self._letters()
        return bool(letters and letters.type(name, self._press))

    def _press(self, spot: Bitboard) -> None:
        """As if the cursor had been moved there, and Space pressed."""
        ui = self._shell.ui()
        focus.focus_on(ui, control := ui.controls[f"spot {spot}"])
        if control.press:
            control.press()

    def on_stage(self, ui: LayoutFrame, stage: Rect, actions: PanelActions) -> None:
        """The letters, and the name of the hex under the pointer or the keys' cursor."""
        controller = self.controller
        if controller.turning:
            return
        camera, spot = controller.camera(ui.board), controller.hovered
        if letters := self._letters():
            state = controller.match.state
            ghosts = controller.clickable.dice(spot or 0)
            marked = ghosts | hexes_of(state, controller.suggested) | sum(controller.circled)
            letters.draw(ui, stage, camera, state.board.empty & ~marked)
        if spot and stage.holds(top := on_screen(spot, camera)[1]):
            name, rise = str(hex_at(spot)), LINE + SNUG if letters and spot in letters.labels else GAP
            tag = Rect.around(top, ui.width(name, LABEL) + PAD, LINE).moved(0, -rise)
            ui.box(tag, faded(INK, 0.92), tag.h / 2)
            ui.text(tag, name, LABEL, WHITE, "centre")

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        """A new card turns face up, so that Done is seen to answer even when the same card comes again."""
        step, place = self.controller.timeline.step, ui.places.get(_CARD)
        if not (place and step and step.kind in (animation.FLIP, animation.PASS)):
            return []
        share = ease(self.controller.timeline.progress * step.seconds / animation.FLIP_SECONDS)
        card.draw_back(over := ui.blank(), place.cut_right(place.w * (1 - share))[0])
        return [over.back]
