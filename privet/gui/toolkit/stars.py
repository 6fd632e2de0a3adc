"""A row of stars, of which some are earned."""

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.gui.toolkit.theme import GOLD, Colour, Style


def stars(ui: LayoutFrame, rect: Rect, earned: int, most: int, colour: Colour = GOLD) -> None:
    """As high as the rectangle, in its middle. An unearned star is hollow, so colour is not needed."""
    style = Style(rect.h)
    places = Rect.around(rect.centre, most * (ui.width("★", style) + 1), rect.h).columns(most, 0)
    for at, place in enumerate(places):
        ui.text(place, "★" if at < earned else "☆", style, colour, "centre")
