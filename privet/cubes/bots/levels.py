"""The four computer players."""

from privet.core import checks
from privet.core.record import LEVELS
from privet.cubes import stack
from privet.cubes.bots.search import Effort, Search, target
from privet.cubes.state import View

CARELESS = 0.25  # how often `easy` does not look
EFFORTS = {"hard": Effort(futures=24, heats=1, rounds=1), "expert": Effort(futures=400, heats=4, rounds=4)}


def seen_to_fit(view: View, column: int, player: int) -> list[int]:
    """The colours in which a column's top cube is seen to fit this player's rows."""
    fitting = view.fitting(stack.top_cell(view.heights, column), player)
    return sorted({face.colour for at, face in enumerate(view.top(column)) if face and at in fitting})


def _longest_row(view: View, move: str) -> int:
    colours = [target(move)] if view.held else seen_to_fit(view, target(move), view.turn)
    return max((view.rows[view.turn][colour] for colour in colours), default=-1)


def choose(view: View, level: str) -> str:
    if checks.one_of(level, "level", LEVELS) in EFFORTS:
        return Search(view).best(EFFORTS[level])
    chance = view.chance()
    moves = chance.shuffled(view.legal())
    if level == "easy" and chance.fraction() < CARELESS:
        return moves[0]
    return max(moves, key=lambda move: _longest_row(view, move))
