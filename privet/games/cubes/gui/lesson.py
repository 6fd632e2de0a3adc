"""The lesson of Privet."""

from dataclasses import replace

from privet.core.lesson import Lesson, Step
from privet.core.match import Match, new_match
from privet.core.people import assign_names
from privet.core.record import Player
from privet.games.cubes.game import GAME
from privet.games.cubes.rules.pieces import FACES
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.stack import COLUMN_NAMES, FULL, top_cell
from privet.games.cubes.rules.state import State
from privet.i18n.language import N_


def _uses_the_red_2(state: State, move: str) -> bool:
    if state.held:
        return move == "place red"
    return FACES["r2"] in state.view().top(target(move))


_STEPS: tuple[Step[State], ...] = (
    Step(N_("This is the stack. Drag it, scroll, or press the arrow keys to look at it from every side.")),
    Step(
        N_(
            "You build a row for each colour, counting up from 0. Your rack, at the right, shows what each "
            "row needs next. In this lesson, one row of three wins."
        )
    ),
    Step(
        N_(
            "The pale cubes, listed at the left, can be taken: nothing lies on them, and three faces show, "
            "one of them on your side. Click the cube with the red 0, then click it again."
        ),
        ("take a1",),
        after=("take f6",),
    ),
    Step(
        N_(
            "Hidden faces count too, and every cube has all six colours. Click cube f1: it shows no red, so "
            "its card has a red among the hidden faces. Take it, and try your luck."
        ),
        ("take f1",),
    ),
    Step(
        N_("Two faces fit, so you choose. A long row is worth more than a new one: click the red 1."),
        ("place red",),
        after=("take a6",),
    ),
    Step(
        N_(
            "A pick frees the cubes beside and below it, for you and for your rivals. Point at a pale cube: "
            "its card counts what it frees for each of you. Try not to free what a rival needs."
        )
    ),
    Step(
        N_("Take a cube that shows a red 2, and finish your red row with it."),
        ("take b1",),
        accepts=_uses_the_red_2,
        until=lambda state: state.over,
    ),
    Step(N_("You win! In a real game the rows run from 0 to 9, and the first to complete two of them wins.")),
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
    players = assign_names([Player(""), Player("", "easy")], GAME.default_names(2))
    record = new_match(GAME, players, {"colours_to_win": 1, "row_length": 3}, seed=11, first=0).record
    cubes = list(record.deal)
    for column, cube in _CUBES.items():
        cubes[top_cell(FULL, COLUMN_NAMES.index(column))] = cube
    return Match(GAME, replace(record, deal=tuple(cubes)))


LESSON = Lesson(_deal, _STEPS)
