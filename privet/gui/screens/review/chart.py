"""A chart of each player's progress through a game."""

from collections.abc import Callable
from itertools import pairwise

from privet.core.game import State
from privet.core.match import Match
from privet.gui.toolkit import readouts
from privet.gui.toolkit.geometry import Point, Rect
from privet.gui.toolkit.layout import GAP, LINE, PAD, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import Control
from privet.gui.toolkit.sprites import looks_of
from privet.gui.toolkit.theme import CREAM, SMALL, faded
from privet.i18n.language import tr

_POINTS, _HEIGHT = 80, 84


def draw_chart(column: Column, match: Match[State], go_to: Callable[[int], object]) -> None:
    """Each line ends in an emblem, as its name does, so that colour alone never has to tell them apart."""
    ui, length = column.ui, max(1, len(match.moves))
    cursors = sorted({round(len(match.moves) * at / _POINTS) for at in range(_POINTS + 1)})
    scores = [match.states[cursor].scores for cursor in cursors]
    most = max(1, *map(max, scores))
    readouts.heading(column, tr("Progress, up to {most}", most=most))
    rect = column.row(_HEIGHT, SNUG)
    plot = rect.inset(GAP)
    ui.box(rect, faded(ui.palette.raised, 0.6), GAP)
    ui.box(Rect(plot.x + plot.w * match.cursor / length - 1, rect.y, 2, rect.h), faded(CREAM, 0.6))
    legend = column.row(LINE).columns(len(match.names), TIGHT)
    lines: list[list[Point]] = []
    for seat, (name, look) in enumerate(zip(match.names, looks_of(match.setup.players), strict=True)):
        points = [
            (plot.x + plot.w * cursor / length, plot.bottom - plot.h * each[seat] / most)
            for cursor, each in zip(cursors, scores, strict=True)
        ]
        for start, end in pairwise(points) if points not in lines else ():  # partners share one line
            ui.stroke(start, end, look.line)
        level = sum(line[-1] == points[-1] for line in lines)
        lines.append(points)
        mark, words = legend[seat].cut_left(LINE, TIGHT)
        for place in (Rect.around(points[-1], PAD).moved(-PAD * level, 0), mark.square()):
            ui.sprite(place, look.sprite)
        ui.text(words, name, SMALL)
    ui.control(Control("chart", plot, slide=lambda share: go_to(round(share * length)), keyless=True))
