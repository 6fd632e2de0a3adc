"""Who sits in one seat: a person, with their colour, emblem and help, or a computer."""

from collections.abc import Callable, Sequence
from functools import partial

from privet.core.people import COMPUTER_NAMES, assign_names, person_key
from privet.core.record import COLOURS, EMBLEMS, LEVELS, Player
from privet.games import gui_of
from privet.gui.screens.setup import wording
from privet.gui.screens.setup.seats import Seats
from privet.gui.toolkit import readouts, widgets
from privet.gui.toolkit.field import Field
from privet.gui.toolkit.forms import Dialog, Question
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOOSE, ROW, SNUG, TIGHT, Column, grid, halves
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.sprites import Look, looks_of
from privet.gui.toolkit.theme import CREAM, DANGER, DETAIL, NOTE, SMALL, STRONG, TITLE
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_, tr

_NAME_LETTERS, _MOST_PEOPLE = 60, 8
_COMPUTER, _DISC, _PORTRAIT = 54, 46, 170  # heights

# Translators: the names of the players' colours and emblems, for a screen reader.
N_("ivory"), N_("sky"), N_("amber"), N_("plum"), N_("berry"), N_("honey")
N_("leaf"), N_("drop"), N_("toadstool"), N_("moon")


class SeatDialog(Dialog):
    title = N_("Who sits here?")
    width = 800

    def __init__(self, shell: Shell, seats: Seats, seat: int, people: Sequence[Player]) -> None:
        super().__init__(shell)
        self._seats, self._seat = seats, seat
        self._people = [each for each in people if not seats.sits_elsewhere(each.name, seat)]
        self._choose(seats.choices[seat])
        self.focus_state.focus = "name"

    def _choose(self, player: Player) -> None:
        self._chosen = player
        self._name = Field("" if player.bot else sanitize(player.name), _NAME_LETTERS)

    @property
    def choice(self) -> Player:
        """The player as now chosen. A remembered name brings its colour, emblem and help."""
        chosen, name = self._chosen, " ".join(self._name.text.split())
        if name == sanitize(chosen.name) or (chosen.bot and not name):
            return chosen
        return self._seats.called(name, chosen, self._seat)

    def _change(self, key: str, value: str) -> None:
        self._chosen = Player.from_json(self.choice.to_json() | {key: value})

    def _seated(self, choice: Player) -> tuple[Player, Look]:
        """The name and look that this player would get in this seat."""
        choices = self._seats.others(self._seat)
        choices.insert(self._seat, choice)
        players = assign_names(choices, self._seats.game.default_names(len(choices)))
        return players[self._seat], looks_of(players)[self._seat]

    @property
    def _twice(self) -> bool:
        return self._seats.sits_elsewhere(self.choice.name, self._seat)

    def fill(self, column: Column) -> None:
        with halves(column) as (left, right):
            self._who(left)
            if not (level := self.choice.bot):
                self._preferences(right)
            elif right is not left:
                player, look = self._seated(self.choice)
                right.ui.sprite(right.row(_PORTRAIT).square(_PORTRAIT - 2 * INSET), look.sprite)
                right.write(sanitize(tr(player.name)), TITLE, align="centre", gap=0)
                right.write(wording.kind(level), colour=right.ui.palette.muted, align="centre")
            self._handicap(right)

    def _who(self, column: Column) -> None:
        ui, choice = column.ui, self.choice
        readouts.heading(column, tr("Person"))
        line = column.row(BUTTON)
        if not choice.bot and any(person_key(each.name) == person_key(choice.name) for each in self._people):
            # Translators: a button beside a remembered person's name.
            line = widgets.links(ui, line, [Button("forget", tr("Remove"), self._ask_to_forget)])
        self._name.lay_out(ui, line, "name", tr("Type a name"))
        if self._twice:
            column.write(tr("{name} has a seat already.", name=choice.name), NOTE, DANGER)
        chips = [
            widgets.Chip(
                Button(f"person {at}", sanitize(each.name), partial(self._choose, each)),
                looks_of([each])[0].sprite,
            )
            for at, each in enumerate(self._people[:_MOST_PEOPLE])
        ]
        guest = widgets.Chip(Button("guest", tr("Guest"), partial(self._choose, Player(""))))
        widgets.chips(column, [*chips, guest])
        readouts.heading(column, tr("Or a computer"))
        for level in LEVELS:
            rect, (player, look) = column.row(_COMPUTER, SNUG), self._seated(Player("", level))
            ui.box(rect, ui.palette.raised, INSET)
            if level == choice.bot:
                ui.box(rect, CREAM, INSET, outline=2)
            disc, words = rect.inset(GAP, SNUG).cut_left(rect.h - 2 * SNUG, LOOSE)
            ui.sprite(disc, look.sprite)
            upper, lower = words.cut_top(words.h / 2)
            ui.text(upper, tr(player.name), STRONG)
            ui.text(lower, wording.kind(level), SMALL, ui.palette.muted)
            widgets.area(ui, rect, level, partial(self._choose, Player("", level)), INSET)

    def _ask_to_forget(self) -> None:
        title = tr("Take {name} off the list?", name=sanitize(self.choice.name))
        text = tr("Their games and stars are kept.")
        self.shell.open(Question(self.shell, title, text, tr("Remove"), self._forget))

    def _forget(self) -> None:
        if trouble := self._seats.forget(self.choice.name):
            self.shell.say(sanitize(trouble))
            return
        self._people = [each for each in self._people if person_key(each.name) not in self._seats.forgotten]
        self._choose(Player(""))
        self.focus_state.focus = "name"

    def _preferences(self, column: Column) -> None:
        choice, others = self.choice, self._seats.others(self._seat)
        now = self._seated(choice)[1]
        readouts.heading(column, tr("Colour and symbol"))
        colours = [(hue, now._replace(hue=hue)) for hue in COLOURS]
        self._discs(column, "colour", colours, now.hue, [other.colour for other in others])
        emblems = [(emblem, now._replace(emblem=emblem)) for emblem in EMBLEMS]
        self._discs(column, "emblem", emblems, now.emblem, [other.emblem for other in others])
        if gui_of(self._seats.game).rules_form.offers_help:
            self._help(column, choice)

    def _help(self, column: Column, choice: Player) -> None:
        readouts.heading(column, tr("Help"))
        for place, level in grid(column, list(wording.HELP_CHOICES), 1, ROW + TIGHT, SNUG):
            name = level.name.lower()
            each = Button(
                f"help {name}", tr(wording.HELP_CHOICES[level]), partial(self._change, "help", name)
            )
            widgets.button(column.ui, place, each, level == self.shell.settings.help_for(choice), DETAIL)
        column.note(tr("Wins still count with this help."))

    def _discs(
        self, column: Column, key: str, looks: list[tuple[str, Look]], now: str, taken: list[str | None]
    ) -> None:
        ui, line = column.ui, column.row(_DISC, SNUG)
        for place, (name, look) in zip(line.columns(len(EMBLEMS)), looks, strict=False):
            place, free = place.square(), name not in taken or name == now
            sprite = look.sprite._replace(emblem="") if key == "colour" else look.sprite
            if key == "emblem" and name != now:
                sprite = sprite._replace(ground=ui.palette.raised, ink=ui.palette.text)
            ui.sprite(place.inset(TIGHT), sprite, 1 if free else 0.2)
            if name == now:
                ui.box(place, CREAM, place.w / 2, outline=2)
            if free:
                disc = widgets.area(ui, place, f"{key} {name}", partial(self._change, key, name), place.w / 2)
                disc.role, disc.name, disc.on = "radio", tr(COMPUTER_NAMES.get(name, name)), name == now

    def _handicap(self, column: Column) -> None:
        seats, handicap = self._seats, self._seats.game.handicap
        if handicap and not seats.fixed:
            readouts.heading(column, tr(handicap.title))
            span = seats.game.options[handicap.rule].span or ()
            sizes = [(handicap.describe(n) if n else tr("None"), n) for n in span]
            give, has = partial(seats.set_handicap, self._seat), seats.handicaps[self._seat]
            widgets.stepper(column.ui, column.row(BUTTON), "handicap", sizes, has, give)

    def buttons(self) -> list[Button]:
        seats, seat = self._seats, self._seat
        leave = Button("remove", tr("Leave the table"), partial(self.dismiss, partial(seats.remove, seat)))
        move = Button("move", tr("Move to next seat"), partial(self.dismiss, partial(seats.move_on, seat)))
        done = Button(MAIN, tr("Done"), None if self._twice else self.dismiss)
        return [*[leave] * seats.may_leave, *[move] * (len(seats.choices) > 1), done]

    def dismiss(self, then: Callable[[], None] = lambda: None) -> None:
        if not self._twice:
            self._seats.choices[self._seat] = self.choice
        then()
        self.shell.back()
