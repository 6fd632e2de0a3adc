"""The puzzles of Invasive Species, as the rest of the program meets them."""

from privet.core.puzzle import Chapter, Puzzles
from privet.games.hexes.puzzles.finding import find, source
from privet.games.hexes.puzzles.goal import ReachPar
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.text_ui import TELLER
from privet.i18n.language import later

PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "bloom": Chapter(
            later("One bloom"), later("A [6] needs three empty neighbours, so leave some hexes empty.")
        ),
        "room": Chapter(
            later("Share the room"), later("One empty hex can serve several [6]s. Plant around the gaps.")
        ),
        "old": Chapter(
            later("Mind the old ones"),
            later("A new [6] takes room from the old ones beside it. Count theirs too."),
        ),
        "buds": Chapter(
            later("Buds"),
            later("A [5] takes up room, but the [4]s go. Use few [5]s, where they reach the most."),
        ),
        "flanks": Chapter(
            later("Flanks"), later("Aim the [4]s at open ground. The [2]s that you remove make room too.")
        ),
        "wave": Chapter(
            later("A whole wave"),
            later("Find the open ground first. Then work back: [5]s, [4]s, and the line."),
        ),
    },
    week=("room", "old", "buds", "buds", "flanks", "flanks", "wave"),
    read_goal=lambda goal: ReachPar(tuple(goal["cards"]), goal["par"]),
    survey=TELLER.diagram,
    source=source,
    find=find,
)
