"""Draws the cards of Invasive Species, at any size, from their descriptions."""

import math

from privet.games.hexes.cards.card import FARTHEST, Card
from privet.games.hexes.cards.examples import example
from privet.games.hexes.gui import flat
from privet.games.hexes.gui.scene import marks
from privet.games.hexes.gui.scene.marks import PieceStyle
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.changes import fates
from privet.games.hexes.rules.grid import Bitboard, bitboard_of, hex_at, hexagon, hexes, iter_bits, neighbours
from privet.games.hexes.rules.options import Rules
from privet.games.hexes.text.narration import card_name
from privet.gui.toolkit.geometry import Point, Rect, between
from privet.gui.toolkit.layout import GAP, HAIR, LOOSE, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import BLACK, CREAM, DETAIL, GOLD, HEADING, INK, Style, blend, faded, rgb
from privet.i18n.formatting import sentence
from privet.i18n.language import tr

RADIUS = 9
_TINTS = tuple(map(rgb, ("e9dcae", "bfdcf0", "f7e59a", "dcc9ee", "fbcf9c", "f9c4c9")))  # by number
_BACK = rgb("24553a")
_TILE, _NEW_TILE = Sprite("hexagon", rgb("bfd5a2")), Sprite("hexagon", GOLD, rim=rgb("b88a1c"))
_NAME_SIZES, _RULE_SIZES = (15, 14, 13, 12, 11, 10), (14, 13, 12, 11.5)
_LEAST_PICTURE = 44  # with less height, an upright card leaves its picture out
_LEAST_WORDS = 130  # the narrowest column in which a rule is still pleasant to read


def rule_text(card: Card, rules: Rules | None = None) -> str:
    must = rules.must_text(card) if rules else card.must_text
    then = [tr("Then {effects}.", effects=must)] if must else []
    return with_dice(" ".join([sentence(card.may.text), *then]))


def draw_blank(ui: LayoutFrame, rect: Rect) -> None:
    ui.box(rect.moved(0, 3), faded(BLACK, 0.4), RADIUS, blur=4)
    ui.box(rect, CREAM, RADIUS)


def draw_back(ui: LayoutFrame, rect: Rect) -> None:
    ui.box(rect, _BACK, RADIUS)
    ui.box(rect.inset(TIGHT), faded(GOLD, 0.55), RADIUS - 3, outline=1)
    ui.sprite(rect.inset(GAP).square(rect.h / 3), Sprite("sprig", faded(GOLD, 0.55)))


def draw_face(ui: LayoutFrame, rect: Rect, card: Card, style: PieceStyle, owner: int = 0) -> None:
    """Draw the card's plant and, if it fits, its name. A card in the row shows only this."""
    name, inside = card_name(card), rect.inset(TIGHT + (rect.w > 60))
    styles = [Style(size, True) for size in _NAME_SIZES if size < rect.h / 6]
    if fitting := [each for each in styles if ui.width(name, each) <= inside.w]:
        label, inside = inside.cut_bottom(styles[0].line, HAIR)
        ui.text(label, name, fitting[0], INK, "centre")
    tint = _TINTS[card.number - 1]
    ui.box(inside, tint, RADIUS - 3)
    ui.box(inside, blend(tint, BLACK, 0.16), RADIUS - 3, outline=1)
    width = min(1.08 * inside.w, inside.h)  # a plant does not reach the sides of its picture
    flat.draw_piece(ui, Rect.around(inside.centre, width), Piece(card.number, owner), style)


def _divide(rect: Rect) -> tuple[Rect, Rect, Rect]:
    """Return the places of a wide card's face, picture and words."""
    face, rest = rect.cut_left(min(0.72 * rect.h, 0.42 * rect.w))
    rest = rest.inset(TIGHT, SNUG)
    return face, *rest.cut_left(min(1.2 * rest.h, 0.42 * rest.w), GAP)


def words_style(ui: LayoutFrame, rect: Rect, card: Card, rules: Rules) -> Style | None:
    """Return the largest type in which the rule fits on a wide card, or None if none does."""
    words, text = _divide(rect)[2], rule_text(card, rules)
    styles = map(Style, _RULE_SIZES if words.w >= _LEAST_WORDS else ())
    return next((each for each in styles if ui.height(text, words.w, each) <= words.h), None)


