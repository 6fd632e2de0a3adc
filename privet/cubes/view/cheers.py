"""Two moments that stop the table: a finished row, and somebody one cube from winning."""

import math

from privet.core.language import tr
from privet.cubes.names import colour_name
from privet.cubes.pieces import Face
from privet.cubes.view.beats import FULL_ROW
from privet.cubes.view.controller import StackController
from privet.cubes.view.marks import ALARM
from privet.cubes.view.tokens import face_token
from privet.ui.geometry import Rect, clamp, ease_out
from privet.ui.marks import Mark
from privet.ui.sheet import Sheet
from privet.ui.theme import GOLD, HEADING, TITLE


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
    pitch = min(54, (frame.w - 40) / 10)
    opened = ease_out(share * 8)
    ribbon = Rect.around(frame.centre, min(frame.w, pitch * 10 + 40), pitch + 84).moved(0, 24 * (1 - opened))
    sheet.panel(ribbon, radius=20)
    sheet.box(ribbon, colour, 20, outline=3)
    head, body = ribbon.inset(12).cut_top(44, 6)
    style = TITLE if sheet.width(text, TITLE) < head.w - 44 else HEADING
    line = Rect.around(head.centre, min(head.w, sheet.width(text, style) + 42), head.h)
    emblem, line = line.cut_left(32, 9)
    sheet.token(emblem.square(), controller.emblems[player])
    sheet.text(line, text, style, colour)
    for at, face in enumerate(faces):
        landed = clamp(share * 7 - 0.3 - at * 0.3)
        x = body.centre[0] + (at - (len(faces) - 1) / 2) * pitch
        place = Rect.around((x, body.y + pitch / 2 - 14 * math.sin(math.pi * landed)), pitch - 5)
        sheet.token(place, face_token(sheet.palette, face), clamp(landed * 3))
    return sheet.back
