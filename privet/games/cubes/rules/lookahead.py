"""What a pick is seen to do, for every player. It works from a view, so it knows no hidden face."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from privet.core.appearance import Help
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import COLOURS, Face
from privet.games.cubes.rules.state import View


class Candidate(NamedTuple):
    """A cube as one player could use it."""

    player: int
    cell: int
    fits: tuple[Face, ...]  # that are in sight, the longest row's first
    length: int  # of that row; -1 with no fit
    wins: bool  # with the first of them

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
    own: Candidate
    freed: tuple[
        Candidate, ...
    ] = ()  # what each player can take only once this cube has gone, in order of play
    kept: tuple[Candidate, ...] = ()  # the fits that rivals had in this cube
    threats: tuple[Candidate, ...] = ()  # every cube that a rival can win with afterwards
    passed_on: Candidate | None = (
        None  # a fit for whoever gets this cube, should the taker have no use for it
    )
    one_two: TwoMoveWin | None = None  # that rivals have only once this cube has gone

    @property
    def handed(self) -> tuple[Candidate, ...]:
        """The wins that rivals owe to this pick."""
        passed = (self.passed_on,) if self.passed_on and self.passed_on.wins else ()
        second = (self.one_two.second,) if self.one_two else ()
        return passed + tuple(threat for threat in self.threats if threat in self.freed) + second


def offer(view: View, column: int, player: int) -> Candidate:
    rows = view.rows[player]
    faces = {face for face in view.top(column) if face and view.rules.fits(face, rows)}
    fits = tuple(sorted(faces, key=lambda face: (-rows[face.colour], face)))
    length, wins = (rows[fits[0].colour], view.would_win(fits[0].colour, player)) if fits else (-1, False)
    return Candidate(player, stack.top_cell(view.heights, column), fits, length, wins)


def offers(view: View, player: int) -> list[Candidate]:
    """Every cube that this player can take, in the order of the stack."""
    return [offer(view, column, player) for column in view.takeable(player)]


def threats(view: View, player: int) -> tuple[Candidate, ...]:
    """The cubes that this player's rivals can win with, as things stand."""
    close = (rival for rival in view.rivals(player) if view.to_go(rival) == 1)
    return tuple(each for rival in close for each in offers(view, rival) if each.wins)


def one_twos(view: View, player: int) -> Iterator[TwoMoveWin]:
    """The wins in two picks that this player's rivals have before the player's next turn."""
    rivals = view.rivals(player)
    for order, rival in enumerate(rivals):
        partners = [other for other in rivals[order + 1 :] if other in view.team(rival)]
        for first in offers(view, rival) if view.to_go(rival) == 2 else ():
            for face in first.fits:
                rows = view.grown(rival, face.colour)
                then = replace(view, heights=stack.without_top(view.heights, first.column), rows=rows)
                encore = [rival] if view.rules.plays_again(rows[rival][face.colour]) else []
                seconds = (each for mover in encore + partners for each in offers(then, mover) if each.wins)
                yield from (TwoMoveWin(first._replace(fits=(face,)), second) for second in seconds)


def tells(view: View, person: int, player: int, level: Help) -> bool:
    """Whether a person is told what fits for a player. Their own team's fits are help, a rival's danger."""
    return level >= (Help.DANGER if player in view.rivals(person) else Help.FITS)


def hidden_colours(view: View, cell: int) -> tuple[int, ...]:
    """The colours of a cube's unseen faces; none unless every cube of the set has all six."""
    seen = {face.colour for face in view.faces[cell] if face}
    return tuple(colour for colour in range(len(COLOURS)) if colour not in seen) if view.six_colours else ()


def forecast(view: View, column: int) -> Forecast:
    """For the player to move, who is taken to put the cube on the longest row that it is seen to fit."""
    me = view.turn
    own = offer(view, column, me)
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
            offer(after, at, player) for at in after.takeable(player) if at == column or at not in before
        )
        if player in view.rivals(me) and column in before:
            kept.append(offer(view, column, player))
    heirs = (
        [] if own.fits else [offer(view, column, at) for at in view.rules.offered_to(me, view.players)[1:]]
    )
    passed_on = next((heir for heir in heirs if heir.fits), None)
    receivers = view.team(passed_on.player) if passed_on else ()
    kept = [each for each in kept if each.fits and each.player not in receivers]
    standing = set(one_twos(passing, me))
    one_two = next((each for each in one_twos(after, me) if each not in standing), None)
    return Forecast(own, tuple(freed), tuple(kept), threats(after, me), passed_on, one_two)
