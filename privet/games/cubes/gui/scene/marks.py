"""What the stack points out at each level of help. It uses only a view, and no mark covers a digit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from privet.core.record import Help
from privet.games.cubes.gui.scene.model import centre, face_axes
from privet.games.cubes.gui.scene.sprites import ALARM, CROSS, WARNING
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import Candidate, candidates, forecast, threats
from privet.games.cubes.rules.pieces import TOP
from privet.games.cubes.rules.state import View
from privet.gui.scene.model import Model, Part
from privet.gui.toolkit.geometry import Point
from privet.gui.toolkit.sprites import Sprite
from privet.gui.toolkit.theme import CLEAR, rgb

BADGE_SIZE = 0.38
# Places on a face, from its middle. The digit lies a little to the right, and the symbol at the top left.
BADGES_AT: tuple[Point, ...] = ((-0.37, -0.37), (0.43, -0.4))
WINNING = Sprite("tile", CLEAR, rim=rgb("ffc82e"), rim_size=0.22)
FITTING = WINNING._replace(rim_size=0.19)
THREATENING = WINNING._replace(rim=ALARM)


class Choice(NamedTuple):
    """A cube that can be taken, and how it is marked."""

    cell: int
    showing: tuple[int, ...]  # directions
    fitting: tuple[int, ...]  # the directions that are marked as fits
    wins: bool
    helps: int | None  # a rival who could win because this cube is taken


class Assists:
    def __init__(self, view: View, player: int | None, level: Help) -> None:
        """`player` is whose cubes are lit: the one to move, a rival who is being looked at, or nobody."""
        self.view, self._level = view, level
        self.choices = {
            each.cell: self._choice(each) for each in ([] if player is None else candidates(view, player))
        }
        self.threats = threats(view, player) if level >= Help.DANGER and player is not None else ()

    def _choice(self, offer: Candidate) -> Choice:
        view, fits = self.view, self._level >= Help.FITS
        showing = tuple(stack.showing(view.heights, offer.cell))
        fitting = tuple(view.fitting(offer.cell, offer.player)) if fits else ()
        warned = self._level >= Help.DANGER and offer.player == view.turn
        handed = forecast(view, offer.column).handed if warned else ()
        return Choice(offer.cell, showing, fitting, fits and offer.wins, handed[0].player if handed else None)


def marks(
    assists: Assists,
    emblems: Sequence[Sprite],
    lifts: Mapping[int, float],
    mistaken: int | None,
    facing: float,
) -> Model:
    """`mistaken` is the cube that a review says should not have been taken."""
    model = Model((WARNING, CROSS, FITTING, WINNING, THREATENING, *emblems))
    heights, used = assists.view.heights, Counter[tuple[int, int]]()

    def put(sprite: Sprite, cell: int, direction: int, at: Point = (0, 0), size: float = BADGE_SIZE) -> None:
        axes, raised = face_axes(direction, facing), 0.505 if at == (0, 0) else 0.54
        x, y, z = (
            middle + right * at[0] + up * at[1] + out * raised
            for middle, right, up, out in zip(centre(cell, lifts.get(cell, 0)), *axes, strict=True)
        )
        model.parts.append(Part("decal", (x, y, z), (size, size, 0), axes, sprite=sprite, lit=False))

    def put_on_free_corner(sprite: Sprite, cell: int, direction: int) -> None:
        if used[cell, direction] < len(BADGES_AT):
            put(sprite, cell, direction, BADGES_AT[used[cell, direction]])
            used[cell, direction] += 1

    for threat in assists.threats:
        for direction in stack.showing(heights, threat.cell):
            put(THREATENING, threat.cell, direction, size=0.96)
        for direction in {TOP, assists.view.faces[threat.cell].index(threat.fits[0])}:
            put_on_free_corner(emblems[threat.player], threat.cell, direction)
    for cell, choice in assists.choices.items():
        for direction in choice.showing:
            if choice.wins:
                put(WINNING, cell, direction, size=0.98)
            if direction in choice.fitting:
                put(FITTING, cell, direction, size=0.94)
            if choice.helps is not None:
                put_on_free_corner(WARNING, cell, direction)
            if cell == mistaken:
                put_on_free_corner(CROSS, cell, direction)
    return model
