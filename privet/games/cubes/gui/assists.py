"""What the table points out to one person, at the help that they asked for. All of it comes from a view."""

from collections.abc import Sequence
from typing import NamedTuple

from privet.core.record import Help
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import Candidate, Forecast, forecast, offers, tells, threats
from privet.games.cubes.rules.position import Position, Taken
from privet.games.cubes.rules.state import View
from privet.games.cubes.text.remarks import Effect, Remark


class Choice(NamedTuple):
    """A cube that can be taken."""

    cell: int
    showing: tuple[int, ...]  # directions
    fitting: tuple[int, ...]  # those that are marked as fits
    hands_over: bool  # a rival could win because of it


class Aids:
    def __init__(self, view: View, player: int, level: Help) -> None:
        """`player` is whose cubes are lit: the one to move, or somebody who is being looked at."""
        self.view, self.player, self.level = view, player, level
        self.fits, self.danger = level >= Help.FITS, level >= Help.DANGER
        choosing = not view.over and (player != view.turn or not view.held)
        cubes = offers(view, player) if choosing else []
        self.forecasts: dict[int, Forecast] = {
            cube.cell: forecast(view, cube.column) for cube in cubes if player == view.turn
        }
        self.choices = {cube.cell: self._choice(cube.cell) for cube in cubes}
        self.threats: tuple[Candidate, ...] = threats(view, player) if self.danger and choosing else ()

    def _choice(self, cell: int) -> Choice:
        hands_over = self.danger and cell in self.forecasts and bool(self.forecasts[cell].handed)
        showing = tuple(stack.showing(self.view.heights, cell))
        return Choice(cell, showing, self.fitting(cell), hands_over)

    def fitting(self, cell: int) -> tuple[int, ...]:
        return tuple(self.view.fitting(cell, self.player)) if self.fits else ()

    def tells(self, player: int) -> bool:
        return tells(self.view, self.player, player, self.level)

    def worth_saying(self, remarks: list[Remark]) -> list[Remark]:
        return [each for each in remarks if each.effect is not Effect.FREES and self.tells(each.player)]


def last_picks(states: Sequence[Position], cursor: int) -> list[Taken]:
    """The latest pick of everybody but the player to move, since that player's own: the newest first."""
    now, picks = states[cursor], dict[int, Taken]()
    mover = now.held.taker if now.held else now.turn
    for at in range(cursor, 0, -1):
        taken = states[at].last
        if taken and taken.taker != mover:
            picks.setdefault(taken.taker, taken)
        elif picks:
            break
    return list(picks.values())
