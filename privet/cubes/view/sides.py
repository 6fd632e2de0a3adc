"""The players' names, each on their side of the stack."""

import math

from privet.cubes.stack import STEPS, Heights
from privet.cubes.view.controller import StackController
from privet.cubes.view.model import beside_tray, centre, side_yaw
from privet.ui.geometry import Rect, clamp, ease, mix
from privet.ui.layout import LOOSE
from privet.ui.marks import Mark
from privet.ui.sheet import Sheet
from privet.ui.theme import CREAM, INK, LABEL


def _skyline(heights: Heights, side: int, pitch: float) -> float:
    """How high something at the back must be, to be seen over the columns in front of it."""
    (dx, dy), slope = STEPS[side], 0.8 * math.tan(math.radians(pitch))
    columns = zip(heights, map(centre, range(len(heights))), strict=True)
    return max(height - (2.5 - x * dx - y * dy) * slope for height, (x, y, _) in columns)


def name_sides(sheet: Sheet, controller: StackController) -> tuple[list[Mark], list[Mark]]:
    """The marks that go behind the stack, and those that go in front of it."""
    state, camera, far, near = controller.shown, controller.camera(sheet.board), sheet.blank(), sheet.blank()
    for seat, name in enumerate(controller.match.names):
        side = state.side(seat, state.turn if controller.rival is None else controller.rival)
        away = math.radians(camera.pose.yaw - side_yaw(side))
        # A side that runs away from the viewer has its name at the nearer end, clear of the stack,
        # and the side at the back has it over the top.
        along, raised = 2.6 * math.sin(away) ** 3, ease((-math.cos(away) - 0.5) / 0.35)
        height = raised and raised * _skyline(state.heights, side, camera.pose.pitch)
        middle, edge, out, (x, y) = camera.project(
            [
                *(beside_tray(side, at, along) for at in (0, 3.75, 4.6)),
                (*beside_tray(side, mix(4.6, 3.2, raised), along)[:2], height),
            ]
        )
        width = min(150, sheet.width(name, LABEL) + 24)
        lean = clamp((out[0] - edge[0]) / 40, -1, 1) * (1 - raised)
        pill = Rect.around((x + lean * (width / 2 - 16), y + mix(12, -16, raised)), width, 26)
        if sheet.board.window.holds((pill.right, pill.y)):
            names = near if out[1] > middle[1] - 20 else far
            moving = seat == state.turn and not state.over
            names.box(pill, CREAM if moving else sheet.palette.panel, 13)
            names.text(pill.inset(LOOSE, 0), name, LABEL, INK if moving else None, "centre")
    return far.back, near.back
