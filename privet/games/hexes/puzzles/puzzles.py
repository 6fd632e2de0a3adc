"""The chapters of the puzzles of Invasive Species."""

from privet.core.puzzle import Chapter, Puzzles
from privet.games.hexes.puzzles.goal import ReachPar
from privet.games.hexes.rules.state import State
from privet.games.hexes.text.text_ui import TEXT_UI
from privet.i18n.language import N_

PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "bloom": Chapter(N_("One card"), N_("A [6] needs three empty hexes beside it, so leave some empty.")),
        "room": Chapter(
            N_("Share the room"), N_("Several [6]s can share one empty hex. Plant them around it.")
        ),
        "old": Chapter(
            N_("Old and new"),
            N_("A new [6] takes room from the old ones beside it. They need three empty hexes too."),
        ),
        "buds": Chapter(
            N_("Fives"),
            N_("Every [5] takes up room. Use only a few, and put them beside many empty hexes."),
        ),
        "flanks": Chapter(
            N_("Fours"), N_("Put the [4]s near many empty hexes. Removing a [2] makes room too.")
        ),
        "wave": Chapter(
            N_("From three to six"),
            N_(
                "Decide where the [6]s should go. Then work out where the [5]s, the [4]s and the "
                "line must be."
            ),
        ),
    },
    read_goal=lambda goal: ReachPar(tuple(goal["cards"]), goal["par"]),
    survey=lambda state, names: TEXT_UI.look(state, "", names),
)
