"""The scores, and the meter of blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.games.hexes.gui import glyphs
from privet.games.hexes.rules.board import Piece
from privet.games.hexes.rules.lookahead import settled
from privet.games.hexes.rules.state import State
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LINE, LOOSE, PAD, ROW, SNUG, TIGHT, row
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.sprites import Look
from privet.gui.toolkit.theme import DANGER, GOLD, LABEL, SMALL, STRONG, Style, faded, rgb
from privet.i18n.language import tr, trn

_USED = rgb("5fae5a")
_SCORE = 22  # the largest type for one, at a table


class _Heights(NamedTuple):
    margin: float
    seat: float
    meter: float

    @classmethod
    def of(cls, players: int, tight: bool) -> "_Heights":
        if tight:
            return cls(TIGHT + 1, ROW if players == 1 else LINE + 1, LINE + SNUG)
        return cls(LOOSE, 3 * LINE if players == 1 else 2 * LINE - HAIR * players, 2 * LINE)


def height(players: int, tight: bool) -> float:
    margin, seat, meter = _Heights.of(players, tight)
    return 2 * margin + players * seat + meter


def draw(ui: LayoutFrame, rect: Rect, state: State, seats: Sequence[tuple[str, Look]], tight: bool) -> None:
    ui.panel(rect)
    heights = _Heights.of(state.players, tight)
    meter, room = rect.inset(PAD, heights.margin).cut_bottom(heights.meter)
    _meter(ui, meter, state, SNUG if tight else LOOSE)
    for seat, (label, look) in enumerate(seats):
        line, room = room.cut_top(heights.seat)
        if state.players == 1:
            _solo(ui, line, state)
        else:
            _seat(ui, line, state, seat, label, look)


def _solo(ui: LayoutFrame, line: Rect, state: State) -> None:
    style, score = Style(line.h * 0.68, True), str(state.scores[0])
    in_hand = trn("{n} die in hand", "{n} dice in hand", state.board.supply(0))
    widths = line.h, ui.width(score, style) + 1, None, ui.width(in_hand, SMALL) + 1
    flower, figure, words, supply = row(line, *widths)
    glyphs.plant(ui, flower.centre, flower.w - SNUG, Piece(6))
    ui.text(figure, score, style, GOLD)
    if ui.width(tr("in bloom"), STRONG) < words.w:
        ui.text(words, tr("in bloom"), STRONG)
    ui.text(supply, in_hand, SMALL, ui.palette.muted, "right")


def _seat(ui: LayoutFrame, line: Rect, state: State, seat: int, label: str, look: Look) -> None:
    if seat in state.winners or (seat == state.turn and not state.over):
        ui.box(line.inset(-GAP, 0), ui.palette.raised, line.h / 2)
    in_hand = trn("{n} die", "{n} dice", state.board.supply(seat))
    widths = line.h - TIGHT, None, ui.width(in_hand, SMALL) + 1, ROW
    emblem, name, supply, score = row(line, *widths, gap=SNUG)
    ui.sprite(emblem.square(), look.sprite)
    ui.text(name, label, STRONG if line.h > STRONG.line else LABEL)
    ui.text(supply, in_hand, SMALL, ui.palette.muted, "right")
    ui.text(score, str(state.scores[seat]), Style(min(_SCORE, line.h * 0.75), True), GOLD, "right")


def _meter(ui: LayoutFrame, rect: Rect, state: State, thickness: float) -> None:
    """The blocks that are down, and more faintly those that the dice on the map will become."""
    board, pool = state.board, state.rules.blocks
    for player in range(0 if state.over else state.players):
        board = settled(state.rules, board, player)
    used, due = state.board.blocks.bit_count(), board.blocks.bit_count()
    track, words = rect.cut_bottom(thickness, HAIR)
    left = trn("{n} block left", "{n} blocks left", state.blocks_left or 0)
    words, coming = words.cut_left(ui.width(left, SMALL) + 1, GAP)
    ui.text(words, left, SMALL, ui.palette.muted)
    if due > used:
        colour = DANGER if due > pool else ui.palette.muted
        ui.text(coming, trn("{n} needed soon", "{n} needed soon", due - used), SMALL, colour, "right")
    ui.box(track, ui.palette.raised, track.h / 2)
    for count, colour in ((due, faded(DANGER, 0.8) if due > pool else faded(_USED, 0.4)), (used, _USED)):
        if count:
            ui.box(track._replace(w=max(track.h, track.w * min(1, count / pool))), colour, track.h / 2)
