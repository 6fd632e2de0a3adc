"""The offer of the lessons, made once."""

from functools import partial

from privet.app import routes
from privet.games import GAMES
from privet.ui.forms import Dialog
from privet.ui.sheet import Action, Column
from privet.ui.shell import Shell


class Welcome(Dialog):
    title = "Welcome"
    width = 480

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.change_settings(lesson_offered=True)

    def fill(self, column: Column) -> None:
        column.write(
            "New to these games? Each has a lesson of two or three minutes, played on the real board.", gap=14
        )

    def buttons(self) -> dict[str, Action | None]:
        games = reversed(GAMES.values())
        return {"Not now": self.shell.back} | {
            f"Learn {game.title}": partial(routes.to_lesson, self.shell, game.name) for game in games
        }
