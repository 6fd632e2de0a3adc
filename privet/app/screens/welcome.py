"""The offer of the lessons, made once."""

from privet.app.routes import ToLesson
from privet.games import DEFAULT, GAMES
from privet.ui.forms import Dialog
from privet.ui.layout import PAD, Column
from privet.ui.sheet import MAIN
from privet.ui.shell import Shell
from privet.ui.widgets import Button


class Welcome(Dialog):
    title = "Welcome"
    width = 480

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.change_settings(lesson_offered=True)

    def fill(self, column: Column) -> None:
        column.write(
            "New to these games? Each has a lesson of two or three minutes, played on the real board.",
            gap=PAD,
        )

    def buttons(self) -> list[Button]:
        lessons = [
            Button(
                MAIN if name == DEFAULT else f"learn {name}",
                f"Learn {game.title}",
                self.shell.link(ToLesson(name)),
            )
            for name, game in reversed(GAMES.items())
        ]
        return [Button("cancel", "Not now", self.shell.back), *lessons]
