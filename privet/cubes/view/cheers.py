"""Two moments that stop the table: a finished row, and somebody one cube from winning."""

import math

from privet.core.language import tr
from privet.cubes.names import colour_name
from privet.cubes.pieces import Face
from privet.cubes.view.beats import FULL_ROW
from privet.cubes.view.controller import StackController
from privet.cubes.view.tokens import ALARM, face_token
from privet.ui.geometry import Rect, clamp, ease_out
from privet.ui.layout import GAP, HAIR, INSET, PAD, ROW, SNUG
from privet.ui.marks import Mark
from privet.ui.sheet import Sheet
from privet.ui.theme import GOLD, HEADING, TITLE

_HEAD, _PITCH, _ROUNDING = 44, 54, 20


def cheer(sheet: Sheet, frame: Rect, controller: StackController, name: str) -> list[Mark]:
    """A ribbon across the stage, with its faces hopping in one by one."""
    beat, share, state = controller.timeline.beat, controller.timeline.progress, controller.shown
    assert beat and state.last and state.last.row is not None
    player, row, rules = state.last.receiver, state.last.row, state.rules
    if beat.kind == FULL_ROW:
        text, colour = tr("{name} completes {colour}!", name=name, colour=colour_name(row)), GOLD
        faces = [Face(row, rules.digit(place)) for place in range(rules.row_length)]
    else:
        text, colour = tr("{name} needs one more!", name=name), ALARM
        faces = [face for face in state.needs(player) if state.would_win(face.colour, player)]
    pitch = min(_PITCH, (frame.w - 2 * _ROUNDING) / 10)
    ribbon = Rect.around(frame.centre, pitch * 10 + 2 * _ROUNDING, pitch + _HEAD + 3 * INSET)
    ribbon = ribbon.moved(0, ROW * (1 - ease_out(share * 8)))
    sheet.panel(ribbon, radius=_ROUNDING)
    sheet.box(ribbon, colour, _ROUNDING, outline=3)
    head, body = ribbon.inset(INSET).cut_top(_HEAD, SNUG)
    style = TITLE if sheet.width(text, TITLE) < head.w - _HEAD else HEADING
    line = Rect.around(head.centre, min(head.w, sheet.width(text, style) + _HEAD), head.h)
    emblem, line = line.cut_left(_HEAD - INSET, GAP)
    sheet.token(emblem.square(), controller.emblems[player])
    sheet.text(line, text, style, colour)
    places = Rect.around(body.centre, pitch * len(faces), pitch).columns(len(faces))
    for at, (place, face) in enumerate(zip(places, faces, strict=True)):
        landed = clamp(share * 7 - 0.3 - at * 0.3)
        hopping = place.inset(HAIR).moved(0, -PAD * math.sin(math.pi * landed))
        sheet.token(hopping, face_token(sheet.palette, face), clamp(landed * 3))
    return sheet.back
