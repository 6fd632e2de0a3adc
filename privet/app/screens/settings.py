"""The settings."""

from functools import partial

from privet.ui import widgets
from privet.ui.forms import Dialog
from privet.ui.layout import SNUG, Column

_SPEEDS = {0.0: "None", 0.5: "Slow", 1.0: "Usual", 2.0: "Quick", 3.0: "Quickest"}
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
        # A value from a file edited by hand joins the usual ones.
        speeds = {settings.speed: f"× {settings.speed:g}"} | _SPEEDS
        sizes = sorted({*range(100, 201, 25), settings.size})
        volumes = sorted({*range(0, 101, 20), settings.volume})
        steppers: dict[str, tuple[str, list[tuple[str, float]]]] = {
            "size": ("Text and panels", [(f"{size}%", size) for size in sizes]),
            "speed": ("Animation", [(speeds[speed], speed) for speed in sorted(speeds)]),
            "volume": ("Volume", [(f"{volume}%" if volume else "Silent", volume) for volume in volumes]),
        }
        for name, (label, options) in steppers.items():
            place = widgets.labelled(column, label, 0.5)
            widgets.stepper(
                column.sheet, place, name, options, getattr(settings, name), partial(self._change, name)
            )
        if self.shell.scale < self.shell.density * settings.size / 100 - 0.01:
            column.note("This window is too small for that size, so all is as large as fits.")
        column.space(SNUG)
        for name, label in _SWITCHES.items():
            widgets.switch(column, name, label, getattr(settings, name), partial(self._change, name))

    def _change(self, name: str, value: object) -> None:
        self.shell.change_settings(**{name: value})
        if name == "volume":
            self.shell.sound("place")
