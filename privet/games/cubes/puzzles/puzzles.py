"""Privet's puzzles, as the rest of the program meets them."""

from privet.core.puzzle import Chapter, Puzzles
from privet.games.cubes.puzzles.finding import find, source
from privet.games.cubes.puzzles.goal import WinIn
from privet.games.cubes.rules.state import State
from privet.games.cubes.text.survey import survey
from privet.i18n.language import later

PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "fit": Chapter(
            later("See the fit"),
            later("Find the faces that finish your row. Turn the stack: any side counts."),
        ),
        "free": Chapter(
            later("Free your own cube"),
            later("Free the winning cube for your side, but not for your rival's."),
        ),
        "pair": Chapter(
            later("Two to go"),
            later("Clear the way first. Then take the two cubes that you need, one after the other."),
        ),
        "dig": Chapter(
            later("Dig it out"),
            later("Dig with your first two picks, in the right order. The third one wins."),
        ),
        "wait": Chapter(
            later("A waiting move"),
            later("The fit on offer at the start can wait. Begin with a pick that shows none."),
        ),
        "plan": Chapter(
            later("The long plan"),
            later("Find every face that you need, and work backwards. The first pick shows no fit."),
        ),
    },
    week=("free", "free", "pair", "dig", "free", "dig", "plan"),
    read_goal=lambda goal: WinIn(goal["turns"]),
    survey=survey,
    source=source,
    find=find,
)
