"""Everything that the renderer needs to draw one frame."""

from dataclasses import dataclass

from privet.gui.scene.model import Scene
from privet.gui.toolkit.layout_frame import Mark
from privet.gui.toolkit.theme import Colour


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
