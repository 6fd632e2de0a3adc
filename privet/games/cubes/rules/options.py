"""Privet's variants. Each is a field of `Rules`, followed by the method that applies it."""

from collections.abc import Sequence
from dataclasses import dataclass

from privet.core.errors import Malformed
from privet.core.options import Option, number, options_of, seat_numbers, switch, typed_rules
from privet.games.cubes.rules.pieces import SIDES, Cube, Face
from privet.games.cubes.sets.files import CubeSet, load_set, read_set
from privet.i18n.language import N_, tr

PRESETS = {N_("Quick"): 1, N_("Classic"): 2, N_("Extra long"): 6}  # colours to win


@dataclass(frozen=True)
class Rules:
    colours_to_win: int = number(
        N_("Rows to win"), N_("The first to complete {} of the six rows wins."), 2, range(1, 7)
    )

    def score(self, rows: Sequence[int]) -> int:
        """Return the number of cubes in the longest rows, as many rows as it takes to win."""
        return sum(sorted(rows)[-self.colours_to_win :])

    turning_stack: bool = switch(
        N_("The turning stack"), N_("When everybody has had a turn, the stack turns by a quarter.")
    )

    def side(self, seat: int, rounds: int) -> int:
        return SIDES[(SIDES.index(seat) + rounds) % 4] if self.turning_stack else seat

    count_down: bool = switch(N_("Countdown"), N_("Rows begin at 9 and count down."))

    def digit(self, place: int) -> int:
        """Return the digit that belongs at this place in a row."""
        return 9 - place if self.count_down else place

    row_length: int = number(
        N_("Shorter rows"), N_("A row is complete with {} cubes."), 10, range(3, 11), 6, house=True
    )

    def complete(self, length: int) -> bool:
        return length == self.row_length

    wild_digit: int | None = number(
        N_("Wild faces"),
        N_("Every {} is wild: it counts as any number in the row of its colour."),
        None,
        range(10),
        7,
        house=True,
    )

    def fits(self, face: Face, rows: Sequence[int]) -> bool:
        length = rows[face.colour]
        return face.digit in (self.digit(length), self.wild_digit) and not self.complete(length)

    extra_turn: bool = switch(
        N_("Extra turn"), N_("When the cube that you take completes your row, you take another.")
    )

    def plays_again(self, length: int) -> bool:
        return self.extra_turn and self.complete(length)

    pass_discards: bool = switch(
        N_("Pass it on"), N_("If your cube does not fit, the next player gets it if it fits there.")
    )

    def offered_to(self, taker: int, players: int) -> tuple[int, ...]:
        return (taker, (taker + 1) % players) if self.pass_discards else (taker,)

    showing_only: bool = switch(N_("No hidden faces"), N_("Hidden faces do not count."))

    def counts(self, direction: int, showing: Sequence[int]) -> bool:
        return not self.showing_only or direction in showing

    own_side: bool = switch(
        N_("Stay on your own side"), N_("You cannot see the faces on the far side of the stack.")
    )

    def masked(self, side: int) -> int | None:
        """Return the direction whose faces a player on this side may not see, if any."""
        return SIDES[SIDES.index(side) - 2] if self.own_side else None

    faces_to_take: int = number(
        N_("Loose cubes"),
        N_("You can take a cube if at least {} of its faces show."),
        3,
        range(2, 4),
        2,
        house=True,
    )

    def loose(self, showing: Sequence[int]) -> bool:
        return len(showing) >= self.faces_to_take

    head_starts: tuple[int, ...] = seat_numbers(
        N_("Head start"),
        N_("The players begin with {} cubes in each row, in the order that they sit."),
        range(10),
    )

    def head_start(self, player: int) -> int:
        """Return the head start: how many cubes each of a player's rows begins with."""
        return self.head_starts[player] if self.head_starts else 0

    teams: bool = switch(
        N_("Teams"), N_("Players who sit opposite each other share their rows and win together."), house=False
    )

    def racks(self, players: int) -> int:
        """Return how many sets of rows there are. A player builds set number `player % racks`."""
        return 2 if self.teams else players

    cube_set: CubeSet | None = Option(
        N_("Own cubes"), N_("You play with “{0.name}”."), None, read_set, load_set
    ).declare()

    @property
    def own_cubes(self) -> tuple[Cube, ...]:
        return self.cube_set.cubes if self.cube_set else ()

    table_rules: tuple[str, ...] = typed_rules()

    def __post_init__(self) -> None:
        if self.extra_turn and self.colours_to_win == 1:
            raise Malformed(
                tr("Extra turn (extra_turn) needs two or more rows to win: with one, a row ends the game")
            )
        if (most := max(self.head_starts, default=0)) >= self.row_length:
            raise Malformed(
                tr(
                    "a head start (head_starts) must be less than a row's {length} cubes, but one is {most}",
                    length=self.row_length,
                    most=most,
                )
            )

    def check_table(self, players: int) -> None:
        if self.teams and players != 4:
            raise Malformed(tr("teams need four players, not {players}", players=players))
        if (count := len(self.head_starts)) not in (0, players):
            raise Malformed(f"head_starts needs a number for each of the {players} players, but has {count}")
        if self.teams and self.head_starts[:2] != self.head_starts[2:]:
            raise Malformed(
                tr("in teams, partners share their rows, so they need the same head start (head_starts)")
            )


OPTIONS = options_of(Rules)


# The weaker player's wins, in per cent, with a head start of 0 to 4, in the classic game for two.
# docs/privet-computers.md has the method.
HEAD_START_WINS = {
    ("easy", "normal"): (31.5, 39, 64.5, 78, 95),
    ("normal", "hard"): (30, 42, 57, 78.5, 88.5),
    ("easy", "hard"): (15.5, 30.5, 36.5, 60, 81),
}


def fair_head_start(share: float, given: int = 0, row_length: int = 10) -> int:
    """Return a fair head start for a player who wins `share` of the games with the one `given` now."""
    # The mean of the three pairings is a steadier estimate than any one of them.
    wins = [
        sum(column) / len(HEAD_START_WINS) / 100 for column in zip(*HEAD_START_WINS.values(), strict=True)
    ]
    gain_per_cube = (wins[-1] - wins[0]) / (len(wins) - 1)
    return max(0, min(given + round((0.5 - share) / gain_per_cube), len(wins) - 1, row_length - 1))
