"""What play, review and lessons share: a board on its stage, a side for panels, and the view's controls."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from privet.app.desks.choose import desk_for
from privet.core.match import Match
from privet.ui import widgets
from privet.ui.controller import Controller
from privet.ui.frame import Layer
from privet.ui.geometry import Rect, clamp
from privet.ui.screen import Screen
from privet.ui.sheet import Action, Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BODY, HEADING, SMALL, TITLE
from privet.ui.timeline import Beat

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


class BoardScreen(Screen):
    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        super().__init__(shell)
        self.match = match
        self.desk = desk_for(match, shell.settings)
        self.table: Controller[Any] = self.desk.table

    def divide(self, sheet: Sheet) -> tuple[Rect, Rect]:
        """The stage, inside its margin, and the side."""
        self.table.settings = self.shell.settings
        margin = 8 if sheet.area.h < 560 else 16
        side, stage = sheet.area.inset(margin).cut_right(clamp(sheet.area.w * 0.29, 296, 364), margin)
        self.table.window = Rect(0, 0, side.x - 4, sheet.area.h)
        return stage.inset(4, 0), side

    def headline(
        self, sheet: Sheet, stage: Rect, title: str, detail: str, buttons: Mapping[str, Action]
    ) -> Rect:
        """Gives the stage below it."""
        narrow = stage.w < 600
        top, stage = stage.cut_top(36)
        words = widgets.button_row(sheet, top, buttons, right=True)
        large = not narrow and sheet.width(title, TITLE) <= words.w
        sheet.text(words, title, TITLE if large else HEADING)
        line, stage = stage.cut_top(22)
        sheet.text(line, detail, SMALL if narrow else BODY, sheet.palette.muted)
        return stage

    def toolbar(self, sheet: Sheet, stage: Rect, tools: Mapping[str, Action | None]) -> Rect:
        """The view's buttons and the screen's own, as many as fit. Gives the stage above them."""
        row, stage = stage.cut_bottom(36, 6)
        keys = {"↺": "right", "↻": "left", "↑": "up", "↓": "down", "−": "-", "+": "+"}
        view: dict[str, Action | None] = {sign: partial(self.steer, name) for sign, name in keys.items()}
        buttons = {self.desk.home_label: self.table.go_home} | view | dict(tools)
        for spare in (("Moves",), ("Rival", "Redo"), ("↑", "↓"), ("−", "+"), (self.desk.home_label,)):
            if sum(widgets.button_width(sheet, label) + 6 for label in buttons) + 4 > row.w:
                buttons = {label: action for label, action in buttons.items() if label not in spare}
        row = widgets.button_row(
            sheet, row, {label: buttons[label] for label in buttons if label not in tools}
        )
        widgets.button_row(
            sheet, row, {label: buttons[label] for label in buttons if label in tools}, right=True
        )
        return stage

    def scenery(self, sheet: Sheet) -> list[Layer]:
        return self.desk.scenery(sheet)

    def effects(self, sheet: Sheet) -> list[Layer]:
        return self.desk.effects(sheet)

    def advance(self, seconds: float) -> bool:
        was_turning = self.table.turning
        self.after_beats(self.table.advance(seconds))
        if was_turning and not self.table.turning:
            self.shell.refresh()  # what the keyboard can reach has moved
        return self.table.animating

    def skip(self) -> bool:
        ended, spent = self.table.skip()
        self.after_beats(ended)
        return spent

    def after_beats(self, ended: list[Beat[Any]]) -> None:
        if ended:
            self.shell.refresh()
        if sounds := [beat.sound for beat in ended if beat.sound]:
            self.shell.sound(sounds[-1])

    def steer(self, name: str) -> None:
        self.table.steer(**_STEERING[name])

    def key(self, name: str) -> bool:
        if name in _STEERING:
            self.steer(name)
        elif name in ("home", "c"):
            self.table.go_home()
        else:
            return super().key(name)
        return True

    def drag(self, dx: float, dy: float, panning: bool) -> None:
        if panning:
            self._drag_view(pan=(dx / max(1, self.table.frame.w), dy / max(1, self.table.frame.h)))
        else:
            self._drag_view(yaw=dx * 0.4, pitch=dy * 0.3)

    def scroll(self, dx: float, dy: float, zooming: bool) -> None:
        dx, dy = clamp(dx, -10, 10), clamp(dy, -10, 10)
        if zooming:
            self._drag_view(zoom=1.08**dy)
        else:
            self._drag_view(yaw=dx * 6, pitch=dy * 4)

    def _drag_view(self, **motion: Any) -> None:
        if not self.table.turning:
            self.table.hovered = None
            self.shell.refresh()
        self.table.drag_view(**motion)
        self.shell.host.redraw()
