"""The wins that a move would leave to a rival, going by the faces that show."""

from privet.games.cubes.ai.forced_win import FARTHEST, Solver, horizon
from privet.games.cubes.ai.one_round import chooser, outcomes, wins_the_round
from privet.games.cubes.rules.lookahead import threats
from privet.games.cubes.rules.position import Ending
from privet.games.cubes.rules.state import View

OPEN = FARTHEST + 1  # a rival's winning cube lies open, but somebody who moves earlier may still stop it
SAFE = OPEN + 1
WON = SAFE + 1  # one's own team wins first, unless a rival is lucky


def delays(view: View) -> dict[str, int]:
    """For each move, in which round a rival is then sure to win: 0 at once, 1 before one's next turn.

    Only a game for two is searched beyond that. With no sure win, it is OPEN, SAFE or WON.
    """
    me = view.turn
    ends = {move: outcomes(view, move) for move in view.legal()}
    every = [end for each in ends.values() for end in each]
    delay = {id(end): this_round(end, me) for end in every}
    duels = [end for end in every if view.players == 2 and not end.over]
    if close := [end for end in duels if end.to_go(end.turn) <= horizon(end) > 1]:
        prover = Solver(close[0])
        for turns in range(2, FARTHEST + 1):
            for end in close:
                if delay[id(end)] == SAFE and turns <= horizon(end) and prover.winning(end, turns):
                    delay[id(end)] = turns
    return {
        move: (max if chooser(each) == me else min)(delay[id(end)] for end in each)
        for move, each in ends.items()
    }


def this_round(end: View, me: int) -> int:
    """The delay after my turn, looking no further than my next one."""
    if end.over:
        return SAFE if end.ending is not Ending.ROWS else WON if me in end.winners else 0
    if any(wins_the_round(end, rival, me) for rival in end.rivals(me) if rival < end.racks):
        return 1
    if not end.rules.own_side and wins_the_round(end, me, me):  # behind a mask, a partner may not see it
        return WON
    return OPEN if threats(end, me) else SAFE


def safest(view: View) -> list[str]:
    """The moves that let a partner win; or else leave no rival a win in sight, or put it off longest."""
    by_move = delays(view)
    return [move for move, delay in by_move.items() if delay == max(by_move.values())]
