"""The ways to the main screens. They lead to each other in circles, so each loads on first use."""

from typing import Any

from privet.app.shell import Shell
from privet.home.sitting import Sitting


def to_menu(shell: Shell) -> None:
    from privet.app.screens.menu import Menu

    shell.go(Menu(shell))


def to_setup(shell: Shell, game: str) -> None:
    from privet.app.screens.setup_privet import PrivetSetup
    from privet.app.screens.setup_species import SpeciesSetup

    shell.open(PrivetSetup(shell) if game == "privet" else SpeciesSetup(shell))


def to_game(shell: Shell, sitting: Sitting[Any]) -> None:
    from privet.app.screens.play import Play

    shell.go(Play(shell, sitting))


def to_lesson(shell: Shell, game: str) -> None:
    from privet.app.screens.lesson import Lesson

    shell.go(Lesson(shell, game))
