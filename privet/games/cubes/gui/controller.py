"""The controller for Privet: whose view it is, what is selected, and the 3D stack that shows it."""

from typing import cast

from privet.core.errors import Illegal
from privet.core.match import Match
from privet.core.record import Help
from privet.games.cubes.gui.scene import animation, model, turntable
from privet.games.cubes.gui.scene.animation import Step
from privet.games.cubes.gui.scene.marks import Assists, marks
from privet.games.cubes.gui.scene.sprites import cube_sprites
from privet.games.cubes.gui.scene.viewpoint import Viewpoint, home
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import may_show_fits
from privet.games.cubes.rules.pieces import COLOURS, Cube
from privet.games.cubes.rules.position import Taken, target
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.names import face_names
from privet.games.cubes.text.reactions import reaction
from privet.gui.game.controller import Command, Controller
from privet.gui.scene.animation import AnimationStep
from privet.gui.scene.camera import Pose
from privet.gui.scene.model import Model, Pace
from privet.gui.toolkit.geometry import Point, Vector, Viewport, ease_out
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Colour, rgb
from privet.i18n.language import tr

_FELT = rgb("2b6b55")
_LIFT_SECONDS, _REACTION_SECONDS, _VICTORY_SECONDS = 0.14, 1.2, 1.8
_DEGREES_PER_SOUND = 30


