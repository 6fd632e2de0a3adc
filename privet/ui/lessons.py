"""The two lessons. Each is a real game, whose moves are shared between the learner and the script."""

from dataclasses import replace
from typing import Any, NamedTuple

from privet.core.match import Match
from privet.core.record import Player
from privet.cubes.stack import COLUMN_NAMES, FULL, top_cell
from privet.games import deal, replay


class Step(NamedTuple):
    text: str
    moves: tuple[str, ...] = ()  # the learner's, in order; with none, the step waits for Next
    before: tuple[str, ...] = ()  # played at once as the step begins
    after: tuple[str, ...] = ()  # played and shown when the learner has finished


def _passes(*numbers: int) -> tuple[str, ...]:
    return tuple(move for number in numbers for move in (f"card {number}", "done"))


_PRIVET = (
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
_PRIVET_CUBES = {
    "a1": "y4 g7 r0 b5 o8 p3",
    "f1": "g5 r1 o7 b0 p6 y3",
    "b1": "b8 y6 r2 p4 g9 o5",
    "f6": "r6 o3 y8 g2 b7 p5",
    "a6": "g0 p9 b4 o6 y2 r7",
}

_SPECIES = (
    Step(
        "You spread dice over the map, and score one point for each [6] that survives. Card 1 sows a "
        "[1]: click the gold hex.",
        ("place 0,0",),
        ("card 1",),
    ),
    Step("Placing is always up to you. Press Done when you have placed enough.", ("done",)),
    Step(
        "Card 2 puts [2]s beside [1]s. Place one, and press Done. The badge on the [1] shows what the "
        "card then forces: it becomes a block.",
        ("place 1,0", "done"),
        ("card 2",),
    ),
    Step(
        "Blocks never move, and the game ends when they run out. Card 3 grows a line of [3]s out of a "
        "[2]. Click a gold hex, then Done.",
        ("line 1,0 nw", "done"),
        (*_passes(1, 1, 2), "card 3"),
    ),
    Step(
        "A few cards later: card 4 puts [4]s on both sides of a [3]. Click a gold hex, then Done.",
        ("flank 1,-1 e", "done"),
        (*_passes(1, 2, 3), "card 4"),
    ),
    Step(
        "The [3]s have become [2]s, and [2]s may not touch now. Remove the one framed in gold.",
        ("remove 1,-2",),
    ),
    Step(
        "Card 5 puts [5]s beside [4]s, and then the [4]s go. Place one, and press Done.",
        ("place 3,-1", "done"),
        (*_passes(1, 2, 3, 4), "card 5"),
    ),
    Step(
        "At last, card 6 puts [6]s beside [5]s. Place two.",
        ("place 3,0", "place 4,-1"),
        (*_passes(1, 2, 3, 4, 5), "card 6"),
    ),
    Step(
        "A [6] needs three empty neighbours, and its badge counts them. The one marked × is too crowded, "
        "and will be lost. Press Done.",
        ("done",),
    ),
    Step("That is the whole game: climb from [1] to [6], leave your [6]s room, and spend the blocks slowly."),
)
STEPS = {"privet": _PRIVET, "species": _SPECIES}


def lesson_match(game: str) -> Match[Any]:
    if game == "species":
        return deal(game, [Player("You")], {"radius": 4}, seed=0)
    players = [Player("South"), Player("North", "easy")]
    record = deal(game, players, {"colours_to_win": 1, "row_length": 3}, seed=11, first=0).record
    cubes = list(record.deal)
    for column, cube in _PRIVET_CUBES.items():
        cubes[top_cell(FULL, COLUMN_NAMES.index(column))] = cube
    return replay(replace(record, deal=tuple(cubes)))
