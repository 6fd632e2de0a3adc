"""What taking a cube would do for each player. It works from a view, so it uses no hidden face."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from privet.core.record import Help
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import COLOURS, Face
from privet.games.cubes.rules.state import View


class Candidate(NamedTuple):
    """A cube that a player can take, and the visible faces by which it fits their rows."""

    player: int
    cell: int
    fits: tuple[Face, ...]  # visible ones only, the one for the longest row first
    length: int  # of that longest row, or -1 if nothing fits
    wins: bool  # whether the first fit wins the game

    @property
    def column(self) -> int:
        return self.cell % stack.COLUMNS

    @property
    def name(self) -> str:
        return stack.name(self.cell)


class TwoMoveWin(NamedTuple):
    """A win in two picks within one round: by partners, or by one player with an encore."""

    first: Candidate
    second: Candidate


@dataclass(frozen=True)
class Forecast:
    own: Candidate  # the cube that is taken
    freed: tuple[Candidate, ...] = ()  # cubes that become takeable, for each player in order of play
    kept: tuple[Candidate, ...] = ()  # the fits that rivals had in this cube
    threats: tuple[Candidate, ...] = ()  # every cube that a rival can win with afterwards
    passed_on: Candidate | None = None  # under Hand-me-downs, how it fits the next player
    two_move_win: TwoMoveWin | None = None  # one that rivals have only once this cube has gone

    @property
    def handed(self) -> tuple[Candidate, ...]:
        """The winning cubes that rivals get only because of this pick."""
        passed = (self.passed_on,) if self.passed_on and self.passed_on.wins else ()
        second = (self.two_move_win.second,) if self.two_move_win else ()
        return passed + tuple(threat for threat in self.threats if threat in self.freed) + second


def candidate(view: View, column: int, player: int) -> Candidate:
    rows = view.rows[player]
    faces = {face for face in view.top(column) if face and view.rules.fits(face, rows)}
    fits = tuple(sorted(faces, key=lambda face: (-rows[face.colour], face)))
    length, wins = (rows[fits[0].colour], view.would_win(fits[0].colour, player)) if fits else (-1, False)
    return Candidate(player, stack.top_cell(view.heights, column), fits, length, wins)


def candidates(view: View, player: int) -> list[Candidate]:
    """Return every cube that this player can take, in the order of the columns."""
    return [candidate(view, column, player) for column in view.takeable(player)]


def threats(view: View, player: int) -> tuple[Candidate, ...]:
    """Return the cubes with which this player's rivals could win now."""
    close = (rival for rival in view.rivals(player) if view.to_go(rival) == 1)
    return tuple(each for rival in close for each in candidates(view, rival) if each.wins)


def two_move_wins(view: View, player: int) -> Iterator[TwoMoveWin]:
    """Yield the wins in two picks that this player's rivals have before the player's next turn."""
    rivals = view.rivals(player)
    for order, rival in enumerate(rivals):
        partners = [other for other in rivals[order + 1 :] if other in view.team(rival)]
        for first in candidates(view, rival) if view.to_go(rival) == 2 else ():
            for face in first.fits:
                rows = view.grown(rival, face.colour)
                then = replace(view, heights=stack.without_top(view.heights, first.column), rows=rows)
                encore = [rival] if view.rules.plays_again(rows[rival][face.colour]) else []
                seconds = (
                    each for mover in encore + partners for each in candidates(then, mover) if each.wins
                )
                yield from (TwoMoveWin(first._replace(fits=(face,)), second) for second in seconds)


def may_show_fits(view: View, person: int, player: int, level: Help) -> bool:
    """Return whether, at this level of help, `person` is told which cubes fit the rows of `player`."""
    return level >= (Help.DANGER if player in view.rivals(person) else Help.FITS)


def hidden_colours(view: View, cell: int) -> tuple[int, ...]:
    """Return the colours of a cube's hidden faces, or none if the set's cubes do not all have six."""
    seen = {face.colour for face in view.faces[cell] if face}
    return tuple(colour for colour in range(len(COLOURS)) if colour not in seen) if view.six_colours else ()


def forecast(view: View, column: int) -> Forecast:
    """Return what this pick would do, assuming that the cube goes on the longest row that it visibly fits."""
    me = view.turn
    own = candidate(view, column, me)
    if own.wins:
        return Forecast(own)
    rows = view.grown(me, own.fits[0].colour) if own.fits else view.rows
    passing = replace(view, turns=view.turns + 1, last=None)  # with each player on their next side
    after = replace(passing, heights=stack.without_top(view.heights, column), rows=rows)
    freed: list[Candidate] = []
    kept: list[Candidate] = []
    for player in (*view.following(me), me):
        before = passing.takeable(player)
        freed += (
            candidate(after, at, player) for at in after.takeable(player) if at == column or at not in before
        )
        if player in view.rivals(me) and column in before:
            kept.append(candidate(view, column, player))
    next_players = (
        []
        if own.fits
        else [candidate(view, column, at) for at in view.rules.offered_to(me, view.players)[1:]]
    )
    passed_on = next((receiver for receiver in next_players if receiver.fits), None)
    receivers = view.team(passed_on.player) if passed_on else ()
    kept = [each for each in kept if each.fits and each.player not in receivers]
    standing = set(two_move_wins(passing, me))
    two_move_win = next((each for each in two_move_wins(after, me) if each not in standing), None)
    return Forecast(own, tuple(freed), tuple(kept), threats(after, me), passed_on, two_move_win)
