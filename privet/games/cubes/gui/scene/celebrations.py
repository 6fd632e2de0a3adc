"""Two moments that stop the table: a finished row, and somebody one cube from winning."""

import math

from privet.games.cubes.gui.controller import StackController
from privet.games.cubes.gui.scene.animation import FULL_ROW
from privet.games.cubes.gui.scene.sprites import ALARM, face_sprite
from privet.games.cubes.rules.pieces import Face
from privet.games.cubes.text.names import colour_name
from privet.gui.toolkit.geometry import Rect, clamp, ease_out
from privet.gui.toolkit.layout import GAP, HAIR, INSET, PAD, ROW, SNUG
from privet.gui.toolkit.layout_frame import LayoutFrame, Mark
from privet.gui.toolkit.theme import GOLD, HEADING, TITLE
from privet.i18n.language import tr

_HEAD, _PITCH, _ROUNDING = 44, 54, 20


def cheer(ui: LayoutFrame, frame: Rect, controller: StackController, name: str) -> list[Mark]:
    """A ribbon across the stage, with its faces hopping in one by one."""
    step, share, state = controller.timeline.step, controller.timeline.progress, controller.shown
    assert step and state.last and state.last.row is not None
    player, row, rules = state.last.receiver, state.last.row, state.rules
    if step.kind == FULL_ROW:
        text, colour = tr("{name} completes {colour}!", name=name, colour=colour_name(row)), GOLD
        faces = [Face(row, rules.digit(place)) for place in range(rules.row_length)]
    else:
        text, colour = tr("{name} needs one more!", name=name), ALARM
        faces = [face for face in state.needs(player) if state.would_win(face.colour, player)]
    pitch = min(_PITCH, (frame.w - 2 * _ROUNDING) / 10)
    ribbon = Rect.around(frame.centre, pitch * 10 + 2 * _ROUNDING, pitch + _HEAD + 3 * INSET)
    ribbon = ribbon.moved(0, ROW * (1 - ease_out(share * 8)))
    ui.panel(ribbon, radius=_ROUNDING)
    ui.box(ribbon, colour, _ROUNDING, outline=3)
    head, body = ribbon.inset(INSET).cut_top(_HEAD, SNUG)
    style = TITLE if ui.width(text, TITLE) < head.w - _HEAD else HEADING
    line = Rect.around(head.centre, min(head.w, ui.width(text, style) + _HEAD), head.h)
    emblem, line = line.cut_left(_HEAD - INSET, GAP)
    ui.sprite(emblem.square(), controller.emblems[player])
    ui.text(line, text, style, colour)
    places = Rect.around(body.centre, pitch * len(faces), pitch).columns(len(faces))
    for at, (place, face) in enumerate(zip(places, faces, strict=True)):
        landed = clamp(share * 7 - 0.3 - at * 0.3)
        hopping = place.inset(HAIR).moved(0, -PAD * math.sin(math.pi * landed))
        ui.sprite(hopping, face_sprite(ui.palette, face), clamp(landed * 3))
    return ui.back
