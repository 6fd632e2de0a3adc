"""Boards that are only looked at: on the menu, beside the set-up and in the library."""

from privet.core.game import S
from privet.core.match import Match
from privet.ui.game_view import view_of
from privet.ui.geometry import Rect, Viewport
from privet.ui.layout import INSET
from privet.ui.panels import Panels
from privet.ui.sheet import Sheet
from privet.ui.shell import Shell


def picture_of(match: Match[S], shell: Shell) -> Panels[S]:
    panels = view_of(match.game).panels(match, shell)
    panels.controller.watching = True
    return panels


def on_plate(sheet: Sheet, rect: Rect, picture: Panels[S]) -> Viewport:
    """Lay out a patch of the board's own felt or sea. Gives the board's place on it."""
    sheet.box(rect, picture.controller.felt, INSET)
    return Viewport(rect, rect.inset(rect.h / 16))
