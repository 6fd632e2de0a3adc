"""A row of stars, of which some are earned."""

from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout_frame import Sheet
from privet.gui.toolkit.theme import GOLD, Colour, Style


def stars(sheet: Sheet, rect: Rect, earned: int, most: int, colour: Colour = GOLD) -> None:
    """As high as the rectangle, in its middle. An unearned star is hollow, so colour is not needed."""
    style = Style(rect.h)
    places = Rect.around(rect.centre, most * (sheet.width("★", style) + 1), rect.h).columns(most, 0)
    for at, place in enumerate(places):
        sheet.text(place, "★" if at < earned else "☆", style, colour, "centre")
