"""The sure wins that a move would leave to a rival, going by the faces that show."""

from privet.cubes.bots.sure import FARTHEST, Prover, horizon, outcomes
from privet.cubes.foresight import threats
from privet.cubes.rules import Ending
from privet.cubes.state import View

SAFE = 99


def delays(view: View) -> dict[str, int]:
    """For each move, in how many turns a rival is then sure to win: 0 at once, 1 on the next; or SAFE."""
    me = view.turn
    ends = {move: outcomes(view, move) for move in view.legal()}
    every = [end for each in ends.values() for end in each]
    delay = {id(end): _in_sight(end, me) for end in every}
    close = [end for end in every if not end.over and end.to_go(end.turn) <= horizon(end) > 1]
    prover = Prover(close[0]) if close else None
    for turns in range(2, FARTHEST + 1):
        for end in close:
            if prover and delay[id(end)] == SAFE and turns <= horizon(end) and prover.winning(end, turns):
                delay[id(end)] = turns
    # Whoever gets the cube chooses its row, and under Hand-me-downs that may be a rival.
    return {
        move: (max if each[0].last and each[0].last.receiver == me else min)(delay[id(end)] for end in each)
        for move, each in ends.items()
    }


def _in_sight(end: View, me: int) -> int:
    if end.over:
        return 0 if end.ending is Ending.ROWS and me not in end.winners else SAFE
    rivals = {threat.player for threat in threats(end, me)}
    return 1 if end.turn in rivals else 2 if rivals else SAFE


def safest(view: View) -> list[str]:
    """The moves that leave no rival a sure win, or else put it off longest."""
    by_move = delays(view)
    return [move for move, delay in by_move.items() if delay == max(by_move.values())]
