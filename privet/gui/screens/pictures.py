"""Boards that take no input: on the menu, beside the set-up and in the library."""

from privet.core.game import S
from privet.core.match import Match
from privet.games import gui_of
from privet.gui.game.display import Display
from privet.gui.toolkit.geometry import Rect, Viewport
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.motif import well
from privet.gui.toolkit.shell import Shell


def picture_of(match: Match[S], shell: Shell) -> Display[S]:
    display = gui_of(match.game).display(match, shell)
    display.controller.watching = True
    return display


def on_plate(ui: LayoutFrame, rect: Rect, picture: Display[S]) -> Viewport:
    """Draw the board's background of felt or sea, and return the viewport for the board."""
    well(ui, rect, picture.controller.felt)
    return Viewport(rect, rect.inset(rect.h / 16))
