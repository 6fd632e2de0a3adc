"""A game's own part of the set-up screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic

from privet.core.errors import Malformed
from privet.core.game import Game, S
from privet.core.options import Option
from privet.core.record import Player
from privet.gui.toolkit import widgets
from privet.gui.toolkit.layout import HAIR, INSET, ROW, TIGHT, Column
from privet.gui.toolkit.shell import Shell
from privet.i18n.formatting import sentence
from privet.i18n.language import tr

_STEPPER = 130


class RulesForm(ABC, Generic[S]):
    offers_help = False  # whether each person chooses a level of help in this game

    def __init__(self, shell: Shell, game: Game[S], players: Callable[[], list[Player]]) -> None:
        self.shell, self.game, self.players = shell, game, players
        self.rules: dict[str, Any] = {}

    @abstractmethod
    def fill(self, column: Column) -> None:
        """Lay out the common choices, which stand beside the seats and above the house rules."""

    def fill_more(self, column: Column) -> None:
        """Lay out the rare choices, which stand in the More dialog."""
        return

    def fill_warning(self, column: Column) -> None:
        """Lay out any warning about the chosen rules, below the house rules."""

    def recounted(self, before: int) -> None:
        """Called when a player joins or leaves, with the previous number of players."""

    def dropped(self, path: Path) -> bool:
        """True if this game has a use for a file dropped on the window."""
        return False

    def default(self, name: str) -> Any:
        return self.game.options[name].default

    def value(self, name: str) -> Any:
        return self.rules.get(name, self.default(name))

    def set_rule(self, name: str, value: object) -> None:
        """A rule at its default is left out of the record."""
        self.rules[name] = value
        if value in (self.default(name), []):
            del self.rules[name]


def rule_switch(
    column: Column,
    name: str,
    option: Option,
    value: object,
    choose: Callable[[object], object],
    conflict: str | None = None,
) -> None:
    """One option that can be switched on, with its number if it has one."""
    on = value != option.default

    def flip(now: bool) -> None:
        if now and conflict:
            raise Malformed(conflict)
        choose(option.usual if now else option.default)

    about = option.explain(value if on else option.usual)
    widgets.switch(
        column, name, tr(option.title), on, flip, sentence(conflict) if conflict and not on else about
    )
    numbers = [(str(number), number) for number in option.span or () if number != option.default]
    if on and len(numbers) > 1:
        column.space(-TIGHT)
        widgets.stepper(
            column.ui, column.row(ROW + HAIR, INSET).cut_left(_STEPPER)[0], name, numbers, value, choose
        )
