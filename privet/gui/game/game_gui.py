"""What the window needs from a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from privet.core.game import S
from privet.core.lesson import Lesson
from privet.core.match import Match
from privet.gui.game.display import Display
from privet.gui.game.rules_form import RulesForm
from privet.gui.toolkit.layout import Column
from privet.gui.toolkit.shell import Shell


@dataclass(frozen=True)
class GameGUI(Generic[S]):
    about: str  # a line for the menu
    sample: Callable[[], Match[S]]  # a position that shows what the game looks like
    display: Callable[[Match[S], Shell], Display[S]]  # with their controller
    rules_form: type[RulesForm[S]]
    rules_page: Callable[[Column, S | None], None]  # given the game in progress, if there is one
    lesson: Lesson[S]
    keys: Mapping[str, str] = field(default_factory=dict)  # this game's own keys, and what they do
