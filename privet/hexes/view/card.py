"""A card of Invasive Species, drawn from its description."""

import math

from privet.core.language import tr
from privet.core.words import dotted
from privet.hexes.cards import Card
from privet.hexes.example import example
from privet.hexes.grid import hexes
from privet.hexes.text.words import card_name
from privet.hexes.view import flat, glyphs
from privet.ui.geometry import Rect
from privet.ui.layout import GAP, HAIR, LOOSE, PAD, TIGHT
from privet.ui.lettering import with_dice
from privet.ui.sheet import Sheet
from privet.ui.theme import CREAM, DETAIL, GOLD, HEADING, INK, LABEL, MUTED_INK, rgb
from privet.ui.tokens import Token

LEAST_PICTURE = 44
_BACK = rgb("2c5f3c")
_TILE = Token("hexagon", rgb("c3d2ab"))
_NEW_TILE = Token("hexagon", GOLD, rim=rgb("a97c12"))


def _sentences(card: Card) -> dict[str, str]:
    return {tr("You may"): with_dice(card.may.text) + ".", tr("Then"): with_dice(card.must_text) + "."}


def _labels(sheet: Sheet, card: Card) -> float:
    return max(sheet.width(label, LABEL) for label in _sentences(card)) + GAP


def words_height(sheet: Sheet, card: Card, width: float) -> float:
    """The height of the card without its picture."""
    room = width - 2 * PAD - _labels(sheet, card)
    return 50 + sum(sheet.height(text, room, DETAIL) + 4 for text in _sentences(card).values())


def draw_card(sheet: Sheet, rect: Rect, card: Card) -> None:
    sheet.panel(rect, CREAM)
    sheet.box(rect.inset(5), rgb("d9ccaa"), LOOSE, outline=1)
    top, rest = rect.inset(PAD, LOOSE).cut_top(28, HAIR)
    sheet.text(top, dotted(str(card.number), card_name(card)), HEADING, INK)
    picture, rest = rest.cut_top(rect.h - words_height(sheet, card, rect.w))
    if picture.h >= LEAST_PICTURE:
        draw_example(sheet, picture.inset(0, picture.h * 0.03), card)
    for label, text in _sentences(card).items():
        row, rest = rest.cut_top(sheet.height(text, rest.w - _labels(sheet, card), DETAIL), TIGHT)
        left, right = row.cut_left(_labels(sheet, card))
        sheet.text(left._replace(h=DETAIL.line), label, LABEL, MUTED_INK)
        sheet.paragraph(right, text, DETAIL, INK)


def draw_back(sheet: Sheet, rect: Rect) -> None:
    if rect.w > 2 * PAD:
        sheet.box(rect, _BACK, PAD)
        sheet.box(rect.inset(5), GOLD, LOOSE, outline=1)


def draw_example(sheet: Sheet, rect: Rect, card: Card) -> None:
    """The dice that the card places stand on gold."""
    board, new = example(card)
    radius = min(34, rect.h / 5, rect.w / 5 / math.sqrt(3))
    pieces = board.pieces()
    for at in hexes(board.land):
        centre = flat.centre(at, rect.centre, radius)
        tile = _NEW_TILE if at.area & new else flat.RIVAL if at.area & board.rivals(0) else _TILE
        sheet.token(Rect.around(centre, radius * 1.9), tile)
        if piece := pieces.get(at):
            glyphs.plant(sheet, centre, radius * 1.8, piece)
