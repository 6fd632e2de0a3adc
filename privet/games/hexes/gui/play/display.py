"""Lays out a game of Invasive Species: the island, the headline, the scores, the cards and the buttons."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from privet.core.engine import START_AUTOPLAY, STOP_AUTOPLAY
from privet.core.match import Match
from privet.games.hexes.gui.card import rule_text
from privet.games.hexes.gui.play import headline, labels
from privet.games.hexes.gui.play.card_row import CardRow, pointed_card, select_card, selectable_cards
from privet.games.hexes.gui.play.controller import MapController
from privet.games.hexes.gui.play.letters import Letters
from privet.games.hexes.gui.play.scores import Scores, is_small
from privet.games.hexes.gui.scene import island, scenery
from privet.games.hexes.gui.scene.animation import EBB, is_choosing
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits
from privet.games.hexes.rules.state import NEW_LAND, State
from privet.games.hexes.text.narration import card_title
from privet.gui.game.display import Display, Stage
from privet.gui.scene.camera import Camera
from privet.gui.scene.model import Layer, Pace
from privet.gui.toolkit import focus, widgets
from privet.gui.toolkit.geometry import Rect, Viewport, clamp
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOOSE, LOW, MARGIN, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import BOARD, NOTICE, Action, LayoutFrame
from privet.gui.toolkit.motif import wood
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.text.metrics import escape_dice, with_dice
from privet.gui.toolkit.theme import (
    BODY,
    GOLD,
    SMALL,
    WHITE,
    Colour,
    Palette,
    Style,
    blend,
    faded,
    rgb,
)
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr

if TYPE_CHECKING:
    from privet.games.hexes.gui.play.result import Result

_CARDS, _SCORES = "cards", "scores"  # places that the animations need
_NOBODYS_DIE = rgb("b9bdb8")
_BUTTONS_WIDTH = 164
_WIDE = 1200  # in a narrower area the buttons stand above the cards, to leave them more room
_LEAST_HEIGHT_FOR_CARDS = 250
_HEADLINE_WIDTH = 7.5  # times its height. The island always keeps clear of this much
_HEADLINE, _SMALL_HEADLINE = Style(24, True), Style(18, True)


class MapDisplay(Display[State]):
    early_ending = (
        N_("Stop early"),
        N_("You finish this card first. A game that is stopped early cannot be a best score."),
    )
    controller: MapController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(MapController(match, shell))
        self._shell = shell

    @property
    def _state(self) -> State:
        """The position that the words describe. A player may move on while their last die still drops."""
        return self.controller.match.state if self.controller.ready else self.controller.shown

    def lay_out(self, ui: LayoutFrame, stage: Stage) -> None:
        controller, state, area = self.controller, self._state, stage.area
        names = [self.called(seat) for seat in range(state.players)]
        is_result = state.over and not (stage.buttons or controller.watching)
        sea, corners = area, []
        ui.palette = self._with_dice_of(controller.looks[state.turn].colour)
        if not is_result and (stage.buttons or area.h >= _LEAST_HEIGHT_FOR_CARDS):
            deck, sea = area.cut_bottom(clamp(0.2 * area.h, 76, 152))
            corners += self._lay_out_deck(ui, deck, stage, names)
        top = sea.inset(GAP if ui.area.h < LOW else MARGIN)
        small = is_small(ui, top)
        # What lies behind the island is cached, so a turning frame is cheaper with everything there.
        with nullcontext() if controller.turning else ui.in_front():
            if not is_result or state.players > 1:  # the result of a solo game shows its score
                scores = Scores(controller, top, small)
                scores.lay_out(ui, state, names)
                ui.places[_SCORES] = top
                corners.append(scores.rect)
            if stage.headline:
                line = top._replace(w=top.w - corners[-1].w - 60, h=34 if small else 48)
                corners.append(line._replace(w=_HEADLINE_WIDTH * line.h))
            window = ui.area._replace(h=sea.bottom) if sea != area else ui.area
            frame = controller.cached(
                "frame", (sea, *corners), lambda: self._frame(sea.inset(GAP, TIGHT), corners)
            )
            ui.viewports[BOARD] = Viewport(window, frame)
            if stage.headline:
                line = controller.cached("line", (line, frame), partial(self._left_of_island, line, frame))
                corners[-1] = corners[-1]._replace(h=self._draw_headline(ui, line, small))
            if not is_result and controller.view_is_moved:
                reset = Button("view home", tr("Reset view"), controller.go_home)
                widgets.button_row(ui, top.cut_bottom(BUTTON)[0], [reset])
            if stage.headline and (note := with_dice(headline.note(controller, escape_dice(self.names)))):
                below = top.cut_top(corners[-1].h, INSET)[1].cut_bottom(BUTTON * controller.view_is_moved)[1]
                corners = [*corners, self._draw_note(ui, below, note)]
            ui.places[NOTICE] = self._place_for_hints(ui, frame)
            if not (controller.turning or is_result):
                labels.draw_shallows(ui, controller, sea, corners + scores.tags(ui))
                labels.draw_pointer(ui, controller, sea, self._letters())
            if _CARDS in ui.places and (number := pointed_card(ui)):
                CardRow(controller, ui.places[_CARDS]).draw_full_rule(ui, state, number)
        ui.palette = self.palette

    @property
    def palette(self) -> Palette:
        return self._with_dice_of(_NOBODYS_DIE)

    def _with_dice_of(self, colour: Colour) -> Palette:
        """At a table a die's colour shows its owner, so the dice in sentences are all of one colour too."""
        palette = self.controller.palette
        return replace(palette, dice=(colour,) * 7) if self.controller.style.at_table else palette

    def _frame(self, sea: Rect, corners: list[Rect]) -> Rect:
        """Return the largest frame for the island in which it touches nothing in the corners."""
        home, outline = self.controller.home(), self.controller.outline
        for percent in range(0, 40, 3):
            frame = sea.cut_top(sea.h * percent / 100)[1]
            coast = Camera(home, frame, outline).project(outline)
            if not any(corner.holds(point) for corner in corners for point in coast):
                break
        return frame

    def _place_for_hints(self, ui: LayoutFrame, frame: Rect) -> Rect:
        """Return the room at whose foot a hint is shown: high up if the hinted hexes are low down."""
        controller = self.controller
        hinted = iter_bits(scenery.hexes_of(controller.match.state, controller.suggested))
        lowest = max(
            (island.on_screen(spot, controller.camera(ui.board)).bottom for spot in hinted), default=0
        )
        return frame._replace(h=0.35 * frame.h) if lowest > frame.y + 0.7 * frame.h else frame

    def _left_of_island(self, line: Rect, frame: Rect) -> Rect:
        """Return the part of a line that lies to the left of the island."""
        home, outline = self.controller.home(), self.controller.outline
        coast = [x for x, y in Camera(home, frame, outline).project(outline) if y < line.bottom]
        free = min(coast, default=line.right) - line.x
        return line._replace(w=min(line.w, max(_HEADLINE_WIDTH * line.h, free)))

    def _draw_headline(self, ui: LayoutFrame, line: Rect, small: bool) -> float:
        """Draw the headline, in smaller letters if it is long, and return its height."""
        controller, state, words = self.controller, self._state, line
        if state.players > 1 and not (state.over or controller.step_of(*headline.EVENTS)):
            emblem, words = line.cut_left(line.h, LOOSE)
            ui.sprite(emblem, controller.looks[state.turn].sprite)
        names = escape_dice(map(self.called, range(state.players)))
        title, column = with_dice(headline.title(controller, state, names)), Column(ui, words)
        large = not small and ui.width(title, _HEADLINE) < words.w
        column.write(title, _HEADLINE if large else _SMALL_HEADLINE, gap=0)
        column.write(headline.detail(state), BODY if large else SMALL, blend(ui.palette.muted, WHITE, 0.5))
        return max(line.h, column.used - GAP)

    def _draw_note(self, ui: LayoutFrame, room: Rect, note: str) -> Rect:
        """Draw a note at the left of `room`, in the shape and place that hide the least land."""
        camera, plates, ui.palette = self.controller.camera(ui.board), [], self.palette
        land = [island.on_screen(spot, camera) for spot in iter_bits(self._state.board.land)]
        for most in (220, 150):
            width = min(ui.width(note, SMALL) + 1, most)
            strip, height = room._replace(w=width + 2 * LOOSE), ui.height(note, width, SMALL) + 2 * SNUG
            plates += [strip.cut_top(height)[0], strip.cut_bottom(height)[0]] if height < room.h else []
        plate = min(plates or [room], key=lambda each: sum(min(each.within(at)[2:]) > GAP for at in land))
        ui.box(plate, faded(ui.palette.panel, 0.85), LOOSE)
        ui.paragraph(plate.inset(LOOSE, SNUG), note, SMALL, GOLD)
        return plate

    def _lay_out_deck(self, ui: LayoutFrame, deck: Rect, stage: Stage, names: list[str]) -> list[Rect]:
        """Lay out the board with the cards and buttons on it. Return what reaches out over the sea."""
        wood(ui, deck, 0)
        room = deck.inset(MARGIN, INSET if deck.h > 100 else SNUG).moved(0, 1)
        if stage.tools.w:
            room = room.cut_left(stage.tools.right + MARGIN - room.x)[1]
        above = Rect(
            room.right - _BUTTONS_WIDTH, deck.y - GAP - 2 * BUTTON - SNUG, _BUTTONS_WIDTH, 2 * BUTTON + SNUG
        )
        buttons = above
        if stage.buttons and deck.w >= _WIDE:
            buttons, room = room.cut_right(_BUTTONS_WIDTH, MARGIN)
        ui.places[_CARDS] = room = Rect.around(room.centre, min(room.w, 7.6 * room.h), room.h)
        CardRow(self.controller, room).lay_out(ui, self._state, names, stage.play if stage.buttons else None)
        if not stage.buttons:
            return []
        with ui.in_front() if buttons == above else nullcontext():
            self._lay_out_buttons(ui, buttons, stage)
        in_use = above.cut_bottom(BUTTON)[0] if self._state.rules.seasons else above
        return [in_use] if buttons == above else []

    def _lay_out_buttons(self, ui: LayoutFrame, room: Rect, stage: Stage) -> None:
        controller, state = self.controller, self.controller.match.state
        main, room = room.cut_bottom(clamp(room.h / 2.3, BUTTON, 56), SNUG)
        for button in [] if stage.main else self._other_buttons(stage):
            place, room = room.cut_bottom(min(BUTTON, main.h - SNUG), TIGHT)
            wide = max(place.w, widgets.button_width(ui, button.label) - 2 * GAP)
            widgets.button(ui, place.cut_right(wide)[0], button, style=SMALL)
        if controller.offers_wind_down and controller.wind_down.was_asked(state):
            self.main_button(ui, main, tr("Finish for me"), START_AUTOPLAY, stage)
        elif stage.main or not is_choosing(self._state):
            can_finish = state.card and not state.thinning and controller.wanted in (None, "done")
            self.main_button(ui, main, tr("Done"), "done" if can_finish else None, stage)

    def _other_buttons(self, stage: Stage) -> list[Button]:
        """Return the printed game's buttons for waiting and winding down, from the bottom up."""
        controller, state = self.controller, self.controller.match.state
        if controller.fast_forwarding and not state.over:
            return [Button("play on", tr("Play on myself"), partial(stage.play, STOP_AUTOPLAY))]
        if state.turn in controller.awaited or (controller.awaited and not controller.ready):
            return [Button("cancel", tr("Cancel"), controller.awaited.clear)]
        if not controller.at_start_of_printed_turn:
            return []
        if controller.naming_card:
            return [Button("cancel", tr("Cancel"), controller.clear)]
        if controller.offers_wind_down and controller.wind_down.was_asked(state):
            return [Button("cancel", tr("Cancel"), partial(controller.wind_down.ask, None))]
        wait = Button("wait", tr("Skip to card…"), partial(setattr, controller, "naming_card", True))
        if controller.offers_wind_down:
            return [wait, Button("wind down", tr("Finish for me"), partial(stage.play, START_AUTOPLAY))]
        return [wait]

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        controller, number = self.controller, pointed_card(ui)
        offered = number in selectable_cards(controller) and not controller.naming_card
        scene, preview = controller.scene(ui.board), controller.card_preview(number if offered else None)
        if controller.turning or controller.step_of(EBB, NEW_LAND):
            # The second scene is kept, so that the renderer later smooths it in slices too.
            return [scene, replace(scene, window=Rect(0, 0, 1, 1), models=())]
        # While the land stays the same it is a scene of its own, so that its picture can be reused.
        land, *pieces = scene.models
        return [replace(scene, models=(land,), pace=Pace.STILL), replace(scene, models=(*pieces, preview))]

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        if not self.controller.timeline.step:
            return []
        over = ui.blank()
        if _CARDS in ui.places:
            CardRow(self.controller, ui.places[_CARDS]).draw_slide(over)
        if top := ui.places.get(_SCORES):
            Scores(self.controller, top, is_small(ui, top)).draw_harvest(
                over, self.controller.camera(ui.board)
            )
        return [over.back]

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        if name in map(str, selectable_cards(self.controller)):
            select_card(self.controller, int(name), play)
            return True
        letters = self._letters()
        return bool(letters and letters.type(name, self._press_hex))

    def _letters(self) -> Letters | None:
        """Return the keys for the hexes. They show after the focus is moved by key, until the next click."""
        controller, clickable = self.controller, self.controller.clickable
        if not (self._shell.top.focus_state.by_keys and controller.ready) or clickable.anywhere:
            return None
        return controller.cached("letters", clickable, lambda: Letters(controller.match, clickable))

    def _press_hex(self, spot: Bitboard) -> None:
        ui = self._shell.ui()
        focus.focus_on(ui, control := ui.controls[f"spot {spot}"])
        if control.press:
            control.press()

    def tools(self) -> list[Button]:
        controller, state = self.controller, self.controller.match.state
        ask = partial(controller.wind_down.ask, state) if controller.at_start_of_printed_turn else None
        return [] if state.rules.seasons else [Button("wind down", f"{tr('Finish for me')}…", ask)]

    def prompts(self) -> list[str]:
        controller, state, names = self.controller, self._state, escape_dice(self.names)
        task = f"{headline.title(controller, state, names)}."
        if not state.card:
            return [" ".join([task, *(card_title(state.rules.card(number)) for number in state.offer)])]
        return [rule_text(state.card, state.rules), task, headline.note(controller, names)]

    def describe(self, spot: int | None) -> list[str]:
        """The terminal's description of a hex, or of the whole map."""
        from privet.games.hexes.text.text_ui import look  # late, for a quicker launch

        state = self._state
        where = "" if spot is None else state.rules.hex_name(hex_at(spot)).lower()
        return look(state, where, escape_dice(self.names))

    def variants(self) -> list[tuple[str, str]]:
        in_plain_sight = tr("Map"), tr("Seasons")
        return [(title, meaning) for title, meaning in super().variants() if title not in in_plain_sight]

    @cached_property
    def _result(self) -> "Result":
        # Imported late, because the medals load the computer players, which would slow the launch.
        from privet.games.hexes.gui.play.result import Result

        return Result(self.controller.match, self._shell)

    def compliments(self) -> list[str]:
        return self._result.compliments()

    def solo_result(self, column: Column, best: int | None) -> None:
        self._result.fill(column, best)

    def study_result(self) -> None:
        if len(self.names) == 1:
            self._result.study()

    def result_buttons(self, same_deal: Action) -> list[Button]:
        return self._result.buttons(same_deal) if len(self.names) == 1 else []
