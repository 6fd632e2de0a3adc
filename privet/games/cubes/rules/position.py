"""The rules of Privet, applied to what is public: the stack's shape, the rows and the cube in hand."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Self

from privet.core.errors import Malformed
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.options import Rules
from privet.games.cubes.rules.pieces import COLOURS, EAST, NORTH, SOUTH, TOP, WEST, Cube, Face
from privet.games.cubes.rules.stack import COLUMN_NAMES, Heights
from privet.games.cubes.text.names import side_name
from privet.i18n.language import tr, trn

SEATS = {2: (SOUTH, NORTH), 3: (SOUTH, WEST, NORTH), 4: (SOUTH, WEST, NORTH, EAST)}


def target(move: str) -> int:
    """Return the column that a move takes from, or the colour that it places on."""
    verb, what = move.split()
    return (COLUMN_NAMES if verb == "take" else COLOURS).index(what)


class Ending(Enum):
    ROWS = "rows"
    EMPTY = "empty"
    AGREED = "agreed"


class Taken(NamedTuple):
    """A cube out of the stack, with all its faces known."""

    taker: int
    cell: int
    cube: Cube
    showing: tuple[int, ...]  # the directions that showed
    receiver: int  # the player whose rows it fits, or the taker if it fits nobody's
    fits: tuple[int, ...]  # the colours of the receiver's rows that it fits
    fitting: tuple[int, ...] = ()  # the directions of the faces that fit
    row: int | None = None  # where it went; None when discarded, or still in hand

    @property
    def column(self) -> int:
        return self.cell % stack.COLUMNS

    def face(self, colour: int) -> Face:
        """Return the face that fits this row. A wild face keeps its own digit."""
        return next(self.cube[at] for at in self.fitting if self.cube[at].colour == colour)

    @property
    def in_hand(self) -> bool:
        return bool(self.fits) and self.row is None


@dataclass(frozen=True, kw_only=True)
class Position:
    rules: Rules
    rows: tuple[tuple[int, ...], ...]  # for each player and colour, the row's length
    first: int = 0
    heights: Heights = stack.FULL
    turns: int = 0  # how often the turn has passed on
    last: Taken | None = None
    ending: Ending | None = None
    # Public facts about the set: whether every cube has six different colours, and six different digits.
    six_colours: bool = True
    six_digits: bool = True

    @property
    def players(self) -> int:
        return len(self.rows)

    @property
    def racks(self) -> int:
        """How many sets of rows there are. Partners share one."""
        return self.rules.racks(self.players)

    def team(self, player: int) -> tuple[int, ...]:
        """Return the seats that build this player's rows: the player, and any partner."""
        return tuple(range(player % self.racks, self.players, self.racks))

    def following(self, player: int) -> tuple[int, ...]:
        """Return the other seats, in order of play."""
        return tuple((player + step) % self.players for step in range(1, self.players))

    def rivals(self, player: int) -> tuple[int, ...]:
        return tuple(other for other in self.following(player) if other not in self.team(player))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def finished(self) -> bool:
        """Whether the game ended by the rules, and not by agreement."""
        return self.ending in (Ending.ROWS, Ending.EMPTY)

    @property
    def held(self) -> Taken | None:
        """The cube that is waiting for its row to be chosen, if any."""
        return self.last if self.last and self.last.in_hand and not self.over else None

    @property
    def turn(self) -> int:
        return held.receiver if (held := self.held) else (self.first + self.turns) % self.players

    @property
    def cubes_left(self) -> int:
        return sum(self.heights)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.rules.score, self.rows))

    def to_go(self, player: int) -> int:
        return self.rules.colours_to_win * self.rules.row_length - self.rules.score(self.rows[player])

    def best_rows(self, player: int) -> list[int]:
        """Return the colours of the rows that make up a player's score."""
        rows = self.rows[player]
        longest = sorted(range(len(rows)), key=lambda colour: -rows[colour])[: self.rules.colours_to_win]
        return sorted(colour for colour in longest if rows[colour])

    def needs(self, player: int) -> list[Face]:
        """Return the next face of each row that is not complete."""
        rules, rows = self.rules, enumerate(self.rows[player])
        return [Face(colour, rules.digit(length)) for colour, length in rows if not rules.complete(length)]

    def would_win(self, colour: int, player: int | None = None) -> bool:
        """Return whether one more cube on this row wins for a player, by default the one to move."""
        player = self.turn if player is None else player
        return self.to_go(player) == 1 and self.rules.complete(self.rows[player][colour] + 1)

    def grown(self, player: int, colour: int) -> tuple[tuple[int, ...], ...]:
        """Return everybody's rows, with one more cube on this player's row of this colour."""
        own = tuple(length + (row == colour) for row, length in enumerate(self.rows[player]))
        return tuple(own if seat in self.team(player) else rows for seat, rows in enumerate(self.rows))

    def standing(self, player: int) -> tuple[int, int, int]:
        """Return the key that ranks players: cubes in the best rows, complete rows, and cubes in all."""
        rows = self.rows[player]
        return self.rules.score(rows), sum(map(self.rules.complete, rows)), sum(rows)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        best = max(map(self.standing, range(self.players)))
        return tuple(player for player in range(self.players) if self.standing(player) == best)

    def side(self, player: int, mover: int | None = None) -> int:
        """Return the side that a player faces on their next turn, or on the next turn of `mover`."""
        wait = ((player if mover is None else mover) - self.first - self.turns) % self.players
        return self.rules.side(SEATS[self.players][player], (self.turns + wait) // self.players)

    def takeable(self, player: int) -> list[int]:
        """Return the columns whose top cube this player may take."""
        if player not in range(self.players):
            raise Malformed(f"a player is a number from 0 to {self.players - 1}, but this is {player!r}")
        side, heights = self.side(player), self.heights
        return [
            column
            for column, height in enumerate(heights)
            if height and self._can_take(stack.top_cell(heights, column), side)
        ]

    def why_not(self, cell: int, player: int) -> str | None:
        """Return the reason why this player may not take this cube, or None if they may."""
        side, showing = self.side(player), stack.showing(self.heights, cell)
        if self._can_take(cell, side):
            return None
        if TOP not in showing:
            return tr("that cube has another on top of it")
        if self.rules.loose(showing):
            return tr("that cube shows no face on your side ({side})", side=side_name(side))
        return trn(
            "only {n} face shows on that cube, and it needs {needed}",
            "only {n} faces show on that cube, and it needs {needed}",
            len(showing),
            needed=self.rules.faces_to_take,
        )

    def _can_take(self, cell: int, side: int) -> bool:
        showing = stack.showing(self.heights, cell)
        return TOP in showing and side in showing and self.rules.loose(showing)

    def legal(self) -> tuple[str, ...]:
        if self.over:
            return ()
        if self.held:
            return tuple(f"place {COLOURS[colour]}" for colour in self.held.fits)
        return tuple(f"take {COLUMN_NAMES[column]}" for column in self.takeable(self.turn))

    def take(self, column: int, cube: Cube) -> Self:
        """Take a column's top cube, which turns out to be `cube`. The caller has checked the move."""
        cell = stack.top_cell(self.heights, column)
        showing = tuple(stack.showing(self.heights, cell))
        counting = [at for at in range(len(cube)) if self.rules.counts(at, showing)]
        taken = Taken(self.turn, cell, cube, showing, self.turn, ())
        for player in self.rules.offered_to(self.turn, self.players):
            if fitting := tuple(at for at in counting if self.rules.fits(cube[at], self.rows[player])):
                fits = tuple(sorted({cube[at].colour for at in fitting}))
                taken = taken._replace(receiver=player, fits=fits, fitting=fitting)
                break
        after = replace(self, heights=stack.without_top(self.heights, column), last=taken)
        if len(taken.fits) == 1:
            return after.place(taken.fits[0])
        return after if taken.fits else after._end_turn()

    def place(self, colour: int) -> Self:
        """Put the cube in hand on a row. The caller has checked the move."""
        assert self.last
        player = self.last.receiver
        after = replace(self, rows=self.grown(player, colour), last=self.last._replace(row=colour))
        if after.to_go(player) == 0:
            return replace(after, ending=Ending.ROWS)
        length = after.rows[player][colour]
        return after._end_turn(again=player == self.last.taker and self.rules.plays_again(length))

    def _end_turn(self, again: bool = False) -> Self:
        if not any(self.heights):
            return replace(self, ending=Ending.EMPTY)
        return self if again else replace(self, turns=self.turns + 1)
