"""Boards on screen: the base of play, lessons, puzzles and the review, and pictures that take no input."""

from typing import Any

from privet.core.game import S, State
from privet.core.match import Match
from privet.games import gui_of
from privet.gui.game.display import Display, Stage
from privet.gui.scene.animation import AnimationStep
from privet.gui.scene.model import Layer
from privet.gui.toolkit.geometry import Rect, Viewport, clamp
from privet.gui.toolkit.layout import GAP, LOW, MARGIN
from privet.gui.toolkit.layout_frame import NOTICE, LayoutFrame
from privet.gui.toolkit.motif import well
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr
from privet.storage.saved_match import SavedMatch

_STEERING: dict[str, dict[str, Any]] = {
    "left": {"yaw": 30},
    "right": {"yaw": -30},
    "up": {"pitch": 12},
    "down": {"pitch": -12},
    "+": {"zoom": 1.2},
    "=": {"zoom": 1.2},
    "-": {"zoom": 1 / 1.2},
    "shift+left": {"pan": (0.15, 0)},
    "shift+right": {"pan": (-0.15, 0)},
    "shift+up": {"pan": (0, 0.15)},
    "shift+down": {"pan": (0, -0.15)},
}
_YAW_PER_UNIT = 0.4  # degrees for each layout unit of a drag

BAR = 36  # the height of the buttons along the bottom


def margin_of(ui: LayoutFrame) -> float:
    return GAP if ui.area.h < LOW else MARGIN


class BoardScreen(Screen):
    def __init__(self, shell: Shell, saved: SavedMatch[State], match: Match[State]) -> None:
        """`match` is the one on show: the saved one, or a copy that the review moves about in."""
        super().__init__()
        self.shell, self.saved, self.match = shell, saved, match
        self.display = gui_of(match.game).display(match, shell)
        self.controller = self.display.controller
        self.title = match.game.title

    @property
    def viewport(self) -> Viewport:
        return self.shell.ui(self).board

    @property
    def turn(self) -> object:
        return None if self.controller.watching else (self.match, self.match.cursor)

    def unsaved_warning(self) -> tuple[str, str] | None:
        self.saved.save()
        text = " ".join(
            [
                sanitize(self.saved.trouble or ""),
                tr("If you leave now, the moves since the last save are lost."),
            ]
        )
        return (tr("This game is not saved"), text) if self.saved.unsaved else None

    def lay_out_game(self, ui: LayoutFrame, stage: Stage) -> None:
        ui.felt = self.controller.felt
        self.display.lay_out(ui, stage)
        ui.places.setdefault(NOTICE, ui.board.frame)

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        return self.display.scenery(ui)

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        return self.display.effects(ui)

    def advance(self, seconds: float) -> bool:
        was_turning = self.controller.turning
        self.after_steps(self.controller.advance(seconds))
        if was_turning and not self.controller.turning:
            self.shell.refresh()  # what the keyboard can reach has moved
        return self.controller.animating

    def skip(self) -> bool:
        ended, spent = self.controller.skip()
        self.after_steps(ended)
        return spent

    def after_steps(self, ended: list[AnimationStep[State]]) -> None:
        if ended:
            self.shell.refresh()
        if sounds := [step.sound for step in ended if step.sound]:
            self.shell.sound(sounds[-1])

    def steer(self, name: str) -> None:
        self.controller.steer(**_STEERING[name])

    def key(self, name: str) -> bool:
        if name in _STEERING:
            self.steer(name)
        elif name in ("home", "c"):
            self.controller.go_home()
        else:
            return super().key(name)
        return True

    def drag(self, dx: float, dy: float, panning: bool) -> None:
        if panning:
            self._drag_view(pan=(dx / max(1, self.viewport.frame.w), dy / max(1, self.viewport.frame.h)))
        else:
            self._drag_view(yaw=dx * _YAW_PER_UNIT, pitch=dy * 0.3)

    def flick(self, speed: float) -> None:
        self.controller.flick_view(speed * _YAW_PER_UNIT)
        self.shell.host.redraw()

    def grab(self) -> bool:
        return self.controller.grab_view()

    def scroll(self, dx: float, dy: float, zooming: bool) -> None:
        dx, dy = clamp(dx, -10, 10), clamp(dy, -10, 10)
        if zooming:
            self._drag_view(zoom=1.08**dy)
        else:
            self._drag_view(yaw=dx * 6, pitch=dy * 4)

    def _drag_view(self, **motion: Any) -> None:
        if not self.controller.turning:
            self.controller.hovered = None
            self.shell.refresh()
        self.controller.drag_view(**motion)
        self.shell.host.redraw()


def picture_of(match: Match[S], shell: Shell) -> Display[S]:
    display = gui_of(match.game).display(match, shell)
    display.controller.watching = True
    return display


def on_plate(ui: LayoutFrame, rect: Rect, picture: Display[S]) -> Viewport:
    """Draw the board's background of felt or sea, and return the viewport for the board."""
    well(ui, rect, picture.controller.felt)
    return Viewport(rect, rect.inset(rect.h / 16))
