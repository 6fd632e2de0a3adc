"""The lesson of Invasive Species."""

from privet.core.lesson import Lesson, Step
from privet.core.match import new_match
from privet.core.record import Player
from privet.hexes.game import GAME
from privet.hexes.rules import State


def _passes(*numbers: int) -> tuple[str, ...]:
    return tuple(move for number in numbers for move in (f"card {number}", "done"))


_STEPS: tuple[Step[State], ...] = (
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
LESSON = Lesson(lambda: new_match(GAME, [Player("You")], {"radius": 4}, seed=0), _STEPS)
