"""3D models, scenes and whole frames, as plain data for the renderer."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from privet.gui.scene.camera import Camera
from privet.gui.scene.surfaces import LodMesh
from privet.gui.toolkit.geometry import Rect, Vector
from privet.gui.toolkit.layout_frame import Mark
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import BLACK, CLEAR, Colour

Axes = tuple[Vector, Vector, Vector]  # a part's own right, up and outward
Shades = tuple[float, float, float, float]  # light at its corners: the lower two, then the upper two
LIT: Shades = (1, 1, 1, 1)
BARE = Sprite("tile", CLEAR)
SHADOW = Sprite("shadow", BLACK)
GRAIN = Sprite("grain", CLEAR)  # makes a part look wooden. It must be the only sprite of its model

# For each of a cube's faces, in the record's order: top, bottom, south, west, north, east.
FACE_AXES: tuple[Axes, ...] = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
    ((1, 0, 0), (0, 0, 1), (0, -1, 0)),
    ((0, -1, 0), (0, 0, 1), (-1, 0, 0)),
    ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    ((0, 1, 0), (0, 0, 1), (1, 0, 0)),
)
FLAT = FACE_AXES[0]


def turned(axes: Axes, degrees: float) -> Axes:
    """Turned about the vertical, so as to face a camera with that yaw."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    right, up, out = ((x * cosine + y * sine, y * cosine - x * sine, z) for x, y, z in axes)
    return right, up, out


class Pace(Enum):
    """How fast a scene is changing. Without a GPU, a faster scene is drawn with less detail."""

    STILL = auto()
    MOVING = auto()  # pieces move: edges are not smoothed
    TURNING = auto()  # the camera moves: shapes are simple, and details are left out


class Part(NamedTuple):
    """One copy of a named shape from `render.meshes`, or of a game's own mesh."""

    shape: str | LodMesh
    centre: Vector
    size: Vector
    axes: Axes = FLAT
    body: Colour = CLEAR
    sprite: Sprite = BARE  # printed on the outward side
    inlay: float = 1  # the sprite's share of that side
    shades: Shades = LIT
    opacity: float = 1
    lit: bool = True  # by the lamp; otherwise its colours are drawn as they are
    detail: Literal["", "sprite", "part"] = ""  # what may be left out while the camera moves


def mesh_part(mesh: LodMesh, centre: Vector, scale: float = 1, axes: Axes = FLAT, opacity: float = 1) -> Part:
    size = mesh.size * scale
    return Part(mesh, centre, (size, size, size), axes, opacity=opacity)


def shadow(centre: Vector, size: float, depth: float, axes: Axes = FLAT) -> Part:
    return Part(
        "decal", centre, (size, size, 0), axes, sprite=SHADOW, opacity=depth, lit=False, detail="part"
    )


@dataclass(eq=False)
class Model:
    """Parts that change together. The renderer keeps a model's mesh for as long as it is shown."""

    sprites: tuple[Sprite, ...]  # every sprite that its parts may use; they share one atlas
    parts: list[Part] = field(default_factory=list)
    sharpness: int = 1  # its sprites are painted this many times larger, for a close view


@dataclass(frozen=True)
class Scene:
    window: Rect  # nothing is drawn outside this
    camera: Camera
    models: tuple[Model, ...]
    pace: Pace = Pace.STILL


@dataclass(frozen=True)
class Backdrop:
    """Layers that seldom change. As a frame's first layer, they are cached with the felt, under `back`."""

    layers: tuple[list[Mark] | Scene, ...]


Layer = list[Mark] | Scene | Backdrop


@dataclass(frozen=True)
class Frame:
    size: tuple[int, int]  # in pixels
    scale: float  # pixels to a layout unit
    felt: Colour
    back: list[Mark]  # cached with the felt as one picture until it changes
    layers: list[Layer]
