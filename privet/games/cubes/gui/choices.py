"""Help with searching the stack: the list of choices, and signs that point to cubes."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene import model, turntable
from privet.games.cubes.gui.scene.marks import Choice
from privet.games.cubes.gui.scene.sprites import ALARM, CROSS, RAYS, STAR, TICK, WARNING, badge, face_sprite
from privet.games.cubes.gui.scene.viewpoint import readable
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import TOP
from privet.gui.scene.model import FACE_AXES
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP, HAIR, ROW
from privet.gui.toolkit.layout_frame import NOTICE, Control, LayoutFrame
from privet.gui.toolkit.theme import CREAM, GOLD, INK, STRONG, Style, faded
from privet.i18n.language import tr

_TICK_AT, _ABOVE = np.array([0.46, 0.46, 0.5]), np.array([0, 0, 1.4])  # from the middle of a cube
_LARGEST_FACE = 40
_PADDING = 0.7  # of an entry in the list, in faces


def _entry(cell: int) -> str:
    return f"choice {stack.name(cell)}"


def pointed_at(ui: LayoutFrame, controller: StackController) -> int | None:
    return next((cell for cell in controller.assists.choices if ui.hovered(_entry(cell))), None)


def draw_list(
    ui: LayoutFrame, room: Rect, controller: StackController, choose: Callable[[int], None]
) -> None:
    """Each cube that can be taken, as its showing faces. They go in as many lines as makes them largest."""
    choices = list(controller.assists.choices.values())
    if not choices:  # as while a row is being chosen
        return

    def width(line: Sequence[Choice]) -> float:
        return sum(len(each.showing) + _PADDING for each in line)

    def face_size(lines: Sequence[Sequence[Choice]]) -> float:
        return min(_LARGEST_FACE, room.h / len(lines) / 1.25, room.w / max(1, *map(width, lines)))

    lengths = (math.ceil(len(choices) / count) for count in (1, 2, 3))
    lines = max(([choices[at : at + n] for at in range(0, len(choices), n)] for n in lengths), key=face_size)
    size = face_size(lines)
    for number, line in enumerate(lines):
        middle = room.centre[0], room.y + room.h * (number + 0.5) / len(lines)
        rest = Rect.around(middle, width(line) * size, size * 1.2)
        for choice in line:
            place, rest = rest.cut_left(width([choice]) * size)
            _draw_entry(ui, place.inset(size * 0.15, 0), size, controller, choice)
            press, name = partial(choose, choice.cell), controller.spot_name(choice.cell)
            ui.control(Control(_entry(choice.cell), place, press, keyless=True, name=name))


def _draw_entry(
    ui: LayoutFrame, rect: Rect, size: float, controller: StackController, choice: Choice
) -> None:
    cell = choice.cell
    ui.box(rect, CREAM if cell == controller.lifted else ui.palette.panel, size * 0.3)
    if choice.wins or choice.helps is not None:
        ui.box(rect, GOLD if choice.wins else ALARM, size * 0.3, outline=HAIR)
    elif cell == controller.hovered or ui.hovered(_entry(cell)):
        ui.box(rect, CREAM, size * 0.3, outline=1.5)
    places = Rect.around(rect.centre, size * len(choice.showing), size).columns(len(choice.showing))
    for direction, place in zip(choice.showing, places, strict=True):
        ui.sprite(place.inset(size * 0.04), face_sprite(ui.palette, controller.view.faces[cell][direction]))
    for direction in choice.fitting:
        badge(ui, places[choice.showing.index(direction)], STAR if choice.wins else TICK)
    if choice.helps is not None or cell == controller.mistaken:
        ui.sprite(
            Rect.around((rect.x + size * 0.15, rect.bottom - size * 0.2), size / 2),
            CROSS if cell == controller.mistaken else WARNING,
        )


def draw_signs(ui: LayoutFrame, controller: StackController) -> None:
    """Mark the fits that are in sight, and put a sign on the turntable's rim for those that face away."""
    heights, camera = controller.shown.heights, controller.camera(ui.board)
    rightwards = camera.view[:3, 0]
    size = math.dist(*camera.project(rightwards * [[0], [1]]))  # of a cube on screen
    hinted = None if controller.searching else controller.suggested_cube
    hidden: dict[int, Choice] = {}  # for the left side and the right
    ticks = []
    for cell, choice in controller.assists.choices.items():
        middle = np.array(model.centre(cell, model.LIFT * (cell == controller.lifted)))
        faces = choice.fitting or (choice.showing if cell == hinted else ())
        in_sight = [at for at in faces if readable(heights, cell, at, camera.pose)]
        for at in in_sight if choice.fitting and not choice.wins else ():
            corner = middle + _TICK_AT @ model.face_axes(at, controller.facing(90))
            ticks.append(Rect.around(camera.project(corner)[0], size * 0.52))
        above = Rect.around(camera.project(middle + _ABOVE)[0], size * 0.9)
        if controller.watching and cell in (controller.selected, controller.mistaken):  # a review names them
            ui.box(Rect.around(above.centre, 32, 22), CREAM, GAP)
            ui.text(Rect.around(above.centre, 32), stack.name(cell), STRONG, INK, "centre")
        elif (choice.wins or cell == hinted) and (in_sight or readable(heights, cell, TOP, camera.pose)):
            _point_at(ui, above, choice.wins)
        if faces and not in_sight:
            side = 1 if rightwards @ (middle if faces[0] == TOP else FACE_AXES[faces[0]][2]) > 0 else -1
            if side not in hidden or choice.wins:
                hidden[side] = choice
    for side, choice in sorted(hidden.items()):
        (x, y), room = (
            camera.project(rightwards * side * turntable.RADIUS)[0],
            ui.board.frame.inset(size * 0.6, 20),
        )
        high = clamp(size * 0.7, 22, 38)
        sign = Rect.around((clamp(x - side * 16, room.x, room.right), min(y, room.bottom)), high * 1.8, high)
        _draw_sign(ui, sign, side, choice, partial(controller.bring_into_sight, choice.cell))
        ticks = [tick for tick in ticks if not sign.inset(-tick.w / 2).holds(tick.centre)]
    for tick in ticks:
        ui.sprite(tick, TICK)


