"""Judging a decision afterwards: what it cost, and how lucky it was."""

from collections.abc import Sequence

from privet.core.advice import Judgement
from privet.core.record import AGREED_END
from privet.cubes.bots.hidden import odds
from privet.cubes.bots.levels import EFFORTS, sure_win
from privet.cubes.bots.search import Search, error, target
from privet.cubes.bots.worth import worth
from privet.cubes.state import State, View

CHECKS = 400  # guesses in which the played move meets the better one: about all that the search leaves unused
SURE = 3.0  # standard errors; a smaller gap may be an accident of the guesses
TRIFLE = 0.1  # turns


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> Judgement | None:
    if cursor >= len(moves) or moves[cursor] == AGREED_END:
        return None
    view, move = states[cursor].view(), moves[cursor]
    better, cost = _better(view, move)
    advice = (better,) if better else ()
    if view.held:
        played, wording = move.replace("place", "chose"), better.replace("place", "choose")
        return Judgement(cursor, view.turn, played, wording, advice, cost)
    taken, rows, gain = states[cursor + 1].last, view.rows[view.turn], worth(view).gain
    assert taken
    sure = view.seen_to_fit(taken.column, view.turn)
    expected = sum(chance * gain(rows, [*sure, *fits]) for fits, chance in odds(view, target(move)).items())
    actual = gain(rows, taken.fits if taken.receiver == view.turn else ())
    return Judgement(cursor, view.turn, move.replace("take", "took"), better, advice, cost, expected, actual)


def _better(view: View, move: str) -> tuple[str, float]:
    """The expert's move and its lead over the one played, if that lead is beyond doubt."""
    effort, search = EFFORTS["expert"], Search(view)
    best = sure_win(view) or search.best(effort)
    if best == move:
        return "", 0.0
    # Fresh guesses, since those that picked the best move flatter it.
    values = search.values([best, move], CHECKS, effort.rounds)
    # In a game that is all but decided, it takes many turns to change anything, and they matter little.
    lead = (values[0] - values[1]) * search.closeness()
    return (best, float(lead.mean())) if lead.mean() > max(SURE * error(lead), TRIFLE) else ("", 0.0)
