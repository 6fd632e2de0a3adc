"""Boards that are only looked at: on the menu, beside the set-up and in the library."""

from privet.core.game import S
from privet.core.match import Match
from privet.ui.game_view import view_of
from privet.ui.panels import Panels
from privet.ui.shell import Shell


def picture_of(match: Match[S], shell: Shell) -> Panels[S]:
    panels = view_of(match.game).panels(match, shell)
    panels.controller.watching = True
    return panels
