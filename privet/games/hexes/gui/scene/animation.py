"""Turns a move into animation steps. A step holds two positions, and shows what differs between them."""

from dataclasses import replace

from privet.games.hexes.rules.changes import PLACING, THINNING, stages
from privet.games.hexes.rules.state import CARD, HARVEST, NEW_LAND, State
from privet.gui.scene.animation import AnimationStep

Step = AnimationStep[State]

# Kinds of step. A change to the map has its cause as its kind, such as PLACING, RIVALRY or HARVEST.
SLIDE = "slide"  # cards move
PASS = "pass"  # the player cannot place on this card
EBB = "ebb"  # the tide goes out, before NEW_LAND

# Durations in seconds.
_DEAL, _SLIDE, _PASS, _PLACE, _CHANGE, _HAZARD, _EBB, _RISE = 0.14, 0.26, 0.7, 0.3, 0.5, 1.1, 0.7, 1.2
_TIME_LAPSE = 0.11
OPENING, FLIGHT = 0.75, 0.65  # of each flower in a harvest
_BETWEEN_FLOWERS, _ALL_FLOWERS, _AFTER_FLOWERS = 0.13, 1.8, 0.45


def take_off(index: int, flowers: int) -> float:
    """Return how many seconds into a harvest this flower starts to fly."""
    return OPENING + index * min(_BETWEEN_FLOWERS, _ALL_FLOWERS / flowers)


def flowers_landed(step: Step, progress: float) -> int:
    flowers = step.before.board.numbered(6).bit_count()
    return sum(take_off(index, flowers) + FLIGHT <= progress * step.seconds for index in range(flowers))


def is_choosing(state: State) -> bool:
    """Return whether a player now has to choose between cards."""
    return not state.card and len(state.offer) > 1


def of_move(before: State, after: State, cursor: int, computer: bool) -> list[Step]:
    """Return a move's steps. A person's own quick steps do not hold up their next click."""
    if not before.card:
        seconds = _SLIDE if after.card or is_choosing(after) else _DEAL
        return [Step(SLIDE, seconds, before, after, cursor, "card", holds_input=not after.card)]
    steps, shown = [], before
    if not (before.placed or before.thinning or before.placements()):
        steps.append(Step(PASS, _PASS / (1 + computer), before, before, cursor))
    for cause, board in stages(before, after):
        if cause == NEW_LAND:
            shown = replace(after, board=shown.board)
            steps += [Step(EBB, _EBB, shown, after, cursor), Step(NEW_LAND, _RISE, shown, after, cursor)]
        else:
            steps.append(_change(cause, shown, replace(shown, board=board), cursor, computer))
        shown = replace(shown, board=board)
    if is_choosing(after):
        steps.append(Step(SLIDE, _SLIDE, shown, after, cursor, holds_input=False))
    return steps


def _change(cause: str, before: State, after: State, cursor: int, computer: bool) -> Step:
    sound = "discard" if after.board.empty & ~before.board.empty else "take"
    if cause == HARVEST:
        flowers = before.board.numbered(6).bit_count()
        seconds = take_off(flowers - 1, flowers) + FLIGHT + _AFTER_FLOWERS if flowers else _HAZARD
        return Step(cause, seconds, before, after, cursor)
    if cause in (PLACING, THINNING):
        return Step(cause, _PLACE, before, after, cursor, "place" if cause == PLACING else sound, computer)
    return Step(cause, _CHANGE if cause == CARD else _HAZARD, before, after, cursor, sound)


def time_lapse(before: State, after: State, cursor: int) -> list[Step]:
    """Return the steps of a move while winding down, when only changes to the map are shown."""
    changed = before.board != after.board
    return [Step(CARD, _TIME_LAPSE, before, after, cursor, holds_input=False)] if changed else []


def hurried(steps: list[Step]) -> list[Step]:
    """Return the steps at the pace of a player who is waiting for a card."""
    return [
        replace(each, seconds=0.6 * each.seconds, holds_input=True) for each in steps if each.kind != PASS
    ]
