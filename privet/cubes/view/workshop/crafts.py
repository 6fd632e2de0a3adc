"""A list of cubes, as the workshop meets it."""

from privet.core.language import later
from privet.cubes.pieces import read_cube
from privet.cubes.sets import SUFFIXES, load_set
from privet.cubes.view.tokens import face_token
from privet.cubes.view.workshop.set_editor import SetEditor
from privet.ui.craft import Craft, Part
from privet.ui.geometry import Rect
from privet.ui.layout import HAIR
from privet.ui.sheet import Sheet


def _picture(sheet: Sheet, rect: Rect, part: Part) -> None:
    """The first cube's six faces."""
    halves = Rect.around(rect.centre, rect.h * 1.5, rect.h).cut_top(rect.h / 2)
    places = [place for half in halves for place in half.columns(3)]
    for place, face in zip(places, read_cube(part["cubes"][0]), strict=True):
        sheet.token(place.inset(HAIR), face_token(sheet.palette, face))


CRAFTS = (
    Craft(
        folder="cubes",
        suffixes=SUFFIXES,
        title=later("Cubes"),
        about=later(
            "Play Privet with the cubes from your own box. Drop a list here, or enter them by clicking."
        ),
        task=later("Enter cubes"),
        load=load_set,
        editor=SetEditor,
        picture=_picture,
        rules=lambda parts: {"cube_set": parts[0]},
        laborious=True,
    ),
)
