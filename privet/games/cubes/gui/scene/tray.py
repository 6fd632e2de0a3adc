"""The 3D models of each player's wooden tray of cubes, and of the heap of discards."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from privet.games.cubes.gui.scene.model import cube_side
from privet.games.cubes.gui.scene.sprites import cube_sprites, side_sprite
from privet.games.cubes.rules.pieces import COLOURS, TOP, Cube, Face
from privet.games.cubes.rules.position import Position, Taken
from privet.gui.scene.camera import Camera, Floats, Pose
from privet.gui.scene.model import (
    FACE_AXES,
    FLAT,
    GRAIN,
    Axes,
    Model,
    Pace,
    Part,
    Scene,
    mesh_part,
    shadow,
    turned,
)
from privet.gui.scene.surfaces import LodMesh, net, noise
from privet.gui.toolkit.geometry import Point, Rect, Vector, clamp
from privet.gui.toolkit.theme import Palette, rgb

Placed = tuple[Cube, int]  # a cube, and the direction of the face that lies upwards

PITCH = 60  # the angle from which the trays are seen, in degrees above the table
_SINE = math.sin(math.radians(PITCH))
_WOOD, _WELL = rgb("8f5a31"), rgb("58351d")
# Lengths are in cubes.
_CUBE_STEP, _ROW_STEP = 1.03, 1.24  # from one cube to the next, and from one row to the next
_BORDER, _NARROWEST, _HEADER = 0.42, 6.4, 1.36
_FLOOR, _RIDGE, _TOP = 0.1, 0.56, 0.72  # heights
# The rings of the heap, in the order in which they fill: layer, cubes and radius.
_HEAP_RINGS = (0, 1, 0), (0, 6, 1.3), (1, 3, 0.75), (2, 1, 0), (0, 12, 2.5), (1, 8, 1.8), (2, 4, 1), (3, 1, 0)
_LOWEST_HEADER = 22  # in layout units, to hold a name


def rows_of(position: Position, cubes: Sequence[Taken], player: int) -> dict[int, list[Placed]]:
    """Return the cubes in each of a player's rows. A head start's cubes have one face on all six sides."""
    rules = position.rules
    rows: dict[int, list[Placed]] = {
        colour: [((Face(colour, rules.digit(place)),) * 6, TOP) for place in range(rules.head_start(player))]
        for colour in range(len(COLOURS))
    }
    for taken in cubes:
        if taken.row is not None and taken.receiver in position.team(player):
            rows[taken.row].append((taken.cube, taken.cube.index(taken.face(taken.row))))
    return rows


def table_camera(area: Rect, pitch: float = PITCH) -> Camera:
    """Return a distant, fixed camera, so that all trays share one perspective with little distortion."""
    size = 1.3 * max(area.w, area.h)
    return Camera(Pose(0, pitch), Rect.around(area.centre, size), ((-size / 2, 0, 0), (size / 2, 0, 0)))


@dataclass(frozen=True)
class Spot:
    """A place on the table, with its own coordinates in which a cube has size 1."""

    camera: Camera
    middle: Point  # on screen
    unit: float  # the size of a cube on screen

    @cached_property
    def _origin_and_scale(self) -> tuple[Floats, float]:
        ray = self.camera.ray(self.middle)
        origin = self.camera.eye - ray * self.camera.eye[2] / ray[2]
        return origin, self.unit / math.dist(*self.camera.project([origin, np.add(origin, (1, 0, 0))]))

    @property
    def scale(self) -> float:
        return self._origin_and_scale[1]

    def world(self, point: Vector) -> Vector:
        x, y, z = (self._origin_and_scale[0] + np.multiply(point, self.scale)).tolist()
        return x, y, z

    def on_screen(self, points: ArrayLike) -> list[Point]:
        return self.camera.project(self._origin_and_scale[0] + np.multiply(points, self.scale))

    def cube(
        self, palette: Palette, placed: Placed, at: Vector, yaw: float = 0, tilt: float = 0
    ) -> list[Part]:
        (faces, upwards), middle = placed, self.world(at)
        parts = []
        for face, axes in zip(faces, _lying(upwards, yaw, tilt), strict=True):
            right, up, out = axes
            if out[2] > -0.5 and out[1] < 0.9:  # the bottom and the back cannot be seen
                a, b, c, d = (
                    0.93 if out[2] > 0.7 else 0.52 + 0.3 * (x * right[2] + y * up[2])
                    for y in (-1, 1)
                    for x in (-1, 1)
                )
                parts.append(cube_side(side_sprite(palette, face), middle, axes, (a, b, c, d), self.scale))
        return parts

    def shadow(self, at: Vector, depth: float = 0.6) -> Part:
        return shadow(self.world(at), 1.9 * self.scale, depth)


@cache
def _lying(upwards: int, yaw: float, tilt: float) -> list[Axes]:
    """The axes of a cube's six faces, when it lies with one of them upwards and upright."""
    cosine, sine = math.cos(tilt), math.sin(tilt)
    turn = (
        np.transpose(FACE_AXES[upwards])
        @ [(cosine, 0, sine), (0, 1, 0), (-sine, 0, cosine)]
        @ turned(FLAT, yaw)
    )
    return [(tuple(right), tuple(up), tuple(out)) for right, up, out in (FACE_AXES @ turn).tolist()]


