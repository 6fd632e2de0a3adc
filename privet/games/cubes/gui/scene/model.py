"""The stack as solids. It is built from a view, so it cannot draw a hidden face."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache

from privet.games.cubes.gui.scene import plinth
from privet.games.cubes.gui.scene.sprites import face_sprite
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.pieces import FACES, TOP, PartialCube
from privet.games.cubes.rules.stack import COLUMNS, SIZE, Heights
from privet.games.cubes.rules.state import View
from privet.gui.scene.model import FACE_AXES, SHADOW, Axes, Model, Part, Shades, shadow, turned
from privet.gui.scene.picking import Slab, Targets, box_slabs, cube_slabs
from privet.gui.toolkit.geometry import Vector, clamp
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import Colour, Palette, rgb

IVORY, EBONY = rgb("fffaf0"), rgb("25292b")
_CORE = rgb("07090a")
_GROOVE = 0.045  # how deep the dark core lies below the faces; it stops light showing between cubes
_RECEDED = 0.8  # the light on a cube that cannot be taken; with less, orange turns brown
INLAY, _RECEDED_INLAY = 0.78, 0.68
SELECTED_SIZE = 1.14
PARADE_YAW = 14  # degrees; from straight ahead, the stack's tops and fronts would run together
_HALF_A_ROW = 5.3
_CORNER = 4.1  # from the middle of the stack to its corners


def _circle(radius: float) -> list[tuple[float, float]]:
    return [
        (radius * math.cos(math.tau * at / 16), radius * math.sin(math.tau * at / 16)) for at in range(16)
    ]


CUBE_OUTLINE: tuple[Vector, ...] = tuple((0, y, z) for y, z in _circle(0.87))


def outline(height: float, front: float, around: float = 0) -> tuple[Vector, ...]:
    """What the camera keeps in its frame: the stack up to `height`, and the felt in front and around."""
    slant, half = math.radians(PARADE_YAW), min(front, _HALF_A_ROW)
    sine, cosine = math.sin(slant), math.cos(slant)
    ends = [(front * sine + along * cosine, along * sine - front * cosine) for along in (-half, half)]
    return (
        *((x, y, -plinth.HEIGHT) for x, y in _circle(max(5.05, around))),
        *((x, 0, 0) for x in (-5.5, 5.5)),  # the plinth's corners, as they swing past
        *((x, y, height) for x, y in _circle(_CORNER)),
        *((x, y, z - plinth.HEIGHT) for x, y in ends for z in (0, 1)),
    )


def skyline(heights: Heights) -> float:
    """The height for an outline, in half cubes. A column in the middle looks lower than one in a corner."""
    seen = (
        height - 0.4 * (_CORNER - 0.6 - math.hypot(*centre(column)[:2]))
        for column, height in enumerate(heights)
    )
    return clamp(math.ceil(2 * max(seen) + 0.2) / 2, 1, SIZE)


@cache
def sprites(palette: Palette) -> tuple[Sprite, ...]:
    return SHADOW, *(face_sprite(palette, face) for face in (None, *FACES.values()))


def centre(cell: int) -> Vector:
    z, column = divmod(cell, COLUMNS)
    return column % SIZE - 2.5, column // SIZE - 2.5, z + 0.5


def face_axes(direction: int, facing: float) -> Axes:
    return turned(FACE_AXES[TOP], facing) if direction == TOP else FACE_AXES[direction]


def cube(
    palette: Palette, glimpse: PartialCube, at: Vector, size: float, body: Colour, facing: float = 0
) -> list[Part]:
    return [_face(palette, glimpse, direction, at, size, body, facing) for direction in range(6)]


def _face(
    palette: Palette,
    glimpse: PartialCube,
    direction: int,
    at: Vector,
    size: float,
    body: Colour,
    facing: float,
) -> Part:
    sprite = face_sprite(palette, glimpse[direction])
    return Part("face", at, (size,) * 3, face_axes(direction, facing), body, sprite, INLAY)


def stack_model(palette: Palette, view: View, bodies: Mapping[int, Colour], facing: float) -> Model:
    """The cubes in `bodies` stand out in those colours, and the rest recede."""
    model = Model(sprites(palette))
    for cell in stack.cells(view.heights):
        showing = stack.showing(view.heights, cell)
        light, depth, inlay = (1, 0.05, INLAY) if cell in bodies else (_RECEDED, 0.12, _RECEDED_INLAY)
        for direction in showing:
            face = _face(
                palette, view.faces[cell], direction, centre(cell), 1, bodies.get(cell, EBONY), facing
            )
            shades = _shades(view.heights, face.centre, face.axes, light, depth)
            model.parts.append(face._replace(shades=shades, inlay=inlay))
        model.parts += _core_plates(cell, showing)
        if cell < COLUMNS and set(showing) - {TOP}:
            x, y, _ = centre(cell)
            model.parts.append(shadow((x, y, 0.01), 1.8, 0.5))
    return model


@lru_cache(maxsize=512)  # a turn of the view, or a selection, changes few of them
def _shades(heights: Heights, middle: Vector, axes: Axes, light: float, depth: float) -> Shades:
    """Each corner of a face darkens with the cubes that stand around it."""
    (rx, ry, rz), (ux, uy, uz), out = axes
    x0, y0, z0 = (start + step for start, step in zip(middle, out, strict=True))
    around = {
        (a, b): filled(heights, (x0 + a * rx + b * ux, y0 + a * ry + b * uy, z0 + a * rz + b * uz))
        for a in (-1, 0, 1)
        for b in (-1, 0, 1)
        if a or b
    }
    a, b, c, d = (
        light * (1 - depth * (around[x, 0] + around[0, y] + around[x, y])) for y in (-1, 1) for x in (-1, 1)
    )
    return a, b, c, d


def filled(heights: Heights, point: Vector) -> bool:
    x, y, z = point
    return z < 0 or (-3 < x < 3 and -3 < y < 3 and z < heights[int(x + 3) + SIZE * int(y + 3)])


def _core(cell: int, showing: list[int]) -> tuple[Vector, Vector]:
    """The middle and extent of a box that lies under the showing faces and fills the grooves."""
    reach = [0.5 - _GROOVE if direction in showing else 0.5 + _GROOVE for direction in range(6)]
    top, bottom, south, west, north, east = reach
    x, y, z = centre(cell)
    bottom = min(bottom, z)  # not into the plinth
    middle = x + (east - west) / 2, y + (north - south) / 2, z + (top - bottom) / 2
    return middle, (east + west, north + south, top + bottom)


def _core_plates(cell: int, showing: list[int]) -> list[Part]:
    middle, (wide, deep, high) = _core(cell, showing)
    sizes = [(wide, deep, high)] * 2 + [(wide, high, deep), (deep, high, wide)] * 2
    return [Part("plate", middle, sizes[at], FACE_AXES[at], _CORE, detail="part") for at in showing]


def targets(heights: Heights, selected: int | None) -> Targets[int | None]:
    slabs = {False: cube_slabs(1), True: cube_slabs(SELECTED_SIZE)}
    # The selected cube is larger, and the plinth hides what sinks into it.
    solids: list[tuple[int | None, Vector, list[Slab]]] = [(None, plinth.CENTRE, box_slabs(plinth.EXTENT))]
    for cell in stack.cells(heights):
        if showing := stack.showing(heights, cell):
            middle, extent = _core(cell, showing)
            solids += [(cell, centre(cell), slabs[cell == selected]), (cell, middle, box_slabs(extent))]
    return Targets(solids)
