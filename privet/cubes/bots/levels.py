"""The four computer players."""

from privet.core import checks
from privet.core.record import LEVELS
from privet.cubes.bots.search import Effort, Search, target
from privet.cubes.state import View

CARELESS = 0.4  # how often `easy` does not look
EFFORTS = {"hard": Effort(futures=60, heats=1, rounds=1), "expert": Effort(futures=400, heats=3, rounds=6)}


def _sure_rows(view: View, move: str) -> list[int]:
    return [target(move)] if view.held else view.seen_to_fit(target(move), view.turn)


def sure_win(view: View) -> str | None:
    """A search might put it off, when every future is won anyway."""
    return next((move for move in view.legal() if any(map(view.would_win, _sure_rows(view, move)))), None)


def choose(view: View, level: str) -> str:
    if checks.one_of(level, "level", LEVELS) in EFFORTS:
        return sure_win(view) or Search(view).best(EFFORTS[level])
    chance = view.chance()
    moves = chance.shuffled(view.legal())
    if level == "easy" and chance.fraction() < CARELESS:
        return moves[0]
    rows = view.rows[view.turn]
    return max(moves, key=lambda move: max((rows[colour] for colour in _sure_rows(view, move)), default=-1))
