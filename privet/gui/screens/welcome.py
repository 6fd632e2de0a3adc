"""The dialog that offers the lessons on the first run."""

from privet.games import DEFAULT, GAMES
from privet.gui.screens.routes import To, ToLesson
from privet.gui.screens.settings.language import present_language
from privet.gui.toolkit import widgets
from privet.gui.toolkit.forms import Dialog
from privet.gui.toolkit.layout import PAD, Column
from privet.gui.toolkit.layout_frame import MAIN
from privet.gui.toolkit.shell import Shell
from privet.gui.toolkit.widgets import Button
from privet.i18n.language import N_, tr


class Welcome(Dialog):
    title = N_("Welcome")
    width = 580

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.change_settings(lesson_offered=True)

    def fill(self, column: Column) -> None:
        column.write(
            tr("Are you new here? Each game has a short lesson."),
            gap=PAD,
        )
        widgets.opener(column, "language", tr("Language"), present_language(), self.shell.link(To.LANGUAGE))

    def buttons(self) -> list[Button]:
        lessons = [
            Button(
                MAIN if name == DEFAULT else f"learn {name}",
                tr("Learn {game}", game=tr(game.title)),
                self.shell.link(ToLesson(name)),
            )
            for name, game in reversed([*GAMES.items()])
        ]
        return [Button("cancel", tr("Not now"), self.shell.back), *lessons]