def draw_wide(ui: LayoutFrame, rect: Rect, card: Card, rules: Rules, style: PieceStyle, owner: int) -> None:
    """Draw a card in hand or on offer: its face, its rule as a picture and, if they fit, in words."""
    (face, picture, words), text = _divide(rect), rule_text(card, rules)
    draw_face(ui, face, card, style, owner)
    if type_style := words_style(ui, rect, card, rules):
        words = Rect.around(words.centre, words.w, ui.height(text, words.w, type_style))
        ui.paragraph(words, text, type_style, INK)
    else:
        picture = picture._replace(w=words.right - picture.x)
    draw_example(ui, picture, card, style, owner)


def words_height(ui: LayoutFrame, card: Card, width: float, rules: Rules | None = None) -> float:
    """Return the height of an upright card without its picture."""
    return 2 * LOOSE + ROW + SNUG + ui.height(rule_text(card, rules), width - 2 * LOOSE, DETAIL)


def draw_card(ui: LayoutFrame, rect: Rect, card: Card, rules: Rules | None = None) -> None:
    """Draw a card upright with all its words. The height beyond `words_height` goes to its picture."""
    draw_blank(ui, rect)
    top, rest = rect.inset(LOOSE).cut_top(ROW, SNUG)
    ui.box(top.inset(-TIGHT, -HAIR).moved(0, -HAIR), _TINTS[card.number - 1], RADIUS - 3)
    plant, title = top.moved(0, -HAIR).cut_left(ROW + SNUG, GAP)
    flat.draw_piece(ui, Rect.around(plant.centre, plant.w), Piece(card.number), PieceStyle(ui.palette))
    ui.text(title, card_name(card), HEADING, INK)
    picture, words = rest.cut_top(rect.h - words_height(ui, card, rect.w, rules))
    if picture.h >= _LEAST_PICTURE:
        draw_example(ui, picture.cut_bottom(SNUG)[1], card)
    ui.paragraph(words, rule_text(card, rules), DETAIL, INK)


def draw_example(
    ui: LayoutFrame, rect: Rect, card: Card, style: PieceStyle | None = None, owner: int = 0
) -> None:
    """Draw the rule as a picture. New dice stand on gold, and badges show what the card then does."""
    board, new = example(card)
    style, pieces = style or PieceStyle(ui.palette), board.pieces()
    journeys, after = card.journeys(board, 0), card.carry_out(board, 0)
    shown = board.land & ~board.empty | sum(journeys.values())
    if card.may.span > card.may.size:  # show the hexes that the new dice jump over
        shown |= _rectangle_around(shown) & board.land
    needed = card.room_needed(new, board.blocks) if card.may.die == 6 else 0
    room = list(iter_bits(neighbours(new) & board.empty))[: needed or 0]
    shown |= sum(room)
    tiles = flat.tiles(rect, shown, margin=0)
    rivals = 0 if style.at_table else board.rivals(0)  # at a table their own colour shows them
    for spot, place in tiles.items():
        ui.sprite(place, _NEW_TILE if spot & new else flat.RIVAL if spot & rivals else _TILE)
    for spot in room:
        ui.sprite(tiles[spot].inset(0.3 * tiles[spot].w), marks.ROOM)
    for spot in iter_bits(shown & ~board.empty):
        piece = pieces[hex_at(spot)]
        seat = (owner + piece.owner) % max(1, len(style.looks))
        flat.draw_piece(ui, tiles[spot], piece._replace(owner=seat), style)
    for start, end in journeys.items():
        _draw_arrow(ui, tiles[start].centre, tiles[end].centre)
    for at, becomes in fates(board, after).items():
        if at in pieces and at.area not in journeys:
            badge = marks.TAKEN_OVER if becomes == pieces[at]._replace(owner=0) else marks.fate(becomes)
            tile = tiles[at.area]
            size = tile.w * (0.56 if badge.shape == "pill" else 0.4)
            ui.sprite(Rect.around(tile.centre, size).moved(0, 0.37 * tile.h), badge)


def _rectangle_around(area: Bitboard) -> Bitboard:
    bounds = Rect.bounding(map(flat.centre, hexes(area))).inset(-0.1)
    return bitboard_of(at for at in hexes(hexagon(FARTHEST)) if bounds.holds(flat.centre(at)))


def _draw_arrow(ui: LayoutFrame, start: Point, end: Point) -> None:
    (x, y), length = end, math.dist(start, end)
    back = math.atan2(start[1] - y, start[0] - x)
    barbs = [(x + length / 4 * math.cos(a), y + length / 4 * math.sin(a)) for a in (back - 0.6, back + 0.6)]
    for tail in (between(start, end, 0.42), *barbs):
        ui.stroke(tail, end, INK, length / 14)
