"""The seats of a game being set up: who sits in each, and with what handicap."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from privet.core.game import Game, State
from privet.core.options import TEAMS, with_seat_value
from privet.core.people import assign_names, person_key
from privet.core.record import COLOURS, EMBLEMS, Player
from privet.i18n.formatting import sanitize
from privet.i18n.language import tr
from privet.storage.people import forget, forgotten, load_people, with_saved_profile

SOUTH, WEST, NORTH, EAST = range(4)
SIDES = {1: (SOUTH,), 2: (SOUTH, NORTH), 3: (SOUTH, WEST, NORTH), 4: (SOUTH, WEST, NORTH, EAST)}


class Seats:
    def __init__(
        self, game: Game[State], choices: Sequence[Player], rules: dict[str, Any], fixed: bool = False
    ) -> None:
        """`rules` is changed in place. With `fixed`, as for a friend's code, only the people can change."""
        self.game, self.rules, self.fixed = game, rules, fixed
        self.recounted: Callable[[int], None] = lambda before: None  # called when a player joins or leaves
        self.people, self.trouble = load_people()
        self.forgotten = forgotten()
        # The players as they were chosen, before default names and colours are filled in.
        self.choices = [
            Player("")
            if person_key(each.name) in self.forgotten and not each.bot
            else with_saved_profile(each, self.people)
            for each in choices
        ]

    def forget(self, name: str) -> str | None:
        """Stop offering this person. Returns an error message if that could not be saved."""
        trouble = forget(name)
        self.people, self.forgotten = load_people()[0], forgotten()
        return trouble

    def players(self) -> list[Player]:
        return list(assign_names(self.choices, self.game.default_names(len(self.choices))))

    def names(self) -> list[str]:
        """The players' names, as they are shown."""
        pairs = zip(self.choices, self.players(), strict=True)
        return [sanitize(player.name) if choice.name else tr(player.name) for choice, player in pairs]

    def named(self) -> list[Player]:
        """The people to remember, each with the colour they chose, even if another player has it today."""
        return [
            replace(choice, colour=choice.colour or player.colour, emblem=choice.emblem or player.emblem)
            for choice, player in zip(self.choices, self.players(), strict=True)
            if choice.name == player.name and not choice.bot
        ]

    def called(self, name: str, before: Player, seat: int) -> Player:
        """The player after `name` is typed over `before`. A new person gets an unused colour and emblem."""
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
        return self.choices[:seat] + self.choices[seat + 1 :]

    def sits_elsewhere(self, name: str, seat: int) -> bool:
        return bool(name) and person_key(name) in (person_key(other.name) for other in self.others(seat))

    @property
    def handicaps(self) -> list[int]:
        return self.game.handicaps(self.rules, len(self.choices))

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
        count = len(self.choices)
        if self.fixed or count + 1 not in self.game.seats:
            return None
        return next(side for side in SIDES[count + 1] if side not in SIDES[count])

    @property
    def may_leave(self) -> bool:
        return not self.fixed and len(self.choices) - 1 in self.game.seats

    def add(self) -> int:
        """Add a player, and return their seat."""
        seat, values = SIDES[len(self.choices) + 1].index(self.free_side), self.handicaps
        self.choices.insert(seat, Player(""))
        self.set_handicaps([*values[:seat], 0, *values[seat:]])
        self.recounted(len(self.choices) - 1)
        return seat

    def remove(self, seat: int) -> None:
        values = self.handicaps
        del self.choices[seat], values[seat]
        self.rules.pop(TEAMS, None)
        self.set_handicaps(values)
        self.recounted(len(self.choices) + 1)

    def move_on(self, seat: int) -> None:
        """Change places with the next player. A handicap goes along, unless a code has placed it."""
        other, values = (seat + 1) % len(self.choices), self.handicaps
        self.choices[seat], self.choices[other] = self.choices[other], self.choices[seat]
        if not (self.fixed or self.teams):
            values[seat], values[other] = values[other], values[seat]
            self.set_handicaps(values)
