"""Around the stack: the choices or the cube in hand at its left, and the racks and the card at its right."""

from collections.abc import Callable
from functools import partial

from privet.core.match import Match
from privet.core.record import Help
from privet.games.cubes.gui import choices
from privet.games.cubes.gui.card import CubeCard
from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.discards import list_discards
from privet.games.cubes.gui.rack import tallest
from privet.games.cubes.gui.racks import draw_racks, list_scores, offer_racks, rack_of
from privet.games.cubes.gui.scene.animation import CARRYING, CHEERING, REACH
from privet.games.cubes.gui.scene.celebrations import cheer
from privet.games.cubes.gui.scene.hand import Hand
from privet.games.cubes.gui.scene.pins import pins
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.options import OPTIONS
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.position import Taken
from privet.games.cubes.rules.state import State
from privet.gui.game.panels import PanelActions, Panels
from privet.gui.scene.frame import Layer
from privet.gui.scene.model import Scene
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOW, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import MAIN, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import dotted
from privet.i18n.language import N_, tr, trn

_CARD_HEIGHTS, _ROOMY_CARD = (184, 236), 200
_LEFT, _LEFT_WIDTHS = "left", (128, 208)  # the place of the choices, or of the cube in hand
_BRIEF_RACK = 44


class StackPanels(Panels[State]):
    home_label = N_("My side")
    early_ending = (
        N_("End now"),
        N_("If the whole table agrees, the game ends and the closest player wins."),
    )

    controller: StackController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(StackController(match, shell))

    def about(self) -> tuple[int, ...]:
        controller, state, step = self.controller, self.controller.shown, self.controller.timeline.step
        if step and state.last and step.kind != REACH and not state.over:
            return (state.last.taker,)
        return super().about() if controller.looked_at is None else (controller.looked_at,)

    def headline(self) -> tuple[str, str]:
        controller, state, step = self.controller, self.controller.shown, self.controller.timeline.step
        name, left = self.called(self.about()[0]), trn("{n} cube left", "{n} cubes left", state.cubes_left)
        if step and state.last and step.kind != REACH:
            return tr("{name} takes {cube}", name=name, cube=stack.name(state.last.cell)), left
        for last in controller.picks[:1]:
            took = tr("{name} took {cube}", name=self.called(last.taker), cube=stack.name(last.cell))
            left = dotted(took, left)
        if controller.looked_at is not None:
            return tr("What {name} could take", name=name), left
        if self.role(state.turn):
            return tr("{name} is thinking…", name=name), left
        if state.held:
            return tr("{name}, choose a row", name=name), left
        return tr("{name}, take a cube", name=name), left

    def variants(self) -> list[tuple[str, str]]:
        """The line of rules shows titles alone, so a rule with a number carries it there."""
        rules, titles = self.controller.shown.rules, {}
        lent = [f"{self.called(seat)} +{cubes}" for seat, cubes in enumerate(rules.head_starts) if cubes]
        for name, option in OPTIONS.items():
            if option.span:
                value = ", ".join(lent) if option.per_seat else getattr(rules, name)
                titles[tr(option.title)] = tr("{rule}: {value}", rule=tr(option.title), value=value)
        return [(titles.get(title, title), meaning) for title, meaning in super().variants()]

    def lookups(self) -> dict[str, tuple[str, Callable[[Column], None]]]:
        return {"discards": (tr("Discards"), partial(list_discards, self.controller.match))}

    def result(self, column: Column, best: int | None) -> None:
        list_scores(column, self.controller, self.ranking())

    def ranking(self) -> list[int]:
        state = self.controller.match.state
        return sorted(range(state.players), key=state.standing, reverse=True)

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        if name == "v":
            self.controller.look_at_next()
        elif name in tuple("123456") and self.controller.ready and self.controller.shown.held:
            play(f"place {COLOURS[int(name) - 1]}")
        else:
            return False
        return True

    def beside(self, ui: LayoutFrame, stage: Rect, actions: PanelActions) -> Rect:
        controller, state, step = self.controller, self.controller.shown, self.controller.timeline.step
        if state.over:
            return stage
        room, stage = stage.inset(0, TIGHT).cut_left(clamp(stage.w * 0.245, *_LEFT_WIDTHS), GAP)
        ui.places[_LEFT], play = room, actions.play if controller.ready else None
        person = controller.watching or not self.role(state.turn) or controller.looked_at is not None
        if controller.aids.choices and controller.help >= Help.LIST and person and not step:
            choices.draw_choices(ui, room, controller, partial(self._choose, play))
        elif taken := self._latest():
            Hand(controller, room, taken).lay_out(ui, play)
        return stage

    def _latest(self) -> Taken | None:
        step = self.controller.timeline.step
        return step.after.last if step and step.kind in CARRYING else self.controller.shown.last

    def _choose(self, play: Callable[[str], None] | None, cell: int) -> None:
        if (
            play
            and self.controller.looked_at is None
            and isinstance(move := self.controller.choose(cell), str)
        ):
            play(move)
        else:
            self.controller.bring_into_sight(cell)

    def lay_out(self, ui: LayoutFrame, side: Rect, actions: PanelActions) -> None:
        controller, count = self.controller, self.controller.shown.racks
        gap = GAP if side.h >= LOW else TIGHT
        least = min(_CARD_HEIGHTS[0], side.h - count * (BUTTON + gap))
        card = clamp(side.h * 0.3, least, _CARD_HEIGHTS[1])
        height = tallest(side.w, count, (side.h - card) / count - gap)
        self._fill_card(ui, draw_racks(ui, side, controller, height, gap), actions)
        if controller.ready:
            offer_racks(ui, controller, actions.play)

    def standings(self, ui: LayoutFrame, side: Rect) -> Rect:
        return draw_racks(ui, side, self.controller, _BRIEF_RACK, TIGHT)

    def _fill_card(self, ui: LayoutFrame, rect: Rect, actions: PanelActions) -> None:
        controller, state, step = self.controller, self.controller.shown, self.controller.timeline.step
        ui.panel(rect)
        margin, height = (INSET, BUTTON) if rect.h >= _ROOMY_CARD else (GAP, BUTTON - SNUG)
        bottom, room = rect.inset(INSET, margin).cut_bottom(height, TIGHT)
        card, held = CubeCard(ui, room, controller), None if step else state.held
        cells = choices.pointed_at(ui, controller), controller.hovered, controller.marked
        cell = next((cell for cell in cells if cell is not None), None)
        if held:
            card.compare_rows(held, actions.advice)
        elif cell is not None and not (step or state.over or self.role(state.turn)):
            hinted = cell == controller.selected and controller.taking in controller.suggested
            card.describe(cell, actions.advice if hinted else None)
        else:
            card.tell_news()
        if held and controller.ready:
            card.offer_rows(bottom, held, actions.play)
        elif controller.looked_at is not None:
            widgets.button(ui, bottom, Button(MAIN, tr("Back"), controller.clear))
        else:
            self.main_button(ui, bottom, tr("Take it"), controller.taking, actions)

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        controller, board = self.controller, ui.board
        window = board.window
        if _LEFT in ui.places and controller.orbit.pose.zoom > 1:  # or it would grow over the choices
            window = window.cut_left(ui.places[_LEFT].right)[1]
        models = controller.models(choices.pointed_at(ui, controller))
        scene = Scene(window, controller.camera(board), models, controller.pace)
        if controller.turning:
            return [scene]
        key = ui, scene.camera, controller.aids
        return [controller.cached("pins", key, lambda: pins(ui.blank(), board, controller)), scene]

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        controller, step, taken = self.controller, self.controller.timeline.step, self._latest()
        if not (taken and _LEFT in ui.places):
            return []
        if step and step.kind in CHEERING:
            return [cheer(ui.blank(), ui.board.frame, controller, self.called(taken.receiver))]
        goal = None
        if step and taken.row is not None:
            rack = rack_of(ui, controller, taken.receiver)
            goal = rack.slot(taken.row, rack.position.rows[taken.receiver][taken.row])
        listing = controller.looked_at is not None and controller.help >= Help.LIST
        return [] if listing else Hand(controller, ui.places[_LEFT], taken).layers(ui, goal)
