"""The chapters of the puzzles of Invasive Species."""

from privet.core.puzzle import Chapter, Puzzles
from privet.games.hexes.puzzles.finding import find, source
from privet.games.hexes.puzzles.goal import ReachPar
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.text_ui import TEXT_UI
from privet.i18n.language import N_

PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "bloom": Chapter(
            N_("One bloom"), N_("A [6] needs three empty neighbours, so leave some hexes empty.")
        ),
        "room": Chapter(
            N_("Share the room"), N_("One empty hex can serve several [6]s. Plant around the gaps.")
        ),
        "old": Chapter(
            N_("Mind the old ones"),
            N_("A new [6] takes room from the old ones beside it. Count theirs too."),
        ),
        "buds": Chapter(
            N_("Buds"),
            N_("A [5] takes up room, but the [4]s go. Use few [5]s, where they reach the most."),
        ),
        "flanks": Chapter(
            N_("Flanks"), N_("Aim the [4]s at open ground. The [2]s that you remove make room too.")
        ),
        "wave": Chapter(
            N_("A whole wave"),
            N_("Find the open ground first. Then work back: [5]s, [4]s, and the line."),
        ),
    },
    week=("room", "old", "buds", "buds", "flanks", "flanks", "wave"),
    read_goal=lambda goal: ReachPar(tuple(goal["cards"]), goal["par"]),
    survey=lambda state, names: TEXT_UI.look(state, "", names),
    source=source,
    find=find,
)
