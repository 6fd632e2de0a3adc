"""A position with its hidden faces, and what a seat can see of it."""

from dataclasses import dataclass, field, fields, replace
from typing import Self

from privet.core import checks
from privet.core.errors import Illegal, Malformed
from privet.core.record import AGREED_END, check_seed
from privet.core.rng import Rng
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import COLOURS, Cube, Face, PartialCube
from privet.games.cubes.rules.position import Ending, Position
from privet.games.cubes.rules.stack import COLUMN_NAMES, CUBES
from privet.games.cubes.text.names import colour_name
from privet.i18n.formatting import listed, quoted
from privet.i18n.language import tr

UNSEEN: PartialCube = (None,) * 6


@dataclass(frozen=True, kw_only=True)
class View(Position):
    """All that a player knows. It holds no hidden face, no seed and no list of cubes."""

    faces: tuple[PartialCube, ...] = field(repr=False)  # by cell

    def top(self, column: int) -> PartialCube:
        try:
            return self.faces[stack.top_cell(self.heights, column)]
        except (IndexError, TypeError):
            raise Malformed(f"a column is a number from 0 to 35, but this is {quoted(column)}") from None

    def fitting(self, cell: int, player: int) -> list[int]:
        """Return the directions of a cube's visible faces that fit this player's rows."""
        rows = self.rows[player]
        return [at for at, face in enumerate(self.faces[cell]) if face and self.rules.fits(face, rows)]

    def seen_to_fit(self, column: int, player: int) -> list[int]:
        """Return the colours of the visible faces of a column's top cube that fit this player's rows."""
        rows = self.rows[player]
        return sorted({face.colour for face in self.top(column) if face and self.rules.fits(face, rows)})

    def can_use(self, face: Face, player: int, turns: int) -> bool:
        """Return whether the face is missing from a row that the player can finish in `turns` turns."""
        places = range(self.rows[player][face.colour], self.rules.row_length)
        return len(places) <= turns and face.digit in map(self.rules.digit, places)

    def rng(self) -> Rng:
        """Return random numbers for a computer player. The same view always gives the same numbers."""
        seen = tuple(face and face.code for cube in self.faces if cube != UNSEEN for face in cube)
        return Rng(self.heights, self.rows, self.turn, self.held and self.held.fits, seen)

    def sample(self, seed: int) -> "State":
        """Return a state that looks like this view, with every hidden face guessed."""
        rng = Rng(check_seed(seed), "sample")
        deal = [self._guess(cube, rng) for cube in self.faces]
        if self.last:
            deal[self.last.cell] = self.last.cube
        return State(deal=tuple(deal), **{each.name: getattr(self, each.name) for each in fields(Position)})

    def _guess(self, cube: PartialCube, rng: Rng) -> Cube:
        colours, digits = list(range(len(COLOURS))), list(range(10))
        for face in filter(None, cube):
            if self.six_colours:
                colours.remove(face.colour)
            if self.six_digits:
                digits.remove(face.digit)

        def draw(left: list[int], once: bool) -> int:
            return left.pop(rng.below(len(left))) if once else rng.pick(left)

        return tuple(
            [face or Face(draw(colours, self.six_colours), draw(digits, self.six_digits)) for face in cube]
        )


@dataclass(frozen=True, kw_only=True)
class State(Position):
    deal: tuple[Cube, ...] = field(repr=False)

    def play(self, move: str) -> Self:
        verb, _, what = checks.move(move).partition(" ")
        taking, placing = verb == "take" and what in COLUMN_NAMES, verb == "place" and what in COLOURS
        if not (taking or placing or move == AGREED_END):
            raise Malformed(
                tr(
                    "{typed} is not a move; write “take” and a cube from a1 to f6, or “place” and a colour",
                    typed=quoted(move),
                )
            )
        if self.over:
            raise Illegal(tr("the game is over"))
        if placing:
            return self._checked_place(COLOURS.index(what))
        if self.held:
            rows = listed(map(colour_name, self.held.fits), "or")
            raise Illegal(tr("first put the cube that you took on a row: {colours}", colours=rows))
        return self._checked_take(COLUMN_NAMES.index(what)) if taking else replace(self, ending=Ending.AGREED)

    def _checked_take(self, column: int) -> Self:
        if not self.heights[column]:
            raise Illegal(tr("column {column} is empty", column=COLUMN_NAMES[column]))
        cell = stack.top_cell(self.heights, column)
        if reason := self.why_not(cell, self.turn):
            raise Illegal(reason)
        return self.take(column, self.deal[cell])

    def _checked_place(self, colour: int) -> Self:
        if not self.held:
            raise Illegal(tr("no cube is waiting for a row"))
        if colour not in self.held.fits:
            raise Illegal(tr("the cube does not fit the {colour} row", colour=colour_name(colour)))
        return self.place(colour)

    def view(self, player: int | None = None) -> View:
        """Return what a player sees, by default the one to move."""
        masked = self.rules.masked(self.side(self.turn if player is None else player))
        faces = [UNSEEN] * CUBES
        for cell in stack.cells(self.heights):
            if showing := stack.showing(self.heights, cell):
                cube = self.deal[cell]
                faces[cell] = tuple([cube[at] if at in showing and at != masked else None for at in range(6)])
        public = {each.name: getattr(self, each.name) for each in fields(Position)}
        public["rules"] = replace(self.rules, cube_set=None)
        return View(faces=tuple(faces), **public)
