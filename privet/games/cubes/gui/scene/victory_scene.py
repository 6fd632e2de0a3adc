"""The end of a game: the winner's rows, laid out on the felt as the very cubes that built them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from privet.games.cubes.gui.scene import plinth
from privet.games.cubes.gui.scene.model import IVORY, cube, sprites
from privet.games.cubes.rules.deal import orientations
from privet.games.cubes.rules.pieces import BOTTOM, TOP, Face
from privet.games.cubes.rules.position import Position, Taken
from privet.gui.scene.model import Model, shadow
from privet.gui.toolkit.geometry import clamp
from privet.gui.toolkit.theme import Palette

_SIZE, _ALONG, _APART, _FIRST = 1, 1.04, 1.7, 5.35
_NEARER = 1.13  # the camera's fit allows too little for what comes so close to the eye
_SIDE_LIGHT = (0.5, 0.5, 0.66, 0.66)  # so that the tops read as a row


class LaidRow(NamedTuple):
    side: int
    rank: int  # from the plinth outwards
    cubes: list[tuple[Face, ...]]


def reach(end: Position) -> tuple[float, float]:
    """How far from the middle of the table the rows come: in front, and all around if the win is shared."""
    rows = max(len(end.best_rows(winner)) for winner in end.winners)
    front = _FIRST + _APART * (rows - 1) + _SIZE / 2
    shared = end.winners != end.team(end.winners[0])
    return front * _NEARER, math.hypot(front, _ALONG * end.rules.row_length / 2) if shared else 0


def rows_of(states: Iterable[Position], end: Position) -> list[LaidRow]:
    """The rows that counted, on each winner's side."""
    placed = {state.last.cell: state.last for state in states if state.last and state.last.row is not None}
    rows = []
    for winner in (player for player in end.winners if player < end.racks):
        for rank, colour in enumerate(end.best_rows(winner)):
            own = [
                each for each in placed.values() if each.receiver in end.team(winner) and each.row == colour
            ]
            lent = range(end.rows[winner][colour] - len(own))
            cubes = [(Face(colour, end.rules.digit(place)),) * 6 for place in lent]
            rows.append(LaidRow(end.side(winner), rank, cubes + [_face_up(taken, colour) for taken in own]))
    return rows


def _face_up(taken: Taken, colour: int) -> tuple[Face, ...]:
    lying = next(way for way in orientations() if taken.cube[way[TOP]] == taken.face(colour))
    return tuple(taken.cube[direction] for direction in lying)


def parade(palette: Palette, rows: list[LaidRow], facing: float, share: float) -> Model:
    """The cubes drop into their places one after another, as `share` goes from 0 to 1."""
    model, length = Model(sprites(palette)), max((len(row.cubes) for row in rows), default=0)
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
