"""Boards that take no input: on the menu, beside the set-up and in the library."""

from privet.core.game import S
from privet.core.match import Match
from privet.games import gui_of
from privet.gui.game.panels import Panels
from privet.gui.toolkit.geometry import Rect, Viewport
from privet.gui.toolkit.layout import INSET
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.shell import Shell


def picture_of(match: Match[S], shell: Shell) -> Panels[S]:
    panels = gui_of(match.game).panels(match, shell)
    panels.controller.watching = True
    return panels


def on_plate(ui: LayoutFrame, rect: Rect, picture: Panels[S]) -> Viewport:
    """Draw the board's background of felt or sea, and return the viewport for the board."""
    ui.box(rect, picture.controller.felt, INSET)
    return Viewport(rect, rect.inset(rect.h / 16))
