"""The four computer players."""

from privet.core import checks
from privet.core.record import LEVELS
from privet.games.cubes.ai.danger import safest
from privet.games.cubes.ai.forced_win import forced_win
from privet.games.cubes.ai.search import Budget, Search
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import View

CARELESS = 0.4  # how often `easy` does not look
EFFORTS = {"hard": Budget(futures=60, heats=1, rounds=1), "expert": Budget(futures=400, heats=3, rounds=6)}


def _sure_rows(view: View, move: str) -> list[int]:
    return [target(move)] if view.held else view.seen_to_fit(target(move), view.turn)


def expert(view: View, search: Search) -> str:
    # A search might put a win off, when every future is won anyway; and its guesses can miss a narrow one.
    win = forced_win(view)
    return win.moves[0] if win else search.best(safest(view), EFFORTS["expert"])


def choose(view: View, level: str) -> str:
    if checks.one_of(level, "level", LEVELS) == "expert":
        return expert(view, Search(view))
    if level == "hard":
        win = forced_win(view, within=1)
        return win.moves[0] if win else Search(view).best(view.legal(), EFFORTS[level])
    rng = view.rng()
    moves = rng.shuffled(view.legal())
    if level == "easy" and rng.fraction() < CARELESS:
        return moves[0]
    rows = view.rows[view.turn]
    return max(moves, key=lambda move: max((rows[colour] for colour in _sure_rows(view, move)), default=-1))
