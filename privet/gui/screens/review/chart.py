"""A chart of each player's progress through a game."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from privet.core.game import State
from privet.core.match import Match
from privet.gui.toolkit.geometry import Point, Rect
from privet.gui.toolkit.layout import GAP, HAIR, INSET, LINE, LOW, SNUG, Column
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.theme import CAPTION, CREAM, GOLD, INK, faded
from privet.i18n.language import tr

_POINTS = 80


def draw_number(ui: LayoutFrame, centre: Point, number: int) -> None:
    """Draw the badge that links a moment's card to its place on the chart."""
    disc = Rect.around(centre, LINE)
    ui.box(disc, GOLD, LINE / 2)
    ui.text(disc, str(number), CAPTION, INK, "centre")


def draw_chart(
    column: Column, match: Match[State], moments: Sequence[int], go_to: Callable[[int], object]
) -> None:
    """Draw the scores, and number the moves in `moments`. Each line ends in its player's emblem."""
    ui, length = column.ui, max(1, len(match.moves))
    cursors = sorted({round(len(match.moves) * at / _POINTS) for at in range(_POINTS + 1)})
    scores = [match.states[cursor].scores for cursor in cursors]
    least, most = min(map(min, scores)), max(map(max, scores))
    rect = column.row(84 if ui.area.h < LOW else min(220, ui.area.h / 4))
    plot = rect.inset(INSET + SNUG, INSET)
    ui.box(rect, faded(ui.palette.raised, 0.6), GAP)

    def x_of(cursor: int) -> float:
        return plot.x + plot.w * cursor / length

    for cursor in moments:
        ui.box(Rect(x_of(cursor) - 0.5, rect.y, 1, rect.h), faded(GOLD, 0.45))
    ui.box(Rect(x_of(match.cursor) - 1, rect.y, 2, rect.h), faded(CREAM, 0.6))
    by_seat = list(zip(*scores, strict=True))
    lifts = [HAIR * by_seat.index(own) for own in by_seat]  # so that level lines do not hide each other
    lines = [
        [
            (x_of(cursor), plot.bottom - plot.h * (each[seat] - least) / max(1, most - least) - lifts[seat])
            for cursor, each in zip(cursors, scores, strict=True)
        ]
        for seat in range(len(match.names))
    ]
    looks = looks_of(match.setup.players)
    for seat, points in enumerate(lines):
        for start, end in pairwise(points) if points not in lines[:seat] else ():  # partners share a line
            ui.stroke(start, end, looks[seat].line, 2.5)
    for seat, points in enumerate(lines):
        level = scores[-1][:seat].count(scores[-1][seat])
        ui.sprite(Rect.around(points[-1], LINE).moved(-LINE * level, 0), looks[seat].sprite)
    x = rect.right + LINE / 2
    for number, cursor in reversed(list(enumerate(moments, 1))):
        x = min(x_of(cursor), x - LINE)  # badges of close moments stand side by side
        draw_number(ui, (x, plot.bottom), number)
    ui.control(Control("chart", plot, slide=lambda share: go_to(round(share * length)), keyless=True))
    ui.controls["chart"].role, ui.controls["chart"].name = "picture", tr("Moves")
