"""Each person's record, head-to-head scores and best scores, from the saved games."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import cycle

from privet.core.game import Game, State
from privet.core.people import person_key
from privet.core.record import COLOURS, CREATURES, EMBLEMS, Player
from privet.games import GAMES
from privet.gui.screens.people.records import Records
from privet.gui.screens.setup import wording
from privet.gui.toolkit import readouts
from privet.gui.toolkit.forms import Page, empty_page
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import (
    BUTTON,
    GAP,
    HAIR,
    INSET,
    LOOSE,
    PAD,
    ROW,
    SNUG,
    TIGHT,
    Column,
    halves,
    row,
)
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Look, looks_of
from privet.gui.toolkit.theme import BODY, GOLD, HEADING, SMALL, STRONG, faded
from privet.i18n.formatting import dated, sanitize
from privet.i18n.language import N_, tr
from privet.storage.people import load_people, with_saved_profile
from privet.storage.results import Seat
from privet.storage.stats import HeadToHead, PlayerLine, Statistics, statistics

_FIGURE, _DATE, _NAME = 92, 108, 180  # widths of a table's columns


def _told_apart(seats: Mapping[str, Seat], people: Sequence[Player]) -> dict[str, Look]:
    """Each person's look. Those who are not remembered get an unused one, if theirs is taken."""
    remembered, looks = {person_key(each.name) for each in people}, dict[str, Look]()
    for who, seat in sorted(seats.items(), key=lambda each: each[0] not in remembered):
        own = looks_of(
            [with_saved_profile(Player(seat.name, colour=seat.colour, emblem=seat.emblem), people)]
        )[0]
        if seat.bot:
            own = Look(seat.colour, CREATURES[seat.bot])
        elif who not in remembered:
            others = map(Look, cycle(COLOURS), EMBLEMS)
            own = next((look for look in (own, *others) if look not in looks.values()), own)
        looks[who] = own
    return looks


