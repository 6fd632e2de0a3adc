"""The lesson of Privet."""

from dataclasses import replace

from privet.core.lesson import Lesson, Step
from privet.core.match import Match, new_match
from privet.core.record import Player
from privet.cubes.game import GAME
from privet.cubes.stack import COLUMN_NAMES, FULL, top_cell
from privet.cubes.state import State

_STEPS = (
    Step("This is the stack. Drag it, scroll, or press the arrow keys to look at it from every side."),
    Step(
        "You build a row for each colour, counting up from 0. The panel at the right shows what each row "
        "needs next. In this lesson, one row of three wins."
    ),
    Step(
        "The ivory cubes can be taken: nothing lies on them, and three faces show, one of them on your "
        "side. Click the cube with the red 0, then click it again.",
        ("take a1",),
        after=("take f6",),
    ),
    Step(
        "Your red row has begun. North's cube fitted nowhere, so it was discarded. Faces that are hidden "
        "count too: try your luck with the marked cube.",
        ("take f1",),
    ),
    Step(
        "Two faces fit, so you choose. A long row is worth more than a new one: click the red 1.",
        ("place red",),
        after=("take a6",),
    ),
    Step(
        "Every cube that goes uncovers others, for you and for your rivals. Take the red 2 to finish the "
        "row.",
        ("take b1",),
    ),
    Step("You win! In a real game the rows run from 0 to 9, and the first to complete two of them wins."),
)
# The top cubes of these columns: top, bottom, south, west, north, east.
_CUBES = {
    "a1": "y4 g7 r0 b5 o8 p3",
    "f1": "g5 r1 o7 b0 p6 y3",
    "b1": "b8 y6 r2 p4 g9 o5",
    "f6": "r6 o3 y8 g2 b7 p5",
    "a6": "g0 p9 b4 o6 y2 r7",
}


def _deal() -> Match[State]:
    players = [Player("South"), Player("North", "easy")]
    record = new_match(GAME, players, {"colours_to_win": 1, "row_length": 3}, seed=11, first=0).record
    cubes = list(record.deal)
    for column, cube in _CUBES.items():
        cubes[top_cell(FULL, COLUMN_NAMES.index(column))] = cube
    return Match(GAME, replace(record, deal=tuple(cubes)))


LESSON = Lesson(_deal, _STEPS)
