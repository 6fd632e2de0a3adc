"""Around the stack: the choices or the cube in hand at its left, and the racks and the card at its right."""

from collections.abc import Callable
from functools import partial

from privet.core.language import later, tr, trn
from privet.core.looks import Help
from privet.core.match import Match
from privet.core.words import dotted
from privet.cubes import stack
from privet.cubes.names import colour_name
from privet.cubes.options import OPTIONS
from privet.cubes.pieces import COLOURS
from privet.cubes.rules import Taken
from privet.cubes.state import State
from privet.cubes.view import card, choices, racks
from privet.cubes.view.beats import CARRYING, CHEERING, REACH
from privet.cubes.view.cheers import cheer
from privet.cubes.view.controller import StackController
from privet.cubes.view.discards import list_discards
from privet.cubes.view.hand import Hand
from privet.cubes.view.pins import pins
from privet.cubes.view.racks import Owner, Rack
from privet.ui import widgets
from privet.ui.frame import Layer
from privet.ui.geometry import Rect, clamp
from privet.ui.layout import BUTTON, GAP, INSET, LOW, PAD, SNUG, TIGHT, Column
from privet.ui.panels import PanelActions, Panels
from privet.ui.scene import Scene
from privet.ui.sheet import Control, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import AQUA, GOLD, STRONG, faded
from privet.ui.widgets import Button

_CARD_HEIGHTS = 184, 236
_LEFT, _LEFT_WIDTHS = "left", (128, 208)  # the place of the choices, or of the cube in hand
_BRIEF_RACK = 44


