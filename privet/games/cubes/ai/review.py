"""Evaluating a move after the game: what it cost, and how lucky it was."""

from collections.abc import Sequence
from dataclasses import replace

from privet.core.engine import MoveEvaluation
from privet.core.record import AGREED_END
from privet.games.cubes.ai.forced_win import forced_win, safety_this_round
from privet.games.cubes.ai.mistakes import find_mistake
from privet.games.cubes.ai.sampling import odds
from privet.games.cubes.puzzles.retry import retry_puzzle
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import State, View
from privet.games.cubes.text.names import colour_name
from privet.games.cubes.text.review import better_move_reason
from privet.i18n.language import tr


def judge(states: Sequence[State], moves: Sequence[str], cursor: int) -> MoveEvaluation | None:
    if cursor >= len(moves) or moves[cursor] == AGREED_END:
        return None
    view, move = states[cursor].view(), moves[cursor]
    evaluation = _evaluate_luck(view, move, cursor, states[cursor + 1])
    if not (mistake := find_mistake(view, move)):
        return evaluation
    if mistake.handed and not _win_survived(states[cursor + 1 : cursor + 3], view.turn, mistake.handed):
        mistake = mistake._replace(handed=0)
    if mistake.missed:
        evaluation = replace(evaluation, flag=tr("You missed a sure win"))
    elif mistake.handed:
        evaluation = replace(evaluation, flag=tr("You let a rival win"))
    return replace(
        evaluation,
        better=better_move_reason(view, move, mistake),
        better_moves=(mistake.better,),
        cost=mistake.cost,
        retry=retry_puzzle(view, move, mistake),
    )


def _evaluate_luck(view: View, move: str, cursor: int, after: State) -> MoveEvaluation:
    if view.held:
        chose = tr("You chose the {colour} row.", colour=colour_name(target(move)))
        return MoveEvaluation(cursor, view.turn, chose, "", (), 0.0, played_moves=(move,))
    taken = after.last
    assert taken
    sure = view.seen_to_fit(taken.column, view.turn)
    expected = sum(chance for fits, chance in odds(view, target(move)).items() if sure or fits)
    actual = float(bool(taken.fits) and taken.receiver == view.turn)
    took = tr("You took {cube}.", cube=stack.name(taken.cell))
    return MoveEvaluation(cursor, view.turn, took, "", (), 0.0, expected, actual, played_moves=(move,))


def _win_survived(later: Sequence[State], me: int, turns: int) -> bool:
    """Return whether the rival still has a forced win, now that the cube's hidden faces are known."""
    end = next((state for state in later if not state.held), later[-1])
    seen = end.view(me)
    return safety_this_round(seen, me) <= 1 or (turns > 1 and bool(forced_win(seen, turns)))
