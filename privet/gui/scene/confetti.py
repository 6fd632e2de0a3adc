"""Confetti for a win."""

import math

from privet.core.rng import Rng
from privet.gui.scene.model import Layer
from privet.gui.toolkit.geometry import Rect, clamp
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.theme import faded

_SECONDS = 3.2


class Confetti:
    def __init__(self) -> None:
        self._elapsed = _SECONDS

    def throw(self, shell: Shell) -> None:
        shell.sound("win")
        self._elapsed = 0 if shell.settings.speed else _SECONDS

    @property
    def falling(self) -> bool:
        return self._elapsed < _SECONDS

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds

    def layers(self, ui: LayoutFrame) -> list[Layer]:
        return [_scraps(ui.blank(), self._elapsed).back] if self.falling else []


def _scraps(ui: LayoutFrame, seconds: float) -> LayoutFrame:
    """Scraps in the six colours, thrown up from the lower corners."""
    draw, area = Rng("confetti").fraction, ui.area
    for scrap in range(120):
        side, delay, spin = scrap % 2, draw() * 0.5, draw() * 12 - 6
        age = max(0, seconds - delay)
        slowed = 1 - math.exp(-2.2 * age)
        x = area.w * (side + (1 - 2 * side) * (slowed * (0.05 + 0.5 * draw()) - 0.02)) + 14 * math.sin(
            age * spin
        )
        y = area.h * (1.02 - slowed * (0.55 + 0.65 * draw()) + 0.09 * age**2)
        colour = faded(ui.palette.faces[scrap // 2 % 6], clamp((_SECONDS - seconds) / 0.6))
        ui.box(
            Rect.around((x, y), 11, 3 + 7 * abs(math.cos(age * spin))), colour, 2, angle=age * spin + scrap
        )
    return ui
