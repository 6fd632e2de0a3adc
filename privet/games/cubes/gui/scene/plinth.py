"""The walnut plinth: the letters and numbers that the moves use, and each player's colour on their side."""

from collections.abc import Iterable, Mapping

from privet.games.cubes.rules.pieces import SIDES, TOP
from privet.games.cubes.rules.stack import SIZE, STEPS
from privet.gui.scene.model import FACE_AXES, FLAT, SHADOW, Model, Part, shadow, turned
from privet.gui.toolkit.geometry import Vector
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CLEAR, rgb

WIDTH, HEIGHT = 7.7, 0.56
CENTRE, EXTENT = (0, 0, -HEIGHT / 2), (WIDTH, WIDTH, HEIGHT)
_WOOD, _INLAY = rgb("6a4328"), rgb("f3dfae")
_SQUARES = rgb("54331d"), rgb("855a36")
_RIM = 3.42  # from the middle to the lettering
_LETTERS = {sign: Sprite("tile", CLEAR, sign, _INLAY, text_size=0.8) for sign in "abcdef123456"}


def side_yaw(side: int) -> float:
    return 90 * SIDES.index(side)


def on_side(side: int, distance: float, rightwards: float = 0, height: float = 0) -> Vector:
    """A point as somebody on this side would place it."""
    x, y = STEPS[side]
    return x * distance - y * rightwards, y * distance + x * rightwards, height


def plinth(emblems: Mapping[int, Sprite], bare: Iterable[int], facing: float) -> Model:
    """`emblems` are by side. Where a column is `bare`, its square of inlay shows."""
    model = Model((SHADOW, *_LETTERS.values(), *emblems.values()))
    model.parts.append(Part("slab", CENTRE, EXTENT, FLAT, _WOOD))
    model.parts.append(shadow((0.15, -0.1, -HEIGHT), WIDTH * 1.62, 0.75))
    for y, x in (divmod(column, SIZE) for column in bare):
        model.parts.append(
            Part("plate", (x - 2.5, y - 2.5, 0.006), (0.94, 0.94, 0), FLAT, _SQUARES[(x + y) % 2])
        )
    upright = turned(FACE_AXES[TOP], facing)
    for at in range(SIZE):
        for edge in (-_RIM, _RIM):
            for sign, place in (
                ("abcdef"[at], (at - 2.5, edge, 0.02)),
                (str(at + 1), (edge, at - 2.5, 0.02)),
            ):
                model.parts.append(Part("decal", place, (0.62, 0.62, 0), upright, sprite=_LETTERS[sign]))
    for side, emblem in emblems.items():
        axes, middle = FACE_AXES[side], -HEIGHT * 0.56
        for along in (-1.8, 1.8):
            place = on_side(side, WIDTH / 2 + 0.01, along, middle)
            model.parts.append(Part("plate", place, (2.6, 0.15, 0), axes, emblem.ground))
        place = on_side(side, WIDTH / 2 + 0.03, 0, middle)
        model.parts.append(Part("decal", place, (0.66, 0.66, 0), axes, sprite=emblem, lit=False))
    return model
