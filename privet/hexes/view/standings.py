"""The scores, and the meter of blocks."""

from collections.abc import Sequence

from privet.core.language import tr, trn
from privet.hexes.board import Piece
from privet.hexes.foresight import settled
from privet.hexes.rules import State
from privet.hexes.view import glyphs
from privet.ui.emblems import Look
from privet.ui.geometry import Rect
from privet.ui.layout import GAP, HAIR, LOOSE, PAD, ROW, SNUG, TIGHT
from privet.ui.sheet import Sheet
from privet.ui.theme import DANGER, GOLD, LABEL, SMALL, STRONG, Style, faded, rgb

_USED = rgb("5fae5a")
_METER, _TIGHT_METER = 36, 24


def height(players: int, tight: bool) -> float:
    return _rows(players, tight) * players + (_TIGHT_METER + 10 if tight else _METER + 22)


def _rows(players: int, tight: bool) -> float:
    return (30 if tight else 52) if players == 1 else 19 if tight else 36 - 2 * players


def draw(sheet: Sheet, rect: Rect, state: State, seats: Sequence[tuple[str, Look]], tight: bool) -> None:
    sheet.panel(rect)
    meter, room = rect.inset(PAD, 5 if tight else LOOSE).cut_bottom(_TIGHT_METER if tight else _METER)
    _meter(sheet, meter, state)
    for seat, (label, look) in enumerate(seats):
        row, room = room.cut_top(_rows(state.players, tight))
        if state.players == 1:
            _solo(sheet, row, state)
        else:
            _seat(sheet, row, state, seat, label, look)


def _solo(sheet: Sheet, row: Rect, state: State) -> None:
    flower, row = row.cut_left(row.h, LOOSE)
    glyphs.plant(sheet, flower.centre, flower.w - 4, Piece(6))
    style, score = Style(row.h * 0.7, True), str(state.scores[0])
    figure, row = row.cut_left(sheet.width(score, style) + 1, GAP)
    sheet.text(figure, score, style, GOLD)
    in_hand = trn("{n} die in hand", "{n} dice in hand", state.board.supply(0))
    supply, words = row.cut_right(sheet.width(in_hand, SMALL) + 1, GAP)
    if sheet.width(tr("in bloom"), STRONG) < words.w:
        sheet.text(words, tr("in bloom"), STRONG)
    sheet.text(supply, in_hand, SMALL, sheet.palette.muted, "right")


def _seat(sheet: Sheet, row: Rect, state: State, seat: int, label: str, look: Look) -> None:
    if seat in state.winners or (seat == state.turn and not state.over):
        sheet.box(row.inset(-7, 0), sheet.palette.raised, row.h / 2)
    emblem, row = row.cut_left(row.h - TIGHT, GAP)
    sheet.token(emblem.square(), look.token)
    score, row = row.cut_right(ROW + SNUG)
    in_hand = trn("{n} die", "{n} dice", state.board.supply(seat))
    supply, name = row.cut_right(sheet.width(in_hand, SMALL) + 1, TIGHT)
    sheet.text(name, label, STRONG if row.h > 20 else LABEL)
    sheet.text(supply, in_hand, SMALL, sheet.palette.muted, "right")
    sheet.text(score, str(state.scores[seat]), Style(min(22, row.h * 0.75), True), GOLD, "right")


def _meter(sheet: Sheet, rect: Rect, state: State) -> None:
    """The blocks that are down, and more faintly those that the dice on the map will become."""
    board, pool = state.board, state.rules.blocks
    for player in range(0 if state.over else state.players):
        board = settled(state.rules, board, player)
    used, due = state.board.blocks.bit_count(), board.blocks.bit_count()
    track, words = rect.cut_bottom(LOOSE if rect.h >= _METER else SNUG, HAIR)
    left = trn("{n} block left", "{n} blocks left", state.blocks_left)
    words, coming = words.cut_left(sheet.width(left, SMALL) + 1, GAP)
    sheet.text(words, left, SMALL, sheet.palette.muted)
    if due > used:
        colour = DANGER if due > pool else sheet.palette.muted
        sheet.text(coming, trn("{n} on the way", "{n} on the way", due - used), SMALL, colour, "right")
    sheet.box(track, sheet.palette.raised, track.h / 2)
    for count, colour in ((due, faded(DANGER, 0.8) if due > pool else faded(_USED, 0.4)), (used, _USED)):
        if count:
            sheet.box(track._replace(w=max(track.h, track.w * min(1, count / pool))), colour, track.h / 2)
