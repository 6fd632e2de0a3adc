"""How a game went, in three sentences that a child can read: the result, the skill and the luck."""

from collections.abc import Sequence

from privet.core.engine import MoveEvaluation, ReviewInput, Summary
from privet.games.cubes.rules.position import Position
from privet.games.cubes.rules.state import State
from privet.i18n.language import tr, trn

MISSED, HANDED = "missed", "handed"  # kinds of judgement
LUCKY = 0.2  # of what the picks were worth, by which they must have held more, or less


def sum_up(story: ReviewInput[State]) -> Summary:
    own = [each for each in story.judgements if each.player == story.player]
    return Summary([_result(story.states[-1], story.player), *((_skill(own), _luck(own)) if own else ())])


def _result(end: Position, me: int) -> str:
    if me in end.winners:
        return tr("You won!") if end.winners == end.team(me) else tr("You shared the win.")
    if end.over:
        return trn("You were {n} cube from winning.", "You were {n} cubes from winning.", end.to_go(me))
    return trn("You have {n} cube to go.", "You have {n} cubes to go.", end.to_go(me))


def _skill(own: Sequence[MoveEvaluation]) -> str:
    first = {each.kind: each.cursor + 1 for each in reversed(own)}
    if MISSED in first:
        return tr("At move {number} you had a sure win. Can you find it?", number=first[MISSED])
    if HANDED in first:
        return tr("At move {number} you gave a rival a sure win. Can you stop it?", number=first[HANDED])
    if slips := [each for each in own if each.better]:
        return tr(
            "Good choices: {good} of {all}. You can learn most from move {number}.",
            good=len(own) - len(slips),
            all=len(own),
            number=max(slips, key=lambda each: each.cost).cursor + 1,
        )
    return tr("The computer could not better any of your choices.")


def _luck(own: Sequence[MoveEvaluation]) -> str:
    worth, held = sum(each.expected or 0 for each in own), sum(each.actual or 0 for each in own)
    if held > worth * (1 + LUCKY):
        return tr("The hidden faces were kind to you.")
    if held < worth * (1 - LUCKY):
        return tr("You were unlucky with the hidden faces.")
    return tr("Your luck was about as usual.")