class StackController(Controller[State]):
    outline = turntable.OUTLINE

    def __init__(self, match: Match[State], shell: Shell) -> None:
        self.looked_at: int | None = None  # whose cubes are lit, in place of those of the player to move
        self.mistaken: int | None = None  # in a review, the cube that was taken in place of a better
        self.reaction: tuple[int, str] | None = None  # a computer's seat, and what it says
        self.victory = 1.0  # how far the winner's cubes have been laid out, from 0 to 1
        super().__init__(match, shell)
        self._viewpoint = Viewpoint(self.orbit, self.shown.side(self.viewer))
        self._undealt = not match.moves
        self._reaction_left = 0.0  # seconds
        self._rising: int | None = None  # the cube that is being lifted
        self._risen = 1.0  # and how far, from 0 to 1
        self._sounded_yaw = self.orbit.goal.yaw

    @property
    def felt(self) -> Colour:
        return self.palette.felt if self.settings.high_contrast else _FELT

    @property
    def emblems(self) -> tuple[Sprite, ...]:
        return tuple(look.sprite for look in self.looks)

    @property
    def step(self) -> Step | None:
        return cast(Step | None, self.timeline.step)

    @property
    def doing(self) -> str:
        """The kind of animation step that is running, if any."""
        return self.step.kind if self.step else ""

    @property
    def active(self) -> int | None:
        """The seat that the table points to: the one to move, or the one that an animation is about."""
        step, state = self.step, self.shown
        if step and step.kind in animation.OPENING:
            return None if step.kind == animation.DEAL else step.number
        if state.last and self.doing in (animation.FULL_ROW, animation.ONE_TO_WIN):
            return state.last.receiver
        return None if state.over else state.turn

    @property
    def in_hand(self) -> Taken | None:
        step = self.step
        return step.after.last if step and step.kind in animation.IN_HAND else self.shown.held

    @property
    def put_away(self) -> list[Taken]:
        """Every cube that has gone to a row or to the heap, in order."""
        states = self.match.states[: self.moves_shown + 1]

        def find() -> list[Taken]:
            picks = (state.last for state in states if state.last and not state.last.in_hand)
            return list(dict.fromkeys(picks))

        return self.cached("put away", (id(states[-1]), states[-1]), find)

    @property
    def discards(self) -> list[Cube]:
        return [taken.cube for taken in self.put_away if not taken.fits]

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
    def assists(self) -> Assists:
        view = self.view
        choosing = not (view.over or view.held) and self.doing in ("", animation.REACH)
        player = self.looked_at if self.looked_at is not None else view.turn if choosing else None
        computer = self.match.setup.players[view.turn].bot and not self.watching
        level = Help.SEARCH if computer or self.searching else self.help
        if self.looked_at is not None:  # what fits for a rival counts as a warning of danger
            level = Help.FITS if may_show_fits(view, view.turn, self.looked_at, level) else Help.SEARCH
        return self.cached("assists", (id(view), view, player, level), lambda: Assists(view, player, level))

    @property
    def lifted(self) -> int | None:
        """The cube that is selected, or that a player is reaching for."""
        step = self.step
        return (
            step.after.last.cell
            if step and step.kind == animation.REACH and step.after.last
            else self.selected
        )

    @property
    def pace(self) -> Pace:
        return Pace.TURNING if self.doing == animation.DEAL else super().pace

    @property
    def animating(self) -> bool:
        return super().animating or min(self._risen, self.victory) < 1 or self.reaction is not None

    def home(self) -> Pose:
        return home(self.shown.side(self.viewer))

    def follow(self) -> None:
        round_the_table = self.settings.follow_turn and not (self.watching or self.shown.over)
        self._swinging |= self._viewpoint.follow(self.shown.side(self.viewer), round_the_table)

    def jump(self) -> None:
        super().jump()
        self.reaction, self.victory = None, 1
        if self._undealt and not (self.scripted or self.watching or self.match.moves):
            self.timeline.steps.extend(animation.opening_steps(self.match.state))
        self._undealt = False

    def drag_view(self, yaw: float = 0, pitch: float = 0, zoom: float = 1, pan: Point = (0, 0)) -> None:
        """A hand that turns the stack is seldom quite level, and should not tilt it too."""
        super().drag_view(yaw, pitch if abs(pitch) > abs(yaw) / 2 else 0, zoom, pan)

    def animation_steps(
        self, before: State, move: str, after: State, cursor: int
    ) -> list[AnimationStep[State]]:
        return [*animation.move_steps(before, after, cursor, bool(self.match.setup.players[before.turn].bot))]

    def advance(self, seconds: float) -> list[AnimationStep[State]]:
        ended, speed = super().advance(seconds), self.settings.speed
        if self.lifted != self._rising:  # it starts part of the way up, so that the very next frame shows it
            self._rising, self._risen = self.lifted, 1 if self.lifted is None or not speed else 0.25
        else:
            self._risen = min(1, self._risen + seconds * speed / _LIFT_SECONDS)
        won = ended and self.shown.over and not self.step
        self.victory = 0 if won and speed else min(1, self.victory + seconds * speed / _VICTORY_SECONDS)
        self._advance_reaction(seconds)
        if abs(self.orbit.pose.yaw - self._sounded_yaw) >= _DEGREES_PER_SOUND:
            self._sounded_yaw = self.orbit.pose.yaw
            self._shell.sound("turntable")
        return ended

    def _advance_reaction(self, seconds: float) -> None:
        """A computer reacts once the cube is revealed, and its words stay long enough to be read."""
        self._reaction_left -= seconds
        if self.step and self.step.kind in (animation.VERDICT, animation.FLY):
            computers = [seat for seat, player in enumerate(self.match.setup.players) if player.bot]
            if said := reaction(self.match.states[self.step.cursor], self.step.after, computers):
                self.reaction, self._reaction_left = said, _REACTION_SECONDS
        if self._reaction_left <= 0:
            self.reaction = None

    def skip(self) -> tuple[list[AnimationStep[State]], bool]:
        self.reaction, self.victory = None, 1
        return super().skip()

    def models(self, pointed: int | None = None, letters: bool = False) -> tuple[Model, ...]:
        """`pointed` is a cube whose entry in the list is under the pointer. `letters` names the columns."""
        view, assists, palette, facing = self.view, self.assists, self.palette, self.facing(90)
        mover = None if view.over else view.turn if self.looked_at is None else self.looked_at
        emblems = {view.side(seat, mover): emblem for seat, emblem in enumerate(self.emblems)}
        active = None if self.active is None else view.side(self.active, mover)
        seats = emblems, active, facing, letters
        markings = self.cached("markings", seats, lambda: turntable.markings(*seats))
        if self.doing == animation.DEAL:
            cubes = model.dealing(palette, view, facing, self.timeline.progress)
            return turntable.wood((0,) * stack.COLUMNS), markings, cubes
        lifts = dict.fromkeys(assists.choices, 0.0)
        if (hovered := self.hovered if pointed is None else pointed) in lifts:
            lifts[hovered] = model.HOVER_LIFT
        if self.lifted in lifts:
            lifts[self.lifted] = model.LIFT * ease_out(self._risen if self._rising == self.lifted else 1)
        marked = assists, self.emblems, lifts, self.mistaken, facing

        light = 1 if view.over else model.DUSK if self.in_hand else model.SHADE

        def shaded() -> Model:
            cells = (cell for cell in stack.cells(view.heights) if cell not in lifts)
            return Model(cube_sprites(palette), model.cubes(palette, view, cells, facing, light))

        return (
            self.cached("wood", view.heights, lambda: turntable.wood(view.heights)),
            markings,
            self.cached("shaded", (view, [*lifts], palette, facing, light), shaded),
            self.cached(
                "lit", (view, lifts, palette, facing), lambda: model.lit_cubes(palette, view, lifts, facing)
            ),
            self.cached("marks", marked, lambda: marks(*marked)),
        )

    def spot_at(self, point: Point, viewport: Viewport) -> int | None:
        key = self.shown.heights, self.lifted
        return self.cached("targets", key, lambda: model.targets(*key)).at(self.camera(viewport), point)

    def spots(self) -> dict[int, Vector]:
        return {cell: model.centre(cell) for cell in self.assists.choices} if self.ready else {}

    def spot_name(self, spot: int) -> str:
        """The column, the faces that show, and then whatever is marked on the cube."""
        faces, choice = self.view.faces[spot], self.assists.choices[spot]
        sentences = [f"{stack.name(spot)}: {face_names(filter(None, faces))}."]
        if fitting := face_names(filter(None, (faces[at] for at in choice.fitting))):
            sentences.append(tr("Fits: {faces}.", faces=fitting))
        if choice.helps is not None:
            sentences.append(tr("Then {name} could win!", name=self.match.names[choice.helps]))
        if spot == self.suggested_cube:
            sentences.append(tr("Hint"))
        return " ".join(sentences)

    def choose(self, spot: int) -> Command | None:
        state, again = self.match.state, spot == self.selected
        self.looked_at = self.selected = None
        if state.held:
            raise Illegal(tr("first choose a row for the cube that you took"))
        if reason := state.why_not(spot, state.turn):
            raise Illegal(reason)
        self.selected = spot
        return self.taking if again or self.settings.one_click else None

    def automatic_move(self) -> str | None:
        """A row that wins the game is not worth asking about."""
        state = self.match.state
        winning = [colour for colour in state.held.fits if state.would_win(colour)] if state.held else []
        return f"place {COLOURS[winning[0]]}" if winning else None

    @property
    def taking(self) -> str | None:
        """The move that takes the selected cube."""
        return None if self.selected is None else f"take {stack.name(self.selected)}"

    def bring_into_sight(self, cell: int) -> None:
        choice = self.assists.choices.get(cell)
        self._viewpoint.turn_to(self.shown.heights, cell, choice.fitting if choice else ())

    def rest_on(self, spot: int) -> None:
        self.hovered, self.selected = (None, spot) if self.looked_at is None else (spot, None)
        self.bring_into_sight(spot)

    def suggest(self, *moves: str) -> None:
        super().suggest(*moves)
        self.looked_at, self.selected = None, self.suggested_cube
        if self.selected is not None:
            fitting = self.view.fitting(self.selected, self.shown.turn)
            self._viewpoint.turn_to(self.shown.heights, self.selected, fitting)

    def compare(self, played: tuple[str, ...], better: tuple[str, ...]) -> None:
        self.suggest(*played)
        self.mistaken = self.suggested_cube
        self.suggest(*better)

    @property
    def suggested_cube(self) -> int | None:
        columns = (target(move) for move in self.suggested if move.startswith("take"))
        return next((stack.top_cell(self.match.state.heights, column) for column in columns), None)

    def clear(self) -> None:
        super().clear()
        self.looked_at = self.mistaken = None

    @property
    def engaged(self) -> bool:
        return super().engaged or self.looked_at is not None

    def look_at(self, player: int) -> None:
        """Light another player's cubes, or else go back to those of the player to move."""
        self.looked_at, self.selected = None if player in (self.looked_at, self.shown.turn) else player, None
