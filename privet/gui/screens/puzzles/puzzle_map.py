"""The page of a game's puzzles: the daily puzzle, and a row of numbered circles for each chapter."""

import math
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import groupby

from privet.core import clock
from privet.core.game import State
from privet.core.people import person_key
from privet.games import DEFAULT, GAMES, puzzles_of, replay
from privet.gui.game.display import Display
from privet.gui.scene.model import Layer
from privet.gui.screens.people.dialogs import WhoPlays
from privet.gui.screens.play.board import on_plate, picture_of
from privet.gui.screens.puzzles.calendar import Calendar
from privet.gui.screens.routes import ToPuzzle
from privet.gui.toolkit import layout, widgets
from privet.gui.toolkit.forms import Page, page_head, page_room
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout import Column, row
from privet.gui.toolkit.layout_frame import BOARD, MAIN, LayoutFrame
from privet.gui.toolkit.motif import framed_panel
from privet.gui.toolkit.readouts import stars
from privet.gui.toolkit.screen import Cache
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import CREAM, GOLD, HEADING, INK, LABEL, SAFE, SMALL, STRONG, blend
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr, trn
from privet.storage.progress import GUEST, MOST_STARS, Person, load_progress
from privet.storage.puzzles import ShippedPuzzle, course, daily_entry, puzzle_games

_NAMES = 190  # the width of the chapters' names
_PEOPLE = 220  # the width of the control that chooses the person
_SIDE = 280, 380  # the least and most width of the two cards at the side
_NAMES_BESIDE = 590  # in a narrower column, a chapter's name stands above its stones
_LEAST_PICTURE = 90
_FRAME = 224  # the height of all but the chapters