class StackPanels(Panels[State]):
    home_label = later("My side")
    early_ending = (
        later("End now"),
        later("If the whole table agrees, the game ends and the closest player wins."),
    )

    controller: StackController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(StackController(match, shell))

    def about(self) -> tuple[int, ...]:
        controller, state, beat = self.controller, self.controller.shown, self.controller.timeline.beat
        if beat and state.last and beat.kind != REACH and not state.over:
            return (state.last.taker,)
        return super().about() if controller.rival is None else (controller.rival,)

    def headline(self) -> tuple[str, str]:
        controller, state, beat = self.controller, self.controller.shown, self.controller.timeline.beat
        name, left = self.called(self.about()[0]), trn("{n} cube left", "{n} cubes left", state.cubes_left)
        if beat and state.last and beat.kind != REACH:
            return tr("{name} takes {cube}", name=name, cube=stack.name(state.last.cell)), left
        for last in controller.picks[:1]:
            took = tr("{name} took {cube}", name=self.called(last.taker), cube=stack.name(last.cell))
            left = dotted(took, left)
        if controller.rival is not None:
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
        state = self.controller.match.state
        for seat in (seat for seat in self.ranking() if seat < state.racks):
            score, to_go, look = state.scores[seat], state.to_go(seat), self.controller.looks[seat]
            note = trn("{n} to go", "{n} to go", to_go) if to_go else ""
            widgets.score_bar(
                column, self._owner(seat).name, score, score + to_go, note, seat in state.winners, look
            )

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        if name == "v":
            self.controller.next_rival()
        elif name in tuple("123456") and self.controller.ready and self.controller.shown.held:
            play(f"place {COLOURS[int(name) - 1]}")
        else:
            return False
        return True

    def beside(self, sheet: Sheet, stage: Rect, actions: PanelActions) -> Rect:
        controller, state, beat = self.controller, self.controller.shown, self.controller.timeline.beat
        if state.over:
            return stage
        room, stage = stage.inset(0, TIGHT).cut_left(clamp(stage.w * 0.245, *_LEFT_WIDTHS), GAP)
        sheet.places[_LEFT], play = room, actions.play if controller.ready else None
        person = controller.watching or not self.role(state.turn) or controller.rival is not None
        if controller.aids.choices and controller.help >= Help.LIST and person and not beat:
            choices.draw_choices(sheet, room, controller, partial(self._choose, play))
        elif taken := self._latest():
            Hand(controller, room, taken).lay_out(sheet, play)
        return stage

    def _latest(self) -> Taken | None:
        beat = self.controller.timeline.beat
        return beat.after.last if beat and beat.kind in CARRYING else self.controller.shown.last

    def _choose(self, play: Callable[[str], None] | None, cell: int) -> None:
        if play and self.controller.rival is None and isinstance(move := self.controller.choose(cell), str):
            play(move)
        else:
            self.controller.bring_into_sight(cell)

    def lay_out(self, sheet: Sheet, side: Rect, actions: PanelActions) -> None:
        count, gap = self.controller.shown.racks, GAP if side.h >= LOW else TIGHT
        least = min(_CARD_HEIGHTS[0], side.h - count * (BUTTON + gap))
        wanted = clamp(side.h * 0.3, least, _CARD_HEIGHTS[1])
        height = racks.tallest(side.w, count, (side.h - wanted) / count - gap)
        self._draw_card(sheet, self._draw_racks(sheet, side, height, gap), actions)
        self._offer_racks(sheet, actions)

    def standings(self, sheet: Sheet, side: Rect) -> Rect:
        return self._draw_racks(sheet, side, _BRIEF_RACK, TIGHT)

    def _owner(self, player: int) -> Owner:
        controller, state, team = self.controller, self.controller.shown, self.controller.shown.team(player)
        moving = controller.looks[state.turn].line if state.turn in team and not state.over else None
        level = "" if team[1:] else tr(controller.match.setup.players[player].bot or "")
        name = " & ".join(self.names[seat] for seat in team)
        return Owner(name, level, [controller.emblems[seat] for seat in team], moving)

    def _rack(self, sheet: Sheet, player: int) -> Rack:
        state = self.controller.shown
        return Rack(sheet.places[f"rack {player % state.racks}"], state, player % state.racks)

    def _draw_racks(self, sheet: Sheet, room: Rect, height: float, gap: float) -> Rect:
        for player in range(self.controller.shown.racks):
            sheet.places[f"rack {player}"], room = room.cut_top(height, gap)
            self._rack(sheet, player).draw(sheet, self._owner(player))
        return room

    def _offer_racks(self, sheet: Sheet, actions: PanelActions) -> None:
        """A row takes the cube in hand. Otherwise a rack shows what its owner could take."""
        controller, state = self.controller, self.controller.shown
        if controller.ready and (held := state.held):
            rack = self._rack(sheet, held.receiver)
            for colour in held.fits:
                name, row, move = f"row {COLOURS[colour]}", rack.row(colour), f"place {COLOURS[colour]}"
                lit = sheet.hovered(name) or move in controller.suggested
                sheet.box(
                    row.inset(-3, 0) if rack.whole else row.inset(0, -3), AQUA if lit else GOLD, 9, outline=2
                )
                sheet.control(Control(name, row, partial(actions.play, move), keyless=True))
        elif controller.ready:
            for rack in (self._rack(sheet, player) for player in range(state.racks)):
                name = f"look at {rack.player}"
                seat = next(
                    each
                    for each in (*state.following(state.turn), state.turn)
                    if each in state.team(rack.player)
                )
                if seat != state.turn and (sheet.hovered(name) or controller.rival in state.team(seat)):
                    sheet.box(rack.rect, faded(AQUA, 0.7), PAD, outline=1.5)
                sheet.control(Control(name, rack.rect, partial(controller.look_at, seat), keyless=True))

    def _pointed(self, sheet: Sheet) -> int | None:
        listed = choices.pointed_at(sheet, self.controller)
        return self.controller.hovered if listed is None else listed

    def _draw_card(self, sheet: Sheet, rect: Rect, actions: PanelActions) -> None:
        controller, state, beat = self.controller, self.controller.shown, self.controller.timeline.beat
        sheet.panel(rect)
        roomy = rect.h >= 200
        bottom, room = rect.inset(INSET, INSET if roomy else GAP).cut_bottom(
            BUTTON if roomy else BUTTON - SNUG, TIGHT
        )
        cell = controller.marked if (pointed := self._pointed(sheet)) is None else pointed
        held = None if beat else state.held
        if held:
            card.draw_held(sheet, room, controller, held, actions.advice)
        elif cell is not None and not (beat or state.over or self.role(state.turn)):
            hinted = cell == controller.selected and controller.taking in controller.suggested
            card.draw_cube(sheet, room, controller, cell, self.names, actions.advice if hinted else None)
        else:
            card.draw_news(sheet, room, controller, self.names)
        if held and controller.ready:
            for place, row in zip(bottom.columns(len(held.fits), SNUG), held.fits, strict=True):
                move, label = f"place {COLOURS[row]}", colour_name(row).capitalize()
                label = label if sheet.width(label, STRONG) + 2 * GAP < place.w else str(row + 1)
                bright = not controller.suggested or move in controller.suggested
                widgets.button(sheet, place, Button(move, label, partial(actions.play, move)), bright)
        else:
            self.main_button(sheet, bottom, tr("Take it"), controller.taking, actions)

    def scenery(self, sheet: Sheet) -> list[Layer]:
        controller, board = self.controller, sheet.board
        window = board.window
        if _LEFT in sheet.places and controller.orbit.pose.zoom > 1:  # or it would grow over the choices
            window = window.cut_left(sheet.places[_LEFT].right)[1]
        models = controller.models(choices.pointed_at(sheet, controller))
        scene = Scene(window, controller.camera(board), models, controller.pace)
        if controller.turning:
            return [scene]
        key = sheet, scene.camera, controller.aids
        return [controller.cached("pins", key, lambda: pins(sheet.blank(), board, controller)), scene]

    def effects(self, sheet: Sheet) -> list[Layer]:
        controller, state, beat, taken = (
            self.controller,
            self.controller.shown,
            self.controller.timeline.beat,
            self._latest(),
        )
        if not (taken and _LEFT in sheet.places):
            return []
        if beat and beat.kind in CHEERING:
            return [cheer(sheet.blank(), sheet.board.frame, controller, self.called(taken.receiver))]
        goal = None
        if beat and taken.row is not None:
            goal = self._rack(sheet, taken.receiver).slot(taken.row, state.rows[taken.receiver][taken.row])
        listing = controller.rival is not None and controller.help >= Help.LIST
        return [] if listing else Hand(controller, sheet.places[_LEFT], taken).layers(sheet, goal)
