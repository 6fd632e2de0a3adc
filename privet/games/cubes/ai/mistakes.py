"""A move against the expert's, by what its player could see."""

from typing import NamedTuple

from privet.games.cubes.ai.danger import OPEN, SAFE, WON, delays
from privet.games.cubes.ai.forced_win import Solver, forced_win, horizon
from privet.games.cubes.ai.levels import EFFORTS, expert
from privet.games.cubes.ai.search import Search, error
from privet.games.cubes.rules.state import View

CHECKS = 400  # guesses in which the played move meets the better one: about all that the search leaves unused
SURE = 3.0  # standard errors; a smaller gap may be an accident of the guesses
TRIFLE = 0.1  # turns


class Mistake(NamedTuple):
    better: str
    cost: float  # in turns
    missed: int = 0  # the turns of a sure win that it gave up
    handed: int = 0  # the rounds of a sure win that it left to a rival, where the better move leaves none


def weigh(view: View, move: str) -> Mistake | None:
    """None unless the expert's move is better beyond doubt."""
    search, win = Search(view), forced_win(view)
    best = expert(view, search)
    if best == move or (win and move in Solver(view).winning(view, horizon(view))):
        return None
    # Fresh guesses, since those that picked the best move flatter it.
    values = search.values([best, move], CHECKS, EFFORTS["expert"].rounds)
    # In a game that is all but decided, it takes many turns to change anything, and they matter little.
    lead = (values[0] - values[1]) * search.closeness()
    cost = max(float(lead.mean()), TRIFLE)
    if win:
        return Mistake(best, cost, missed=win.turns)
    delay = delays(view)
    if delay[best] >= SAFE and delay[move] < OPEN:
        return Mistake(best, cost, handed=max(delay[move], 1))
    clear = delay[best] == WON > delay[move] or lead.mean() > max(SURE * error(lead), TRIFLE)
    return Mistake(best, cost) if clear else None