class PuzzleMap(Page):
    title = N_("Puzzles")
    height = math.inf

    def __init__(self, shell: Shell, game: str = DEFAULT, name: str = "") -> None:
        super().__init__(shell)
        self._game, self._name, self._cached = game, name, Cache()

    def enter(self) -> None:
        self._progress, trouble = load_progress()
        self._names = self._progress.solvers()
        self._choose(self._name or self._names[0])
        if trouble:
            self.shell.say(sanitize(trouble))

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

    def _play_daily(self, day: date | None = None) -> None:
        """The date is read at the click, since the laptop may have slept since the page was drawn."""
        day = day or clock.today()
        self.shell.go(ToPuzzle(daily_entry(self._game, day).open()[0], self._name, day))

    def lay_out(self, ui: LayoutFrame) -> None:
        top, room = page_room(ui.area).cut_top(layout.BUTTON, layout.INSET)
        _, people, add = row(page_head(ui, top, tr(self.title), self.dismiss), None, _PEOPLE, layout.BUTTON)
        names = [(tr(GUEST) if name == GUEST else sanitize(name), name) for name in self._names]
        widgets.stepper(ui, people, "person", names, self._name, self._choose)
        ask = partial(self.shell.open, WhoPlays(self.shell, self._choose, others=(), leave=None))
        widgets.button(ui, add, Button("add", "+", ask))
        side, room = room.cut_right(clamp(room.w * 0.3, *_SIDE), layout.INSET)
        self.lay_out_panel(ui, room)
        daily, side = side.cut_top(
            2 * layout.INSET + STRONG.line + 2 * layout.LINE + layout.GAP + layout.BUTTON, layout.INSET
        )
        self._daily(ui, daily)
        if entry := self._next:
            self._next_up(ui, side, entry)

    def fill(self, column: Column) -> None:
        titles = {tr(GAMES[game].title): game for game in puzzle_games()}
        choose = partial(setattr, self, "_game")
        widgets.choice(column.ui, column.row(layout.BUTTON, layout.LINE), "game", titles, self._game, choose)
        chapters, next_up = puzzles_of(GAMES[self._game]).chapters, self._next
        for key, group in groupby(course(self._game), lambda entry: entry.chapter):
            self._chapter(column, tr(chapters[key].title), list(group), next_up)

    def _daily(self, ui: LayoutFrame, rect: Rect) -> None:
        today = clock.today()
        entry, day = daily_entry(self._game, today), self._person.day(self._game, today)
        framed_panel(ui, rect)
        foot, words = rect.inset(layout.MARGIN, layout.INSET).cut_bottom(layout.BUTTON, layout.GAP)
        title, note = words.cut_top(STRONG.line)
        if day.stars:
            earned, note = note.cut_right(2 * layout.ROW, layout.GAP)
            stars(ui, earned.inset(0, layout.LOOSE), day.stars, MOST_STARS)
        ui.text(title, f"{tr('Daily puzzle')}: {entry.read_goal().title}", STRONG)
        if streak := self._person.streak(self._game, today):
            ui.paragraph(
                note, trn("Your streak is {n} day.", "Your streak is {n} days.", streak), SMALL, GOLD
            )
        elif not day.stars:
            ui.paragraph(note, tr("A new one each day, the same for everybody."), SMALL, ui.palette.muted)
        label = tr("Play again") if day.attempts else tr("Play")
        calendar = partial(self.shell.open, Calendar(self.shell, self._game, self._person, self._play_daily))
        buttons = [Button("calendar", tr("Calendar"), calendar), Button("daily", label, self._play_daily)]
        widgets.buttons_across(ui, foot, buttons)

    def _next_up(self, ui: LayoutFrame, rect: Rect, entry: ShippedPuzzle) -> None:
        framed_panel(ui, rect)
        foot, rest = rect.inset(layout.MARGIN, layout.INSET).cut_bottom(layout.BUTTON, layout.INSET)
        words, frame = rest.cut_bottom(HEADING.line + layout.LINE, layout.INSET)
        if frame.h > _LEAST_PICTURE:
            ui.viewports[BOARD] = on_plate(ui, frame, self._picture(entry))
        goal, chapter = words.cut_top(HEADING.line)
        ui.text(goal, entry.read_goal().title, HEADING, align="centre")
        title = tr(puzzles_of(entry.game).chapters[entry.chapter].title)
        ui.text(chapter, title, SMALL, ui.palette.muted, "centre")
        label = tr("Play puzzle {number}", number=entry.number)
        widgets.button(ui, foot, Button(MAIN, label, partial(self._play, entry)))

    def _picture(self, entry: ShippedPuzzle) -> Display[State]:
        def make() -> Display[State]:
            match = replay(entry.open()[0].record)
            # A marked fit might be the answer.
            match.mark(players=tuple(replace(each, help="search") for each in match.setup.players))
            return picture_of(match, self.shell)

        return self._cached("picture", entry.id, make)

    def scenery(self, ui: LayoutFrame) -> list[Layer]:
        entry = self._next
        board = [self._picture(entry).controller.scene(ui.board)] if entry and ui.viewports else []
        return [*super().scenery(ui), *board]

    def _chapter(
        self, column: Column, title: str, entries: list[ShippedPuzzle], next_up: ShippedPuzzle | None
    ) -> None:
        ui, earned = column.ui, [self._person.stars.get(entry.id, 0) for entry in entries]
        if column.rect.w < _NAMES_BESIDE:
            ui.text(column.row(layout.LINE, layout.TIGHT), title, STRONG)
            path = column.row(layout.ROW + layout.INSET, layout.GAP)
        else:
            line = column.row(clamp((ui.area.h - _FRAME) / 6, 2 * layout.ROW - layout.GAP, 3 * layout.ROW), 0)
            words, path = Rect.around(line.centre, line.w, min(line.h, 2 * layout.ROW)).cut_left(
                _NAMES, layout.GAP
            )
            name, count = words.cut_top(STRONG.line)
            ui.text(name, title, STRONG)
            solved = tr("{solved} of {all} solved", solved=sum(map(bool, earned)), all=len(entries))
            ui.text(count._replace(h=layout.LINE), solved, SMALL, ui.palette.muted)
        places = path.columns(len(entries), 0)
        size = min(path.h - layout.PAD, places[0].w - layout.TIGHT)
        stones = [place._replace(h=size).square() for place in places]
        ui.stroke(stones[0].centre, stones[-1].centre, ui.palette.line, layout.HAIR)
        for entry, got, place, stone in zip(entries, earned, places, stones, strict=True):
            ground = blend(ui.palette.raised, SAFE, 0.75) if got else ui.palette.raised
            ui.box(stone, CREAM if entry is next_up else ground, size / 2)
            ui.box(stone, ui.palette.line, size / 2, outline=1)
            ink = INK if got or entry is next_up else None
            ui.text(stone, str(entry.number), STRONG if size > layout.ROW else LABEL, ink, "centre")
            widgets.area(ui, stone, f"puzzle {entry.id}", partial(self._play, entry), size / 2)
            if got:
                below = place._replace(y=stone.bottom + layout.HAIR, h=min(layout.INSET, place.w / 3.5))
                stars(ui, below, got, MOST_STARS)
