"""The lesson of Privet."""

from dataclasses import replace

from privet.core.lesson import Lesson, Step
from privet.core.match import Match, new_match
from privet.core.people import assign_names
from privet.core.record import Player
from privet.games.cubes.game import GAME
from privet.games.cubes.rules.stack import COLUMN_NAMES, FULL, top_cell
from privet.games.cubes.rules.state import State
from privet.i18n.language import N_, tr

_STEPS: tuple[Step[State], ...] = (
    Step(
        N_(
            "Take cubes from the stack and count with them: 0, 1, 2, all in one colour. Your tray shows "
            "what each row needs next."
        )
    ),
    Step(
        N_("You can take the bright cubes on your side. Click the one with the red 0, then click it again."),
        ("take a1",),
        after=("take f6",),
    ),
    Step(
        N_(
            "A cube is bright when it has nothing on top and shows three faces. When you take "
            "one, others become free to take."
        )
    ),
    Step(
        N_(
            "Hidden faces count too! Every cube has a red face. On the marked cube it is "
            "hidden. Take it and try your luck."
        ),
        ("take b1",),
    ),
    Step(
        N_(
            "Lucky! Two faces fit, so you choose. Your red row is nearer to the end: click the red "
            "1 in your tray."
        ),
        ("place red",),
        after=("take a6",),
    ),
    Step(
        N_(
            "You need a red 2, and it is on a side that you cannot see. Drag the stack or press the arrow "
            "keys to turn it, and take that cube."
        ),
        ("take f1",),
        search=True,
    ),
    Step(
        N_("You win! In a classic game the rows run from 0 to 9, and the first to complete two of them wins.")
    ),
)
# The top cubes of these columns: top, bottom, south, west, north, east.
_CUBES = {
    "a1": "y4 g7 r0 b5 o8 p3",
    "b1": "b8 r1 y6 p4 g0 o5",
    "f1": "g5 y3 o7 b9 p6 r2",
    "f6": "r6 o3 y8 g2 b7 p5",
    "a6": "g0 p9 b4 o6 y2 r7",
}


def _deal() -> Match[State]:
    """With this seed, no other cube shows a face that would distract from a step."""
    players = assign_names([Player(tr("You"), help="fits"), Player("", "easy")], GAME.default_names(2))
    record = new_match(GAME, players, {"colours_to_win": 1, "row_length": 3}, seed=2, first=0).record
    cubes = list(record.deal)
    for column, cube in _CUBES.items():
        cubes[top_cell(FULL, COLUMN_NAMES.index(column))] = cube
    return Match(GAME, replace(record, deal=tuple(cubes)))


LESSON = Lesson(_deal, _STEPS)
