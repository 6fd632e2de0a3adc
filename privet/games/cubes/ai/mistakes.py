"""Comparing a move with the expert's, using only what its player could see."""

from typing import NamedTuple

from privet.games.cubes.ai.forced_win import OPEN, SAFE, WON, Solver, forced_win, horizon, safety_by_move
from privet.games.cubes.ai.levels import BUDGETS, expert
from privet.games.cubes.ai.search import Search, standard_error
from privet.games.cubes.rules.state import View

CHECK_ROLLOUTS = 400  # to compare the two moves; about as many samples as the search leaves unused
CLEAR_STANDARD_ERRORS = 3.0  # a smaller difference may be sampling noise
MIN_LOSS = 0.1  # in turns


class Mistake(NamedTuple):
    better: str
    cost: float  # in turns
    missed: int = 0  # if it gave up a forced win, that win's length in turns
    handed: int = 0  # if it needlessly gave a rival a forced win, that win's length in rounds


def find_mistake(view: View, move: str) -> Mistake | None:
    """Return the mistake if the expert's move is clearly better than this one, or else None."""
    search, win = Search(view), forced_win(view)
    best = expert(view, search)
    if best == move or (win and move in Solver(view).winning(view, horizon(view))):
        return None
    # Use new samples, because those that chose the best move are biased in its favour.
    values = search.values([best, move], CHECK_ROLLOUTS, BUDGETS["expert"].rounds)
    # A lost turn matters less in a game that is nearly decided.
    lead = (values[0] - values[1]) * search.closeness()
    cost = max(float(lead.mean()), MIN_LOSS)
    if win:
        return Mistake(best, cost, missed=win.turns)
    safety = safety_by_move(view)
    if safety[best] >= SAFE and safety[move] < OPEN:
        return Mistake(best, cost, handed=max(safety[move], 1))
    clear = safety[best] == WON > safety[move] or lead.mean() > max(
        CLEAR_STANDARD_ERRORS * standard_error(lead), MIN_LOSS
    )
    return Mistake(best, cost) if clear else None
