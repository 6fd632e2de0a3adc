"""How moves are shown. A step is two positions, and the picture is whatever differs between them."""

from dataclasses import replace

from privet.core.match import Match
from privet.games.hexes.rules.changes import PLACING, stages
from privet.games.hexes.rules.state import State
from privet.gui.scene.animation import AnimationStep

FLIP, PASS, GROW, CHANGE = "flip", "pass", "grow", "change"
FLIP_SECONDS, _PASS, _GROW, _CHANGE, _THIN = 0.28, 0.65, 0.3, 0.55, 0.3  # seconds
_LAPSE = 0.11  # for each change in a time-lapse


def _sound(before: State, after: State) -> str | None:
    if before.board == after.board:
        return None
    return "discard" if after.board.empty & ~before.board.empty else "take"


def _has_choice(state: State) -> bool:
    return bool(state.placed or state.thinning or state.placements())


def of_move(before: State, after: State, cursor: int, computer: bool) -> list[AnimationStep[State]]:
    if not before.card:
        if after.card and not _has_choice(after):
            return [AnimationStep(PASS, _PASS, after, after, cursor + 1)]
        return [AnimationStep(FLIP, FLIP_SECONDS, after, after, cursor + 1, holds_input=False)]
    if not _has_choice(before):
        return [AnimationStep(PASS, _PASS, before, after, cursor, _sound(before, after))]
    steps, shown = [], before
    for cause, board in stages(before, after):
        changed = replace(shown, board=board)
        if cause == PLACING:
            steps.append(AnimationStep(GROW, _GROW, shown, changed, cursor, "place", computer))
        else:
            quick = before.thinning and not computer
            seconds = _THIN if before.thinning else _CHANGE
            steps.append(
                AnimationStep(CHANGE, seconds, shown, changed, cursor, _sound(shown, changed), not quick)
            )
        shown = changed
    return steps


def merged(earlier: AnimationStep[State], later: AnimationStep[State]) -> AnimationStep[State] | None:
    """Cards and turns that offer no choice pass as one step, however many follow each other."""
    if earlier.kind == later.kind == PASS:
        return replace(earlier, after=later.after, sound=_sound(earlier.before, later.after))
    return None


def passing(match: Match[State], step: AnimationStep[State]) -> list[int]:
    """The cards that pass by in it."""
    cards: dict[int, int] = {}
    for state in match.states[step.cursor : match.cursor + 1]:
        cards |= {state.flips: state.card.number} if state.card else {}
        if state is step.after:
            break
    return list(cards.values())


def lapse(before: State, after: State, cursor: int) -> list[AnimationStep[State]]:
    """In a time-lapse only a change to the map takes any time, and no click is spent on skipping it."""
    return [AnimationStep(CHANGE, _LAPSE, before, after, cursor, None, False)] * (before.board != after.board)
