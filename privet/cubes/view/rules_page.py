"""The illustrated rules of Privet."""

from privet.cubes.pieces import FACES, Face
from privet.cubes.state import State
from privet.cubes.view.tokens import face_token, wanted_token
from privet.ui import widgets
from privet.ui.geometry import Rect
from privet.ui.layout import GAP, INSET, LOOSE, TIGHT, Column
from privet.ui.theme import CREAM, DANGER, GOLD, SAFE, SMALL


def rules_page(column: Column, _: State | None) -> None:
    sheet, palette = column.sheet, column.sheet.palette
    widgets.heading(column, "The aim")
    column.write(
        "You have six rows, one for each colour, and build each from 0 up to 9. The first to "
        "complete two rows wins at once."
    )
    for digit, place in enumerate(column.row(40, INSET)._replace(w=450).columns(10, 5)):
        face = Face(3, digit)
        if digit <= 6:
            sheet.token(place, face_token(palette, face) if digit < 6 else wanted_token(palette, face))
        else:
            sheet.box(place, palette.raised, 7)
    widgets.heading(column, "1  Take a cube")
    column.write(
        "It must have nothing on top and at least three faces showing, one of them towards your own "
        "side. The cubes that you can take are ivory."
    )
    _illustrate_taking(column)
    widgets.ruling(
        column,
        "A face shows when no cube touches it, and the underside never does. A face is towards your "
        "side when it points your way, however far off it is.",
    )
    widgets.heading(column, "2  Put it on a row")
    column.write(
        "Look at all six faces. One fits if it is the next digit of its colour's row. If several "
        "fit, you choose. If none does, the cube is discarded."
    )
    faces, words = column.row(48, INSET).cut_left(6 * 50, LOOSE)
    for place, code in zip(faces.columns(6), ["r8", "o3", "y5", "g6", "b9", "p2"], strict=True):
        sheet.token(place.square(40), face_token(palette, FACES[code]))
        if code == "g6":
            sheet.box(place.square(48), GOLD, 11, outline=2.5)
    sheet.text(words, "The green 6 fits the row above.", SMALL, palette.muted)
    widgets.ruling(column, "Faces that were hidden count too, and a cube that fits cannot be refused.")
    widgets.heading(column, "If the stack runs out")
    widgets.ruling(
        column,
        "The closest player wins: most cubes in the best two rows, then most complete rows, then "
        "most cubes placed. Players still level share the win.",
    )
    widgets.heading(column, "Cubes and seats")
    widgets.ruling(
        column,
        "Every deal makes a fresh set. Each cube has one face of each of our six colours, and six "
        "different digits. Three players sit south, west and north.",
    )
    column.note(
        "Privet is one of the games for the CubeRoots cubes (cuberoots.co.uk). This version is unofficial."
    )


def _illustrate_taking(column: Column) -> None:
    """Three bits of stack, seen from your side, each with one cube picked out."""
    sheet = column.sheet
    scenes = (
        ((2, 2, 1), (1, 1), "Yes: top, front and side", SAFE),
        ((2, 2, 2), (1, 1), "No: only two faces show", DANGER),
        ((2, 2, 1), (0, 0), "No: a cube lies on top", DANGER),
    )
    for place, (heights, chosen, caption, colour) in zip(
        column.row(106, INSET).columns(3, GAP), scenes, strict=True
    ):
        words, picture = place.cut_bottom(20, TIGHT)
        sheet.text(words, caption, SMALL, colour, "centre")
        for x, height in enumerate(heights):
            for z in range(height):
                cube = Rect(picture.centre[0] + (x - 1.5) * 40, picture.bottom - (z + 1) * 40, 38, 38)
                sheet.box(cube, CREAM if (x, z) == chosen else sheet.palette.raised, 7)
                sheet.token(
                    cube.inset(5),
                    face_token(sheet.palette, Face((2 * x + 3 * z) % 6, (3 * x + 4 * z + 1) % 10)),
                )
