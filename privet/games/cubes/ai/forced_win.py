"""Wins that are sure against every reply, counting only on the faces that show.

A hidden face can only lengthen a row, and a longer row never spoils a plan, so hidden faces count as blank.
The search keeps a quick copy of which cubes can be taken; a test holds it against the rules.
"""

from dataclasses import replace
from typing import NamedTuple

from privet.games.cubes.ai.one_round import outcomes, wins_the_round
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import SIDES
from privet.games.cubes.rules.position import Position
from privet.games.cubes.rules.stack import COLUMNS, Heights
from privet.games.cubes.rules.state import View

FARTHEST = 4  # turns
WORK = 6_000  # positions, after which a search finds nothing more; every puzzle is proven within it

Rows = tuple[int, ...]


class ForcedWin(NamedTuple):
    turns: int  # the winner's own, this one included
    moves: tuple[str, ...]  # all that win so soon


def horizon(view: Position) -> int:
    """The most turns in which a win can be sure: the rival must be too late, and the stack must last."""
    if view.racks > 2 or view.rules.extra_turn or view.rules.pass_discards:
        return 1  # there, luck can change who moves when, or feed the rival twice in a round
    # A team has one's own pick and then the partner's, if the partner sees the same faces.
    farthest = FARTHEST if view.players == 2 else 1 if view.rules.own_side else 2
    return min(farthest, view.to_go(view.rivals(view.turn)[0]), (view.cubes_left + 1 + bool(view.held)) // 2)


class Solver:
    """For the player to move in `view`, there and in later positions with the same faces.

    Its own search is for two players. A team's two picks are left to `wins_the_round`.
    """

    def __init__(self, view: View, work: int = WORK) -> None:
        self.rules, self.player, self.work_left = view.rules, view.turn, work
        self._faces = [[face for face in glimpse if face] for glimpse in view.faces]
        self._cells = [cell for cell in stack.cells(view.heights) if self._faces[cell]]
        self._loose = [view.rules.loose(range(sides + 1)) for sides in range(len(SIDES) + 1)]
        # With two players, the number of cubes left tells the turn, and so the side of whoever moves.
        later = [replace(view, turns=view.turns + turn, last=None) for turn in range(2 * FARTHEST)]
        left = view.cubes_left + bool(view.held)
        self._sides = {left - turn: SIDES.index(each.side(each.turn)) for turn, each in enumerate(later)}
        self._sources: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self._known: dict[tuple[Heights, Rows, int], bool] = {}
        self._refutation = [0] * (FARTHEST + 1)

    def soonest(self, view: View, within: int = FARTHEST) -> ForcedWin | None:
        for turns in range(1, min(within, horizon(view)) + 1):
            if moves := self.winning(view, turns):
                return ForcedWin(turns, moves)
        return None

    def winning(self, view: View, turns: int) -> tuple[str, ...]:
        """The moves that are sure to win within so many turns, which must not pass the horizon."""
        if self._needs(view.heights, view.rows[self.player], turns + 1) > turns and not view.held:
            return ()
        return tuple(
            move for move in view.legal() if any(self.holds(end, turns - 1) for end in outcomes(view, move))
        )

    def holds(self, view: View, turns: int) -> bool:
        """After the player's turn: whether they have won, or are sure to within so many more."""
        if view.over or not turns:
            return view.to_go(self.player) == 0
        if self.rules.teams:
            return wins_the_round(view, self.player, self.player)
        return self._holds((*view.heights, 0), view.rows[self.player], turns)

    def _holds(self, heights: Heights, rows: Rows, turns: int) -> bool:
        if self._needs(heights, rows, turns + 1) > turns:
            return False
        # The reply that spoiled the last plan is the likeliest to spoil this one.
        for column in sorted(self._takeable(heights), key=self._refutation[turns].__ne__):
            if not self._wins(stack.without_top(heights, column), rows, turns):
                self._refutation[turns] = column
                return False
        return True

    def _wins(self, heights: Heights, rows: Rows, turns: int) -> bool:
        key = heights, rows, turns
        if key not in self._known:
            self.work_left -= 1
            self._known[key] = self.work_left > 0 and self._search(heights, rows, turns)
        return self._known[key]

    def _search(self, heights: Heights, rows: Rows, turns: int) -> bool:
        needs = self._needs(heights, rows, turns)
        if needs > turns:
            return False
        quiet = []
        for column in self._takeable(heights):
            faces = self._faces[stack.top_cell(heights, column)]
            fits = [face.colour for face in faces if self.rules.fits(face, rows)]
            for colour in fits:
                grown = (*rows[:colour], rows[colour] + 1, *rows[colour + 1 :])
                if sum(map(self.rules.complete, grown)) == self.rules.colours_to_win:
                    return True
                if turns > 1 and self._holds(stack.without_top(heights, column), grown, turns - 1):
                    return True
            if not fits and needs < turns:
                quiet.append(column)
        return any(self._holds(stack.without_top(heights, column), rows, turns - 1) for column in quiet)

    def _takeable(self, heights: Heights) -> list[int]:
        side, loose = self._sides[sum(heights)], self._loose
        return [
            column
            for column, (near, height) in enumerate(zip(stack.BESIDE, heights, strict=False))
            if heights[near[side]] < height and loose[sum([heights[other] < height for other in near])]
        ]

    def _needs(self, heights: Heights, rows: Rows, turns: int) -> int:
        """At least how many fits it takes to win, of those that so many turns could dig out."""
        full, depth = self.rules.row_length, 2 * turns - 1
        costs = [
            full - length
            for colour, length in enumerate(rows)
            if full - length <= turns
            and all(
                any(0 < heights[column] - z <= depth for column, z in self._showing(colour, place))
                for place in range(length, full)
            )
        ]
        wanted = self.rules.colours_to_win
        return sum(sorted(costs)[:wanted]) if len(costs) >= wanted else turns + 1

    def _showing(self, colour: int, length: int) -> list[tuple[int, int]]:
        """The column and height of each cube that is seen to fit a row of this colour and length."""
        if (colour, length) not in self._sources:
            self._sources[colour, length] = [
                (cell % COLUMNS, cell // COLUMNS)
                for cell in self._cells
                if any(f.colour == colour and self.rules.fits(f, [length] * 6) for f in self._faces[cell])
            ]
        return self._sources[colour, length]


def forced_win(view: View, within: int = FARTHEST) -> ForcedWin | None:
    """The quickest sure win of the player to move."""
    if view.over or view.to_go(view.turn) > min(within, horizon(view)):
        return None
    return Solver(view).soonest(view, within)
