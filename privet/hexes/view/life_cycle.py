"""The deck as a life cycle: each card, whether it is still to come, and the dice that wait at its stage."""

from privet.core.language import tr
from privet.hexes.board import NUMBERS, Piece
from privet.hexes.rules import State
from privet.hexes.text.words import card_name
from privet.hexes.view import glyphs
from privet.ui import widgets
from privet.ui.geometry import Rect, clamp
from privet.ui.layout import GAP, HAIR, LINE, LOOSE, LOW, SNUG, TIGHT
from privet.ui.lettering import shortened
from privet.ui.sheet import Control, Sheet
from privet.ui.theme import CREAM, DANGER, GOLD, INK, SMALL, Style, faded

_HEIGHTS = 122, 92, 62  # with its title, without, and at its least
_NAME, _SMALLEST = Style(11, True), 8


def height(side: float, tight: bool) -> float:
    return _HEIGHTS[0 if not tight else 1 if side >= LOW else 2]


def _control(number: int) -> str:
    return f"stage {number}"


def pointed(sheet: Sheet) -> int | None:
    """The card that the pointer or the keys rest on."""
    return next((n for n in NUMBERS if sheet.hovered(_control(n)) or sheet.ringed(_control(n))), None)


def draw(sheet: Sheet, rect: Rect, state: State, player: int, last: int | None) -> None:
    """`last` is the card that would end the game."""
    sheet.panel(rect)
    room, muted, roomy = rect.inset(LOOSE, SNUG), sheet.palette.muted, rect.h > _HEIGHTS[2]
    if rect.h >= _HEIGHTS[0]:
        title, room = room.cut_top(LINE + TIGHT, HAIR)
        turn, title = title.inset(TIGHT, 0).cut_right(
            sheet.width(count := tr("Turn {turn}", turn=state.flips), SMALL) + 1
        )
        words = tr("Cream cards are to come") if state.deck else tr("Shuffling comes next")
        sheet.text(title, words, SMALL, muted)
        sheet.text(turn, count, SMALL, muted, "right")
    for place, number in zip(room.columns(len(NUMBERS), TIGHT), NUMBERS, strict=True):
        below, face = place.cut_bottom(LINE if roomy else 15, HAIR * roomy)
        _stage(sheet, face, state, number, number == last)
        waiting = state.board.dice[player][number].bit_count()
        style = Style(13 if roomy else 11, bool(waiting))
        sheet.text(below, f"×{waiting}", style, None if waiting else muted, "centre")
        sheet.control(Control(_control(number), face))
        widgets.ring(sheet, _control(number), face, GAP)


def _stage(sheet: Sheet, face: Rect, state: State, number: int, ends: bool) -> None:
    palette, coming, in_hand = sheet.palette, number in state.deck, state.card and state.card.number == number
    if coming:
        sheet.box(face, DANGER if ends else CREAM, GAP)
    elif number <= state.in_play:
        sheet.box(face, palette.raised, GAP)
    else:
        sheet.box(face, faded(palette.line, 0.6), GAP, outline=1)
    if in_hand:
        sheet.box(face.inset(-1), GOLD, 9, outline=2.5)
    name, picture = face.cut_bottom(18 if face.h > 50 else 13)
    glyphs.plant(sheet, picture.moved(0, 1).centre, min(picture.w, picture.h) - 3, Piece(number))
    if not (coming or in_hand):
        veil = faded(palette.raised, 0.5) if number <= state.in_play else faded(palette.panel, 0.72)
        sheet.box(picture.inset(1, 0).moved(0, 1), veil, GAP)
    title = card_name(state.rules.card(number))
    size = clamp(
        int(_NAME.size * (face.w - TIGHT) / max(1, sheet.width(title, _NAME))), _SMALLEST, _NAME.size
    )
    # Pointing at the card shows all of a name that is still too long.
    title = shortened(title, round(size * sheet.scale), True, (face.w - 1) * sheet.scale)
    colour = INK if coming else palette.text if in_hand else palette.muted
    sheet.text(name.moved(0, -1), title, _NAME._replace(size=size), colour, "centre")
