"""Pins for what is marked on the far side of the stack. They are drawn behind it, so they hide nothing."""

from collections.abc import Iterator

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene import visibility
from privet.games.cubes.gui.scene.model import centre
from privet.games.cubes.gui.scene.sprites import ALARM
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import TOP
from privet.gui.toolkit.geometry import Rect, Viewport
from privet.gui.toolkit.layout import BUTTON, PAD, ROW, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame, Mark
from privet.gui.toolkit.theme import INK, LABEL
from privet.i18n.language import tr

_HEIGHT = 24


def _wanted(controller: StackController) -> Iterator[tuple[int, int, str, bool]]:
    # Translators: each follows a player's emblem.
    for threat in controller.aids.threats:
        yield threat.cell, threat.player, tr("wins with {cube}", cube=threat.name), True
    for taken in controller.picks:
        floor = stack.top_cell(controller.shown.heights, taken.column)
        yield floor, taken.taker, tr("took {cube}", cube=stack.name(taken.cell)), False


def pins(ui: LayoutFrame, board: Viewport, controller: StackController) -> list[Mark]:
    heights, camera, frame = controller.shown.heights, controller.camera(board), board.frame
    corners = [
        (x + dx, y + dy, z + 0.5)
        for x, y, z in (centre(stack.top_cell(heights, column)) for column in range(stack.COLUMNS))
        for dx in (-0.5, 0.5)
        for dy in (-0.5, 0.5)
    ]
    roof, placed = camera.project(corners), list[Rect]()
    for cell, player, text, alarm in _wanted(controller):
        if visibility.readable(heights, cell, TOP, camera.pose):
            continue
        x, y, z = centre(cell)
        (foot,) = camera.project((x, y, z + 0.5))
        width = ui.width(text, LABEL) + _HEIGHT + PAD
        # Straight up, or aside where the stack or another pin is in the way.
        for shift in (0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, 2.4, -2.4, 3, -3):
            middle = foot[0] + shift * width
            top = min((py for px, py in roof if abs(px - middle) < width / 2 + BUTTON), default=foot[1] - ROW)
            pill = Rect.around((middle, top - _HEIGHT), width, _HEIGHT)
            inside = frame.x <= pill.x and pill.right <= frame.right and pill.y >= frame.y - TIGHT
            overlaps = (pill.inset(-TIGHT).within(other) for other in placed)
            if inside and not any(each.w * each.h for each in overlaps):
                placed.append(pill)
                ui.stroke(foot, pill.centre, ALARM if alarm else controller.looks[player].line, 1.5)
                ui.box(pill, ALARM if alarm else ui.palette.panel, _HEIGHT / 2)
                emblem, words = pill.cut_left(_HEIGHT, TIGHT)
                ui.sprite(emblem.inset(1), controller.emblems[player])
                ui.text(words, text, LABEL, INK if alarm else None)
                break
    return ui.back
