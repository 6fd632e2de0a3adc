"""Marks on the stack. Each is printed on a face's border, so that none can lie over a digit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from privet.games.cubes.gui.assists import Aids
from privet.games.cubes.gui.scene.model import INLAY, IVORY, SELECTED_SIZE, centre, cube, face_axes, sprites
from privet.games.cubes.gui.scene.sprites import ALARM, CROSS, FITTING, TICK, WARNING
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import Candidate
from privet.games.cubes.rules.pieces import TOP
from privet.games.cubes.rules.position import Taken
from privet.gui.scene.model import Model, Part
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import AQUA, CLEAR, INK, Colour, Palette, blend, rgb

_POINTED, _REGRETTED = blend(AQUA, IVORY, 0.4), rgb("9aa5a8")
_KEYLINE = Sprite("tile", CLEAR, rim=INK, rim_size=0.09)  # keeps yellow and orange apart from a gold body
BADGE_SIZE = 0.34
# Places on a face, from its middle. The digit lies a little to the right, and the symbol at the top left.
FIT_AT: Point = (0.37, 0.37)
OTHERS_AT: tuple[Point, ...] = ((-0.36, -0.36), (0.41, -0.38), (-0.38, -0.03), (0.44, -0.02))


def bodies(aids: Aids) -> dict[int, Colour]:
    """The cubes that stand out, with their colours."""
    lit = {cell: FITTING if choice.fitting else IVORY for cell, choice in aids.choices.items()}
    return lit | {threat.cell: ALARM for threat in aids.threats}


class SingledOut(NamedTuple):
    selected: int | None
    pointed: int | None
    regretted: int | None  # in a review, it was taken in place of the selected one


def marks(
    palette: Palette,
    aids: Aids,
    emblems: Sequence[Sprite],
    picks: Sequence[Taken],
    cubes: SingledOut,
    facing: float,
) -> tuple[Model, Model]:
    """The cubes that are drawn again in another colour, and all the badges."""
    view, raised, sizes = aids.view, Model(sprites(palette)), {}
    ahead = None if cubes.selected is None else aids.forecasts.get(cubes.selected)
    freed = [each for each in ahead.freed if each.fits and aids.tells(each.player)] if ahead else []
    lost = [
        (each.cell, 1.01, ALARM) for each in freed if each.wins and each.player in view.rivals(aids.player)
    ]
    for cell, size, body in (
        *lost,
        (cubes.pointed, 1.03, _POINTED),
        (cubes.regretted, SELECTED_SIZE, _REGRETTED),
        (cubes.selected, SELECTED_SIZE, AQUA),
    ):
        if cell is not None:
            sizes[cell] = size
            raised.parts += cube(palette, view.faces[cell], centre(cell), size, body, facing)
    badges = _Badges(emblems, facing, sizes)
    for taken in reversed(picks):
        badges.mark_pick(view.heights, taken)
    badges.mark_choices(aids, cubes.regretted)
    for offer in (*aids.threats, *freed):
        badges.mark_offer(aids, offer)
    return raised, badges.model


class _Badges:
    def __init__(self, emblems: Sequence[Sprite], facing: float, sizes: dict[int, float]) -> None:
        """`sizes` has the cubes that are drawn larger than the rest."""
        self._emblems = [emblem._replace(rim=INK, rim_size=0.12) for emblem in emblems]
        self._frames = [Sprite("tile", CLEAR, rim=emblem.ground, rim_size=0.2) for emblem in emblems]
        self._facing, self._sizes = facing, sizes
        self._used: Counter[tuple[int, int]] = Counter()
        self.model = Model((TICK, WARNING, CROSS, _KEYLINE, *self._emblems, *self._frames))

    def mark_choices(self, aids: Aids, regretted: int | None) -> None:
        for cell, choice in aids.choices.items():
            for direction in choice.showing if choice.fitting else ():
                self._print(_KEYLINE, cell, direction, (0, 0), INLAY + 0.05, 0.004)
            for direction in choice.fitting:
                self._print(TICK, cell, direction, FIT_AT)
            for direction in choice.showing if choice.hands_over else ():
                self._add(WARNING, cell, direction)
            for direction in choice.showing if cell == regretted else ():
                self._add(CROSS, cell, direction)

    def mark_offer(self, aids: Aids, offer: Candidate) -> None:
        """A player's emblem, on the face that they want and on top, where it is seen from every side."""
        for direction in sorted({TOP, aids.view.faces[offer.cell].index(offer.fits[0])}):
            if direction in stack.showing(aids.view.heights, offer.cell):
                self._add(self._emblems[offer.player], offer.cell, direction)

    def mark_pick(self, heights: stack.Heights, taken: Taken) -> None:
        """On whatever the cube stood on, which may be the plinth."""
        floor = stack.top_cell(heights, taken.column)
        self._print(self._frames[taken.taker], floor, TOP, (0, 0), 0.96, 0.025 if floor < 0 else 0.008)
        self._add(self._emblems[taken.taker], floor, TOP)

    def _add(self, sprite: Sprite, cell: int, direction: int) -> None:
        if (used := self._used[cell, direction]) < len(OTHERS_AT):
            self._print(sprite, cell, direction, OTHERS_AT[used])
            self._used[cell, direction] += 1

    def _print(
        self,
        sprite: Sprite,
        cell: int,
        direction: int,
        at: Point,
        size: float = BADGE_SIZE,
        raised: float = 0.03,
    ) -> None:
        axes, scale = face_axes(direction, self._facing), self._sizes.get(cell, 1)
        x, y, z = (
            middle + scale * (right * at[0] + up * at[1] + out * (0.5 + raised))
            for middle, right, up, out in zip(centre(cell), *axes, strict=True)
        )
        self.model.parts.append(
            Part("decal", (x, y, z), (size * scale,) * 2 + (0,), axes, sprite=sprite, lit=False)
        )
