"""The privet hedge along the far edge of the table."""

from functools import lru_cache

import numpy as np

from privet.gui.scene.camera import Camera, Floats, Pose
from privet.gui.scene.model import Model, Scene, mesh_part
from privet.gui.scene.surfaces import LodMesh, Surface, noise, surface
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout_frame import LayoutFrame, Mark
from privet.gui.toolkit.theme import BLACK, CREAM, Colour, faded, rgb

_DARK, _LIGHT = np.array(rgb("1f5a2c")), np.array(rgb("8cc653"))
_EARTH = rgb("07160c")
_LEAVES, _SPRAYS, _FLOWERS = 190, 2, 9  # leaves and sprays on a bush, and flowers in a spray
_SPACING = 1.25  # between bushes, whose radius is about 1
_HALF_LEAF = np.array([(0, 0), (0.2, -0.18), (0.5, -0.25), (0.8, -0.15), (1, 0)])  # from the stalk to the tip
_LEAF = np.concatenate([_HALF_LEAF, _HALF_LEAF * (1, -1)])
_LEAF_LIGHT = np.array([0.55, 0.68, 0.8, 0.88, 0.95, 0.7, 0.9, 1.08, 1.15, 1.15])
_LEAF_TRIANGLES = np.array([(0, 1, 2), (0, 2, 3), (0, 3, 4), (5, 7, 6), (5, 8, 7), (5, 9, 8)])


def _leaves(
    stalks: Floats, angles: Floats, lengths: Floats, colours: Floats | Colour, light: Floats
) -> Surface:
    along = np.stack([np.cos(angles), np.sin(angles), np.full_like(angles, 0.25)], axis=1) * lengths[:, None]
    across = along[:, [1, 0, 2]] * (-1, 1, 0)
    points = stalks[:, None] + _LEAF @ np.stack([along, across], axis=1)
    triangles = _LEAF_TRIANGLES + len(_LEAF) * np.arange(len(stalks))[:, None, None]
    painted = np.broadcast_to(colours, (len(stalks), 4)).repeat(len(_LEAF), axis=0).astype(np.float32)
    return surface(points, triangles, CREAM, light[:, None] * _LEAF_LIGHT)._replace(colours=painted)


def _bush(number: int, x: float) -> list[Surface]:
    """A dome of leaves seen from above, brightest at its top. Only the near half is in the window."""
    size, shift = noise(f"bush {number}", 2).tolist()
    radius, middle = 0.86 + 0.2 * size, np.array([x + 0.3 * shift, 0, 0])

    def on_dome(angles: Floats, out: Floats) -> Floats:
        return np.array(
            middle
            + radius * np.stack([out * np.cos(angles), out * np.sin(angles), np.sqrt(1 - out**2)], axis=1)
        )

    around, out, depth, twist, tint = noise(f"leaves {number}", 5, _LEAVES).astype(float)
    angles, out = np.pi * (0.92 + 1.16 * around), 0.99 * out**0.45
    stalks = on_dome(angles, out) - depth[:, None] * (0, 0, 0.3)
    light = (0.42 + 0.62 * np.sqrt(1 - out**2) - 0.14 * out * np.cos(angles)) * (1 - 0.5 * depth)
    colours = _DARK + (_LIGHT - _DARK) * ((0.25 + 0.75 * tint) * (1 - 0.7 * depth))[:, None]
    leaves = _leaves(stalks, angles + 2.4 * (twist - 0.5), 0.24 + 0.1 * tint, colours, light)

    around, out = noise(f"sprays {number}", 2, _SPRAYS).astype(float)
    sprays = on_dome(np.pi * (1.1 + 0.8 * around), 0.35 + 0.5 * out) + np.array([0, 0, 0.3])
    scatter = (noise(f"flowers {number}", _SPRAYS, _FLOWERS, 3) - 0.5) * (0.24, 0.2, 0.05)
    flowers = (sprays[:, None] + scatter).reshape(-1, 3).repeat(4, axis=0)  # four petals each
    petals = np.arange(len(flowers), dtype=float)
    turn = petals * np.pi / 2 + petals // 4
    return [leaves, _leaves(flowers, turn, np.full(len(petals), 0.05), CREAM, np.full(len(petals), 1.05))]


def hedge(ui: LayoutFrame) -> tuple[list[Mark], Scene]:
    """Return the hedge's shadow and its bushes, as layers for a backdrop."""
    under, height = ui.blank(), clamp(ui.area.h * 0.09, 30, 100)
    band = ui.area.inset(-height, 0)._replace(y=-height)
    under.box(band._replace(h=2.1 * height), faded(BLACK, 0.6), blur=height * 0.5)
    under.box(band._replace(h=1.62 * height), _EARTH, blur=height * 0.1)
    return under.back, _bushes(ui.area, height)


@lru_cache(maxsize=1)
def _bushes(window: Rect, height: float) -> Scene:
    """A row of bushes that reaches about `height` into the window from its top edge."""
    half = window.w / 2 / height
    bushes = [
        each for at, x in enumerate(np.arange(-half, half + 1, _SPACING)) for each in _bush(at, x - 0.3)
    ]
    frame = Rect.around((window.centre[0], window.y - 0.1 * height), 4 * window.w)
    camera = Camera(Pose(0, 88), frame, ((-4 * half, 0, 0), (4 * half, 0, 0)))
    return Scene(
        window._replace(h=1.4 * height), camera, (Model((), [mesh_part(LodMesh(bushes), (0, 0, 0))]),)
    )
