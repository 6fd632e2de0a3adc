"""The map of a game's puzzles: today's, and then a path of stepping stones for each chapter."""

from datetime import date
from functools import partial
from itertools import groupby

from privet.app.dialogs.new_solver import NewSolver
from privet.app.routes import ToPuzzle
from privet.core.language import later, tr, trn
from privet.core.people import person_key
from privet.core.puzzle import puzzles_of
from privet.core.words import plain
from privet.games import DEFAULT, GAMES
from privet.storage.progress import GUEST, MOST_STARS, Person, load_progress
from privet.storage.puzzles import ShippedPuzzle, course, daily_entry, puzzle_games
from privet.ui import widgets
from privet.ui.forms import Page
from privet.ui.geometry import Rect
from privet.ui.layout import BUTTON, GAP, HAIR, INSET, LINE, LOOSE, PAD, ROW, TIGHT, WIDE, Column, row
from privet.ui.sheet import MAIN, Sheet
from privet.ui.shell import Shell
from privet.ui.stars import stars
from privet.ui.theme import CREAM, GOLD, INK, LABEL, SAFE, SMALL, STRONG, blend, faded
from privet.ui.widgets import Button

_TALL = 740  # above this height, the stones are larger
_NAMES = 210  # the width of the chapters' names
_PEOPLE = 220  # and of the choice of person


class PuzzleMap(Page):
    title = later("Puzzles")
    width = 900

    def __init__(self, shell: Shell, game: str = DEFAULT, name: str = "") -> None:
        super().__init__(shell)
        self._game, self._name = game, name

    def enter(self) -> None:
        self._today, (self._progress, trouble) = date.today(), load_progress()
        self._names = self._progress.solvers()
        self._choose(self._name or self._names[0])
        if trouble:
            self.shell.say(plain(trouble))

    def _choose(self, name: str) -> None:
        self._name = next((each for each in self._names if person_key(each) == person_key(name)), name)
        self._names += [name] * (self._name not in self._names)

    @property
    def _person(self) -> Person:
        return self._progress.of(self._name)

    @property
    def _next(self) -> ShippedPuzzle | None:
        """The first puzzle unsolved, or else the first that lacks a star."""
        stars = self._person.stars
        wanting = [entry for entry in course(self._game) if stars.get(entry.id, 0) < MOST_STARS]
        return min(wanting, key=lambda entry: bool(stars.get(entry.id)), default=None)

    def _play(self, entry: ShippedPuzzle) -> None:
        self.shell.go(ToPuzzle(entry.open()[0], self._name))

    def fill(self, column: Column) -> None:
        sheet = column.sheet
        games, people, add = row(column.row(BUTTON, LOOSE), None, _PEOPLE, BUTTON)
        titles = {tr(GAMES[game].title): game for game in puzzle_games()}
        widgets.choice(sheet, games, "game", titles, self._game, partial(setattr, self, "_game"))
        names = [(tr(GUEST) if name == GUEST else plain(name), name) for name in self._names]
        widgets.stepper(sheet, people, "person", names, self._name, self._choose)
        ask = partial(self.shell.open, NewSolver(self.shell, self._choose))
        widgets.button(sheet, add, Button("add", "+", ask))
        self._daily(sheet, column.row(BUTTON + INSET, PAD))
        chapters, next_up = puzzles_of(GAMES[self._game]).chapters, self._next
        for key, group in groupby(course(self._game), lambda entry: entry.chapter):
            self._chapter(column, tr(chapters[key].title), list(group), next_up)

    def _daily(self, sheet: Sheet, rect: Rect) -> None:
        entry, day = daily_entry(self._game, self._today), self._person.day(self._game, self._today)
        streak = self._person.streak(self._game, self._today)
        sheet.box(rect, faded(sheet.palette.raised, 0.7), PAD)
        words, earned, button = row(rect.inset(PAD, GAP), None, 2 * ROW, 4 * BUTTON)
        title, note = words.cut_top(LINE)
        sheet.text(title, tr("Daily puzzle: {goal}", goal=entry.read_goal().title), STRONG)
        about = (
            trn("Your streak is {n} day.", "Your streak is {n} days.", streak)
            if streak
            else tr("A new one each day, the same for everybody.")
        )
        sheet.text(note, about, SMALL, GOLD if streak else sheet.palette.muted)
        if day.stars:
            stars(sheet, earned.inset(0, GAP), day.stars, MOST_STARS)
        label = tr("Play again") if day.attempts else tr("Play")
        widgets.button(sheet, button, Button("daily", label, partial(self._play, entry)))

    def _chapter(
        self, column: Column, title: str, entries: list[ShippedPuzzle], next_up: ShippedPuzzle | None
    ) -> None:
        sheet, earned = column.sheet, [self._person.stars.get(entry.id, 0) for entry in entries]
        size = BUTTON if sheet.area.h > _TALL and column.rect.w >= WIDE else ROW
        if column.rect.w < WIDE:
            sheet.text(column.row(LINE, TIGHT), title, STRONG)
            path = column.row(size + INSET, GAP)
        else:
            words, path = column.row(size + INSET, size - ROW + LOOSE).cut_left(_NAMES, GAP)
            name, count = words.cut_top(STRONG.line)
            sheet.text(name, title, STRONG)
            solved = tr("{solved} of {all} solved", solved=sum(map(bool, earned)), all=len(entries))
            sheet.text(count._replace(h=LINE), solved, SMALL, sheet.palette.muted)
        places = path.columns(len(entries), 0)
        stones = [place._replace(h=size).square() for place in places]
        sheet.stroke(stones[0].centre, stones[-1].centre, sheet.palette.line, HAIR)
        for entry, got, place, stone in zip(entries, earned, places, stones, strict=True):
            ground = blend(sheet.palette.raised, SAFE, 0.75) if got else sheet.palette.raised
            sheet.box(stone, CREAM if entry is next_up else ground, size / 2)
            sheet.box(stone, sheet.palette.line, size / 2, outline=1)
            ink = INK if got or entry is next_up else None
            sheet.text(stone, str(entry.number), STRONG if size > ROW else LABEL, ink, "centre")
            widgets.area(sheet, stone, f"puzzle {entry.id}", partial(self._play, entry), size / 2)
            if got:
                stars(sheet, place.cut_bottom(LOOSE)[0], got, MOST_STARS)

    def buttons(self) -> list[Button]:
        if not (entry := self._next):
            return super().buttons()
        play = Button(MAIN, tr("Play puzzle {number}", number=entry.number), partial(self._play, entry))
        return [Button("back", tr("Back"), self.shell.back), play]
