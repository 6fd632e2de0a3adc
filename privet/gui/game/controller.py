"""What every game's controller shares: the camera, the animation, and the way input becomes moves."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Generic, NamedTuple

from privet.core.game import S
from privet.core.match import Match
from privet.core.record import Help
from privet.core.settings import Settings
from privet.gui.scene.animation import AnimationStep, Timeline
from privet.gui.scene.camera import Camera, Orbit, Pose
from privet.gui.scene.model import Model, Pace, Scene
from privet.gui.toolkit.geometry import Point, Vector, Viewport
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Look, looks_of
from privet.gui.toolkit.theme import Colour, Palette

SWING_SECONDS = 0.8
_DRAG_PAUSE = 0.2  # seconds without movement, after which a drag counts as finished
_SLOWEST_FLICK = 60  # degrees a second. A slower hand is placing the view, and a slower spin can be clicked


class TakeBack(NamedTuple):
    """Withdraw an earlier move of this turn."""

    cursor: int  # how many moves came before it


Command = str | TakeBack


class Controller(ABC, Generic[S]):
    """Turns input into moves, and moves into animation. A "spot" is the number of a cube or a hex."""

    outline: tuple[Vector, ...]
    sweeps = False  # a drag with Shift held makes moves

    def __init__(self, match: Match[S], shell: Shell) -> None:
        self.match, self._shell = match, shell
        self.timeline: Timeline[S] = Timeline()
        self.hovered: int | None = None
        self.selected: int | None = None
        self.wanted: str | None = None  # the move that a lesson asks for
        self.searching = False  # the learner is to find the wanted move, so it is not marked
        self.circled: tuple[int, ...] = ()  # the spots that a lesson speaks of
        self.scripted = False  # a lesson or a puzzle
        self._suggested: tuple[str, ...] = ()
        self._drag_left = 0.0  # seconds until a drag counts as finished
        self._let_go = False  # true for one frame after a drag, in which the digits turn upright
        self.watching = False  # a review or a picture: nobody is to move
        self.autoplay_seats: Collection[int] = ()  # the people whose turns play themselves
        self._swinging = False
        self.cached = Cache()
        self.orbit = Orbit(self.home())
        self._facing = self.orbit.goal.yaw

    @abstractmethod
    def home(self) -> Pose: ...

    @abstractmethod
    def animation_steps(self, before: S, move: str, after: S, cursor: int) -> list[AnimationStep[S]]:
        """Return the steps that show a move, which had `cursor` moves before it."""

    @abstractmethod
    def models(self) -> tuple[Model, ...]: ...

    @abstractmethod
    def spot_at(self, point: Point, viewport: Viewport) -> int | None: ...

    @abstractmethod
    def spots(self) -> dict[int, Vector]:
        """Return the spots that can be chosen now, and where they are."""

    @abstractmethod
    def choose(self, spot: int) -> Command | None:
        """Handle a click or key on a spot. Raise `Illegal` to say why it cannot be chosen."""

    def sweep(self, spot: int | None) -> str | None:
        """Return the move for a spot that the pointer is dragged over, in a game that `sweeps`."""
        return None

    def automatic_move(self) -> str | None:
        """Return a move that the window should play for the person whose turn it is, without asking."""
        return None

    def spot_name(self, spot: int) -> str:
        """Return what a screen reader calls a spot."""
        return ""

    def suggest(self, *moves: str) -> None:
        """Mark what a hint or a review would play here."""
        self._suggested = moves

    def compare(self, played: tuple[str, ...], better: tuple[str, ...]) -> None:
        """Mark a review's moves. A game that can tell the two apart on its board shows both."""
        self.suggest(*(better or played))

    @property
    def suggested(self) -> tuple[str, ...]:
        return (self.wanted,) if self.wanted and self.ready and not self.searching else self._suggested

    def rest_on(self, spot: int) -> None:
        """Handle the keyboard's cursor arriving at a spot."""
        self.hovered = spot

    @property
    def palette(self) -> Palette:
        return self._shell.palette

    @property
    def settings(self) -> Settings:
        return self._shell.settings

    @property
    def felt(self) -> Colour:
        """The colour of the background."""
        return self.palette.felt

    @property
    def looks(self) -> tuple[Look, ...]:
        """Each seat's colour and emblem."""
        players = self.match.setup.players
        return self.cached("looks", players, lambda: looks_of(players))

    def help_for(self, seat: int) -> Help:
        """Return a seat's level of help. A computer's turn shows the least that any person has chosen."""
        players = self.match.setup.players
        people = [player for player in players if not player.bot] if players[seat].bot else []
        return min(map(self.settings.help_for, people or [players[seat]]))

    @property
    def shown(self) -> S:
        """The position on screen, which trails the match during an animation."""
        return step.before if (step := self.timeline.step) else self.match.state

    @property
    def moves_shown(self) -> int:
        return step.cursor if (step := self.timeline.step) else self.match.cursor

    @property
    def ready(self) -> bool:
        """Whether a person may move now."""
        waiting = any(step.holds_input for step in self.timeline.steps)
        away = self.match.player.bot or self.match.state.turn in self.autoplay_seats
        return not (waiting or self.watching or self.match.state.over or away)

    @property
    def fast_forwarding(self) -> bool:
        """Whether every person is on autoplay, so that the rest of the game may be shown at speed."""
        players = enumerate(self.match.setup.players)
        return bool(self.autoplay_seats) and all(
            player.bot or seat in self.autoplay_seats for seat, player in players
        )

    @property
    def animating(self) -> bool:
        state = self.match.state
        return (
            bool(self.timeline.steps)
            or self.turning
            or (state.turn in self.autoplay_seats and not state.over)
        )

    @property
    def turning(self) -> bool:
        return self._drag_left > 0 or self._let_go or self.orbit.gliding

    def camera(self, viewport: Viewport) -> Camera:
        key = self.orbit.pose, viewport.frame
        return self.cached("camera", key, lambda: Camera(*key, self.outline))

    def facing(self, step: float) -> float:
        """Return the multiple of `step` degrees that digits are turned to. A drag does not change it."""
        return round((self._facing if self._drag_left else self.orbit.goal.yaw) / step) * step % 360

    @property
    def pace(self) -> Pace:
        return Pace.TURNING if self.turning else Pace.STILL

    def scene(self, viewport: Viewport) -> Scene:
        return Scene(viewport.window, self.camera(viewport), self.models(), self.pace)

    def show(self, before: S, move: str, after: S, cursor: int) -> None:
        self.timeline.steps.extend(self.animation_steps(before, move, after, cursor))
        self.clear()

    @property
    def engaged(self) -> bool:
        """Whether Esc has something to clear."""
        return self.selected is not None

    def clear(self) -> None:
        self.selected = self.hovered = None
        self._suggested = ()

    def jump(self) -> None:
        """Drop all animation and selection, because the position has changed at once, as after an undo."""
        self.timeline = Timeline()
        self.clear()
        self.follow()

    def follow(self) -> None:
        """Turn the view to the player to move, in a game that has sides."""

    def go_home(self) -> None:
        self.orbit.swing(self.home(), SWING_SECONDS)

    def drag_view(self, yaw: float = 0, pitch: float = 0, zoom: float = 1, pan: Point = (0, 0)) -> None:
        """Move the view with the mouse or the touchpad."""
        self._facing = self._facing if self._drag_left else self.orbit.goal.yaw
        self.orbit.nudge(yaw, pitch, zoom, pan)
        self._drag_left = _DRAG_PAUSE

    def flick_view(self, speed: float) -> None:
        """Let the view spin on after a drag that ended at `speed` degrees a second."""
        if self.settings.speed and abs(speed) > _SLOWEST_FLICK:
            self.orbit.spin(speed / self.settings.speed)  # `advance` multiplies time by the same setting

    def grab_view(self) -> bool:
        """Stop a spin. Returns True if it was so fast that the click cannot have been aimed at anything."""
        fast = self.orbit.spin_speed * self.settings.speed > _SLOWEST_FLICK
        self.orbit.stop_spin()
        return fast

    def steer(self, yaw: float = 0, pitch: float = 0, zoom: float = 1, pan: Point = (0, 0)) -> None:
        """Move the view by one press of a key or button."""
        self.orbit.nudge(yaw, pitch, zoom, pan, seconds=0.25)

    def advance(self, seconds: float) -> list[AnimationStep[S]]:
        self._let_go = 0 < self._drag_left <= seconds < _DRAG_PAUSE
        self._drag_left = max(0, self._drag_left - seconds)
        seconds = seconds * self.settings.speed if self.settings.speed else math.inf
        self.orbit.advance(seconds)
        self._swinging &= self.orbit.gliding
        ended = self.timeline.advance(seconds)
        if ended and not self.timeline.steps:
            self.follow()
        return ended

    def skip(self) -> tuple[list[AnimationStep[S]], bool]:
        """End all animation. Return the steps that were cut short, and whether that used up the input."""
        spent = self._swinging or any(step.holds_input for step in self.timeline.steps)
        ended = self.timeline.advance(math.inf)
        if ended:
            self.follow()
        if self._swinging:
            self.orbit.advance(math.inf)
            self._swinging = False
        return ended, spent
