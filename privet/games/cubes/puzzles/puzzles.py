"""Privet's puzzles, as the rest of the program meets them."""

from privet.core.puzzle import Chapter, Puzzles
from privet.games.cubes.puzzles.finding import find, source
from privet.games.cubes.puzzles.goal import WinIn
from privet.games.cubes.rules.state import State
from privet.games.cubes.text.survey import survey
from privet.i18n.language import N_

PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "fit": Chapter(
            N_("See the fit"),
            N_("Find the faces that finish your row. Turn the stack: any side counts."),
        ),
        "free": Chapter(
            N_("Free your own cube"),
            N_("Free the winning cube for your side, but not for your rival's."),
        ),
        "pair": Chapter(
            N_("Two to go"),
            N_("Clear the way first. Then take the two cubes that you need, one after the other."),
        ),
        "dig": Chapter(
            N_("Dig it out"),
            N_("Dig with your first two picks, in the right order. The third one wins."),
        ),
        "wait": Chapter(
            N_("A waiting move"),
            N_("The fit on offer at the start can wait. Begin with a pick that shows none."),
        ),
        "plan": Chapter(
            N_("The long plan"),
            N_("Find every face that you need, and work backwards. The first pick shows no fit."),
        ),
    },
    week=("free", "free", "pair", "dig", "free", "dig", "plan"),
    read_goal=lambda goal: WinIn(goal["turns"]),
    survey=survey,
    source=source,
    find=find,
)
