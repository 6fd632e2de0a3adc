"""The settings."""

from functools import partial

from privet.app import widgets
from privet.app.page import Dialog
from privet.ui.sheet import Column

_SPEEDS = [("None", 0.0), ("Slow", 0.5), ("Usual", 1.0), ("Quick", 2.0), ("Quickest", 3.0)]
_SWITCHES = {
    "high_contrast": "High contrast",
    "follow_turn": "The view follows the turn",
    "mark_fits": "Mark the faces that fit",
    "one_click": "Take a cube with one click",
    "full_screen": "Full screen",
}


class SettingsPage(Dialog):
    title = "Settings"
    width = 460

    def fill(self, column: Column) -> None:
        settings = self.shell.settings
        steppers: dict[str, tuple[str, list[tuple[str, float]]]] = {
            "size": (
                "Text and panels",
                [(f"{size}%", size) for size in sorted({*range(100, 201, 25), settings.size})],
            ),
            "speed": (
                "Animation",
                _SPEEDS
                + [(f"× {settings.speed:g}", settings.speed)]
                * all(settings.speed != each for _, each in _SPEEDS),
            ),
            "volume": (
                "Volume",
                [
                    (f"{each}%" if each else "Silent", each)
                    for each in sorted({*range(0, 101, 20), settings.volume})
                ],
            ),
        }
        for name, (label, options) in steppers.items():
            place = widgets.labelled(column, label, 0.5)
            widgets.stepper(
                column.sheet, place, name, options, getattr(settings, name), partial(self._change, name)
            )
        if self.shell.scale < self.shell.density * settings.size / 100 - 0.01:
            column.note("This window is too small for that size, so all is as large as fits.")
        column.space(6)
        for name, label in _SWITCHES.items():
            widgets.switch(column, label, getattr(settings, name), partial(self._change, name))

    def _change(self, name: str, value: object) -> None:
        self.shell.change_settings(**{name: value})
        if name == "volume":
            self.shell.sound("place")
