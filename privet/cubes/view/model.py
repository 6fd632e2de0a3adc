"""The stack as solids. It is built from a view, so it cannot draw a hidden face."""

import math
from collections.abc import Collection, Iterable
from functools import cache

from privet.cubes import stack
from privet.cubes.pieces import FACES, SIDES, TOP, Glimpse
from privet.cubes.stack import COLUMNS, SIZE, Heights
from privet.cubes.state import View
from privet.cubes.view.tokens import face_token
from privet.ui.geometry import Vector
from privet.ui.picking import Slab, Targets, box_slabs, cube_slabs
from privet.ui.scene import FACE_AXES, LIT, SHADOW, Model, Part, Shades, shadow, turned
from privet.ui.theme import CREAM, WALNUT, Colour, Palette, rgb
from privet.ui.tokens import Token

IVORY, EBONY = rgb("fffaf0"), rgb("2c3032")
_CORE, _BRASS = rgb("07090a"), rgb("8a6a3c")
_GROOVE = 0.045  # how deep the dark core lies below the faces; it stops light showing between cubes
_TRAY_CENTRE, _TRAY = (0, 0, -0.2), (7.5, 7.5, 0.4)
SELECTED_SIZE = 1.16


def _circle(radius: float) -> list[tuple[float, float]]:
    return [
        (radius * math.cos(math.tau * at / 16), radius * math.sin(math.tau * at / 16)) for at in range(16)
    ]


OUTLINE: tuple[Vector, ...] = (
    *((x, y, -0.3) for x, y in _circle(5.1)),
    *((x, y, SIZE) for x, y in _circle(4.1)),
    (0, 4.1, SIZE + 0.35),  # room for the name of the player at the back
)
CUBE_OUTLINE: tuple[Vector, ...] = tuple((0, y, z) for y, z in _circle(0.87))


@cache
def tokens(palette: Palette) -> tuple[Token, ...]:
    return SHADOW, *(face_token(palette, face) for face in (None, *FACES.values()))


def centre(cell: int) -> Vector:
    z, column = divmod(cell, COLUMNS)
    return column % SIZE - 2.5, column // SIZE - 2.5, z + 0.5


def side_yaw(side: int) -> float:
    return 90 * SIDES.index(side)


def beside_tray(side: int, distance: float, leftwards: float = 0) -> Vector:
    x, y = stack.STEPS[side]
    return x * distance + y * leftwards, y * distance - x * leftwards, 0


def cube(
    palette: Palette, glimpse: Glimpse, at: Vector, size: float, body: Colour, facing: float = 0
) -> list[Part]:
    return [_face(palette, glimpse, direction, at, size, body, facing) for direction in range(6)]


def _face(
    palette: Palette, glimpse: Glimpse, direction: int, at: Vector, size: float, body: Colour, facing: float
) -> Part:
    axes = turned(FACE_AXES[TOP], facing) if direction == TOP else FACE_AXES[direction]
    return Part("face", at, (size,) * 3, axes, body, face_token(palette, glimpse[direction]), 0.8)


def stack_model(palette: Palette, view: View, lit: Collection[int], facing: float, side: int | None) -> Model:
    """Cubes in the `lit` cells have ivory bodies and the rest ebony, so no face's colour is ever dimmed."""
    model = Model(tokens(palette))
    for cell in stack.cells(view.heights):
        showing = stack.showing(view.heights, cell)
        for direction in showing:
            body = IVORY if cell in lit else EBONY
            face = _face(palette, view.faces[cell], direction, centre(cell), 1, body, facing)
            shades = _shades(view.heights, face, 0.07 if cell in lit else 0.15)
            model.parts.append(face._replace(shades=shades, inlay=0.78 if cell in lit else 0.72))
        model.parts += [
            part._replace(trimming="part") for part in _sides("plate", *_core(cell, showing), _CORE, showing)
        ]
        if cell < COLUMNS and set(showing) - {TOP}:
            x, y, _ = centre(cell)
            model.parts.append(shadow((x, y, 0.01), 2.1, 0.55))
    model.parts += _tray(side)
    return model


def _shades(heights: Heights, face: Part, depth: float) -> Shades:
    """Each corner of a face darkens with the cubes that stand around it."""

    (rx, ry, rz), (ux, uy, uz), out = face.axes
    x0, y0, z0 = (middle + step for middle, step in zip(face.centre, out, strict=True))

    def filled(across: int, along: int) -> bool:
        x, y, z = x0 + across * rx + along * ux, y0 + across * ry + along * uy, z0 + across * rz + along * uz
        return z < 0 or (-3 < x < 3 and -3 < y < 3 and z < heights[round(x + 2.5) + SIZE * round(y + 2.5)])

    around = {(a, b): filled(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b}
    if not any(around.values()):
        return LIT
    a, b, c, d = (1 - depth * (around[x, 0] + around[0, y] + around[x, y]) for y in (-1, 1) for x in (-1, 1))
    return a, b, c, d


def _core(cell: int, showing: list[int]) -> tuple[Vector, Vector]:
    """The middle and extent of a box that lies under the showing faces and fills the grooves."""
    reach = [0.5 - _GROOVE if direction in showing else 0.5 + _GROOVE for direction in range(6)]
    top, bottom, south, west, north, east = reach
    x, y, z = centre(cell)
    bottom = min(bottom, z)  # not into the tray
    middle = x + (east - west) / 2, y + (north - south) / 2, z + (top - bottom) / 2
    return middle, (east + west, north + south, top + bottom)


def _sides(shape: str, middle: Vector, extent: Vector, body: Colour, directions: Iterable[int]) -> list[Part]:
    wide, deep, high = extent
    sizes = [(wide, deep, high)] * 2 + [(wide, high, deep), (deep, high, wide)] * 2
    return [Part(shape, middle, sizes[direction], FACE_AXES[direction], body) for direction in directions]


def _tray(lit_side: int | None) -> list[Part]:
    parts = _sides("cushion", _TRAY_CENTRE, _TRAY, WALNUT, (TOP, *SIDES))
    for side in SIDES:
        body = CREAM if side == lit_side else _BRASS
        x, y, _ = beside_tray(side, 3.38)
        parts.append(
            Part("plate", (x, y, 0.015), (5.8, 0.09, 0), turned(FACE_AXES[TOP], side_yaw(side)), body)
        )
    return [*parts, shadow((0.15, -0.1, -0.4), 12.4, 0.7)]


def targets(heights: Heights, selected: int | None) -> Targets[int | None]:
    slabs = {False: cube_slabs(1), True: cube_slabs(SELECTED_SIZE)}
    # The selected cube is larger, and the tray hides what sinks into it.
    solids: list[tuple[int | None, Vector, list[Slab]]] = [(None, _TRAY_CENTRE, box_slabs(_TRAY))]
    for cell in stack.cells(heights):
        if showing := stack.showing(heights, cell):
            middle, extent = _core(cell, showing)
            solids += [(cell, centre(cell), slabs[cell == selected]), (cell, middle, box_slabs(extent))]
    return Targets(solids)
