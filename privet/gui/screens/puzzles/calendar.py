"""The calendar of daily puzzles, a month at a time."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from privet.core import clock
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, HAIR, INSET, LINE, TIGHT, Column, row
from privet.gui.toolkit.readouts import stars
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import CREAM, INK, SMALL, STRONG, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import calendar_words
from privet.i18n.language import N_
from privet.storage.progress import MOST_STARS, Person
from privet.storage.puzzles import FIRST_DAY


class Calendar(Dialog):
    title = N_("Calendar")
    width = 440

    def __init__(self, shell: Shell, game: str, person: Person, play: Callable[[date], None]) -> None:
        super().__init__(shell)
        self._game, self._person, self._play = game, person, play
        self._month = clock.today().replace(day=1)

    def fill(self, column: Column) -> None:
        ui, today = column.ui, clock.today()
        previous, title, following = row(column.row(BUTTON), BUTTON, None, BUTTON)
        for place, id, label, days in ((previous, "earlier", "‹", -1), (following, "later", "›", 31)):
            month = (self._month + timedelta(days)).replace(day=1)
            turn = partial(setattr, self, "_month", month) if FIRST_DAY <= month <= today else None
            widgets.button(ui, place, Button(id, label, turn))
            ui.repeating.add(id)
        ui.text(title, calendar_words(self._month, "LLLL y"), STRONG, align="centre")
        weeks = calendar.Calendar().monthdatescalendar(self._month.year, self._month.month)
        for place, day in zip(column.row(LINE, TIGHT).columns(7, TIGHT), weeks[0], strict=True):
            ui.text(place, calendar_words(day, "ccc"), SMALL, ui.palette.muted, "centre")
        for week in weeks:
            for place, day in zip(column.row(BUTTON + TIGHT, TIGHT).columns(7, TIGHT), week, strict=True):
                if day.month != self._month.month:
                    continue
                if day > today:
                    ui.text(place, str(day.day), SMALL, faded(ui.palette.muted, 0.72), "centre")
                    continue
                ink, earned = INK if day == today else None, self._person.day(self._game, day).stars
                ui.box(place, CREAM if day == today else ui.palette.raised, INSET)
                below, above = place.inset(0, HAIR).cut_bottom(INSET + HAIR if earned else 0)
                ui.text(above, str(day.day), STRONG, ink, "centre")
                if earned:
                    stars(ui, below._replace(h=INSET), earned, MOST_STARS, *filter(None, [ink]))
                widgets.area(
                    ui, place, f"day {day}", partial(self.close_and, partial(self._play, day)), INSET
                )
