"""A card of Invasive Species, drawn from its description."""

import math

from privet.hexes.cards import Card
from privet.hexes.example import example
from privet.hexes.grid import hexes
from privet.hexes.view.tokens import die_token
from privet.ui.geometry import Rect
from privet.ui.layout import HAIR, LOOSE, TIGHT
from privet.ui.lettering import with_dice
from privet.ui.sheet import Sheet
from privet.ui.theme import CREAM, GOLD, HEADING, INK, LABEL, MUTED_INK, Style, rgb
from privet.ui.tokens import Token

_WORDS = Style(14)
_LABELS = 66  # width of "You may" and "Then"
_MARGIN = 14
LEAST_PICTURE = 44
_TILE = Token("hexagon", rgb("c3d2ab"))
_NEW_TILE = Token("hexagon", GOLD, rim=rgb("a97c12"))


def _sentences(card: Card) -> dict[str, str]:
    return {"You may": with_dice(card.may.text) + ".", "Then": with_dice(card.must_text) + "."}


def words_height(sheet: Sheet, card: Card, width: float) -> float:
    """The height of the card without its picture."""
    room = width - 2 * _MARGIN - _LABELS
    return 50 + sum(
        len(sheet.lines(text, room, _WORDS)) * _WORDS.line + 4 for text in _sentences(card).values()
    )


def draw_card(sheet: Sheet, rect: Rect, card: Card) -> None:
    sheet.panel(rect, CREAM)
    sheet.box(rect.inset(5), rgb("d9ccaa"), LOOSE, outline=1)
    top, rest = rect.inset(_MARGIN, LOOSE).cut_top(28, HAIR)
    sheet.text(top, f"{card.number}  ·  {card.name}", HEADING, INK)
    picture, rest = rest.cut_top(rect.h - words_height(sheet, card, rect.w))
    if picture.h >= LEAST_PICTURE:
        draw_example(sheet, picture.inset(0, picture.h * 0.03), card)
    for label, text in _sentences(card).items():
        row, rest = rest.cut_top(len(sheet.lines(text, rest.w - _LABELS, _WORDS)) * _WORDS.line, TIGHT)
        left, right = row.cut_left(_LABELS)
        sheet.text(left._replace(h=_WORDS.line), label, LABEL, MUTED_INK)
        sheet.paragraph(right, text, _WORDS, INK)


def draw_example(sheet: Sheet, rect: Rect, card: Card) -> None:
    """The dice that the card places stand on gold."""
    board, new = example(card)
    radius = min(34, rect.h / 5, rect.w / 5 / math.sqrt(3))
    pieces = board.pieces()
    for at in hexes(board.land):
        centre = (
            rect.centre[0] + math.sqrt(3) * radius * (at.q + at.r / 2),
            rect.centre[1] + 1.5 * radius * at.r,
        )
        sheet.token(Rect.around(centre, radius * 1.9), _NEW_TILE if at.area & new else _TILE)
        if piece := pieces.get(at):
            token = die_token(sheet.palette, piece, shared=piece.owner > 0)
            size = radius * (1.12 if piece.number else 1.5)
            sheet.token(Rect.around(centre, size), token if piece.owner else token._replace(rim=INK))
