"""The illustrated rules of Privet."""

from privet.games.cubes.gui.scene import sprites
from privet.games.cubes.gui.scene.marks import THREATENING
from privet.games.cubes.gui.scene.sprites import badge, face_sprite, ring, socket_sprite
from privet.games.cubes.rules.pieces import FACES, Face
from privet.games.cubes.rules.state import State
from privet.games.cubes.text.narration import rules_in_force
from privet.gui.toolkit import readouts
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, INSET, LINE, LOOSE, SNUG, TIGHT, Column
from privet.gui.toolkit.sprites import plain_sprite
from privet.gui.toolkit.theme import BLACK, DANGER, SAFE, SMALL, blend
from privet.i18n.language import tr

_FACE, _NEEDED = 44, "g6"


def rules_page(column: Column, state: State | None) -> None:
    ui, palette = column.ui, column.ui.palette
    if changes := rules_in_force(state) if state else []:
        readouts.heading(column, tr("In this game"))
        for _, meaning in changes:
            column.write(meaning, gap=TIGHT)
    readouts.heading(column, tr("How to win"))
    column.write(
        tr(
            "You have six rows, one for each colour. Build each row from 0 up to 9. The first "
            "player to complete two rows wins."
        )
    )
    green = FACES[_NEEDED]
    places = column.row(_FACE, INSET)._replace(w=10 * _FACE).columns(10)
    for digit, place in enumerate(places[: green.digit + 1]):
        sprite = socket_sprite if digit == green.digit else face_sprite
        ui.sprite(place.inset(1.5), sprite(palette, Face(green.colour, digit)))
    readouts.heading(column, tr("1  Take a cube"))
    column.write(
        tr(
            "You can take the bright cubes. Such a cube has nothing on top and shows at least "
            "three faces. One of them must point to your side."
        )
    )
    _illustrate_taking(column)
    readouts.ruling(
        column,
        tr(
            "A face shows when no cube touches it. The bottom never shows. The cube may be far "
            "from your side."
        ),
    )
    readouts.heading(column, tr("2  Put it on a row"))
    column.write(
        tr(
            "Look at all six faces. A face fits if the row of its colour needs that number "
            "next. If several fit, you choose. If none fits, the cube is put aside."
        )
    )
    faces, words = column.row(_FACE, INSET).cut_left(6 * (_FACE + TIGHT), LOOSE)
    for place, code in zip(faces.columns(6), ["r8", "o3", "y5", _NEEDED, "b9", "p2"], strict=True):
        ui.sprite(place.square(_FACE - TIGHT), face_sprite(palette, FACES[code]))
        if code == _NEEDED:
            badge(ui, place.square(_FACE - TIGHT))
    ui.text(words, tr("The green 6 fits the row above."), SMALL, palette.muted)
    readouts.ruling(column, tr("Faces that were hidden count too. If a cube fits, you must use it."))
    readouts.heading(column, tr("Marks on the stack"))
    for mark, meaning in (
        (sprites.TICK, tr("This face fits one of your rows.")),
        (sprites.STAR, tr("This cube wins the game.")),
        (sprites.WARNING, tr("Taking this cube lets a rival win.")),
        (THREATENING, tr("A rival could win by taking this cube.")),
    ):
        place, words = column.row(LINE + TIGHT, TIGHT).cut_left(LINE + TIGHT, LOOSE)
        ui.sprite(place, mark)
        ui.text(words, meaning)
    readouts.heading(column, tr("If the stack runs out"))
    readouts.ruling(
        column,
        tr(
            "Whoever has the most cubes in their two best rows wins. In a tie, complete rows "
            "count, and then all cubes. If it is still a tie, the win is shared."
        ),
    )
    readouts.heading(column, tr("For a family"))
    column.write(
        tr(
            "With a head start, a player begins with some cubes in every row. In teams, the "
            "players who sit opposite each other share their rows and win together."
        )
    )
    readouts.heading(column, tr("Cubes and seats"))
    readouts.ruling(
        column,
        tr(
            "Every game has new cubes. Each cube has all six colours, and six different "
            "numbers. Three players sit south, west and north."
        ),
    )
    column.note(
        tr(
            "Privet is one of the games for the CubeRoots cubes (cuberoots.co.uk). This version is "
            "unofficial."
        )
    )


def _illustrate_taking(column: Column) -> None:
    """Three bits of stack, seen from your side. Only the cube that can be taken is in the light."""
    ui = column.ui
    scenes = (
        ((2, 2, 1), (1, 1), tr("Yes: top, front and side"), True),
        ((2, 2, 2), (1, 1), tr("No: only two faces show"), False),
        ((2, 2, 1), (0, 0), tr("No: a cube lies on top"), False),
    )
    for place, (heights, chosen, caption, allowed) in zip(
        column.row(2 * _FACE + LINE + GAP, INSET).columns(3, GAP), scenes, strict=True
    ):
        words, picture = place.cut_bottom(LINE, GAP)
        ui.text(words, caption, SMALL, SAFE if allowed else DANGER, "centre")
        cubes = {
            (x, z): Rect(
                picture.centre[0] + (x - 1.5) * _FACE, picture.bottom - (z + 1) * _FACE, _FACE, _FACE
            )
            for x, height in enumerate(heights)
            for z in range(height)
        }
        for (x, z), cube in cubes.items():
            ui.box(
                cube.inset(1),
                sprites.IVORY if allowed and (x, z) == chosen else blend(sprites.IVORY, BLACK, 0.45),
                GAP,
            )
            face = Face((2 * x + 3 * z) % 6, (3 * x + 4 * z + 1) % 10)
            ui.sprite(cube.inset(SNUG), face_sprite(ui.palette, face), 1 if (x, z) == chosen else 0.55)
        if not allowed:
            cube = cubes[chosen]
            ring(ui, cube, DANGER, 0)
            ui.sprite(Rect.around((cube.right, cube.y), LINE), plain_sprite("circle", DANGER, "×"))
