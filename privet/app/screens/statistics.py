"""Wins by player and best scores by map, read from the saved games in the background."""

from collections.abc import Sequence

from privet.core.words import plain
from privet.games import GAMES
from privet.storage.library import saved_paths
from privet.storage.stats import Result, results_of, statistics
from privet.ui import widgets
from privet.ui.forms import Page
from privet.ui.layout import GAP, INSET, SNUG, Column
from privet.ui.theme import BODY, SMALL

_BATCH = 50
_FIGURE, _DATE = 84, 108  # widths of a table's columns


class StatisticsPage(Page):
    title = "Statistics"
    width = 720

    def enter(self) -> None:
        self._paths = saved_paths()
        self._results: list[Result | None] = []
        self._read([])

    def _read(self, results: list[Result | None]) -> None:
        self._results += results
        self._figures = statistics(self._results)
        if batch := self._paths[len(self._results) :][:_BATCH]:
            self.shell.worker.submit(results_of, (batch,), self._read, self.shell.say)
        self.attention.first_height = 0  # in the middle again, however much has come
        self.shell.refresh()

    def fill(self, column: Column) -> None:
        if len(self._results) < len(self._paths):
            widgets.progress(column.sheet, column.row(INSET), len(self._results) / len(self._paths))
        elif not self._figures.players:
            column.write("Finish a game, and it will be counted here.")
        for game in GAMES.values():
            if lines := [line for line in self._figures.players if line.game == game.name]:
                widgets.heading(column, game.title)
                rows = [(line.name, line.played, line.won, line.assisted, line.stopped) for line in lines]
                _table(column, ("Player", "Finished", "Won", "Assisted", "Stopped"), rows, _FIGURE)
        if self._figures.bests:
            widgets.heading(column, "Best solo scores")
            bests = [
                (best.category, best.score, best.name, f"{best.date:%d %b %Y}")
                for best in self._figures.bests
            ]
            _table(column, ("Map and rules", "Score", "By", "On"), bests, _DATE)
        column.space(SNUG)
        column.note(
            "All of this is read from your saved games. Assisted and stopped games are counted apart, "
            "and set no record."
        )


def _table(column: Column, heads: Sequence[str], rows: Sequence[Sequence[object]], width: float) -> None:
    sheet = column.sheet
    for at, (first, *cells) in enumerate((heads, *rows)):
        style, colour = (BODY, None) if at else (SMALL, sheet.palette.muted)
        lines = sheet.lines(plain(str(first)), column.rect.w - width * len(cells) - GAP, style)[:3]
        row = column.row(len(lines) * style.line, SNUG)
        right, left = row.cut_right(width * len(cells), GAP)
        sheet.paragraph(left, plain(str(first)), style, colour)
        for place, cell in zip(right.columns(len(cells), SNUG), cells, strict=True):
            sheet.text(place._replace(h=style.line), plain(str(cell)), style, colour, "right")
