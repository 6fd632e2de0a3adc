"""The ways to the main screens. They lead to each other in circles, so each loads on first use."""

from collections.abc import Callable
from typing import Any

from privet.core.words import plain
from privet.storage.saved_match import SavedMatch
from privet.ui.forms import Question
from privet.ui.shell import Shell

UNSAVED = "This game is not saved"


def leave(shell: Shell, then: Callable[[], object]) -> None:
    """Try once more to save a game that could not be saved, and ask before giving it up."""
    if saved := shell.saved:
        saved.save()
        if saved.unsaved:
            text = f"{plain(saved.trouble or '')} If you leave now, the moves since the last save are lost."
            shell.open(Question(shell, UNSAVED, text, "Leave", then))
            return
    then()


def to_menu(shell: Shell) -> None:
    from privet.app.screens.menu import Menu

    leave(shell, lambda: shell.go(Menu(shell)))


def to_setup(shell: Shell, game: str) -> None:
    from privet.cubes.view.setup import PrivetSetup
    from privet.hexes.view.setup import SpeciesSetup

    shell.open(PrivetSetup(shell) if game == "privet" else SpeciesSetup(shell))


def to_game(shell: Shell, saved: SavedMatch[Any]) -> None:
    from privet.app.screens.play import Play

    leave(shell, lambda: shell.go(Play(shell, saved)))


def to_lesson(shell: Shell, game: str) -> None:
    from privet.app.screens.lesson import Lesson

    shell.go(Lesson(shell, game))