def _rounded(left: float, near: float, right: float, far: float, radius: float, z: float) -> list[Vector]:
    """A closed rectangle with rounded corners, anticlockwise."""
    centres = (
        (right - radius, far - radius),
        (left + radius, far - radius),
        (left + radius, near + radius),
        (right - radius, near + radius),
    )
    points = [
        (x + radius * math.cos(angle), y + radius * math.sin(angle), z)
        for quarter, (x, y) in enumerate(centres)
        for angle in np.radians(np.linspace(0, 90, 5) + 90 * quarter).tolist()
    ]
    return [*points, points[0]]


def _width(length: int, named: bool) -> float:
    return max(_CUBE_STEP * length + 2 * _BORDER + 0.16, _NARROWEST * named)


@lru_cache(maxsize=4)
def _wood(length: int, rows: int, header: float) -> LodMesh:
    """A board with a moulded edge, and a well in it with a groove for each row."""
    x, y = _width(length, header > _BORDER) / 2, (rows * _ROW_STEP + header + _BORDER) / 2
    wide, near, far = _CUBE_STEP * length / 2 + 0.08, _BORDER - y, y - header
    # Each profile lists points of a cross-section: distance from the edge, height and brightness.
    edge = [
        (0.03, 0, 0.5),
        (0, _TOP - 0.16, 0.85),
        (0.04, _TOP - 0.05, 1.25),
        (0.16, _TOP, 1.1),
        (0.22, _TOP, 1),
    ]
    well = [(-0.08, _TOP, 1), (-0.03, _TOP - 0.02, 1.2), (0, _TOP - 0.1, 0.6), (0.02, _FLOOR, 0.3)]
    rings = [_rounded(-x + at, -y + at, x - at, y - at, 0.45 - at, z) for at, z, _ in edge]
    rings += [_rounded(-wide + at, near + at, wide - at, far - at, 0.14 - at, z) for at, z, _ in well]
    frame = net(rings, _WOOD, [[light] for _, _, light in edge + well]).sunlit(0.3)
    groove = [
        (0, _RIDGE, 1.6),
        (0.04, _RIDGE, 1.3),
        (0.07, _FLOOR + 0.2, 0.95),
        (0.7, _FLOOR + 0.2, 0.95),
        (1.17, _FLOOR + 0.2, 0.55),
        (1.2, _RIDGE, 1.05),
    ]
    lines = [(near + row * _ROW_STEP + at, z, light) for row in range(rows) for at, z, light in groove]
    lines.append((far, _RIDGE, 0.6))
    across = [(-wide, 0.5), (0.6 - wide, 1), (wide - 0.3, 1), (wide, 0.7)]
    points = [[(at, along, z) for at, _ in across] for along, z, _ in lines]
    surfaces = [
        frame,
        net(points, _WELL, np.outer([each[2] for each in lines], [each[1] for each in across])),
    ]
    return LodMesh(surfaces, surfaces)


