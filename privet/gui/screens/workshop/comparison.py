"""Try it: computers play with and without the new rules, and charts compare them, with the new in gold."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from privet.core.errors import Malformed
from privet.games import GAMES, seated
from privet.gui.screens.routes import ToComparison
from privet.gui.toolkit import layout, readouts, widgets
from privet.gui.toolkit.forms import Page
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import Column, grid, halves
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import DANGER, DETAIL, GOLD, HEADING, NOTE, SMALL, STRONG, TITLE, Colour, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import decimal, percent, sanitize, sentence
from privet.i18n.language import N_, tr, trn
from privet.referee import comparison
from privet.referee.comparison import Sample
from privet.referee.simulation import Simulation

_CHANCE = N_("The difference may be just luck.")
_SCORES = {1: N_("Scores are higher."), -1: N_("Scores are lower."), 0: _CHANCE}
_LENGTHS = {1: N_("Games are longer."), -1: N_("Games are shorter."), 0: _CHANCE}
_FRAME = 320  # the height of everything but the charts
_HEIGHTS = 148, 210  # the least and greatest height of a chart


class Chart(NamedTuple):
    title: str
    draw: Callable[[LayoutFrame, Rect], None]
    verdict: str


class ComparisonPage(Page):
    title = N_("Try it")
    height = math.inf

    def __init__(self, shell: Shell, route: ToComparison) -> None:
        super().__init__(shell)
        self._route, self._game = route, GAMES[route.game]
        self._seat(route.players or max(2, self._game.seats[0]))

    def _seat(self, players: int) -> None:
        table, route = seated(self._game.name, ["normal"] * players), self._route
        self._series = (
            Simulation(self._game, table, route.old | route.rules),
            Simulation(self._game, table, route.old),
        )
        self.new: list[Sample] = []
        self.old: list[Sample] = []
        self.wanted, self._trouble = comparison.GAMES, ""
        try:
            self._series[0].deal(0)
        except Malformed as error:
            self.wanted, self._trouble = 0, sentence(sanitize(str(error)))

    def enter(self) -> None:
        """Play the next pair of games, if any is wanted."""
        if len(self.new) < self.wanted:
            self.shell.worker.submit(
                comparison.pair, (*self._series, len(self.new)), self._played, self._failed
            )
        self.shell.refresh()

    def _played(self, pair: tuple[Sample, Sample]) -> None:
        self.new.append(pair[0])
        self.old.append(pair[1])
        self.enter()

    def _failed(self, cause: str) -> None:
        self._trouble = tr("The computer could not think ({cause}).", cause=sanitize(cause)[-200:])
        self._want(0)

    def _want(self, more: int) -> None:
        self.shell.worker.cancel()
        self.wanted = len(self.new) + more
        self.enter()

    def _reseat(self, players: int) -> None:
        self.shell.worker.cancel()
        self._seat(players)
        self.enter()

    def buttons(self) -> list[Button]:
        if len(self.new) < self.wanted:
            return [Button("cancel", tr("Cancel"), partial(self._want, 0))]
        more = None if self._trouble else partial(self._want, comparison.GAMES)
        return [Button("more", tr("Play more games"), more)]

    def fill(self, column: Column) -> None:
        ui, played = column.ui, len(self.new)
        with halves(column, 0.62) as (left, right):
            self._legend(left)
            if not self._route.players:
                tables = [(trn("{n} player", "{n} players", each), each) for each in self._game.seats]
                seats = len(self._series[0].players)
                widgets.stepper(ui, right.row(layout.BUTTON), "players", tables, seats, self._reseat)
        if self._trouble:
            column.write(self._trouble, colour=DANGER)
        elif played < self.wanted:
            words, bar = column.row(layout.LINE, layout.INSET).columns(2)
            told = tr("Computers are trying both: {done} of {all} games", done=played, all=self.wanted)
            ui.text(words, told, NOTE, ui.palette.muted)
            readouts.progress(ui, bar, played / self.wanted)
        else:
            told = trn(
                "Computers played {n} game with each.", "Computers played {n} games with each.", played
            )
            ui.text(column.row(layout.LINE, layout.INSET), told, NOTE, ui.palette.muted)
        if stopped := sum(not each.finished for each in self.new):
            told = trn("{n} game never ended.", "{n} games never ended.", stopped)
            column.write(told, NOTE, DANGER)
        height = clamp((ui.area.h - _FRAME) / 2, *_HEIGHTS)
        across = 2 if column.rect.w > layout.WIDE else 1
        for place, chart in grid(column, self._charts() if played else [], across, height, layout.LOOSE):
            ui.box(place, faded(ui.palette.raised, 0.6), layout.PAD)
            title, rest = place.inset(layout.PAD, layout.LOOSE).cut_top(STRONG.line, layout.SNUG)
            verdict, plot = rest.cut_bottom(DETAIL.line, layout.SNUG)
            ui.text(title, chart.title, STRONG)
            chart.draw(ui, plot)
            ui.text(
                verdict, chart.verdict, DETAIL, ui.palette.muted if chart.verdict == tr(_CHANCE) else None
            )

    def _legend(self, column: Column) -> None:
        old = tr("Your rules now") if self._route.old else tr("Printed game")
        for name, colour in zip((self._route.name, old), _colours(column.ui), strict=True):
            key, words = column.row(layout.ROW - layout.GAP, 0).cut_left(layout.INSET, layout.GAP)
            column.ui.box(key.square(), colour, layout.SNUG / 2)
            column.ui.text(words, name, STRONG, colour)
        column.space(layout.GAP)

    def _charts(self) -> list[Chart]:
        sides = self.new, self.old
        scores = [[each.score for each in side] for side in sides]
        lengths = [[float(each.length) for each in side] for side in sides]
        found = [
            Chart(
                tr("Scores"),
                partial(_histograms, sides=scores, places=1),
                tr(_SCORES[comparison.significant_difference(scores[0], scores[1])]),
            ),
            Chart(
                tr(self._game.draws),
                partial(_histograms, sides=lengths, places=0),
                tr(_LENGTHS[comparison.significant_difference(lengths[0], lengths[1])]),
            ),
        ]
        names = [tr(player.name) for player in self._series[0].players]
        if len(names) > 1:
            wins = [
                [fmean(each.shares[seat] for each in side) for seat in range(len(names))] for side in sides
            ]
            seat = comparison.seat_that_gains(*sides)
            verdict = tr(_CHANCE) if seat is None else tr("{name} wins more often.", name=names[seat])
            found.append(Chart(tr("Who wins"), partial(_shares, names=names, sides=wins), verdict))
        mattered, turns = map(sum, zip(*(each.impact for each in self.new), strict=True))
        if turns:
            verdict = tr("Otherwise it played like the usual card.")
            found.append(
                Chart(tr("How often your card mattered"), partial(_meter, share=mattered / turns), verdict)
            )
        return found


_BINS = 12
_FIGURE = 64  # the width of a mean


def _colours(ui: LayoutFrame) -> tuple[Colour, Colour]:
    return GOLD, ui.palette.muted


def _histograms(ui: LayoutFrame, rect: Rect, sides: Sequence[Sequence[float]], places: int) -> None:
    """Draw two histograms on the same scale, one above the other, each with its mean."""
    low, high = int(min(map(min, sides))), int(max(map(max, sides))) + 1
    step = -(-(high - low) // _BINS)
    bins = -(-(high - low) // step)
    counts = [Counter(int(value - low) // step for value in side) for side in sides]
    tallest = max(max(each.values()) for each in counts)
    axis, rect = rect.cut_bottom(layout.LINE, layout.HAIR)
    strips = rect.cut_top((rect.h - layout.SNUG) / 2, layout.SNUG)
    for strip, side, count, colour in zip(strips, sides, counts, _colours(ui), strict=True):
        figure, plot = strip.cut_right(_FIGURE, layout.GAP)
        ui.text(figure, decimal(fmean(side), places), HEADING, colour, "right")
        ui.box(plot.cut_bottom(1)[0], ui.palette.line)
        for at, place in enumerate(plot.columns(bins, layout.HAIR)):
            if count[at]:
                ui.box(place.cut_bottom(place.h * count[at] / tallest)[0], colour, layout.HAIR)
    axis = axis.cut_right(_FIGURE, layout.GAP)[1]
    ui.text(axis, str(low), SMALL, ui.palette.muted)
    ui.text(axis, str(low + bins * step), SMALL, ui.palette.muted, "right")


def _shares(ui: LayoutFrame, rect: Rect, names: Sequence[str], sides: Sequence[Sequence[float]]) -> None:
    """A pair of bars for each name."""
    for at, place in enumerate(rect.columns(len(names), layout.GAP)):
        label, plot = place.cut_bottom(layout.LINE, layout.HAIR)
        ui.text(label, names[at], SMALL, ui.palette.muted, "centre")
        ui.box(plot.cut_bottom(1)[0], ui.palette.line)
        pair = Rect.around(plot.centre, min(plot.w, 2 * _FIGURE), plot.h).columns(2, layout.HAIR)
        for slot, side, colour in zip(pair, sides, _colours(ui), strict=True):
            bar, above = slot.cut_bottom((slot.h - layout.LINE) * side[at] / (max(map(max, sides)) or 1))
            ui.box(bar.inset(layout.TIGHT, 0), colour, layout.HAIR)
            ui.text(above.cut_bottom(layout.LINE)[0], percent(side[at]), SMALL, colour, "centre")


def _meter(ui: LayoutFrame, rect: Rect, share: float) -> None:
    figure, track = Rect.around(rect.centre, rect.w, TITLE.line + layout.LINE + layout.GAP).cut_top(
        TITLE.line, layout.GAP
    )
    ui.text(figure, percent(share), TITLE, GOLD)
    ui.box(track, faded(ui.palette.line, 0.6), layout.TIGHT)
    ui.box(track._replace(w=track.w * share), GOLD, layout.TIGHT)
