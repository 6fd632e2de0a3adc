"""Forced wins: those that no reply can stop, using only the faces that show.

Hidden faces count as blank, because a hidden fit only lengthens a row, which never spoils a win. For speed,
the search has its own copy of the rule for which cubes can be taken. A test compares it with the rules.
"""

from dataclasses import replace
from typing import NamedTuple

from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import candidates, threats
from privet.games.cubes.rules.pieces import SIDES, Face
from privet.games.cubes.rules.position import Ending, Position, target
from privet.games.cubes.rules.stack import COLUMNS, Heights
from privet.games.cubes.rules.state import View

MAX_TURNS = 4
MAX_POSITIONS = 6_000  # a search gives up after this many; every puzzle is proven with fewer

# Ratings of a move after which no rival has a forced win.
OPEN = MAX_TURNS + 1  # a rival can reach a winning cube, but another player may still take it first
SAFE = OPEN + 1
WON = SAFE + 1  # the mover's team wins first, unless a rival is lucky

Rows = tuple[int, ...]
_BLANK = Face(0, -1)


class ForcedWin(NamedTuple):
    turns: int  # the winner's own turns, including this one
    moves: tuple[str, ...]  # every move that wins that quickly


def horizon(view: Position) -> int:
    """Return how many turns ahead a win can be proven.

    The rival must be unable to finish sooner, even with luck, and the stack must not run out.
    """
    if view.racks > 2 or view.rules.extra_turn or view.rules.pass_discards:
        return 1  # luck can change the order of turns, or give a rival two cubes in a round
    # A team can count on the partner's pick too, but only if the partner sees the same faces.
    farthest = MAX_TURNS if view.players == 2 else 1 if view.rules.own_side else 2
    return min(farthest, view.to_go(view.rivals(view.turn)[0]), (view.cubes_left + 1 + bool(view.held)) // 2)


class Solver:
    """Finds forced wins for the player to move in `view`, there and in later positions of that game.

    The search is for two players. A team's win in two picks is found by `wins_the_round`.
    """

    def __init__(self, view: View, positions: int = MAX_POSITIONS) -> None:
        self.rules, self.player, self.positions_left = view.rules, view.turn, positions
        self._faces = [[face for face in cube_seen if face] for cube_seen in view.faces]
        self._cells = [cell for cell in stack.cells(view.heights) if self._faces[cell]]
        self._loose = [view.rules.loose(range(sides + 1)) for sides in range(len(SIDES) + 1)]
        # With two players, the number of cubes left tells the turn, and so the side of whoever moves.
        later = [replace(view, turns=view.turns + turn, last=None) for turn in range(2 * MAX_TURNS)]
        left = view.cubes_left + bool(view.held)
        self._sides = {left - turn: SIDES.index(each.side(each.turn)) for turn, each in enumerate(later)}
        self._sources: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self._known: dict[tuple[Heights, Rows, int], bool] = {}
        self._refutation = [0] * (MAX_TURNS + 1)

    def soonest(self, view: View, within: int = MAX_TURNS) -> ForcedWin | None:
        for turns in range(1, min(within, horizon(view)) + 1):
            if moves := self.winning(view, turns):
                return ForcedWin(turns, moves)
        return None

    def winning(self, view: View, turns: int) -> tuple[str, ...]:
        """Return the moves that force a win within `turns`, which must not exceed the horizon."""
        if self._fits_needed(view.heights, view.rows[self.player], turns + 1) > turns and not view.held:
            return ()
        return tuple(
            move
            for move in view.legal()
            if any(self.wins_after_turn(end, turns - 1) for end in outcomes(view, move))
        )

    def wins_after_turn(self, view: View, turns: int) -> bool:
        """After the player's turn, return whether they have won or can force a win in `turns` more."""
        if view.over or not turns:
            return view.to_go(self.player) == 0
        if self.rules.teams:
            return wins_the_round(view, self.player, self.player)
        return self._wins_after_any_reply((*view.heights, 0), view.rows[self.player], turns)

    def _wins_after_any_reply(self, heights: Heights, rows: Rows, turns: int) -> bool:
        if self._fits_needed(heights, rows, turns + 1) > turns:
            return False
        # Killer heuristic: first try the reply that refuted the previous line.
        for column in sorted(self._takeable(heights), key=self._refutation[turns].__ne__):
            if not self._wins(stack.without_top(heights, column), rows, turns):
                self._refutation[turns] = column
                return False
        return True

    def _wins(self, heights: Heights, rows: Rows, turns: int) -> bool:
        key = heights, rows, turns
        if key not in self._known:
            self.positions_left -= 1
            self._known[key] = self.positions_left > 0 and self._search(heights, rows, turns)
        return self._known[key]

    def _search(self, heights: Heights, rows: Rows, turns: int) -> bool:
        needs = self._fits_needed(heights, rows, turns)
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
                if turns > 1 and self._wins_after_any_reply(
                    stack.without_top(heights, column), grown, turns - 1
                ):
                    return True
            if not fits and needs < turns:
                quiet.append(column)
        return any(
            self._wins_after_any_reply(stack.without_top(heights, column), rows, turns - 1)
            for column in quiet
        )

    def _takeable(self, heights: Heights) -> list[int]:
        side, loose = self._sides[sum(heights)], self._loose
        return [
            column
            for column, (near, height) in enumerate(zip(stack.BESIDE, heights, strict=False))
            if heights[near[side]] < height and loose[sum([heights[other] < height for other in near])]
        ]

    def _fits_needed(self, heights: Heights, rows: Rows, turns: int) -> int:
        """Return a lower bound on the fits needed to win, using only cubes that can be reached in time."""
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
        """Return the column and height of each cube that visibly fits a row of this colour and length."""
        if (colour, length) not in self._sources:
            self._sources[colour, length] = [
                (cell % COLUMNS, cell // COLUMNS)
                for cell in self._cells
                if any(f.colour == colour and self.rules.fits(f, [length] * 6) for f in self._faces[cell])
            ]
        return self._sources[colour, length]


def forced_win(view: View, within: int = MAX_TURNS) -> ForcedWin | None:
    """Return the quickest forced win of the player to move, if there is one."""
    if view.over or view.to_go(view.turn) > min(within, horizon(view)):
        return None
    return Solver(view).soonest(view, within)


def safety_by_move(view: View) -> dict[str, int]:
    """Rate each move by how long it keeps a rival from a forced win. Higher is safer.

    A rating of 0 means that a rival wins at once, 1 that one wins before the mover's next turn, and so on.
    With no forced win the rating is OPEN, SAFE or WON. Only a game for two is searched beyond one round.
    """
    me = view.turn
    ends = {move: outcomes(view, move) for move in view.legal()}
    every = [end for each in ends.values() for end in each]
    safety = {id(end): safety_this_round(end, me) for end in every}
    duels = [end for end in every if view.players == 2 and not end.over]
    if close := [end for end in duels if end.to_go(end.turn) <= horizon(end) > 1]:
        solver = Solver(close[0])
        for turns in range(2, MAX_TURNS + 1):
            for end in close:
                if safety[id(end)] == SAFE and turns <= horizon(end) and solver.winning(end, turns):
                    safety[id(end)] = turns
    return {
        move: (max if chooser(each) == me else min)(safety[id(end)] for end in each)
        for move, each in ends.items()
    }


def safety_this_round(end: View, me: int) -> int:
    """Rate the position after the turn of `me`, looking no further than that player's next turn."""
    if end.over:
        return SAFE if end.ending is not Ending.ROWS else WON if me in end.winners else 0
    if any(wins_the_round(end, rival, me) for rival in end.rivals(me) if rival < end.racks):
        return 1
    if not end.rules.own_side and wins_the_round(end, me, me):  # or a partner may not see the win
        return WON
    return OPEN if threats(end, me) else SAFE


def safest(view: View) -> list[str]:
    """Return the moves with the best rating from `safety_by_move`."""
    by_move = safety_by_move(view)
    return [move for move, safety in by_move.items() if safety == max(by_move.values())]


# The rest looks only one round ahead. It uses the real rules, so it works at any table.


def outcomes(view: View, move: str) -> list[View]:
    """Return the positions at the end of the turn if no hidden face fits, one for each choice of row."""
    if view.held:
        return [view.place(target(move))]
    after = view.take(target(move), tuple(face or _BLANK for face in view.top(target(move))))
    return [after.place(colour) for colour in after.held.fits] if after.held else [after]


def chooser(ends: list[View]) -> int:
    """Return who chooses among a move's outcomes. Under Hand-me-downs it may be the next player."""
    assert ends[0].last
    return ends[0].last.receiver


def _before(view: View, player: int) -> list[int]:
    """Return the seats that have a turn before this player's."""
    return [(view.turn + step) % view.players for step in range((player - view.turn) % view.players)]


def _picks_before(view: View, player: int) -> int:
    """Return the most cubes that can be taken before a player's turn."""
    rules, earlier = view.rules, _before(view, player)
    return sum(1 + rules.extra_turn * view.rows[seat].count(rules.row_length - 1) for seat in earlier)


def _most_cubes(view: View, player: int, until: int) -> int:
    """Return the most cubes that a player's team can place before the turn of `until`."""
    rules, team = view.rules, view.team(player)
    picks = sum(seat in team for seat in _before(view, until))
    handed_down = rules.pass_discards * (picks - (view.turn in team))
    encores = rules.extra_turn * (rules.colours_to_win - 1 - sum(map(rules.complete, view.rows[player])))
    return picks and picks + handed_down + encores


def wins_the_round(view: View, player: int, until: int) -> bool:
    """Return whether a player's team wins before the turn of `until`, whatever the others do."""
    if view.over:
        return view.to_go(player) == 0
    team, most = view.team(player), _most_cubes(view, player, until)
    if view.to_go(player) > most:
        return False
    if view.racks > 2 and sum(each.wins for each in candidates(view, player)) > _picks_before(view, player):
        return True  # unless another wins sooner, which is no better for `until`
    # The cubes that fit come first, since they are the likeliest both to win and to spoil a win.
    moves = sorted(view.legal(), key=lambda move: not view.seen_to_fit(target(move), player))
    if view.turn in team and view.to_go(player) == most:
        moves = [move for move in moves if view.seen_to_fit(target(move), player)]

    def wins_after(move: str) -> bool:
        ends = outcomes(view, move)
        return (any if chooser(ends) in team else all)(wins_the_round(end, player, until) for end in ends)

    return (any if view.turn in team else all)(map(wins_after, moves))