@dataclass(frozen=True)
class Tray(Spot):
    length: int  # how many cubes a row holds
    colours: tuple[int, ...]  # the colour of each row, starting with the farthest
    header: float  # the depth of the strip that bears the name

    @staticmethod
    def size(room: Rect, length: int, rows: int, named: bool = True) -> tuple[float, float, float]:
        """The size of a cube, and the width and height on screen, of the largest tray that fits."""
        body, header = (rows * _ROW_STEP + _BORDER) * _SINE + 0.55, (_HEADER if named else _BORDER) * _SINE
        wide, lowest = _width(length, named) * 1.05, _LOWEST_HEADER * named  # perspective adds a little
        unit = max(2, min(room.w / wide, room.h / (body + header), (room.h - lowest) / body))
        return unit, unit * wide, unit * body + max(unit * header, lowest)

    @classmethod
    def within(
        cls, camera: Camera, room: Rect, length: int, colours: Sequence[int], named: bool = True
    ) -> "Tray":
        unit = cls.size(room, length, len(colours), named)[0]
        header = max(_HEADER, _LOWEST_HEADER / unit / _SINE) if named else _BORDER
        x, y = room.centre
        return cls(camera, (x, y + 0.1 * unit), unit, length, tuple(colours), header)

    @property
    def _half_size(self) -> Point:
        return _width(self.length, self.header > _BORDER) / 2, (
            len(self.colours) * _ROW_STEP + self.header + _BORDER
        ) / 2

    def rim(self, inset: float = 0, z: float = _TOP) -> list[Point]:
        """Its outline on screen."""
        x, y = (each - inset for each in self._half_size)
        return self.on_screen(_rounded(-x, -y, x, y, 0.45 - inset, z))

    @cached_property
    def rect(self) -> Rect:
        return Rect.bounding(self.rim() + self.rim(z=0))

    @cached_property
    def name_plate(self) -> Rect:
        x, y = self._half_size
        (left, middle), (right, _) = self.on_screen(
            [(side * (x - _BORDER), y - self.header * 0.5, _TOP) for side in (-1, 1)]
        )
        return Rect.around(((left + right) / 2, middle), right - left, self.header * self.unit * _SINE * 0.72)

    def _place(self, colour: int, place: float, z: float) -> Vector:
        row = self.colours.index(colour)
        return (
            _CUBE_STEP * (place - (self.length - 1) / 2),
            self._half_size[1] - self.header - (row + 0.5) * _ROW_STEP,
            z,
        )

    @cached_property
    def _middles(self) -> Floats:
        """On screen, the top of each cube and each socket, by row and place."""
        points = [
            self._place(colour, place, z)
            for z in (_FLOOR + 1, _TOP)
            for colour in self.colours
            for place in range(self.length)
        ]
        return np.reshape(self.on_screen(points), (2, len(self.colours), self.length, 2))

    def square(self, colour: int, place: int) -> Rect:
        """Where the top of a cube is on screen."""
        return Rect.around(self._middles[0, colour, place].tolist(), self.unit, self.unit * _SINE)

    def socket(self, colour: int, place: int) -> Rect:
        return Rect.around(self._middles[1, colour, place].tolist(), self.unit * _SINE)

    def row(self, colour: int) -> Rect:
        first, last = self.socket(colour, 0), self.socket(colour, self.length - 1)
        return first._replace(w=last.right - first.x)

    def scene(self, palette: Palette, rows: Mapping[int, Sequence[Placed]], progress: float = 1) -> Scene:
        """While `progress` is below 1, the cubes are dropping into their places one after another."""
        cubes = Model(cube_sprites(palette))
        for rank, colour in enumerate(self.colours):
            for place, placed in enumerate(rows[colour]):
                if fallen := clamp(progress * 4 - 3 * (place + rank / len(self.colours)) / self.length):
                    at = self._place(colour, place, _FLOOR + 0.5 + 2.5 * (1 - fallen**2))
                    cubes.parts += self.cube(palette, placed, at)
                    cubes.parts.append(
                        self.shadow(self._place(colour, place + 0.1, _RIDGE + 0.02), 0.6 * fallen)
                    )
        board = mesh_part(
            _wood(self.length, len(self.colours), self.header), self.world((0, 0, 0)), self.scale
        )
        models = Model((GRAIN,), [board._replace(sprite=GRAIN)]), cubes
        window = self.rect.inset(-self.unit * 0.4, -self.unit * (0.4 if progress == 1 else 2))
        return Scene(window, self.camera, models, Pace.STILL if progress == 1 else Pace.MOVING)


@cache
def _heap_places() -> list[tuple[Vector, float]]:
    """The middle and yaw of each cube, in an order in which the heap grows outwards and upwards."""
    places = [
        (radius * math.cos(angle), radius * math.sin(angle), layer * 0.92 + 0.5)
        for layer, count, radius in _HEAP_RINGS
        for angle in (math.tau * at / count + layer for at in range(count))
    ]
    jitter = (noise("heap", len(places), 3) - 0.5).tolist()
    return [
        ((x + 0.3 * dx, y + 0.3 * dy, z), round(90 * turn))
        for (x, y, z), (dx, dy, turn) in zip(places, jitter, strict=True)
    ]


class Heap(Spot):
    WIDTH = 6.6  # in cubes

    def _slot(self, number: int) -> int:
        """When the heap is full, each new cube replaces one of the last few."""
        count = len(_heap_places())
        return number if number < count else count - 1 - number % 5

    def square(self, number: int) -> Rect:
        """Where the discard with this number lies on screen."""
        return Rect.around(self.on_screen(_heap_places()[self._slot(number)][0])[0], self.unit)

    def scene(self, palette: Palette, discards: Sequence[Cube]) -> Scene:
        model = Model(cube_sprites(palette))
        for slot, faces in {self._slot(number): faces for number, faces in enumerate(discards)}.items():
            (x, y, z), yaw = _heap_places()[slot]
            light = 0.76 + 0.08 * z
            for part in self.cube(palette, (faces, TOP), (x, y, z), yaw, 0.16 * x * (z > 1)):
                a, b, c, d = (light * each for each in part.shades)
                model.parts.append(part._replace(shades=(a, b, c, d)))
            if z < 1:
                model.parts.append(self.shadow((x + 0.1, y - 0.2, 0.01)))
        return Scene(Rect.around(self.middle, self.unit * (self.WIDTH + 1.5)), self.camera, (model,))