class StatisticsPage(Page):
    title = N_("Statistics")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._records, self._people, self._cached = Records(shell), load_people()[0], Cache()

    def advance(self, seconds: float) -> bool:
        self._records.advance()
        return False

    @property
    def figures(self) -> Statistics:
        return self._cached("figures", self._records.done, lambda: statistics(self._records.results))

    @property
    def _looks(self) -> dict[str, Look]:
        return self._cached(
            "looks", self._records.done, lambda: _told_apart(self.figures.people, self._people)
        )

    def _known(self, who: str) -> tuple[str, Look]:
        seat = self.figures.people[who]
        ours = any(seat.name in game.default_names(count) for game in GAMES.values() for count in game.seats)
        return wording.kind(seat.bot) if seat.bot else tr(seat.name) if ours else seat.name, self._looks[who]

    def lay_out_panel(self, ui: LayoutFrame, room: Rect) -> None:
        if self.figures.players or self._records.done < 1:
            super().lay_out_panel(ui, room)
        else:
            empty_page(ui, tr("Finish a game, and it will be counted here."))

    def fill(self, column: Column) -> None:
        figures = self.figures
        if self._records.done < 1:
            readouts.progress(column.ui, column.row(INSET), self._records.done)
        played = [game for game in GAMES.values() if any(line.game == game.name for line in figures.players)]
        with halves(column) if played[1:] else nullcontext((column, column)) as both:
            for half, game in zip(cycle(both), played):
                self._game(half, game)
            if figures.bests:
                self._bests(both[-1])
        column.space(SNUG)
        column.note(
            tr(
                "All of this is read from your saved games. Games with a head start, stopped games, and a "
                "player's assisted games are counted apart."
            )
        )

    def _game(self, column: Column, game: Game[State]) -> None:
        readouts.heading(column, tr(game.title))
        self._record_table(column, game, [line for line in self.figures.players if line.game == game.name])
        uneven_title = tr(game.handicap.duels_title) if game.handicap else ""
        for uneven, title in ((False, tr("Head to head")), (True, uneven_title)):
            duels = [each for each in self.figures.duels if (each.game, each.uneven) == (game.name, uneven)]
            if duels:
                column.space(SNUG)
                column.write(title, SMALL, column.ui.palette.muted, TIGHT, "centre")
            for duel in duels:
                self._duel(column.ui, column.row(ROW, SNUG).inset(TIGHT, 0), duel)

    def _bests(self, column: Column) -> None:
        ui = column.ui
        readouts.heading(column, tr("Best solo scores"))
        for best in self.figures.bests:
            (name, look), category = self._known(best.who), sanitize(best.category)
            who, score, about, day = row(
                column.row(BUTTON, 0).inset(TIGHT), None, ROW, None, _DATE, gap=LOOSE
            )
            readouts.named(ui, who, look.sprite, name)
            ui.text(score, str(best.score), HEADING, GOLD, "right")
            height = min(2, len(ui.lines(category, about.w, SMALL))) * SMALL.line
            ui.paragraph(Rect.around(about.centre, about.w, height), category, SMALL)
            ui.text(day, dated(best.date), SMALL, ui.palette.muted, "right")

    def _record_table(self, column: Column, game: Game[State], lines: Sequence[PlayerLine]) -> None:
        """A column that would hold only noughts is left out."""
        ui, muted = column.ui, column.ui.palette.muted
        lines = sorted(lines, key=lambda line: (-line.played - line.uneven, -line.won - line.won_uneven))
        cells = {}
        if any(line.played for line in lines):
            cells[tr("Finished")] = [str(line.played) for line in lines]
        if any(line.won for line in lines):
            cells[tr("Won")] = [str(line.won) for line in lines]
        if game.handicap and any(line.uneven for line in lines):
            cells[tr(game.handicap.wins_title)] = [
                tr("{won} of {n}", won=line.won_uneven, n=line.uneven) for line in lines
            ]
        if any(line.assisted for line in lines):
            cells[tr("Assisted")] = [str(line.assisted) for line in lines]
        if any(line.stopped for line in lines):
            cells[tr("Stopped")] = [str(line.stopped) for line in lines]
        width = min(_FIGURE, (column.rect.w - _NAME) / len(cells))
        tallest = max(len(ui.lines(head, width, SMALL)) for head in cells)
        heads = column.row(tallest * SMALL.line, SNUG).cut_right(PAD)[1].cut_right(width * len(cells))[0]
        for place, head in zip(heads.columns(len(cells)), cells, strict=True):
            place = place.cut_bottom(ui.height(head, width, SMALL))[0]
            ui.paragraph(place, head, SMALL, muted, "right")
        for at, line in enumerate(lines):
            stripe = column.row(ROW + GAP, TIGHT)
            ui.box(stripe, faded(ui.palette.raised, 0.6), stripe.h / 2)
            right, left = stripe.cut_right(PAD)[1].cut_right(width * len(cells), GAP)
            left = left.inset(TIGHT)
            name, look = self._known(line.who)
            readouts.named(ui, left, look.sprite, name)
            for place, figures in zip(right.columns(len(cells)), cells.values(), strict=True):
                ui.text(place, figures[at], BODY, align="right")

    def _duel(self, ui: LayoutFrame, rect: Rect, duel: HeadToHead) -> None:
        """The leader stands at the left, and the two share a bar."""
        (most, first), (least, second) = sorted(zip(duel.wins, duel.pair, strict=True), reverse=True)
        (name, look), (rival, other) = self._known(first), self._known(second)
        left, won, bar, lost, right = row(rect, None, ROW, rect.w / 5, ROW, None, gap=LOOSE)
        readouts.named(ui, left, look.sprite, name, BODY)
        disc, words = right.cut_right(ROW, GAP)
        ui.text(won, str(most), STRONG, align="right")
        ui.text(lost, str(least), STRONG)
        ui.text(words, rival, BODY, align="right")
        ui.sprite(disc, other.sprite)
        ours, theirs = Rect.around(bar.centre, bar.w, LOOSE).cut_left(bar.w * most / (most + least), HAIR)
        ui.box(ours, look.line, LOOSE / 2)
        if theirs.w > 0:
            ui.box(theirs, ui.palette.line if other.hue == look.hue else other.line, LOOSE / 2)
