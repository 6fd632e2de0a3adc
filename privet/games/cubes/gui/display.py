"""Privet's table: the hedge, the trays and the heap lie still, and the stack turns between them."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from privet.core.match import Match
from privet.core.record import Help
from privet.games.cubes.gui import choices, trays
from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.headline import draw_headline, headline_of
from privet.games.cubes.gui.places import Places, bands_of, places_in
from privet.games.cubes.gui.reveal import Hand
from privet.games.cubes.gui.scene import animation
from privet.games.cubes.gui.scenery import table_layers, victory_layers
from privet.games.cubes.rules.options import OPTIONS
from privet.games.cubes.rules.pieces import COLOURS
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import State
from privet.games.cubes.text.compliments import compliments
from privet.games.cubes.text.names import colour_name, face_names
from privet.gui.game.display import Display, Stage
from privet.gui.scene.model import Layer
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, Viewport, clamp
from privet.gui.toolkit.layout import GAP
from privet.gui.toolkit.layout_frame import BOARD, MAIN, NOTICE, LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import listed
from privet.i18n.language import N_, tr

_SHOWN_BY_TRAYS = "colours_to_win", "row_length", "teams", "head_starts"


class TableDisplay(Display[State]):
    early_ending = (
        N_("End now"),
        N_("If everybody agrees, the game ends now. Whoever is closest to winning wins."),
    )

    controller: StackController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(StackController(match, shell))
        self._toggled: dict[tuple[int, Help], bool] = {}  # whether a seat opened its list, at a level of help

    def _list_open(self, seat: int) -> bool:
        level = self.controller.help_for(seat)
        return level >= Help.LIST and self._toggled.get((seat, level), level == Help.LIST)

    def _toggle_list(self, seat: int) -> None:
        self._toggled[seat, self.controller.help_for(seat)] = not self._list_open(seat)

    @property
    def _won(self) -> bool:
        """Whether the winner's rows take the place of the table."""
        controller, state = self.controller, self.controller.shown
        return state.over and not (controller.step or controller.watching) and any(state.scores)

    @property
    def _zoomed(self) -> bool:
        return self.controller.orbit.goal.zoom > 1

    def _places(self, ui: LayoutFrame) -> Places:
        rects = ui.area, ui.places["stage"], ui.places["middle"], ui.places["sides"]
        return self.controller.cached("places", rects, lambda: places_in(*rects, self.controller.shown))

    def lay_out(self, ui: LayoutFrame, stage: Stage) -> None:
        controller, state = self.controller, self.controller.shown
        # While anybody has the list open, its room is kept, so that the table holds still.
        people = [seat for seat, player in enumerate(controller.match.setup.players) if not player.bot]
        listing = stage.buttons and not controller.searching and any(map(self._list_open, people))
        bands = bands_of(stage, listing)
        ui.places |= {"stage": stage.area, "middle": bands.middle, "sides": bands.sides}
        places = self._places(ui)
        ui.viewports[BOARD] = Viewport(ui.area, stage.area if self._won else places.stack)
        if stage.buttons:
            self._lay_out_buttons(ui, bands.buttons, stage)
        if self._won or controller.doing == animation.DEAL:
            return
        self._lay_out_trays(ui, places, stage)
        with self._over_the_stack(ui):
            names = [self.called(seat) for seat in range(state.players)]
            if stage.headline and (line := headline_of(controller, names)):
                draw_headline(ui, bands.headline, controller, line)
            if listing and controller.ready and self._list_open(state.turn):
                choices.draw_list(ui, bands.drawer, controller, partial(self._choose, stage.play))
        with ui.in_front():
            if taken := controller.in_hand:
                hand = Hand(controller, places, taken)
                hand.draw_strip(ui, stage.play if controller.ready else None)
                if controller.ready:
                    hand.draw_trails(ui)
                ui.places[NOTICE] = places.stack._replace(h=hand.strip.y - GAP - places.stack.y)
            elif not controller.turning:
                choices.draw_signs(ui, controller)
                for cell, choice in controller.assists.choices.items():
                    if cell == controller.selected and choice.helps is not None and not controller.watching:
                        choices.draw_warning(ui, self.called(choice.helps))

    def _over_the_stack(self, ui: LayoutFrame) -> AbstractContextManager[None]:
        """The renderer caches what lies behind the stack, so marks go in front only if it could hide them."""
        return ui.in_front() if self._zoomed else nullcontext()

    def _lay_out_trays(self, ui: LayoutFrame, places: Places, stage: Stage) -> None:
        controller, state = self.controller, self.controller.shown
        for player, tray in enumerate(places.trays):
            trays.label_tray(ui, tray, controller, player)
            if controller.ready and not (state.held or self._zoomed):  # zoomed cubes may lie over it
                trays.offer_look(ui, tray, controller, player)
        if state.held and controller.ready:
            trays.offer_rows(ui, places.tray_of(state.turn), controller, state.held, stage.play)
        elif state.last and not (state.last.in_hand or controller.in_hand):
            trays.mark_last_pick(ui, places, controller, state.last)

    def _lay_out_buttons(self, ui: LayoutFrame, bar: Rect, stage: Stage) -> None:
        controller, seat = self.controller, self.controller.viewer
        view = [
            Button("view right", "↺", partial(controller.steer, yaw=-45)),
            Button("view left", "↻", partial(controller.steer, yaw=45)),
        ]
        if controller.help_for(seat) >= Help.LIST and not controller.searching:
            view.append(Button("list", tr("List"), partial(self._toggle_list, seat)))
        ui.repeating |= {"view left", "view right"}
        free = bar.cut_left(stage.tools.w, GAP)[1].cut_right(widgets.row_width(ui, view), GAP)[1]
        width = min(180, free.w)
        main = Rect(clamp(bar.centre[0] - width / 2, free.x, free.right - width), bar.y, width, bar.h)
        with ui.in_front():
            if controller.looked_at is not None:
                widgets.button(ui, main, Button(MAIN, tr("Back"), controller.clear))
            elif controller.shown.held and controller.suggested and not stage.main:
                move = controller.suggested[0]
                self.main_button(ui, main, colour_name(target(move)).capitalize(), move, stage)
            elif controller.taking or stage.main:
                self.main_button(ui, main, tr("Take it"), controller.taking, stage)
        with self._over_the_stack(ui):
            if not self._won:
                widgets.button_row(ui, bar, view, right=True)

    def _choose(self, play: Callable[[str], None], cell: int) -> None:
        if self.controller.looked_at is None and isinstance(move := self.controller.choose(cell), str):
            play(move)
        else:
            self.controller.bring_into_sight(cell)

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        if self._won:
            return victory_layers(ui, self.controller)
        return table_layers(ui, self.controller, self._places(ui), choices.pointed_at(ui, self.controller))

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        if self._won:
            return []
        controller, places, over = self.controller, self._places(ui), ui.blank()
        if controller.active is not None:
            trays.sparkle(over, places.tray_of(controller.active), controller)
        if controller.reaction:
            seat, text = controller.reaction
            trays.speech_bubble(over, places.tray_of(seat), text)
        hand = Hand(controller, places, controller.in_hand).layers(ui) if controller.in_hand else []
        return [*hand, over.back]

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        controller, state = self.controller, self.controller.shown
        if name == "v" and not (state.over or state.held):
            lit = state.turn if controller.looked_at is None else controller.looked_at
            controller.look_at((lit + 1) % state.players)
        elif name == "l":
            self._toggle_list(controller.viewer)
        elif name in tuple("123456") and controller.ready and state.held:
            play(f"place {COLOURS[int(name) - 1]}")
        else:
            return False
        return True

    def prompts(self) -> list[str]:
        state, line = self.controller.shown, headline_of(self.controller, self.names)
        if state.held:
            rows = listed(map(colour_name, state.held.fits), "or")
            return [tr("{name} chooses a row: {moves}.", name=self.names[state.turn], moves=rows)]
        if line and line.detail:
            return [tr("{name} is looking for {faces}.", name=line.title, faces=face_names(line.faces))]
        return [line.title] if line else []

    def variants(self) -> list[tuple[str, str]]:
        """Leave out the rules that the trays show. A rule with a number carries it in its title."""
        rules, shown = self.controller.shown.rules, [tr(OPTIONS[name].title) for name in _SHOWN_BY_TRAYS]
        numbered = {
            tr(option.title): tr("{rule}: {value}", rule=tr(option.title), value=getattr(rules, name))
            for name, option in OPTIONS.items()
            if option.span
        }
        return [
            (numbered.get(title, title), text) for title, text in super().variants() if title not in shown
        ]

    def ranking(self) -> list[int]:
        state = self.controller.match.state
        return sorted(range(state.players), key=state.standing, reverse=True)

    def compliments(self) -> list[str]:
        return compliments(self.controller.match.states)
