"""How the workshop loads, edits and pictures cube sets."""

from privet.core.files import with_name
from privet.games.cubes.gui.scene.sprites import face_sprite
from privet.games.cubes.gui.workshop.set_editor import SetEditor
from privet.games.cubes.rules.pieces import read_cube
from privet.games.cubes.sets.draft import SetDraft
from privet.games.cubes.sets.files import SUFFIXES, load_set
from privet.gui.game.content import ContentData, ContentType
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import HAIR
from privet.gui.toolkit.layout_frame import LayoutFrame
from privet.i18n.formatting import sanitize
from privet.i18n.language import N_


def _picture(ui: LayoutFrame, rect: Rect, data: ContentData) -> None:
    """The first cube's six faces."""
    halves = Rect.around(rect.centre, rect.h * 1.5, rect.h).cut_top(rect.h / 2)
    places = [place for half in halves for place in half.columns(3)]
    for place, face in zip(places, read_cube(data["cubes"][0]), strict=True):
        ui.sprite(place.inset(HAIR), face_sprite(ui.palette, face))


def _write(data: ContentData) -> str:
    draft = SetDraft([face for cube in data["cubes"] for face in read_cube(cube)])
    return with_name(draft.text(), sanitize(data["name"]))


CONTENT_TYPES = (
    ContentType(
        rule="cube_set",
        folder="cubes",
        suffixes=SUFFIXES,
        title=N_("Cubes"),
        about=N_(
            "Play Privet with the cubes from your own box. Enter them by clicking, or drop a "
            "file that lists them here."
        ),
        task=N_("Enter cubes"),
        load=load_set,
        write=_write,
        editor=SetEditor,
        picture=_picture,
        autosave=True,
    ),
)
