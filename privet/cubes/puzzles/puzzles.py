"""Privet's puzzles, as the rest of the program meets them."""

from privet.core.language import later
from privet.core.puzzle import Chapter, Puzzles
from privet.cubes.puzzles.finding import find, source
from privet.cubes.puzzles.goal import WinIn
from privet.cubes.state import State

PUZZLES: Puzzles[State] = Puzzles(
    chapters={
        "fit": Chapter(
            later("See the fit"),
            later("Find the faces that finish your row. Turn the stack: any side counts."),
        ),
        "free": Chapter(
            later("Free your own cube"),
            later("The winning cube is stuck. Free it for your side, but not for your rival's."),
        ),
        "pair": Chapter(
            later("Two to go"),
            later("You need two cubes. Clear the way first, and then take one after the other."),
        ),
        "dig": Chapter(
            later("Dig it out"), later("One cube wins, but it takes two picks to reach. Their order matters.")
        ),
        "wait": Chapter(
            later("A waiting move"),
            later("A fit is on offer, but it can wait. First make a pick that shows none."),
        ),
        "plan": Chapter(
            later("The long plan"),
            later("Find every face that you need, and work backwards. The first pick shows no fit."),
        ),
    },
    week=("free", "free", "pair", "dig", "free", "dig", "plan"),
    read_goal=lambda goal: WinIn(goal["turns"]),
    source=source,
    find=find,
)
