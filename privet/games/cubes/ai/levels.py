"""The four levels of computer player."""

from privet.core import checks
from privet.core.record import LEVELS
from privet.games.cubes.ai.forced_win import forced_win, safest
from privet.games.cubes.ai.search import Budget, Search
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import View

RANDOM_MOVE_RATE = 0.4  # how often `easy` moves at random
BUDGETS = {
    "hard": Budget(rollouts=60, stages=1, rounds=1),
    "expert": Budget(rollouts=400, stages=3, rounds=6),
}


def _sure_rows(view: View, move: str) -> list[int]:
    return [target(move)] if view.held else view.seen_to_fit(target(move), view.turn)


def expert(view: View, search: Search) -> str:
    # Rollouts can miss a narrow forced win, and have no reason to hurry when every one of them wins.
    win = forced_win(view)
    return win.moves[0] if win else search.best(safest(view), BUDGETS["expert"])


def choose(view: View, level: str) -> str:
    if checks.one_of(level, "level", LEVELS) == "expert":
        return expert(view, Search(view))
    if level == "hard":
        win = forced_win(view, within=1)
        return win.moves[0] if win else Search(view).best(view.legal(), BUDGETS[level])
    rng = view.rng()
    moves = rng.shuffled(view.legal())
    if level == "easy" and rng.fraction() < RANDOM_MOVE_RATE:
        return moves[0]
    rows = view.rows[view.turn]
    return max(moves, key=lambda move: max((rows[colour] for colour in _sure_rows(view, move)), default=-1))
