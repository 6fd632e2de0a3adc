"""Choosing the language. Each is listed by its own name, for somebody who cannot read the present one."""

from functools import partial

from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import BUTTON, Column, grid
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n import catalogues, language
from privet.i18n.language import N_, tr, trc


def present_language() -> str:
    # Translators: the name of your language in that language, and not its word for English.
    return trc("name of this language", "English")


def _own_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).display_name or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[0].upper() + name[1:]


class LanguagePage(Dialog):
    title = N_("Language")
    width = 380

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._names = {code: _own_name(code) for code in (language.ENGLISH, *catalogues.files())}

    def fill(self, column: Column) -> None:
        for place, code in grid(column, list(self._names), 2, BUTTON):
            choose = partial(self.shell.change_settings, language=code)
            button = Button(f"language {code}", self._names[code], choose)
            widgets.button(column.ui, place, button, bright=code == language.current())
        follows = not self.shell.settings.language
        widgets.switch(column, "system", tr("Follow the system"), follows, self._follow)
        if language.current() != language.ENGLISH:
            column.note(
                tr("The translations were made by a computer, and no native speaker has checked them yet.")
            )

    def _follow(self, on: bool) -> None:
        self.shell.change_settings(language="" if on else language.current())
