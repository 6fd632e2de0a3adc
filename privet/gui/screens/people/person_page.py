"""A page for each person: their games and wins, their trophies, and how they do against others."""

import math
from dataclasses import replace
from functools import partial
from itertools import cycle, groupby

from privet.core.people import COMPUTER_NAMES, person_key
from privet.core.record import COLOURS, CREATURES, EMBLEMS, Player
from privet.games import GAMES
from privet.gui.screens.people.dialogs import BackupDialog, RenameDialog
from privet.gui.screens.people.records import Records
from privet.gui.screens.people.trophies import Trophy, draw_shelves, trophies_of
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.forms import Page, empty_page, page_head, page_room
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import (
    BUTTON,
    GAP,
    HAIR,
    INSET,
    LINE,
    LOOSE,
    MARGIN,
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
from privet.gui.toolkit.theme import BODY, GOLD, HEADING, SMALL, STRONG, TITLE, Style
from privet.gui.toolkit.widgets import Button, Chip
from privet.i18n.formatting import dated, dotted, sanitize
from privet.i18n.language import N_, tr
from privet.storage.people import load_people
from privet.storage.progress import GUEST, load_progress
from privet.storage.stats import HeadToHead, Statistics, find_medal, statistics

_FIGURE = Style(44, True)
_EMBLEM = 64


class PersonPage(Page):
    title = N_("People")
    height = math.inf

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._chosen = ""
        self._load()

    def _load(self, name: str = "") -> None:
        self._chosen = person_key(name) or self._chosen
        self._records, self._cached = Records(self.shell), Cache()
        self._remembered, self._stars = load_people()[0], load_progress()[0]
        self._medals: dict[str, tuple[str | None, bool]] = {}  # by person: the best, and whether it is final

    def advance(self, seconds: float) -> bool:
        self._records.advance()
        who = self.who
        if who and not self.shell.worker.busy and not self._medals.get(who, (None, False))[1]:
            found = partial(self._found_medal, who)
            self.shell.worker.submit(find_medal, (who,), found, lambda _: found((None, True)))
        return False

    def _found_medal(self, who: str, medal: tuple[str | None, bool]) -> None:
        self._medals[who] = medal
        self.shell.refresh()

    @property
    def figures(self) -> Statistics:
        return self._cached("figures", self._records.done, lambda: statistics(self._records.results))

    @property
    def people(self) -> dict[str, Player]:
        return self._cached("people", self._records.done, self._find_people)

    def _find_people(self) -> dict[str, Player]:
        """Everybody who is remembered, has a game or has a star, by key."""
        people = {person_key(each.name): each for each in self._remembered}
        seats = (seat for seat in reversed(self.figures.people.values()) if not seat.bot)
        players = [Player(seat.name, colour=seat.colour, emblem=seat.emblem) for seat in seats]
        for player in [*players, *map(Player, self._stars.people)]:
            # Those who never chose a look had their seat's, which several of them may share.
            taken = [looks_of([each])[0] for each in people.values()]
            looks = (own := looks_of([player])[0]), *map(Look, cycle(COLOURS), EMBLEMS)
            colour, emblem = next((look for look in looks if look not in taken), own)
            people.setdefault(person_key(player.name), replace(player, colour=colour, emblem=emblem))
        return people

    @property
    def who(self) -> str:
        people = self.people
        return self._chosen if self._chosen in people else next(iter(people), "")

    def _known(self, who: str) -> tuple[str, Look]:
        """The name and look of a person or a computer."""
        seat = self.figures.people.get(who)
        if seat and seat.bot:
            animal = CREATURES.get(seat.bot)  # somebody's own bot has none
            return tr(COMPUTER_NAMES[animal]) if animal else seat.name, Look(
                seat.colour, animal or seat.emblem
            )
        player = self.people[who]
        seat_names = (game.default_names(count) for game in GAMES.values() for count in game.seats)
        ours = player.name == GUEST or any(player.name in names for names in seat_names)
        return tr(player.name) if ours else sanitize(player.name), looks_of([player])[0]

    def lay_out(self, ui: LayoutFrame) -> None:
        top, room = page_room(ui.area).cut_top(BUTTON, GAP)
        backup = partial(self.shell.open, BackupDialog(self.shell, self._load))
        rest = page_head(ui, top, tr(self.title), self.dismiss)
        widgets.button_row(ui, rest, [Button("backup", f"{tr('Backup')}…", backup)], right=True)
        if self.people or self._records.done < 1:
            self.lay_out_panel(ui, room)
        else:
            empty_page(ui, tr("Finish a game, and it will be counted here."))

    def fill(self, column: Column) -> None:
        if self._records.done < 1:
            readouts.progress(column.ui, column.row(INSET), self._records.done)
        if not (who := self.who):
            return
        if others := [other for other in self.people if other != who]:
            widgets.chips(column, [self._chip(other) for other in others])
            column.space(LOOSE)
        with halves(column, 0.34) as (left, right):
            self._totals(left, who)
            draw_shelves(right, self.trophies(who))
            self._head_to_head(left, who)
            self._best_scores(right)

    def _chip(self, who: str) -> Chip:
        name, look = self._known(who)
        return Chip(Button(f"person {who}", name, partial(setattr, self, "_chosen", who)), look.sprite)

    def trophies(self, who: str) -> list[Trophy]:
        medal = self._medals.get(who, (None, False))[0]
        stars = self._stars.of(self.people[who].name)
        make = partial(trophies_of, who, self._records.results, stars, medal)
        return self._cached("trophies", (who, medal, self._records.done), make)

    def _totals(self, column: Column, who: str) -> None:
        ui, (name, look) = column.ui, self._known(who)
        others = {self._known(other)[0]: player.name for other, player in self.people.items() if other != who}
        dialog = RenameDialog(self.shell, self.people[who].name, others, self._load)
        disc, words = column.row(_EMBLEM, MARGIN).cut_left(_EMBLEM, INSET)
        ui.sprite(disc, look.sprite)
        rename = Button("rename", f"{tr('Rename')}…", partial(self.shell.open, dialog))
        title = widgets.links(ui, Rect.around(words.centre, words.w, ROW), [rename])
        ui.text(title, name, TITLE if ui.width(name, TITLE) < title.w else HEADING)

        lines = [line for line in self.figures.players if line.who == who]
        totals = {
            tr("Games played"): sum(line.all_games for line in lines),
            tr("Games won"): sum(line.all_wins for line in lines),
        }
        places = column.row(_FIGURE.line + BODY.line + 2 * SNUG, INSET).columns(2, GAP)
        for place, (label, total) in zip(places, totals.items(), strict=True):
            ui.box(place, ui.palette.raised, INSET)
            figure, caption = place.inset(TIGHT).cut_top(_FIGURE.line)
            ui.text(figure, str(total), _FIGURE, GOLD, "centre")
            ui.text(caption._replace(h=LINE), label, SMALL, align="centre")
        for line in lines:
            game = GAMES[line.game]
            counts = {tr("Games played"): line.all_games, tr("Games won"): line.all_wins}
            counts[tr("Won with hints")] = line.won_assisted
            if game.handicap:
                counts[tr(game.handicap.wins_title)] = line.won_uneven
            details = dotted(*(f"{label}: {count}" for label, count in counts.items() if count))
            column.write(tr(game.title), STRONG, gap=0)
            column.note(details, SNUG)

    def _head_to_head(self, column: Column, who: str) -> None:
        duels = [duel for duel in self.figures.duels if who in duel.pair]
        if duels:
            readouts.heading(column, tr("Against the others"))
        duels.sort(key=lambda duel: (duel.game, duel.uneven))
        for (name, uneven), these in groupby(duels, lambda duel: (duel.game, duel.uneven)):
            game = GAMES[name]
            column.note(tr(game.handicap.duels_title if uneven and game.handicap else game.title), TIGHT)
            for duel in these:
                self._duel(column.ui, column.row(ROW, SNUG), duel, duel.pair.index(who))

    def _duel(self, ui: LayoutFrame, rect: Rect, duel: HeadToHead, side: int) -> None:
        """The person's wins and the rival's, at the ends of a bar that they share."""
        wins, losses = duel.wins[side], duel.wins[1 - side]
        name, look = self._known(duel.pair[1 - side])
        won, bar, lost, rival = row(rect, ROW, rect.w / 4, ROW, None, gap=SNUG)
        ui.text(won, str(wins), STRONG, GOLD, "right")
        ui.text(lost, str(losses), STRONG)
        readouts.named(ui, rival, look.sprite, name, BODY)
        track = Rect.around(bar.centre, bar.w, LOOSE)
        ui.box(track, ui.palette.line, LOOSE / 2)
        if wins:
            ui.box(track._replace(w=max(LOOSE, bar.w * wins / (wins + losses))), GOLD, LOOSE / 2)

    def _best_scores(self, column: Column) -> None:
        """Everybody's, so that there is a score to beat."""
        ui = column.ui
        if self.figures.bests:
            readouts.heading(column, tr("Best solo scores"))
        for best in self.figures.bests:
            (name, look), about = self._known(best.who), dotted(sanitize(best.category), dated(best.date))
            score, holder, words = row(column.row(BUTTON, HAIR), BUTTON, column.rect.w / 4, None, gap=LOOSE)
            ui.text(score, str(best.score), HEADING, GOLD, "right")
            readouts.named(ui, holder.inset(0, TIGHT), look.sprite, name)
            height = min(2, len(ui.lines(about, words.w, SMALL))) * SMALL.line
            ui.paragraph(Rect.around(words.centre, words.w, height), about, SMALL, ui.palette.muted)
