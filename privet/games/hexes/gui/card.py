"""A card of Invasive Species, drawn from its description."""

import math

from privet.games.hexes.cards.card import Card
from privet.games.hexes.cards.examples import example
from privet.games.hexes.gui import flat, glyphs
from privet.games.hexes.gui.scene import marks
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import hex_at, hexes
from privet.games.hexes.text.narration import card_name
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LOOSE, PAD, ROW, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import CREAM, DETAIL, GOLD, HEADING, INK, LABEL, MUTED_INK, rgb
from privet.i18n.formatting import dotted
from privet.i18n.language import tr

_LEAST_PICTURE, _PICTURE_BELOW = 44, 64
_BORDER = 5  # from the edge to the printed line
_BACK, _LINE = rgb("2c5f3c"), rgb("d9ccaa")
_TILE = Sprite("hexagon", rgb("c3d2ab"))
_NEW_TILE = Sprite("hexagon", GOLD, rim=rgb("a97c12"))


def _sentences(card: Card) -> dict[str, str]:
    return {tr("You may"): with_dice(card.may.text) + ".", tr("Then"): with_dice(card.must_text) + "."}


def _labels(ui: LayoutFrame, card: Card) -> float:
    return max(ui.width(label, LABEL) for label in _sentences(card)) + GAP


def words_height(ui: LayoutFrame, card: Card, width: float) -> float:
    """The height of the card without its picture."""
    room = width - 2 * PAD - _labels(ui, card)
    return 2 * LOOSE + ROW + sum(ui.height(text, room, DETAIL) + TIGHT for text in _sentences(card).values())


def draw_card(ui: LayoutFrame, rect: Rect, card: Card) -> None:
    ui.panel(rect, CREAM)
    ui.box(rect.inset(_BORDER), _LINE, LOOSE, outline=1)
    top, rest = rect.inset(PAD, LOOSE).cut_top(ROW - HAIR, HAIR)
    ui.text(top, title := dotted(str(card.number), card_name(card)), HEADING, INK)
    picture, rest = rest.cut_top(rect.h - words_height(ui, card, rect.w))
    if picture.h < _PICTURE_BELOW:  # it stands beside the title, and shares its height
        picture = top._replace(h=rest.y - top.y).cut_left(ui.width(title, HEADING), GAP)[1]
    if min(picture.h, picture.w / 2) >= _LEAST_PICTURE:
        draw_example(ui, picture.inset(0, picture.h * 0.03), card)
    for label, text in _sentences(card).items():
        row, rest = rest.cut_top(ui.height(text, rest.w - _labels(ui, card), DETAIL), TIGHT)
        left, right = row.cut_left(_labels(ui, card))
        ui.text(left._replace(h=DETAIL.line), label, LABEL, MUTED_INK)
        ui.paragraph(right, text, DETAIL, INK)


def draw_back(ui: LayoutFrame, rect: Rect) -> None:
    if rect.w > 2 * PAD:
        ui.box(rect, _BACK, PAD)
        ui.box(rect.inset(_BORDER), GOLD, LOOSE, outline=1)


def draw_example(ui: LayoutFrame, rect: Rect, card: Card) -> None:
    """The dice that the card places stand on gold, and badges show what it does beyond one's own dice."""
    board, new = example(card)
    radius = min(flat.LARGEST, rect.h / 5, rect.w / 5 / math.sqrt(3))
    centres = {at: flat.centre(at, rect.centre, radius) for at in hexes(board.land)}
    rivals, pieces = board.rivals(0), board.pieces()
    for at, centre in centres.items():
        tile = _NEW_TILE if at.area & new else flat.RIVAL if at.area & rivals else _TILE
        ui.sprite(Rect.around(centre, radius * 1.9), tile)
        if piece := pieces.get(at):
            glyphs.plant(ui, centre, radius * 1.85, piece, pruned=bool(at.area & rivals))
    journeys = card.journeys(board, 0)
    for start, end in journeys.items():
        glyphs.arrow(ui, centres[hex_at(start)], centres[hex_at(end)])
    for at, becomes in fates(board, card.carry_out(board, 0)).items():
        if at.area & (rivals | board.blocks) and at.area not in journeys:
            badge = marks.TAKEN if becomes == pieces[at]._replace(owner=0) else marks.fate(becomes)
            size = radius * (1.2 if badge.shape == "pill" else 0.85)
            ui.sprite(Rect.around(centres[at], size).moved(0, 0.7 * radius), badge)
