"""Everything that the renderer needs to draw one frame."""

from dataclasses import dataclass

from privet.gui.scene.model import Scene
from privet.gui.toolkit.layout_frame import Mark
from privet.gui.toolkit.theme import Colour

Layer = list[Mark] | Scene


@dataclass(frozen=True)
class Frame:
    size: tuple[int, int]  # in pixels
    scale: float  # pixels to a layout unit
    felt: Colour
    back: list[Mark]  # cached with the felt as one picture until it changes
    layers: list[Layer]
