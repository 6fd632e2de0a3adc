"""Around the stack: everybody's rows, the cube under the pointer, and the names on the sides."""

from collections.abc import Callable
from functools import partial

from privet.core.match import Match
from privet.core.words import counted, listed, sentence
from privet.cubes.pieces import COLOURS, Glimpse
from privet.cubes.rules import Position, Taken
from privet.cubes.stack import COLUMN_NAMES, COLUMNS
from privet.cubes.state import State
from privet.cubes.view import model as stack_model
from privet.cubes.view import rows
from privet.cubes.view.controller import StackController
from privet.cubes.view.discards import list_discards
from privet.cubes.view.reveal import Reveal
from privet.cubes.view.sides import name_sides
from privet.cubes.view.tokens import face_token
from privet.ui import widgets
from privet.ui.frame import Layer
from privet.ui.geometry import Rect, Viewport
from privet.ui.layout import BUTTON, GAP, INSET, LOOSE, PAD, SNUG, TIGHT, Column
from privet.ui.panels import PanelActions, Panels
from privet.ui.sheet import Sheet
from privet.ui.shell import Shell
from privet.ui.theme import AQUA, DETAIL, GOLD, INK, LABEL, SMALL, STRONG
from privet.ui.widgets import Button

_TIGHTEST_PITCH = 23


def fitting_faces(position: Position, taken: Taken) -> list[int]:
    """The directions of the faces by which a cube in hand fits."""
    rules, own = position.rules, position.rows[taken.receiver]
    return [
        at for at, face in enumerate(taken.cube) if rules.counts(at, taken.showing) and rules.fits(face, own)
    ]