def _point_at(ui: LayoutFrame, place: Rect, wins: bool) -> None:
    if wins:
        ui.sprite(place.inset(-place.w * 0.7).within(ui.area), RAYS, painted=128)
        ui.sprite(place.inset(-place.w * 0.1).within(ui.area), STAR)
        return
    (x, y), arm = place.centre, place.w * 0.3
    for colour, width in ((INK, arm * 0.8), (GOLD, arm * 0.5)):
        for start in ((x, y - arm * 1.6), (x - arm, y), (x + arm, y)):
            ui.stroke(start, (x, y + arm), colour, width)


def _draw_sign(ui: LayoutFrame, sign: Rect, side: int, choice: Choice, turn: Callable[[], None]) -> None:
    ui.panel(sign, radius=sign.h / 2)
    ui.box(sign, faded(GOLD, 0.9), sign.h / 2, outline=1.5)
    mark, arrow = (sign.cut_left if side > 0 else sign.cut_right)(sign.h)
    ui.sprite(mark.inset(sign.h / 8), STAR if choice.wins else TICK)
    ui.text(
        arrow.moved(-side * sign.h / 10, 0), "↻" if side > 0 else "↺", Style(sign.h / 2, True), align="centre"
    )
    widgets.area(ui, sign, f"sign {'right' if side > 0 else 'left'}", turn, sign.h / 2)


def draw_warning(ui: LayoutFrame, rival: str) -> None:
    text, frame = tr("Then {name} could win!", name=rival), ui.board.frame
    pill = Rect.around((frame.centre[0], frame.bottom - ROW / 2), ui.width(text, STRONG) + ROW, ROW)
    ui.box(pill, ALARM, ROW / 2)
    ui.text(pill, text, STRONG, INK, "centre")
    ui.places[NOTICE] = frame.cut_bottom(ROW, GAP)[1]
