"""The seats of a game being set up: who sits in each, and with what handicap."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from privet.core.appearance import COLOURS, EMBLEMS
from privet.core.game import Game, State
from privet.core.options import TEAMS, with_seat_value
from privet.core.people import assign_names, person_key
from privet.core.record import Player
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr
from privet.storage.people import forget, forgotten, load_people, with_saved_profile

SOUTH, WEST, NORTH, EAST = range(4)
SIDES = {1: (SOUTH,), 2: (SOUTH, NORTH), 3: (SOUTH, WEST, NORTH), 4: (SOUTH, WEST, NORTH, EAST)}


class Seats:
    def __init__(
        self, game: Game[State], wishes: Sequence[Player], rules: dict[str, Any], fixed: bool = False
    ) -> None:
        """`rules` is changed in place. A friend's code has `fixed` them, and the number of seats."""
        self.game, self.rules, self.fixed = game, rules, fixed
        self.recounted: Callable[[int], None] = lambda before: None  # hears when somebody comes or goes
        self.people, self.trouble = load_people()
        self.forgotten = forgotten()
        # As chosen: a name, a colour and the rest may be missing.
        self.wishes = [
            Player("")
            if person_key(each.name) in self.forgotten and not each.bot
            else with_saved_profile(each, self.people)
            for each in wishes
        ]

    def forget(self, name: str) -> str | None:
        """Returns any trouble to show."""
        trouble = forget(name)
        self.people, self.forgotten = load_people()[0], forgotten()
        return trouble

    def players(self) -> list[Player]:
        return list(assign_names(self.wishes, self.game.default_names(len(self.wishes))))

    def names(self) -> list[str]:
        """As they are shown."""
        pairs = zip(self.wishes, self.players(), strict=True)
        return [sanitize(player.name) if command.name else tr(player.name) for command, player in pairs]

    def named(self) -> list[Player]:
        """The people to remember. One who lends their colour to somebody else today keeps it."""
        return [
            replace(command, colour=command.colour or player.colour, emblem=command.emblem or player.emblem)
            for command, player in zip(self.wishes, self.players(), strict=True)
            if command.name == player.name and not command.bot
        ]

    def called(self, name: str, before: Player, seat: int) -> Player:
        """The person of a name that has been typed over `before`. A newcomer looks like nobody else."""
        known = [person_key(person.name) for person in self.people]
        if person_key(name) in known:
            return with_saved_profile(Player(name), self.people)
        if before.bot or person_key(before.name) in known:
            before = Player("")
        rest = [*self.people, *self.others(seat)]
        colours = (each for each in COLOURS[seat:] + COLOURS if each not in [other.colour for other in rest])
        emblems = (each for each in EMBLEMS[seat:] + EMBLEMS if each not in [other.emblem for other in rest])
        colour, emblem = before.colour or next(colours, None), before.emblem or next(emblems, None)
        return replace(before, name=name, colour=colour, emblem=emblem) if name else replace(before, name="")

    def others(self, seat: int) -> list[Player]:
        return self.wishes[:seat] + self.wishes[seat + 1 :]

    def sits_elsewhere(self, name: str, seat: int) -> bool:
        return bool(name) and person_key(name) in (person_key(other.name) for other in self.others(seat))

    @property
    def handicaps(self) -> list[int]:
        return self.game.handicaps(self.rules, len(self.wishes))

    @property
    def teams(self) -> bool:
        return bool(self.rules.get(TEAMS))

    def set_handicaps(self, values: Sequence[int]) -> None:
        if self.teams:  # partners share one
            values = [max(values[seat % 2 :: 2]) for seat in range(len(values))]
        self.game.set_handicaps(self.rules, values)

    def set_handicap(self, seat: int, value: int) -> None:
        self.set_handicaps(with_seat_value(self.handicaps, seat, value, self.teams))

    def set_teams(self, on: bool) -> None:
        self.rules[TEAMS] = True
        if not on:
            del self.rules[TEAMS]
        self.set_handicaps(self.handicaps)

    @property
    def free_side(self) -> int | None:
        """Where one more player would sit."""
        count = len(self.wishes)
        if self.fixed or count + 1 not in self.game.seats:
            return None
        return next(side for side in SIDES[count + 1] if side not in SIDES[count])

    @property
    def may_leave(self) -> bool:
        return not self.fixed and len(self.wishes) - 1 in self.game.seats

    def add(self) -> int:
        """Gives the new seat."""
        seat, values = SIDES[len(self.wishes) + 1].index(self.free_side), self.handicaps
        self.wishes.insert(seat, Player(""))
        self.set_handicaps([*values[:seat], 0, *values[seat:]])
        self.recounted(len(self.wishes) - 1)
        return seat

    def remove(self, seat: int) -> None:
        values = self.handicaps
        del self.wishes[seat], values[seat]
        self.rules.pop(TEAMS, None)
        self.set_handicaps(values)
        self.recounted(len(self.wishes) + 1)

    def move_on(self, seat: int) -> None:
        """Change places with the next player. A handicap goes along, unless a code has placed it."""
        other, values = (seat + 1) % len(self.wishes), self.handicaps
        self.wishes[seat], self.wishes[other] = self.wishes[other], self.wishes[seat]
        if not (self.fixed or self.teams):
            values[seat], values[other] = values[other], values[seat]
            self.set_handicaps(values)
