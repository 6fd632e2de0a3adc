"""How a move is shown: the cube is reached for, lifted, looked at and put away, and then any cheering."""

from dataclasses import replace

from privet.games.cubes.rules.state import State
from privet.gui.scene.animation import AnimationStep

REACH, LIFT, SHOW, FLY = "reach", "lift", "show", "fly"
FULL_ROW, ONE_TO_WIN, PARADE = "row", "one to win", "parade"
CARRYING, CHEERING = (LIFT, SHOW, FLY), (FULL_ROW, ONE_TO_WIN)


def steps_of(before: State, after: State, cursor: int, computer: bool) -> list[AnimationStep[State]]:
    steps = _carrying(before, after, cursor, computer) if after.last is not before.last else []
    if after.over:
        return [*steps, AnimationStep(PARADE, 1.6, after, after, cursor + 1, holds_input=False)]
    if (taken := after.last) and steps and taken.row is not None:
        if after.rules.complete(after.rows[taken.receiver][taken.row]):
            steps.append(AnimationStep(FULL_ROW, 1.7, after, after, cursor + 1))
        if after.to_go(taken.receiver) == 1 < before.to_go(taken.receiver):
            steps.append(AnimationStep(ONE_TO_WIN, 1.3, after, after, cursor + 1))
    return steps


def _carrying(before: State, after: State, cursor: int, computer: bool) -> list[AnimationStep[State]]:
    taken = after.last
    assert taken
    # The cube is out of the stack and on no row yet.
    aloft = replace(before, heights=after.heights, last=taken._replace(fits=taken.fits or (0,), row=None))
    steps = []
    if not before.held:
        steps.append(AnimationStep(REACH, 0.7 if computer else 0.01, before, after, cursor, "take"))
        steps.append(AnimationStep(LIFT, 0.8, aloft, after, cursor))
    if not after.held:
        steps.append(
            AnimationStep(SHOW, 0.05 if before.held else 0.9 if computer else 0.6, aloft, after, cursor)
        )
        complete = taken.row is not None and after.rules.complete(after.rows[taken.receiver][taken.row])
        sound = "row" if complete else "place" if taken.fits else "discard"
        steps.append(AnimationStep(FLY, 0.6 if taken.fits else 0.35, aloft, after, cursor, sound))
    return steps
