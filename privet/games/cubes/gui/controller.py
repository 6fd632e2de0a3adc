"""The controller for Privet: whose view it is, and what a click or a key selects."""

from privet.core.errors import Illegal
from privet.core.match import Match
from privet.core.record import Help
from privet.games.cubes.gui.assists import Aids, last_picks
from privet.games.cubes.gui.scene import model as stack_model
from privet.games.cubes.gui.scene.animation import REACH, steps_of
from privet.games.cubes.gui.scene.marks import SingledOut
from privet.games.cubes.gui.scene.scenery import Scenery
from privet.games.cubes.gui.scene.viewpoint import Viewpoint, home, shows_parade
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import tells
from privet.games.cubes.rules.position import Taken, target
from privet.games.cubes.rules.state import State, View
from privet.gui.game.controller import Command, Controller
from privet.gui.scene.animation import AnimationStep
from privet.gui.scene.camera import Camera, Pose
from privet.gui.scene.model import Model, Pace
from privet.gui.toolkit.geometry import Point, Vector, Viewport
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.i18n.language import tr


class StackController(Controller[State]):
    def __init__(self, match: Match[State], shell: Shell) -> None:
        self.looked_at: int | None = None  # whose cubes are lit, in place of those of the player to move
        self.regretted: int | None = None  # in a review, the cube that was taken in place of a better
        super().__init__(match, shell)
        self._viewpoint = Viewpoint(self.orbit, self._home_side())

    @property
    def emblems(self) -> tuple[Sprite, ...]:
        return tuple(look.sprite for look in self.looks)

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
        player = view.turn if self.looked_at is None else self.looked_at
        # A computer needs no help, and gets no marks. What a rival could use counts as danger.
        computer = self.match.setup.players[view.turn].bot and not self.watching
        level = Help.LIST if computer else self.help
        if self.looked_at is not None:
            level = Help.FITS if tells(view, view.turn, self.looked_at, level) else Help.LIST
        return self.cached("aids", (id(view), view, player, level), lambda: Aids(view, player, level))

    @property
    def picks(self) -> list[Taken]:
        return [] if self.shown.over else last_picks(self.match.states, self.moves_shown)

    @property
    def marked(self) -> int | None:
        """The cube that is selected, or that a computer is reaching for."""
        step = self.timeline.step
        return step.after.last.cell if step and step.kind == REACH and step.after.last else self.selected

    @property
    def pace(self) -> Pace:
        return Pace.MOVING if self.shown.over and self.timeline.steps and not self.turning else super().pace

    def camera(self, viewport: Viewport) -> Camera:
        pose, frame = self.orbit.pose, viewport.frame
        return self.cached(
            "camera", (pose, frame), lambda: Camera(pose, frame, stack_model.outline(*pose.extent))
        )

    def _home_side(self) -> int:
        state = self.shown
        return state.side(state.winners[0] if state.over else self.viewer)

    def home(self) -> Pose:
        return home(self.shown, self._home_side())

    def follow(self) -> None:
        round_the_table = self.settings.follow_turn and not self.watching
        self._swinging |= self._viewpoint.follow(self.shown, self._home_side(), round_the_table)

    def advance(self, seconds: float) -> list[AnimationStep[State]]:
        ended = super().advance(seconds)
        if self.shown.over and not shows_parade(self.orbit.goal):
            self.follow()
        return ended

    def bring_into_sight(self, cell: int) -> None:
        self._viewpoint.turn_to(self.shown.heights, cell, self.aids.fitting(cell))

    def clear(self) -> None:
        super().clear()
        self.looked_at = self.regretted = None

    def lit(self) -> list[int]:
        return list(self.aids.choices)

    def animation_steps(
        self, before: State, move: str, after: State, cursor: int
    ) -> list[AnimationStep[State]]:
        return steps_of(before, after, cursor, bool(self.match.setup.players[before.turn].bot))

    def models(self, pointed: int | None = None) -> tuple[Model, ...]:
        """`pointed` is a cube whose entry in the list is under the pointer."""
        scenery = Scenery(self.cached, self.aids, self.emblems, self.palette, self.facing(90))
        if self.shown.over:
            return scenery.at_the_end(self.match.states, self.timeline.progress)
        lit = (cell for cell in (pointed, self.hovered, self.suggested_cube) if cell in self.aids.choices)
        return scenery.in_play(self.picks, SingledOut(self.marked, next(lit, None), self.regretted))

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        key = self.shown.heights, self.marked
        return self.cached("targets", key, lambda: stack_model.targets(*key)).at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        return {cell: stack_model.centre(cell) for cell in self.lit() if self.ready}

    def choose(self, spot: int) -> Command | None:
        state, again = self.match.state, spot == self.selected
        self.looked_at = self.selected = None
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
        self.hovered, self.selected = (None, spot) if self.looked_at is None else (spot, None)
        self.bring_into_sight(spot)

    def suggest(self, *moves: str) -> None:
        super().suggest(*moves)
        self.looked_at, self.selected = None, self.suggested_cube
        if self.selected is not None:
            self.bring_into_sight(self.selected)

    def compare(self, played: tuple[str, ...], better: tuple[str, ...]) -> None:
        self.suggest(*played)
        self.regretted = self.suggested_cube
        self.suggest(*better)

    @property
    def suggested_cube(self) -> int | None:
        columns = (target(move) for move in self.suggested if move.startswith("take"))
        return next((stack.top_cell(self.match.state.heights, column) for column in columns), None)

    @property
    def engaged(self) -> bool:
        return super().engaged or self.looked_at is not None

    def look_at(self, player: int) -> None:
        """Light another player's cubes, or else go back to those of the player to move."""
        self.looked_at, self.selected = None if player in (self.looked_at, self.shown.turn) else player, None

    def look_at_next(self) -> None:
        self.look_at((self.aids.player + 1) % self.shown.players)
