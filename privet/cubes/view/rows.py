"""A Privet player's six rows: in full, or folded to the next digits."""

from privet.cubes.pieces import Face
from privet.cubes.rules import Position
from privet.cubes.view.tokens import face_token, wanted_token
from privet.ui.geometry import Rect
from privet.ui.sheet import Sheet
from privet.ui.theme import CREAM, GOLD, SMALL, STRONG, faded

FOLDED = 50
_HEAD, _MARGIN = 38, 14


def full_height(pitch: float) -> float:
    return _HEAD + 6 * pitch + 8


def widest_pitch(width: float) -> float:
    return (width - 2 * _MARGIN + 3) / 10


def slot(rect: Rect, colour: int, place: int) -> Rect:
    """Where a cube lies in a panel of either kind."""
    if rect.h <= FOLDED:
        pitch = min(32, rect.h - 8, rect.w * 0.092)
        return Rect.around((rect.right - 10 - (5.5 - colour) * pitch, rect.centre[1]), pitch - 3)
    pitch, across = (rect.h - full_height(0)) / 6, widest_pitch(rect.w)
    return Rect(
        rect.x + _MARGIN + place * across + (across - pitch) / 2,
        rect.y + _HEAD + colour * pitch,
        pitch - 3,
        pitch - 3,
    )


def draw_rows(sheet: Sheet, rect: Rect, position: Position, seat: int, name: str, role: str) -> None:
    palette, rules = sheet.palette, position.rules
    sheet.panel(rect)
    if seat in position.winners or (seat == position.turn and not position.over):
        sheet.box(rect, GOLD if position.over else CREAM, 14, outline=2)
    to_go = f"{position.to_go(seat)} to go" if position.to_go(seat) else "complete"
    folded = rect.h <= FOLDED
    if folded:
        words = Rect(rect.x + _MARGIN, rect.centre[1] - 17, slot(rect, 0, 0).x - rect.x - _MARGIN - 6, 34)
        top, bottom = words.cut_top(18)
        sheet.text(top, name, STRONG)
        sheet.text(bottom, " · ".join(filter(None, (to_go, role.partition(" ")[2]))), SMALL, palette.muted)
    else:
        detail = " · ".join(filter(None, (role, to_go)))
        right, left = Rect(rect.x + _MARGIN, rect.y + 9, rect.w - 2 * _MARGIN, 22).cut_right(
            sheet.width(detail, SMALL), 10
        )
        sheet.text(left, name, STRONG)
        sheet.text(right, detail, SMALL, palette.muted, "right")
    for colour, length in enumerate(position.rows[seat]):
        for place in [min(length, rules.row_length - 1)] if folded else range(rules.row_length):
            face, where = Face(colour, rules.digit(place)), slot(rect, colour, place)
            if place < length:
                token = face_token(palette, face)
                sheet.token(where, token._replace(text="✓") if folded else token)
            elif place == length:
                sheet.token(where, wanted_token(palette, face))
            else:
                sheet.box(where, faded(palette.raised, 0.7), where.w * 0.18)
