"""The list of cubes that can be taken, in the order of the stack."""

from collections.abc import Callable
from functools import partial

from privet.core.language import tr, trn
from privet.cubes import stack
from privet.cubes.view.aids import Choice
from privet.cubes.view.controller import StackController
from privet.cubes.view.marks import ALARM, CROSS, FITTING, TICK, WARNING
from privet.cubes.view.tokens import face_token
from privet.ui.geometry import Rect, clamp
from privet.ui.layout import GAP, HAIR, LINE, TIGHT, scrolling
from privet.ui.sheet import Control, Sheet
from privet.ui.theme import AQUA, INK, LABEL, faded

_HEAD, _NAME = 34, 27  # the height of the title, and the width of a cube's name
_PITCHES = 18, 42


def _entry(cell: int) -> str:
    return f"choice {stack.name(cell)}"


def pointed_at(sheet: Sheet, controller: StackController) -> int | None:
    return next((cell for cell in controller.aids.choices if sheet.hovered(_entry(cell))), None)


def tick(sheet: Sheet, face: Rect) -> None:
    """Rings a face that fits. The tick sits on its corner, clear of the digit."""
    sheet.box(face.inset(-2.5), FITTING, face.w * 0.18 + 2.5, outline=1.5)
    sheet.token(
        Rect.around((face.right - face.w * 0.04, face.y + face.w * 0.06), min(22, face.w * 0.46)), TICK
    )


def draw_choices(
    sheet: Sheet, room: Rect, controller: StackController, choose: Callable[[int], None]
) -> None:
    choices = controller.aids.choices.values()
    across = (room.w - 2 * GAP - _NAME - 6) / 4
    pitch = clamp(min((room.h - _HEAD - GAP) / len(choices), across + 5), *_PITCHES)
    panel = room._replace(h=min(room.h, _HEAD + pitch * len(choices) + GAP))
    sheet.panel(panel)
    head, rest = panel.inset(GAP, 0).cut_top(_HEAD)
    title = trn("{n} choice", "{n} choices", len(choices))
    sheet.text(head.inset(6, 0), title, LABEL, sheet.palette.muted)
    legend = tr("fits")  # Translators: what the tick on a face means.
    words, rest_of_head = head.inset(TIGHT, 0).cut_right(sheet.width(legend, LABEL), TIGHT)
    mark, free = rest_of_head.cut_right(LINE, GAP)
    if any(choice.fitting for choice in choices) and free.w >= sheet.width(title, LABEL):
        sheet.text(words, legend, LABEL, FITTING)
        sheet.token(mark.square(), TICK)
    with scrolling(sheet, "choices", rest._replace(h=rest.h - GAP + 1)) as column:
        for choice in choices:
            row = column.row(pitch, 0)
            _draw_entry(sheet, row, min(across, pitch + 1), controller, choice)
            sheet.control(Control(_entry(choice.cell), row, partial(choose, choice.cell), keyless=True))


def _draw_entry(sheet: Sheet, row: Rect, across: float, controller: StackController, choice: Choice) -> None:
    cell, danger = choice.cell, choice.hands_to is not None
    if danger or choice.fitting:
        sheet.box(row.inset(0, 1), faded(ALARM if danger else FITTING, 0.2 if danger else 0.14), 8)
    if cell == controller.marked:
        sheet.box(row, AQUA, 9, outline=2)
    elif cell in (controller.hovered, controller.regretted, controller.suggested_cube) or sheet.hovered(
        _entry(cell)
    ):
        sheet.box(row, faded(AQUA, 0.7), 9, outline=1)
    name, rest = row.inset(5, 0).cut_left(_NAME - 3)
    ink = INK if danger else FITTING if choice.fitting else sheet.palette.muted
    if danger:
        sheet.box(Rect.around(name.centre, name.w, LINE).moved(-1, 0), ALARM, TIGHT)
    sheet.text(name.moved(-1, 0), stack.name(cell), LABEL, ink, "centre")
    across = min(across, (rest.w + 2) / len(choice.showing))
    size = min(across - 4, row.h - (7 if row.h > 28 else 3))
    places = [
        Rect.around((rest.x + across * (at + 0.5), row.centre[1]), size) for at in range(len(choice.showing))
    ]
    for place, direction in zip(places, choice.showing, strict=True):
        sheet.token(place, face_token(sheet.palette, controller.view.faces[cell][direction]))
    for place, direction in zip(places, choice.showing, strict=True):
        if direction in choice.fitting:
            tick(sheet, place)
    if (danger or cell == controller.regretted) and rest.right - places[-1].right > size:
        sheet.token(rest.cut_right(min(size, LINE + HAIR))[0].square(), WARNING if danger else CROSS)