class StackPanels(Panels[State]):
    home_label = "My side"
    early_ending = "End now", "If the whole table agrees, the game ends and the closest player wins."

    variants_beside = True
    controller: StackController

    def __init__(self, match: Match[State], shell: Shell) -> None:
        super().__init__(StackController(match, shell))

    def headline(self) -> tuple[str, str]:
        controller, state = self.controller, self.controller.shown
        beat, left = controller.timeline.beat, f"{state.cubes_left} left in the stack"
        if beat and state.last and beat.kind != "reach":
            return f"{self.called(state.last.taker)} takes {COLUMN_NAMES[state.last.column]}", left
        if controller.rival is not None:
            return (
                f"What {self.called(controller.rival)} could take",
                f"{counted(len(controller.lit()), 'cube')}, as things stand",
            )
        name = self.called(state.turn)
        if self.role(state.turn):
            return f"{name} is {'choosing' if beat else 'thinking…'}", left
        if state.held:
            return f"{name}, choose a row", left
        return f"{name}, take a cube", f"{len(controller.lit())} can be taken  ·  {left}"

    def tools(self) -> list[Button]:
        return [Button("rival", "Rival", None if self.controller.shown.over else self.controller.next_rival)]

    def lookups(self) -> dict[str, tuple[str, Callable[[Column], None]]]:
        return {"discards": ("Discards", partial(list_discards, self.controller.match))}

    def result(self, column: Column, best: int | None) -> None:
        state = self.controller.match.state
        for seat in self.ranking():
            score, to_go = state.scores[seat], state.to_go(seat)
            note = f"{to_go} to go" if to_go else ""
            widgets.score_bar(column, self.names[seat], score, score + to_go, note, seat in state.winners)

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        if name == "v":
            self.controller.next_rival()
        elif name in tuple("123456") and self.controller.ready and self.controller.shown.held:
            play(f"place {COLOURS[int(name) - 1]}")
        else:
            return False
        return True

    def lay_out(self, sheet: Sheet, side: Rect, actions: PanelActions) -> None:
        state = self.controller.shown
        tight = side.h < 520
        gap = TIGHT if tight else LOOSE
        height = min(214, side.h - state.players * (40 + gap)) if side.h < 700 else 204
        lowest, room = side.cut_bottom(height, gap)
        shared = room.h - gap * (state.players - 1)
        heights = [min(rows.FOLDED, shared / state.players)] * state.players
        # As many players' rows lie open as there is room for, going back from the one in focus.
        for count in range(state.players, 0, -1):
            pitch = ((shared - (state.players - count) * rows.FOLDED) / count - rows.full_height(0)) / 6
            if pitch >= _TIGHTEST_PITCH - 3 * (count == 1):
                for back in range(count):
                    heights[self._in_focus() - back] = rows.full_height(min(pitch, rows.widest_pitch(side.w)))
                break
        self._draw_boards(sheet, room, heights, gap)
        self._actions(sheet, lowest, actions)

    def standings(self, sheet: Sheet, side: Rect) -> Rect:
        return self._draw_boards(sheet, side, [42] * self.controller.shown.players, 4)

    def _in_focus(self) -> int:
        """Whose rows are the last to fold."""
        controller, state = self.controller, self.controller.shown
        if controller.rival is not None:
            return controller.rival
        return state.winners[0] if state.over else controller.viewer

    def _draw_boards(self, sheet: Sheet, room: Rect, heights: list[float], gap: float) -> Rect:
        for seat, height in enumerate(heights):
            board, room = room.cut_top(height, gap)
            sheet.places[f"rows {seat}"] = board
            rows.draw_rows(sheet, board, self.controller.shown, seat, self.names[seat], self.role(seat))
        return room

    def _actions(self, sheet: Sheet, rect: Rect, actions: PanelActions) -> None:
        title, faces, marked, words = self._subject()
        advice = actions.advice if self.controller.hovered in (None, self.controller.marked) else None
        sheet.panel(rect)
        roomy = rect.h >= 190
        inside = rect.inset(PAD, INSET if roomy else GAP)
        bottom, inside = inside.cut_bottom(BUTTON if roomy else 32, TIGHT)
        if roomy:
            top, inside = inside.cut_top(20, GAP)
            sheet.text(top, title, STRONG)
        if faces and not (advice and len(sheet.lines(advice, inside.w, SMALL)) * SMALL.line > inside.h - 52):
            strip, inside = inside.cut_top(44 if roomy else 36, GAP)
            for direction, (place, face) in enumerate(zip(strip.columns(6), faces, strict=True)):
                place = place.square(place.w - 7)
                sheet.token(place, face_token(sheet.palette, face))
                if direction in marked:
                    sheet.box(place.inset(-3), GOLD, 11, outline=2.5)
        colour = GOLD if advice else sheet.palette.muted
        sheet.paragraph(inside, advice or words, SMALL if advice else DETAIL, colour)
        held = self.controller.shown.held
        if held and self.controller.ready:
            for place, row in zip(bottom.columns(len(held.fits), SNUG), held.fits, strict=True):
                label = COLOURS[row].title() if place.w > 70 else str(row + 1)
                move, suggested = f"place {COLOURS[row]}", self.controller.suggested
                choice = Button(move, label, partial(actions.play, move))
                widgets.button(sheet, place, choice, bright=not suggested or move in suggested)
        else:
            self.main_button(sheet, bottom, "Take it", self.controller.taking, actions)

    def _subject(self) -> tuple[str, Glimpse, list[int], str]:
        """The cube that the panel is about: a title, its faces, those that fit, and a sentence."""
        controller, state = self.controller, self.controller.shown
        beat, cell = (
            controller.timeline.beat,
            controller.marked if controller.hovered is None else controller.hovered,
        )
        if cell is not None and not state.held and not state.over and (not beat or beat.kind == "reach"):
            return self._in_stack(cell)
        if beat and beat.kind == "lift":
            return "The cube turns over…", (), [], ""
        cursor = controller.moves_shown + (beat is not None and beat.kind != "reach")
        if not cursor or not (taken := controller.match.states[cursor].last):
            return (
                "Your first cube",
                (),
                [],
                "The ivory cubes can be taken. Click one to see its faces, and again to take it. Drag to "
                "turn the stack.",
            )
        match = controller.match
        before = match.states[cursor - 1]
        told = match.game.narrate(before, match.moves[cursor - 1], match.states[cursor], self.names)
        marked = [at for at in fitting_faces(before, taken) if taken.row in (None, taken.cube[at].colour)]
        return "The cube in hand" if state.held else "The last cube", taken.cube, marked, told

    def _in_stack(self, cell: int) -> tuple[str, Glimpse, list[int], str]:
        controller, view = self.controller, self.controller.view
        seat = view.turn if controller.rival is None else controller.rival
        faces = tuple(sorted(view.faces[cell], key=lambda face: face is None))
        fits = [at for at, face in enumerate(faces) if face and view.rules.fits(face, view.rows[seat])]
        if not controller.settings.mark_fits:
            fits = []
        colours = [
            name
            for at, name in enumerate(COLOURS)
            if any((face := faces[fit]) and face.colour == at for fit in fits)
        ]
        if reason := view.why_not(cell, seat):
            words = sentence(reason)
        elif fits:
            words = f"Fits the {listed(colours)} row{'s' * (len(colours) > 1)}."
        elif view.rules.showing_only or not controller.settings.mark_fits:
            words = "This cube can be taken."
        else:
            words = "No face that shows fits, but a hidden one may."
        return f"Cube {COLUMN_NAMES[cell % COLUMNS]}", faces, fits, words

    def on_stage(self, sheet: Sheet, stage: Rect, actions: PanelActions) -> None:
        controller, held = self.controller, self.controller.shown.held
        if held and controller.ready and not controller.choice_aside:
            for direction in fitting_faces(controller.shown, held):
                choose = partial(actions.play, f"place {COLOURS[held.cube[direction].colour]}")
                widgets.area(
                    sheet,
                    Reveal(controller, held, sheet.board).face_at(direction),
                    f"face {direction}",
                    choose,
                )

    def scenery(self, sheet: Sheet) -> list[Layer]:
        far, near = name_sides(sheet, self.controller)
        return [far, self.controller.scene(sheet.board), near]

    def effects(self, sheet: Sheet) -> list[Layer]:
        controller, state, beat = self.controller, self.controller.shown, self.controller.timeline.beat
        if (
            cell := controller.suggested_cube if controller.marked is None else controller.marked
        ) is not None:
            return [self._flag(sheet.blank(), sheet.board, cell).back]
        taken = (
            beat.after.last
            if beat
            else None
            if controller.choice_aside or controller.watching
            else state.held
        )
        if not taken:
            return []
        kind = beat.kind if beat else "choose" if controller.ready else "show"
        fitting = fitting_faces(state, taken)
        if taken.row is None:
            goal = Rect.around((BUTTON, sheet.area.bottom + BUTTON), BUTTON)
        else:
            goal = rows.slot(
                sheet.places[f"rows {taken.receiver}"], taken.row, state.rows[taken.receiver][taken.row]
            )
        fitting = [at for at in fitting if taken.row in (None, taken.cube[at].colour)]
        return Reveal(controller, taken, sheet.board).layers(
            sheet, kind, controller.timeline.progress, goal, fitting
        )

    def _flag(self, sheet: Sheet, viewport: Viewport, cell: int) -> Sheet:
        """A pin on the selected cube, which shows even when the cube is behind others."""
        x, y, z = stack_model.centre(cell)
        ((left, top),) = self.controller.camera(viewport).project((x, y, z + 0.62))
        pin = Rect.around((left, top - 40), 36, 24)
        if viewport.window.holds((pin.right, pin.y)):
            sheet.box(Rect(left - 1.5, pin.bottom - 2, 3, 14), AQUA, 1.5)
            sheet.panel(pin, AQUA, INSET)
            sheet.text(pin, COLUMN_NAMES[cell % COLUMNS], LABEL, INK, "centre")
        return sheet
