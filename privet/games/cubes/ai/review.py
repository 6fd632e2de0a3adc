"""Judging a decision afterwards: what it cost, and how lucky it was."""

from collections.abc import Sequence
from dataclasses import replace

from privet.core.engine import MoveEvaluation
from privet.core.record import AGREED_END
from privet.games.cubes.ai.danger import this_round
from privet.games.cubes.ai.evaluation import worth
from privet.games.cubes.ai.forced_win import forced_win
from privet.games.cubes.ai.mistakes import weigh
from privet.games.cubes.ai.sampling import odds
from privet.games.cubes.puzzles.retry import second_look
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.mistakes import why
from privet.games.cubes.text.names import colour_name
from privet.games.cubes.text.summary import HANDED, MISSED
from privet.i18n.language import tr


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> MoveEvaluation | None:
    if cursor >= len(moves) or moves[cursor] == AGREED_END:
        return None
    view, move = states[cursor].view(), moves[cursor]
    judgement = _played(view, move, cursor, states[cursor + 1])
    if not (slip := weigh(view, move)):
        return judgement
    if slip.handed and not _stands(states[cursor + 1 : cursor + 3], view.turn, slip.handed):
        slip = slip._replace(handed=0)
    if slip.missed:
        judgement = replace(judgement, kind=MISSED, flag=tr("A sure win was missed"))
    elif slip.handed:
        judgement = replace(judgement, kind=HANDED, flag=tr("A win was handed over"))
    return replace(
        judgement,
        better=why(view, move, slip),
        better_moves=(slip.better,),
        cost=slip.cost,
        trial=second_look(view, move, slip),
    )


def _played(view: View, move: str, cursor: int, after: State) -> MoveEvaluation:
    if view.held:
        chose = tr("Chose the {colour} row.", colour=colour_name(target(move)))
        return MoveEvaluation(cursor, view.turn, chose, "", (), 0.0, played_moves=(move,))
    taken, rows, gain = after.last, view.rows[view.turn], worth(view).gain
    assert taken
    sure = view.seen_to_fit(taken.column, view.turn)
    expected = sum(chance * gain(rows, [*sure, *fits]) for fits, chance in odds(view, target(move)).items())
    actual = gain(rows, taken.fits if taken.receiver == view.turn else ())
    took = tr("Took {cube}.", cube=stack.name(taken.cell))
    return MoveEvaluation(cursor, view.turn, took, "", (), 0.0, expected, actual, played_moves=(move,))


def _stands(later: Sequence[State], me: int, turns: int) -> bool:
    """Whether the rival's win was still sure once the hidden faces had had their say."""
    end = next((state for state in later if not state.held), later[-1])
    seen = end.view(me)
    return this_round(seen, me) <= 1 or (turns > 1 and bool(forced_win(seen, turns)))
