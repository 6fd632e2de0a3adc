"""The controller for Privet: selecting and taking cubes, and the beats of a reveal."""

from dataclasses import replace

import numpy as np

from privet.core.errors import Illegal
from privet.core.match import Match
from privet.cubes import stack
from privet.cubes.stack import COLUMN_NAMES, COLUMNS
from privet.cubes.state import State, View
from privet.cubes.view import model as stack_model
from privet.ui.camera import Pose
from privet.ui.controller import SWING_SECONDS, Controller, Wish
from privet.ui.geometry import Point, Vector, Viewport
from privet.ui.scene import FLAT, Model, turned
from privet.ui.shell import Shell
from privet.ui.theme import AQUA, blend
from privet.ui.timeline import Beat


class StackController(Controller[State]):
    outline = stack_model.OUTLINE

    def __init__(self, match: Match[State], shell: Shell) -> None:
        self.rival: int | None = None  # whose cubes are lit, in place of those of the player to move
        self.choice_aside = False  # the cube in hand is out of the way, for a look at the stack
        super().__init__(match, shell)
        self._followed = self.shown.side(self.viewer)

    @property
    def viewer(self) -> int:
        """The person whose view this is: the one to move, or the last who did."""
        state, players = self.shown, self.match.setup.players
        order = [(state.turn - back) % state.players for back in range(state.players)]
        return next((seat for seat in order if not players[seat].bot), 0)

    @property
    def view(self) -> View:
        state, viewer = self.shown, self.viewer
        return self.cached("view", (id(state), state, viewer), lambda: state.view(viewer))

    @property
    def marked(self) -> int | None:
        """The cube that is selected, or that a computer is reaching for."""
        beat = self.timeline.beat
        return beat.after.last.cell if beat and beat.kind == "reach" and beat.after.last else self.selected

    def home(self) -> Pose:
        return Pose(stack_model.side_yaw(self.shown.side(self.viewer)) + 21, 31)

    def follow(self) -> None:
        self.choice_aside = False
        side = self.shown.side(self.viewer)
        if self.settings.follow_turn and side != self._followed and not (self.shown.over or self.watching):
            self.orbit.swing(replace(self.home(), zoom=self.orbit.goal.zoom), SWING_SECONDS)
            self._followed, self._swinging = side, True

    def drag_view(self, yaw: float = 0, pitch: float = 0, zoom: float = 1, pan: Point = (0, 0)) -> None:
        super().drag_view(yaw, pitch, zoom, pan)
        self.choice_aside = True

    def steer(self, yaw: float = 0, pitch: float = 0, zoom: float = 1, pan: Point = (0, 0)) -> None:
        super().steer(yaw, pitch, zoom, pan)
        self.choice_aside = True

    def clear(self) -> None:
        super().clear()
        self.rival = None

    def lit(self) -> list[int]:
        state = self.shown
        if state.over or (state.held and self.rival is None):
            return []
        player = state.turn if self.rival is None else self.rival
        return [stack.top_cell(state.heights, column) for column in state.takeable(player)]

    def beats(self, before: State, move: str, after: State, cursor: int) -> list[Beat[State]]:
        taken = after.last
        if taken is None or taken is before.last:
            return []
        computer = bool(self.match.setup.players[before.turn].bot)
        # The cube is out of the stack and on no row yet.
        aloft = replace(before, heights=after.heights, last=taken._replace(fits=taken.fits or (0,), row=None))
        beats = []
        if not before.held:
            beats.append(Beat("reach", 0.7 if computer else 0.01, before, after, cursor, "take"))
            beats.append(Beat("lift", 0.8, aloft, after, cursor))
        if not after.held:
            beats.append(
                Beat("show", 0.15 if before.held else 0.9 if computer else 0.6, aloft, after, cursor)
            )
            complete = taken.row is not None and after.rules.complete(after.rows[taken.receiver][taken.row])
            sound = "row" if complete else "place" if taken.fits else "discard"
            beats.append(Beat("fly", 0.45, aloft, after, cursor, sound))
        return beats

    def models(self) -> tuple[Model, ...]:
        view, palette, facing = self.view, self.palette, self.facing(90)
        side = None if view.over else view.side(view.turn if self.rival is None else self.rival)
        key = id(view), view, palette, facing, self.rival
        whole = self.cached(
            "stack", key, lambda: stack_model.stack_model(palette, view, self.lit(), facing, side)
        )
        return whole, self.cached("marks", (whole, self.marked, self.hovered), lambda: self._marks(facing))

    def _marks(self, facing: float) -> Model:
        model = Model(stack_model.tokens(self.palette))
        hovered = self.hovered if self.hovered in self.lit() else None
        pale = blend(AQUA, stack_model.IVORY, 0.45)
        for cell, size, body in ((hovered, 1.015, pale), (self.marked, stack_model.SELECTED_SIZE, AQUA)):
            if cell is not None:
                at = stack_model.centre(cell)
                model.parts += stack_model.cube(self.palette, self.view.faces[cell], at, size, body, facing)
        return model

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        key = self.shown.heights, self.marked
        return self.cached("targets", key, lambda: stack_model.targets(*key)).at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        spots = {cell: stack_model.centre(cell) for cell in self.lit() if self.ready}
        right = turned(FLAT, self.orbit.pose.yaw)[0]
        return dict(sorted(spots.items(), key=lambda spot: float(np.dot(spot[1], right))))  # left to right

    def choose(self, spot: int) -> Wish | None:
        state, again = self.match.state, spot == self.selected
        self.rival = self.selected = None
        if state.held:
            self.choice_aside = False
            raise Illegal("first choose a row for the cube in hand")
        if reason := state.why_not(spot, state.turn):
            raise Illegal(reason)
        self.selected = spot
        return self.taking if again or self.settings.one_click else None

    @property
    def taking(self) -> str | None:
        """The move that takes the selected cube."""
        return None if self.selected is None else f"take {COLUMN_NAMES[self.selected % COLUMNS]}"

    def rest_on(self, spot: int) -> None:
        self.hovered, self.selected = None, spot if self.rival is None else None

    def suggest(self, *moves: str) -> None:
        super().suggest(*moves)
        self.rival, self.selected = None, self.suggested_cube

    @property
    def suggested_cube(self) -> int | None:
        columns = (COLUMN_NAMES.index(move.split()[1]) for move in self.suggested if move.startswith("take"))
        return next((stack.top_cell(self.match.state.heights, column) for column in columns), None)

    def next_rival(self) -> None:
        state = self.shown
        following = ((state.turn if self.rival is None else self.rival) + 1) % state.players
        self.rival, self.selected = None if following == state.turn else following, None
