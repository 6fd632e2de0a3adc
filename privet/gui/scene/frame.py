"""All that the renderer is told about one picture."""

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
    back: list[Mark]  # kept with the felt as one picture, for as long as it stays the same
    layers: list[Layer]
