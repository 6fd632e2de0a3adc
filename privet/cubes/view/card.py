"""The card under the racks: the cube that is pointed at and what it does, or else what has just happened."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.core.game import Names
from privet.core.language import later, tr
from privet.core.words import sentence
from privet.cubes import stack
from privet.cubes.foresight import Forecast, hidden_colours
from privet.cubes.names import colour_name
from privet.cubes.rules import Taken
from privet.cubes.text import remarks, words
from privet.cubes.view.choices import tick
from privet.cubes.view.controller import StackController
from privet.cubes.view.marks import ALARM, TICK
from privet.cubes.view.tokens import face_token
from privet.ui.geometry import Rect
from privet.ui.layout import GAP
from privet.ui.sheet import Sheet
from privet.ui.theme import GOLD, SMALL, STRONG, Colour, Palette, blend
from privet.ui.tokens import SYMBOLS, Token

_HEAD, _ICON = 22, 18
_FIRST_TURN = later("The pale cubes can be taken. Click one to look at it, and again to take it.")


class Line(NamedTuple):
    icon: Token | None
    text: str
    colour: Colour | None = None
    face: Token | None = None  # at its right


def _hidden_token(palette: Palette, colour: int) -> Token:
    ground = palette.faces[colour]
    return Token(
        "tile",
        blend(palette.panel, ground, 0.42),
        "?",
        palette.text,
        SYMBOLS[colour],
        ground,
    )


def draw_cube(
    sheet: Sheet, room: Rect, controller: StackController, cell: int, names: Names, advice: str | None
) -> None:
    aids, view = controller.aids, controller.view
    ahead = aids.forecasts.get(cell)
    head, room = room.cut_top(_HEAD, 5)
    title = tr("Cube {cube}", cube=stack.name(cell))
    name, head = head.cut_left(sheet.width(title, STRONG) + 1, GAP)
    sheet.text(name, title, STRONG)
    if ahead and not ahead.own.wins:
        _draw_freed(sheet, head, controller, ahead)
    if advice:
        lines = [Line(None, advice, GOLD)]
    elif ahead:
        lines = [
            _remark_line(controller, each) for each in aids.worth_saying(remarks.remarks(view, ahead, names))
        ]
    else:
        lines = [
            Line(controller.emblems[each.player], remarks.threat(each, names), ALARM)
            for each in aids.threats
            if each.cell == cell
        ]
        lines += [Line(None, sentence(reason)) for reason in [view.why_not(cell, aids.player)] if reason]
    lines = lines or [Line(None, text) for text in [remarks.hidden_faces(view, cell)] if text]
    # The faces give way to the words, since the stack shows them too.
    size = min(room.w / 6 - 8, 42, room.h - 7 - sum(_height(sheet, room, line) for line in lines[:2]))
    if size >= 22:
        strip, room = room.cut_top(size, 7)
        _draw_faces(sheet, strip, controller, cell)
    _draw_lines(sheet, room, lines)


def _remark_line(controller: StackController, remark: remarks.Remark) -> Line:
    if remark.kind is remarks.Kind.NO_FIT:
        return Line(None, remark.text, controller.palette.muted)
    icon = (
        TICK if remark.kind in (remarks.Kind.FITS, remarks.Kind.WINS) else controller.emblems[remark.player]
    )
    colour = ALARM if remark.kind in remarks.DANGERS else GOLD if remark.kind < remarks.Kind.FITS else None
    return Line(icon, remark.text, colour)


def _draw_freed(sheet: Sheet, head: Rect, controller: StackController, ahead: Forecast) -> None:
    """How many cubes it frees for each player."""
    for player, emblem in reversed(list(enumerate(controller.emblems))):
        count = sum(each.player == player for each in ahead.freed)
        number, head = head.cut_right(10, 3)
        place, head = head.cut_right(_ICON - 1, 6)
        sheet.token(place.square(), emblem, 1 if count else 0.45)
        sheet.text(
            number, str(count), SMALL._replace(bold=bool(count)), None if count else sheet.palette.muted
        )
    # Translators: a caption before each player's emblem and the number of cubes that the pick frees for them.
    if sheet.width(caption := tr("frees"), SMALL) <= head.w:
        sheet.text(head, caption, SMALL, sheet.palette.muted, "right")


def _draw_faces(sheet: Sheet, strip: Rect, controller: StackController, cell: int) -> None:
    view, palette = controller.view, sheet.palette
    seen = [at for at, face in enumerate(view.faces[cell]) if face]
    tokens = [face_token(palette, view.faces[cell][at]) for at in seen]
    tokens += [_hidden_token(palette, colour) for colour in hidden_colours(view, cell)]
    places = [Rect(strip.x + at * (strip.h + 9), strip.y, strip.h, strip.h) for at in range(6)]
    for place, token in zip(places, tokens + [face_token(palette, None)] * 6, strict=False):
        sheet.token(place, token)
    for direction in controller.aids.fitting(cell):
        tick(sheet, places[seen.index(direction)])


def draw_news(sheet: Sheet, room: Rect, controller: StackController, names: Names) -> None:
    """Who can win, and what everybody took since the player to move last did."""
    lines = [
        Line(controller.emblems[each.player], remarks.threat(each, names), ALARM)
        for each in controller.aids.threats[:1]
    ]
    picks = controller.picks or [taken for taken in [controller.shown.last] if taken and not taken.in_hand]
    lines += [_pick_line(sheet, controller, taken, names) for taken in picks]
    if room.h >= _HEAD + sum(_height(sheet, room, line) for line in lines):
        head, room = room.cut_top(_HEAD, 5)
        sheet.text(head, tr("Last taken") if picks else tr("The first cube"), STRONG)
    if len(picks) == 1 and room.h >= 50 + sum(_height(sheet, room, line) for line in lines):
        strip, room = room.cut_top(min(42, room.w / 6 - 8), 8)
        for at, face in enumerate(picks[0].cube):
            place = Rect(strip.x + at * (strip.h + 9), strip.y, strip.h, strip.h)
            used = at in picks[0].fitting and face.colour == picks[0].row
            sheet.token(place, face_token(sheet.palette, face), 1 if used else 0.55)
    _draw_lines(sheet, room, lines or [Line(None, tr(_FIRST_TURN), sheet.palette.muted)])


def _pick_line(sheet: Sheet, controller: StackController, taken: Taken, names: Names) -> Line:
    face = None if taken.row is None else face_token(sheet.palette, taken.face(taken.row))
    return Line(controller.emblems[taken.taker], words.pick(taken, remarks.short(names)), face=face)


def draw_held(sheet: Sheet, room: Rect, controller: StackController, held: Taken, advice: str | None) -> None:
    head, room = room.cut_top(_HEAD, 5)
    sheet.text(head, tr("Click a face or a row") if controller.ready else tr("It fits several rows"), STRONG)
    rows, most = controller.shown.rows[held.receiver], controller.shown.rules.row_length
    lines = [
        Line(
            face_token(sheet.palette, held.face(row)),
            tr(
                "The {colour} row would have {length} of {most}.",
                colour=colour_name(row),
                length=rows[row] + 1,
                most=most,
            ),
        )
        for row in held.fits
    ]
    _draw_lines(sheet, room, [Line(None, advice, GOLD)] if advice else lines)


def _words_in(room: Rect, line: Line) -> Rect:
    room = room.cut_left(_ICON + 7)[1] if line.icon else room
    return room.cut_right(_ICON + 8)[1] if line.face else room


def _height(sheet: Sheet, room: Rect, line: Line) -> float:
    return sheet.height(line.text, _words_in(room, line).w, SMALL) + (6 if line.face else 3)


def _draw_lines(sheet: Sheet, room: Rect, lines: Sequence[Line]) -> None:
    """As many as fit whole. The first always shows."""
    for at, line in enumerate(lines):
        height = _height(sheet, room, line)
        if at and height - 4 > room.h:
            return
        row, room = room.cut_top(height)
        first = row._replace(h=SMALL.line)
        if line.icon:
            sheet.token(first.cut_left(_ICON)[0].square(), line.icon)
        if line.face:
            sheet.token(first.cut_right(_ICON)[0].square().inset(-2), line.face)
        sheet.paragraph(_words_in(row, line), line.text, SMALL, line.colour)
