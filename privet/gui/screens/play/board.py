"""What play, review and lessons share: a board on its stage, a side for panels, and the view's controls."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from privet.core.game import State
from privet.core.match import Match
from privet.games import gui_of
from privet.gui.scene.animation import AnimationStep
from privet.gui.scene.frame import Layer
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, Viewport, clamp
from privet.gui.toolkit.layout import GAP, HAIR, LOOSE, LOW, MARGIN, ROW, SNUG, TIGHT, row
from privet.gui.toolkit.layout_frame import BOARD, NOTICE, LayoutFrame
from privet.gui.toolkit.screen import Screen
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import BODY, SMALL, Style
from privet.gui.toolkit.widgets import Button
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

_SIDE = 296, 364  # the least and the most width of the panels
BAR = 36  # the height of the toolbar
_HEAD, _EMBLEM = 54, 44  # heights
_HEADLINE = Style(24, True)  # one size for all, so that larger text is never smaller
NARROW = 600  # of a stage


def card_style(stage: Rect) -> Style:
    """Of a lesson's or a puzzle's words above the board."""
    return Style(16) if stage.w > NARROW else SMALL


class BoardScreen(Screen):
    def __init__(self, shell: Shell, saved: SavedMatch[State], match: Match[State]) -> None:
        """`match` is the one on the board: the saved one, or a copy to move about in."""
        super().__init__()
        self.shell, self.saved, self.match = shell, saved, match
        self.panels = gui_of(match.game).panels(match, shell)
        self.controller = self.panels.controller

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

    def divide(self, ui: LayoutFrame) -> tuple[Rect, Rect]:
        """The stage, inside its margin, and the side."""
        margin = GAP if ui.area.h < LOW else MARGIN
        stage, side = row(ui.area.inset(margin), None, clamp(ui.area.w * 0.29, *_SIDE), gap=margin)
        return stage.inset(TIGHT, 0), side

    def place_board(self, ui: LayoutFrame, frame: Rect) -> None:
        stage, side = self.divide(ui)
        ui.viewports[BOARD] = Viewport(ui.area._replace(w=side.x - TIGHT), frame)
        ui.places[NOTICE], ui.felt = stage, self.controller.felt

    def headline(
        self,
        ui: LayoutFrame,
        stage: Rect,
        title: str,
        detail: str,
        buttons: Sequence[Button] = (),
        seats: Sequence[int] = (),
    ) -> Rect:
        """After the emblems of `seats`. A title too long for one line takes the detail's. Gives the rest."""
        words, stage = stage.cut_top(_HEAD, TIGHT)
        if buttons:
            words = words._replace(w=widgets.button_row(ui, words._replace(h=BAR), buttons, right=True).w)
        size = _EMBLEM if stage.w > NARROW and len(seats) < 3 else ROW
        for seat in seats:
            disc, words = words.cut_left(size, LOOSE if seat == seats[-1] else HAIR)
            ui.sprite(disc.square(), self.controller.looks[seat].sprite)
        first, *rest = ui.lines(title, words.w, _HEADLINE)
        upper, lower = words.cut_top(ROW if rest or detail else words.h)
        ui.text(upper, first, _HEADLINE)
        if rest:
            ui.text(lower.moved(0, HAIR), " ".join(rest), _HEADLINE)
        elif detail:
            ui.text(lower, detail, BODY if ui.width(detail) < lower.w else SMALL, ui.palette.muted)
        return stage

    def toolbar(self, ui: LayoutFrame, stage: Rect, tools: list[Button]) -> Rect:
        """The screen's own buttons, and the view's if they fit. Gives the stage above them."""
        bar, stage = stage.cut_bottom(BAR, SNUG)
        ui.repeating |= {"undo", "redo", "view left", "view right"}
        rest = widgets.button_row(ui, bar, tools)
        left = Button("view right", "↺", partial(self.steer, "right"))
        right = Button("view left", "↻", partial(self.steer, "left"))
        for view in (
            [left, Button("view home", tr(self.panels.home_label), self.controller.go_home), right],
            [left, right],
        ):
            if widgets.row_width(ui, view) <= rest.w:
                widgets.button_row(ui, rest, view, right=True)
                break
        return stage

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        return self.panels.scenery(ui)

    def effects(self, ui: LayoutFrame) -> list[Layer]:
        return self.panels.effects(ui)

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
