"""The list of cubes that can be taken, in the order of the stack."""

from collections.abc import Callable, Mapping
from functools import partial

from privet.games.cubes.gui.assists import Choice
from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene.sprites import ALARM, CROSS, FITTING, TICK, WARNING, badge, face_sprite
from privet.games.cubes.rules import stack
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import GAP, HAIR, LINE, ROW, SNUG, TIGHT, scrolling
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.theme import AQUA, INK, LABEL, faded
from privet.i18n.language import tr, trn

HEAD = ROW + TIGHT  # the height of the title
_NAME = 24  # the width of a cube's name
_PITCHES = 18, 42
_USUAL_FACES = 4  # a cube that shows more has them drawn smaller


def _entry(cell: int) -> str:
    return f"choice {stack.name(cell)}"


def pointed_at(ui: LayoutFrame, controller: StackController) -> int | None:
    return next((cell for cell in controller.aids.choices if ui.hovered(_entry(cell))), None)


def badge_faces(ui: LayoutFrame, controller: StackController, cell: int, places: Mapping[int, Rect]) -> None:
    """Marks the faces that fit, and those that a rival can win with. `places` are by direction."""
    for direction in controller.aids.fitting(cell):
        badge(ui, places[direction])
    for threat in (each for each in controller.aids.threats if each.cell == cell):
        direction = controller.view.faces[cell].index(threat.fits[0])
        badge(ui, places[direction], controller.emblems[threat.player])


def draw_choices(
    ui: LayoutFrame, room: Rect, controller: StackController, choose: Callable[[int], None]
) -> None:
    choices = controller.aids.choices.values()
    across = (room.w - 3 * GAP - _NAME) / _USUAL_FACES
    pitch = clamp(min((room.h - HEAD - GAP) / len(choices), across + TIGHT), *_PITCHES)
    panel = room._replace(h=min(room.h, HEAD + pitch * len(choices) + GAP))
    ui.panel(panel)
    head, rest = panel.inset(GAP, 0).cut_top(HEAD)
    title = trn("{n} choice", "{n} choices", len(choices))
    ui.text(head.inset(TIGHT, 0), title, LABEL, ui.palette.muted)
    legend = tr("fits")  # Translators: what the tick on a face means.
    words, head = head.inset(HAIR, 0).cut_right(ui.width(legend, LABEL), TIGHT)
    mark, head = head.cut_right(LINE - HAIR, SNUG)
    if any(choice.fitting for choice in choices) and head.w >= ui.width(title, LABEL):
        ui.text(words, legend, LABEL, FITTING)
        ui.sprite(mark.square(), TICK)
    with scrolling(ui, "choices", rest._replace(h=rest.h - GAP + 1)) as column:
        for choice in choices:
            row = column.row(pitch, 0)
            _draw_entry(ui, row, min(across, pitch + 1), controller, choice)
            ui.control(Control(_entry(choice.cell), row, partial(choose, choice.cell), keyless=True))


def _draw_entry(
    ui: LayoutFrame, row: Rect, across: float, controller: StackController, choice: Choice
) -> None:
    cell, danger = choice.cell, choice.hands_over
    singled_out = controller.hovered, controller.regretted, controller.suggested_cube
    if danger or choice.fitting:
        ui.box(row.inset(0, 1), faded(ALARM, 0.2) if danger else faded(FITTING, 0.14), GAP)
    if cell == controller.marked:
        ui.box(row, AQUA, GAP, outline=HAIR)
    elif cell in singled_out or ui.hovered(_entry(cell)):
        ui.box(row, faded(AQUA, 0.7), GAP, outline=1)
    name, rest = row.inset(TIGHT, 0).cut_left(_NAME, 1)
    if danger:
        ui.box(Rect.around(name.centre, name.w, LINE), ALARM, TIGHT)
    ink = INK if danger else FITTING if choice.fitting else ui.palette.muted
    ui.text(name, stack.name(cell), LABEL, ink, "centre")
    count = len(choice.showing)
    strip, rest = rest.cut_left(min(across * count, rest.w))
    size = min(strip.w / count - TIGHT, row.h - (SNUG if row.h >= ROW else TIGHT - 1))
    places = {at: place.square(size) for at, place in zip(choice.showing, strip.columns(count), strict=True)}
    for direction, place in places.items():
        ui.sprite(place, face_sprite(ui.palette, controller.view.faces[cell][direction]))
    badge_faces(ui, controller, cell, places)
    if (danger or cell == controller.regretted) and rest.w >= size:
        ui.sprite(rest.cut_right(min(size, LINE + HAIR))[0].square(), WARNING if danger else CROSS)
