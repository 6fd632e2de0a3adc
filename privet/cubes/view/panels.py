"""Around the stack: everybody's rows, the cube under the pointer, and the names on the sides."""

from collections.abc import Callable
from functools import partial

from privet.core.words import counted, listed, sentence
from privet.cubes.pieces import COLOURS, Glimpse
from privet.cubes.rules import Position, Taken
from privet.cubes.stack import COLUMN_NAMES, COLUMNS
from privet.cubes.view import model as stack_model
from privet.cubes.view import rows
from privet.cubes.view.controller import StackController
from privet.cubes.view.reveal import Reveal
from privet.cubes.view.sides import name_sides
from privet.ui import widgets
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.panels import GAP, PanelActions, Panels
from privet.ui.sheet import Action, Sheet
from privet.ui.theme import AQUA, GOLD, INK, LABEL, SMALL, STRONG, Style
from privet.ui.tokens import face_token

_TIGHTEST_PITCH = 23


def fitting_faces(position: Position, taken: Taken) -> list[int]:
    """The directions of the faces by which a cube in hand fits."""
    rules, own = position.rules, position.rows[taken.receiver]
    return [
        at for at, face in enumerate(taken.cube) if rules.counts(at, taken.showing) and rules.fits(face, own)
    ]


class StackPanels(Panels[StackController]):
    home_label = "My side"
    early_ending = "End now", "If the whole table agrees, the game ends and the closest player wins."

    def __init__(self, table: StackController) -> None:
        super().__init__(table)
        self._boards: list[Rect] = []

    def headline(self) -> tuple[str, str]:
        table, state = self.table, self.table.shown
        beat, left = table.timeline.beat, f"{state.cubes_left} left in the stack"
        if beat and state.last and beat.kind != "reach":
            return f"{self.called(state.last.taker)} takes {COLUMN_NAMES[state.last.column]}", left
        if table.rival is not None:
            return (
                f"What {self.called(table.rival)} could take",
                f"{counted(len(table.lit()), 'cube')}, as things stand",
            )
        name = self.called(state.turn)
        if self.role(state.turn):
            return f"{name} is {'choosing' if beat else 'thinking…'}", left
        if state.held:
            return f"{name}, choose a row", left
        return f"{name}, take a cube", f"{len(table.lit())} can be taken  ·  {left}"

    def tools(self) -> dict[str, Action | None]:
        return {"Rival": None if self.table.shown.over else self.table.next_rival}

    def key(self, name: str, play: Callable[[str], None]) -> bool:
        if name == "v":
            self.table.next_rival()
        elif name in tuple("123456") and self.table.ready and self.table.shown.held:
            play(f"place {COLOURS[int(name) - 1]}")
        else:
            return False
        return True

    def panels(self, sheet: Sheet, side: Rect, talk: PanelActions) -> None:
        state = self.table.shown
        tight = side.h < 520
        gap = 4 if tight else GAP
        height = min(214, side.h - state.players * (40 + gap)) if side.h < 700 else 204
        actions, room = side.cut_bottom(height, gap)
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
        self._actions(sheet, actions, talk)

    def standings(self, sheet: Sheet, side: Rect) -> Rect:
        return self._draw_boards(sheet, side, [42] * self.table.shown.players, 4)

    def _in_focus(self) -> int:
        """Whose rows are the last to fold."""
        table, state = self.table, self.table.shown
        if table.rival is not None:
            return table.rival
        return state.winners[0] if state.over else table.viewer

    def _draw_boards(self, sheet: Sheet, room: Rect, heights: list[float], gap: float) -> Rect:
        self._boards = []
        for seat, height in enumerate(heights):
            board, room = room.cut_top(height, gap)
            self._boards.append(board)
            rows.draw_rows(sheet, board, self.table.shown, seat, self.names[seat], self.role(seat))
        return room

    def _actions(self, sheet: Sheet, rect: Rect, talk: PanelActions) -> None:
        title, faces, marked, words = self._subject()
        advice = talk.advice if self.table.hovered in (None, self.table.marked) else None
        sheet.panel(rect)
        roomy = rect.h >= 190
        inside = rect.inset(14, 12 if roomy else 8)
        bottom, inside = inside.cut_bottom(38 if roomy else 32, 4)
        if roomy:
            top, inside = inside.cut_top(20, 8)
            sheet.text(top, title, STRONG)
        if faces and not (advice and len(sheet.lines(advice, inside.w, SMALL)) * SMALL.line > inside.h - 52):
            strip, inside = inside.cut_top(44 if roomy else 36, 8)
            for direction, (place, face) in enumerate(zip(strip.columns(6), faces, strict=True)):
                place = place.square(place.w - 7)
                sheet.token(place, face_token(sheet.palette, face))
                if direction in marked:
                    sheet.box(place.inset(-3), GOLD, 11, outline=2.5)
        colour = GOLD if advice else sheet.palette.muted
        sheet.paragraph(inside, advice or words, SMALL if advice else Style(14), colour)
        held = self.table.shown.held
        if held and self.table.ready:
            for place, row in zip(bottom.columns(len(held.fits), 6), held.fits, strict=True):
                label = COLOURS[row].title() if place.w > 70 else str(row + 1)
                choose = partial(talk.play, f"place {COLOURS[row]}")
                widgets.button(sheet, place, label, choose, bright=self.table.hinted_row in (None, row))
        else:
            self.main_button(sheet, bottom, "Take it", self.table.taking, talk)

    def _subject(self) -> tuple[str, Glimpse, list[int], str]:
        """The cube that the panel is about: a title, its faces, those that fit, and a sentence."""
        table, state = self.table, self.table.shown
        beat, cell = table.timeline.beat, table.marked if table.hovered is None else table.hovered
        if cell is not None and not state.held and not state.over and (not beat or beat.kind == "reach"):
            return self._in_stack(cell)
        if beat and beat.kind == "lift":
            return "The cube turns over…", (), [], ""
        cursor = table.moves_shown + (beat is not None and beat.kind != "reach")
        if not cursor or not (taken := table.match.states[cursor].last):
            return (
                "Your first cube",
                (),
                [],
                "The ivory cubes can be taken. Click one to see its faces, and again to take it. Drag to "
                "turn the stack.",
            )
        match = table.match
        before = match.states[cursor - 1]
        told = match.game.narrate(before, match.moves[cursor - 1], match.states[cursor], self.names)
        marked = [at for at in fitting_faces(before, taken) if taken.row in (None, taken.cube[at].colour)]
        return "The cube in hand" if state.held else "The last cube", taken.cube, marked, told

    def _in_stack(self, cell: int) -> tuple[str, Glimpse, list[int], str]:
        table, view = self.table, self.table.view
        seat = view.turn if table.rival is None else table.rival
        faces = tuple(sorted(view.faces[cell], key=lambda face: face is None))
        fits = [at for at, face in enumerate(faces) if face and view.rules.fits(face, view.rows[seat])]
        if not table.settings.mark_fits:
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
        elif view.rules.showing_only or not table.settings.mark_fits:
            words = "This cube can be taken."
        else:
            words = "No face that shows fits, but a hidden one may."
        return f"Cube {COLUMN_NAMES[cell % COLUMNS]}", faces, fits, words

    def on_stage(self, sheet: Sheet, stage: Rect, talk: PanelActions) -> None:
        table, held = self.table, self.table.shown.held
        if held and table.ready and not table.choice_aside:
            for direction in fitting_faces(table.shown, held):
                choose = partial(talk.play, f"place {COLOURS[held.cube[direction].colour]}")
                widgets.area(sheet, Reveal(table, held).face_at(direction), f"face {direction}", choose)

    def scenery(self, sheet: Sheet) -> list[Layer]:
        far, near = name_sides(sheet, self.table)
        return [far, self.table.scene(), near]

    def effects(self, sheet: Sheet) -> list[Layer]:
        table, state, beat = self.table, self.table.shown, self.table.timeline.beat
        if (cell := table.pointed_out if table.marked is None else table.marked) is not None:
            return [self._flag(sheet.blank(), cell).back]
        taken = beat.after.last if beat else None if table.choice_aside or table.watching else state.held
        if not taken:
            return []
        kind = beat.kind if beat else "choose" if table.ready else "show"
        fitting = fitting_faces(state, taken)
        if taken.row is None:
            goal = Rect.around((table.window.x + 40, table.window.bottom + 40), 40)
        else:
            goal = rows.slot(self._boards[taken.receiver], taken.row, state.rows[taken.receiver][taken.row])
        fitting = [at for at in fitting if taken.row in (None, taken.cube[at].colour)]
        return Reveal(table, taken).layers(sheet, kind, table.timeline.progress, goal, fitting)

    def _flag(self, sheet: Sheet, cell: int) -> Sheet:
        """A pin on the selected cube, which shows even when the cube is behind others."""
        x, y, z = stack_model.centre(cell)
        ((left, top),) = self.table.camera.project((x, y, z + 0.62))
        pin = Rect.around((left, top - 40), 36, 24)
        if self.table.window.holds((pin.right, pin.y)):
            sheet.box(Rect(left - 1.5, pin.bottom - 2, 3, 14), AQUA, 1.5)
            sheet.panel(pin, AQUA, 12)
            sheet.text(pin, COLUMN_NAMES[cell % COLUMNS], LABEL, INK, "centre")
        return sheet
