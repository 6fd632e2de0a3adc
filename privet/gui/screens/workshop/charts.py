"""Small charts that compare the new rules, in gold, with the old."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, LINE, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import GOLD, HEADING, SMALL, TITLE, Colour, faded
from privet.i18n.formatting import decimal, percent

_BINS = 12
_FIGURE = 64  # the width of a mean


def colours(ui: LayoutFrame) -> tuple[Colour, Colour]:
    return GOLD, ui.palette.muted


def histograms(ui: LayoutFrame, rect: Rect, sides: Sequence[Sequence[float]], places: int) -> None:
    """Draw two histograms on the same scale, one above the other, each with its mean."""
    low, high = int(min(map(min, sides))), int(max(map(max, sides))) + 1
    step = -(-(high - low) // _BINS)
    bins = -(-(high - low) // step)
    counts = [Counter(int(value - low) // step for value in side) for side in sides]
    tallest = max(max(each.values()) for each in counts)
    axis, rect = rect.cut_bottom(LINE, HAIR)
    strips = rect.cut_top((rect.h - SNUG) / 2, SNUG)
    for strip, side, count, colour in zip(strips, sides, counts, colours(ui), strict=True):
        figure, plot = strip.cut_right(_FIGURE, GAP)
        ui.text(figure, decimal(fmean(side), places), HEADING, colour, "right")
        ui.box(plot.cut_bottom(1)[0], ui.palette.line)
        for at, place in enumerate(plot.columns(bins, HAIR)):
            if count[at]:
                ui.box(place.cut_bottom(place.h * count[at] / tallest)[0], colour, HAIR)
    axis = axis.cut_right(_FIGURE, GAP)[1]
    ui.text(axis, str(low), SMALL, ui.palette.muted)
    ui.text(axis, str(low + bins * step), SMALL, ui.palette.muted, "right")


def shares(ui: LayoutFrame, rect: Rect, names: Sequence[str], sides: Sequence[Sequence[float]]) -> None:
    """A pair of bars for each name."""
    for at, place in enumerate(rect.columns(len(names), GAP)):
        label, plot = place.cut_bottom(LINE, HAIR)
        ui.text(label, names[at], SMALL, ui.palette.muted, "centre")
        ui.box(plot.cut_bottom(1)[0], ui.palette.line)
        pair = Rect.around(plot.centre, min(plot.w, 2 * _FIGURE), plot.h).columns(2, HAIR)
        for slot, side, colour in zip(pair, sides, colours(ui), strict=True):
            bar, above = slot.cut_bottom((slot.h - LINE) * side[at] / (max(map(max, sides)) or 1))
            ui.box(bar.inset(TIGHT, 0), colour, HAIR)
            ui.text(above.cut_bottom(LINE)[0], percent(side[at]), SMALL, colour, "centre")


def meter(ui: LayoutFrame, rect: Rect, share: float) -> None:
    figure, track = Rect.around(rect.centre, rect.w, TITLE.line + LINE + GAP).cut_top(TITLE.line, GAP)
    ui.text(figure, percent(share), TITLE, GOLD)
    ui.box(track, faded(ui.palette.line, 0.6), TIGHT)
    ui.box(track._replace(w=track.w * share), GOLD, TIGHT)
