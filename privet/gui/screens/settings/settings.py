"""The settings."""

from functools import partial

from privet.gui.screens.routes import To
from privet.gui.screens.settings.language import present_language
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import SNUG, Column
from privet.i18n.formatting import percent
from privet.i18n.language import N_, tr

_SPEEDS = {
    0.0: N_("Off"),
    0.5: N_("Slow"),
    1.0: N_("Normal"),
    2.0: N_("Fast"),
    3.0: N_("Fastest"),
}
_SWITCHES = {
    "high_contrast": N_("High contrast"),
    "follow_turn": N_("Turn the view to each player"),
    "mark_fits": N_("Mark the cubes that fit, for new players"),
    "one_click": N_("Take a cube with one click"),
    "full_screen": N_("Full screen"),
}


class SettingsPage(Dialog):
    title = N_("Settings")
    width = 460

    def fill(self, column: Column) -> None:
        settings = self.shell.settings
        # A value from a file edited by hand joins the usual ones.
        speeds = {settings.speed: f"× {settings.speed:g}"} | _SPEEDS
        sizes = sorted({*range(100, 201, 25), settings.size})
        volumes = sorted({*range(0, 101, 20), settings.volume})
        steppers: dict[str, tuple[str, list[tuple[str, float]]]] = {
            "size": (tr("Size of text"), [(percent(size / 100), size) for size in sizes]),
            "speed": (tr("Animation"), [(tr(speeds[speed]), speed) for speed in sorted(speeds)]),
            "volume": (
                tr("Volume"),
                [(percent(volume / 100) if volume else tr("Off"), volume) for volume in volumes],
            ),
        }
        for name, (label, options) in steppers.items():
            place = widgets.labelled(column, label, 0.5)
            widgets.stepper(
                column.ui, place, name, options, getattr(settings, name), partial(self._change, name)
            )
        widgets.opener(
            column, "language", tr("Language"), present_language(), self.shell.link(To.LANGUAGE), 0.5
        )
        if self.shell.scale < self.shell.density * settings.size / 100 - 0.01:
            column.note(tr("This window is too small for that size."))
        column.space(SNUG)
        for name, label in _SWITCHES.items():
            widgets.switch(column, name, tr(label), getattr(settings, name), partial(self._change, name))

    def _change(self, name: str, value: object) -> None:
        self.shell.change_settings(**{name: value})
        if name == "volume":
            self.shell.sound("place")
