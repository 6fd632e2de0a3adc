"""The end of a game: the winner's rows, laid out on the felt as the very cubes that built them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from privet.cubes.deal import orientations
from privet.cubes.pieces import BOTTOM, TOP, Face
from privet.cubes.rules import Position, Taken
from privet.cubes.view import plinth
from privet.cubes.view.model import IVORY, cube, tokens
from privet.ui.geometry import clamp
from privet.ui.scene import Model, shadow
from privet.ui.theme import Palette

_SIZE, _ALONG, _APART, _FIRST = 1, 1.04, 1.7, 5.35
_SIDE_LIGHT = (0.5, 0.5, 0.66, 0.66)  # so that the tops read as a row


class Row(NamedTuple):
    side: int
    rank: int  # from the plinth outwards
    cubes: list[tuple[Face, ...]]


def reach(end: Position) -> tuple[float, float]:
    """How far from the middle of the table the rows come: in front, and all around if the win is shared."""
    front = _FIRST + _APART * (max(len(_colours(end, winner)) for winner in end.winners) - 1) + 1.1
    shared = end.winners != end.team(end.winners[0])
    return front, math.hypot(front - 0.6, _ALONG * end.rules.row_length / 2) if shared else 0


def _colours(end: Position, player: int) -> list[int]:
    rows = end.rows[player]
    longest = sorted(range(len(rows)), key=lambda colour: -rows[colour])[: end.rules.colours_to_win]
    return sorted(colour for colour in longest if rows[colour])


def rows_of(states: Iterable[Position], end: Position) -> list[Row]:
    """The rows that counted, on each winner's side."""
    placed = {state.last.cell: state.last for state in states if state.last and state.last.row is not None}
    rows = []
    for winner in (player for player in end.winners if player < end.racks):
        for rank, colour in enumerate(_colours(end, winner)):
            own = [
                each for each in placed.values() if each.receiver in end.team(winner) and each.row == colour
            ]
            lent = range(end.rows[winner][colour] - len(own))
            cubes = [(Face(colour, end.rules.digit(place)),) * 6 for place in lent]
            rows.append(Row(end.side(winner), rank, cubes + [_face_up(taken, colour) for taken in own]))
    return rows


def _face_up(taken: Taken, colour: int) -> tuple[Face, ...]:
    lying = next(way for way in orientations() if taken.cube[way[TOP]] == taken.face(colour))
    return tuple(taken.cube[direction] for direction in lying)


def parade(palette: Palette, rows: list[Row], length: int, facing: float, share: float) -> Model:
    """The cubes drop into their places one after another, as `share` goes from 0 to 1."""
    model = Model(tokens(palette))
    for side, rank, cubes in rows:
        for place, faces in enumerate(cubes):
            landed = clamp(share * 4 - 3 * (place + rank / len(rows)) / length)
            if not landed:
                continue
            x, y, z = plinth.on_side(
                side, _FIRST + _APART * rank, _ALONG * (place - (length - 1) / 2), -plinth.HEIGHT
            )
            parts = cube(palette, faces, (x, y, z + _SIZE / 2 + 2.5 * (1 - landed**2)), _SIZE, IVORY, facing)
            model.parts += [parts[TOP], *(part._replace(shades=_SIDE_LIGHT) for part in parts[BOTTOM + 1 :])]
            model.parts.append(shadow((x, y, z + 0.01), _SIZE * 2, 0.6 * landed))
    return model
