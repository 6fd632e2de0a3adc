"""The controller for Privet: whose view it is, what is selected, and where the camera goes."""

from dataclasses import replace

from privet.core.errors import Illegal
from privet.core.language import tr
from privet.core.looks import Help
from privet.core.match import Match
from privet.cubes import stack
from privet.cubes.foresight import tells
from privet.cubes.rules import Taken
from privet.cubes.stack import COLUMN_NAMES
from privet.cubes.state import State, View
from privet.cubes.view import marks, parade, sight
from privet.cubes.view import model as stack_model
from privet.cubes.view.aids import Aids, last_picks
from privet.cubes.view.beats import REACH, beats_of
from privet.cubes.view.plinth import plinth, side_yaw
from privet.ui.camera import Camera, Pose
from privet.ui.controller import SWING_SECONDS, Controller, Wish
from privet.ui.geometry import Point, Vector, Viewport
from privet.ui.scene import Model, Pace
from privet.ui.shell import Shell
from privet.ui.timeline import Beat
from privet.ui.tokens import Token


class StackController(Controller[State]):
    def __init__(self, match: Match[State], shell: Shell) -> None:
        self.rival: int | None = None  # whose cubes are lit, in place of those of the player to move
        self.regretted: int | None = None  # in a review, the cube that was taken in place of a better
        self._detour: tuple[Pose, Pose] | None = None  # from where, and to where, the view turned by itself
        super().__init__(match, shell)
        self._followed = self._home_side()

    @property
    def emblems(self) -> tuple[Token, ...]:
        return tuple(look.token for look in self.looks)

    @property
    def help(self) -> Help:
        """A review shows everything."""
        return Help.DANGER if self.watching else self.help_for(self.shown.turn)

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
    def aids(self) -> Aids:
        view = self.view
        player = view.turn if self.rival is None else self.rival
        # A computer needs no help, and gets no marks. What a rival could use counts as danger.
        computer = self.match.setup.players[view.turn].bot and not self.watching
        level = Help.LIST if computer else self.help
        if self.rival is not None:
            level = Help.FITS if tells(view, view.turn, self.rival, level) else Help.LIST
        return self.cached("aids", (id(view), view, player, level), lambda: Aids(view, player, level))

    @property
    def picks(self) -> list[Taken]:
        return [] if self.shown.over else last_picks(self.match.states, self.moves_shown)

    @property
    def marked(self) -> int | None:
        """The cube that is selected, or that a computer is reaching for."""
        beat = self.timeline.beat
        return beat.after.last.cell if beat and beat.kind == REACH and beat.after.last else self.selected

    @property
    def pace(self) -> Pace:
        return Pace.STIRRING if self.shown.over and self.timeline.beats and not self.turning else super().pace

    def camera(self, viewport: Viewport) -> Camera:
        pose, frame = self.orbit.pose, viewport.frame
        return self.cached(
            "camera", (pose, frame), lambda: Camera(pose, frame, stack_model.outline(*pose.extent))
        )

    def _home_side(self) -> int:
        state = self.shown
        return state.side(state.winners[0] if state.over else self.viewer)

    def home(self) -> Pose:
        state, yaw = self.shown, side_yaw(self._home_side())
        height = stack_model.skyline(state.heights)
        if state.over:
            return Pose(yaw + 8, 48, extent=(height, *parade.reach(state)))
        return Pose(yaw + 22, 45 - 2 * height, extent=(height, 0, 0))  # a low stack is read from above

    def follow(self) -> None:
        home, goal, side = self.home(), self.orbit.goal, self._home_side()
        if home.extent[1] != goal.extent[1]:  # to the winner's rows, or back from them
            self.orbit.swing(home, SWING_SECONDS * 1.5)
            self._followed = side
        elif self.settings.follow_turn and side != self._followed and not self.watching:
            self.orbit.swing(replace(home, zoom=goal.zoom), SWING_SECONDS)
            self._followed, self._swinging = side, True
        elif (back := replace(self._own_pose, extent=home.extent)) != goal:
            self.orbit.glide(back, SWING_SECONDS)

    def advance(self, seconds: float) -> list[Beat[State]]:
        ended = super().advance(seconds)
        if self.shown.over and not self.orbit.goal.extent[1]:
            self.follow()
        return ended

    @property
    def _own_pose(self) -> Pose:
        """Where the player last left the view."""
        return self._detour[0] if self._detour and self._detour[1] == self.orbit.goal else self.orbit.goal

    def bring_into_sight(self, cell: int) -> None:
        pose = sight.pose_for(self.shown.heights, cell, self.orbit.goal, self.aids.fitting(cell))
        if pose != self.orbit.goal:
            self._detour = self._own_pose, pose
            self.orbit.glide(pose, SWING_SECONDS * 0.6)

    def clear(self) -> None:
        super().clear()
        self.rival = self.regretted = None

    def lit(self) -> list[int]:
        return list(self.aids.choices)

    def beats(self, before: State, move: str, after: State, cursor: int) -> list[Beat[State]]:
        return beats_of(before, after, cursor, bool(self.match.setup.players[before.turn].bot))

    def models(self, pointed: int | None = None) -> tuple[Model, ...]:
        """`pointed` is a cube whose entry in the list is under the pointer."""
        aids, view, palette, facing = self.aids, self.view, self.palette, self.facing(90)
        mover = view.turn if self.rival is None else self.rival
        sides = {
            view.side(seat, None if view.over else mover): each for seat, each in enumerate(self.emblems)
        }
        bare = [column for column, height in enumerate(view.heights) if not height]
        base = self.cached("plinth", (sides, bare, facing), lambda: plinth(sides, bare, facing))
        key = aids, palette, facing
        whole = self.cached(
            "stack", key, lambda: stack_model.stack_model(palette, view, marks.bodies(aids), facing)
        )
        if view.over:
            return base, whole, self._parade(facing)
        pointed = next(
            (cell for cell in (pointed, self.hovered, self.suggested_cube) if cell in aids.choices), None
        )
        focus = marks.Focus(self.marked, pointed, self.regretted)
        marked = self.cached(
            "marks",
            (whole, focus, self.emblems),
            lambda: marks.marks(palette, aids, self.emblems, self.picks, focus, facing),
        )
        return base, whole, *marked

    def _parade(self, facing: float) -> Model:
        end, share = self.shown, self.timeline.progress

        def lay_out() -> Model:
            rows = parade.rows_of(self.match.states[: self.moves_shown + 1], end)
            return parade.parade(self.palette, rows, end.rules.row_length, facing, share)

        return self.cached("parade", (self.aids, self.palette, facing, share), lay_out)

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        key = self.shown.heights, self.marked
        return self.cached("targets", key, lambda: stack_model.targets(*key)).at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        return {cell: stack_model.centre(cell) for cell in self.lit() if self.ready}

    def choose(self, spot: int) -> Wish | None:
        state, again = self.match.state, spot == self.selected
        self.rival = self.selected = None
        if state.held:
            raise Illegal(tr("first choose a row for the cube in hand"))
        if reason := state.why_not(spot, state.turn):
            raise Illegal(reason)
        self.selected = spot
        return self.taking if again or self.settings.one_click else None

    @property
    def taking(self) -> str | None:
        """The move that takes the selected cube."""
        return None if self.selected is None else f"take {stack.name(self.selected)}"

    def rest_on(self, spot: int) -> None:
        self.hovered, self.selected = (None, spot) if self.rival is None else (spot, None)
        self.bring_into_sight(spot)

    def suggest(self, *moves: str) -> None:
        super().suggest(*moves)
        self.rival, self.selected = None, self.suggested_cube
        if self.selected is not None:
            self.bring_into_sight(self.selected)

    def compare(self, played: tuple[str, ...], better: tuple[str, ...]) -> None:
        self.suggest(*played)
        self.regretted = self.suggested_cube
        self.suggest(*better)

    @property
    def suggested_cube(self) -> int | None:
        columns = (COLUMN_NAMES.index(move.split()[1]) for move in self.suggested if move.startswith("take"))
        return next((stack.top_cell(self.match.state.heights, column) for column in columns), None)

    def look_at(self, player: int) -> None:
        """Light a rival's cubes, or else go back to those of the player to move."""
        self.rival, self.selected = None if player in (self.rival, self.shown.turn) else player, None

    def next_rival(self) -> None:
        self.look_at((self.aids.player + 1) % self.shown.players)
