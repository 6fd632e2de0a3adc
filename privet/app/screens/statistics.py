"""Each person's record, head-to-head scores and best scores, from the saved games."""

from collections.abc import Sequence

from privet.app import wording
from privet.app.records import Records
from privet.core.language import later, tr
from privet.core.looks import CREATURES
from privet.core.record import Player
from privet.core.words import dated, plain
from privet.games import GAMES
from privet.storage.people import load_people, recognised
from privet.storage.results import Seat
from privet.storage.stats import HeadToHead, PlayerLine, Statistics, statistics
from privet.ui import widgets
from privet.ui.cache import Cache
from privet.ui.emblems import Look, looks_of
from privet.ui.forms import Page
from privet.ui.frame import Layer
from privet.ui.geometry import Rect
from privet.ui.layout import GAP, HAIR, INSET, LOOSE, PAD, ROW, SNUG, TIGHT, Column, row
from privet.ui.motif import HEDGE, hedge
from privet.ui.sheet import Sheet
from privet.ui.shell import Shell
from privet.ui.theme import BODY, GOLD, HEADING, SMALL, STRONG, faded

_FIGURE, _DATE, _NAME = 92, 108, 180  # widths of a table's columns


class StatisticsPage(Page):
    title = later("Statistics")
    width = 680

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._records, self._people, self._cached = Records(shell), load_people()[0], Cache()

    def advance(self, seconds: float) -> bool:
        if self._records.done < 1:
            self.attention.first_height = 0  # in the middle again, however much has come
        self._records.advance()
        return False

    def scenery(self, sheet: Sheet) -> list[Layer]:
        return [] if sheet.places["form"].bottom > sheet.area.bottom - HEDGE else [hedge(sheet)]

    @property
    def figures(self) -> Statistics:
        return self._cached("figures", self._records.done, lambda: statistics(self._records.results))

    def _known(self, who: str) -> tuple[str, Look]:
        seat: Seat = self.figures.people[who]
        if seat.bot:
            return wording.kind(seat.bot), Look(seat.colour, CREATURES[seat.bot])
        player = recognised(Player(seat.name, colour=seat.colour, emblem=seat.emblem), self._people)
        ours = any(seat.name in game.default_names(count) for game in GAMES.values() for count in game.seats)
        return tr(seat.name) if ours else seat.name, looks_of([player])[0]

    def fill(self, column: Column) -> None:
        figures = self.figures
        if self._records.done < 1:
            widgets.progress(column.sheet, column.row(INSET), self._records.done)
        elif not figures.players:
            column.write(tr("Finish a game, and it will be counted here."))
        for game in GAMES.values():
            if lines := [line for line in figures.players if line.game == game.name]:
                widgets.heading(column, tr(game.title))
                self._record_table(column, lines)
            for uneven, title in ((False, tr("Head to head")), (True, tr("Head to head, with a head start"))):
                if duels := [
                    each for each in figures.duels if (each.game, each.uneven) == (game.name, uneven)
                ]:
                    column.space(SNUG)
                    column.write(title, SMALL, column.sheet.palette.muted, TIGHT, "centre")
                for duel in duels:
                    self._duel(column.sheet, column.row(ROW, SNUG).inset(TIGHT, 0), duel)
        if figures.bests:
            widgets.heading(column, tr("Best solo scores"))
        for best in figures.bests:
            name, look = self._known(best.who)
            who, score, about, day = row(column.row(ROW, SNUG), _NAME, ROW, None, _DATE, gap=PAD)
            widgets.named(column.sheet, who, look.token, name)
            column.sheet.text(score, str(best.score), HEADING, GOLD, "right")
            lines_high = min(2, len(column.sheet.lines(plain(best.category), about.w, SMALL))) * SMALL.line
            column.sheet.paragraph(
                Rect.around(about.centre, about.w, lines_high), plain(best.category), SMALL
            )
            column.sheet.text(day, dated(best.date), SMALL, column.sheet.palette.muted, "right")
        column.space(SNUG)
        column.note(
            tr(
                "All of this is read from your saved games. Games with a head start, stopped games, and a "
                "player's assisted games are counted apart."
            )
        )

    def _record_table(self, column: Column, lines: Sequence[PlayerLine]) -> None:
        """A column that would hold only noughts is left out."""
        sheet, muted = column.sheet, column.sheet.palette.muted
        lines = sorted(lines, key=lambda line: (-line.played - line.uneven, -line.won - line.won_uneven))
        cells = {}
        if any(line.played for line in lines):
            cells[tr("Finished")] = [str(line.played) for line in lines]
        if any(line.won for line in lines):
            cells[tr("Won")] = [str(line.won) for line in lines]
        if any(line.uneven for line in lines):
            cells[tr("Won with head starts")] = [
                tr("{won} of {n}", won=line.won_uneven, n=line.uneven) for line in lines
            ]
        if any(line.assisted for line in lines):
            cells[tr("Assisted")] = [str(line.assisted) for line in lines]
        if any(line.stopped for line in lines):
            cells[tr("Stopped")] = [str(line.stopped) for line in lines]
        width = min(_FIGURE, (column.rect.w - _NAME) / len(cells))
        tallest = max(len(sheet.lines(head, width, SMALL)) for head in cells)
        heads = column.row(tallest * SMALL.line, SNUG).cut_right(PAD)[1].cut_right(width * len(cells))[0]
        for place, head in zip(heads.columns(len(cells)), cells, strict=True):
            place = place.cut_bottom(sheet.height(head, width, SMALL))[0]
            sheet.paragraph(place, head, SMALL, muted, "right")
        for at, line in enumerate(lines):
            stripe = column.row(ROW + GAP, TIGHT)
            sheet.box(stripe, faded(sheet.palette.raised, 0.6), stripe.h / 2)
            right, left = stripe.cut_right(PAD)[1].cut_right(width * len(cells), GAP)
            left = left.inset(TIGHT)
            name, look = self._known(line.who)
            widgets.named(sheet, left, look.token, name)
            for place, figures in zip(right.columns(len(cells)), cells.values(), strict=True):
                sheet.text(place, figures[at], BODY, align="right")

    def _duel(self, sheet: Sheet, rect: Rect, duel: HeadToHead) -> None:
        """The leader stands at the left, and the two share a bar."""
        (most, first), (least, second) = sorted(zip(duel.wins, duel.pair, strict=True), reverse=True)
        (name, look), (rival, other) = self._known(first), self._known(second)
        left, won, bar, lost, right = row(rect, _NAME, ROW + GAP, None, ROW + GAP, _NAME, gap=LOOSE)
        widgets.named(sheet, left, look.token, name, BODY)
        disc, words = right.cut_right(ROW, GAP)
        sheet.text(won, str(most), STRONG, align="right")
        sheet.text(lost, str(least), STRONG)
        sheet.text(words, rival, BODY, align="right")
        sheet.token(disc, other.token)
        ours, theirs = Rect.around(bar.centre, bar.w, LOOSE).cut_left(bar.w * most / (most + least), HAIR)
        sheet.box(ours, look.line, LOOSE / 2)
        if theirs.w > 0:
            sheet.box(theirs, sheet.palette.line if other.hue == look.hue else other.line, LOOSE / 2)
