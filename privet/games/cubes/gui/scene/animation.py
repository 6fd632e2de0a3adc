"""The steps in which the deal and each move are shown."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from privet.games.cubes.rules.position import Position, Taken
from privet.games.cubes.rules.state import State
from privet.gui.scene.animation import AnimationStep

DEAL, DRAW, STARTER = OPENING = "deal", "draw", "starter"
REACH = "reach"  # the cube is still in the stack
RISE, FLIP, LOOK, VERDICT, FLY = IN_HAND = "rise", "flip", "look", "verdict", "fly"
FULL_ROW, ONE_TO_WIN = "full row", "one to win"
_COMPUTER_PACE = 0.62  # a computer's pick takes this share of the time
_DRAW_HOPS = 7


@dataclass(frozen=True)
class Step(AnimationStep[State]):
    number: int = 0  # in the draw, the seat that is lit; in a reveal, how many hidden faces have turned up


class Reveal(NamedTuple):
    """How a taken cube is shown. Faces are given by their directions."""

    seen: tuple[int, ...]  # those that the taker could see in the stack
    turns: tuple[int, ...]  # those that come to the front, in order. All but the first were hidden
    lucky: bool


def reveal_of(before: Position, taken: Taken) -> Reveal:
    masked = before.rules.masked(before.side(taken.taker))
    seen = tuple(at for at in taken.showing if at != masked)
    fitting = taken.fitting if taken.receiver == taken.taker else ()
    if sure := [at for at in seen if at in fitting]:
        best = max(sure, key=lambda at: before.rows[taken.taker][taken.cube[at].colour])
        return Reveal(seen, (best,), lucky=False)
    turns = [seen[-1]]
    for at in range(6):
        if at not in seen and before.rules.counts(at, taken.showing) and turns[-1] not in fitting:
            turns.append(at)
    return Reveal(seen, tuple(turns), lucky=bool(fitting))


def opening_steps(state: State) -> list[Step]:
    """The stack is built, and then a light hops round the table and slows down to the starter."""
    hops = [
        Step(
            DRAW,
            0.08 + 0.025 * hop,
            state,
            state,
            0,
            "flip",
            number=(state.first + hop - _DRAW_HOPS) % state.players,
        )
        for hop in range(_DRAW_HOPS)
    ]
    return [
        Step(DEAL, 0.01, state, state, 0, "deal"),
        Step(DEAL, 1.7, state, state, 0, "place"),
        *hops,
        Step(STARTER, 0.8, state, state, 0, number=state.first),
    ]


def move_steps(before: State, after: State, cursor: int, computer: bool) -> list[Step]:
    taken = after.last
    if not taken or taken is before.last:  # the table agreed to end
        return []
    in_hand, pace = replace(before, heights=after.heights), _COMPUTER_PACE if computer else 1
    steps = []

    def add(kind: str, seconds: float, sound: str | None = None, number: int = 0) -> None:
        steps.append(Step(kind, seconds * pace, in_hand, after, cursor, sound, number=number))

    reveal = reveal_of(before, taken)
    flips = len(reveal.turns) - 1
    if not before.held:
        steps.append(Step(REACH, 0.2 if computer else 0.01, before, after, cursor, "take"))
        add(RISE, 0.36)
        quicker = 3 / max(3, flips)  # under some rules more than three faces are hidden
        for number in range(flips):
            add(LOOK, (0.2 if number else 0.1) * quicker, number=number)
            add(FLIP, 0.28 * quicker, "lucky" if reveal.lucky and number == flips - 1 else "flip", number)
        add(VERDICT, 0.75 if reveal.lucky else 0.25 if taken.fits and not flips else 0.5, number=flips)
    if after.held:
        return steps
    if taken.row is None:
        add(FLY, 0.4, "discard", flips)
        return steps
    length = after.rows[taken.receiver][taken.row]
    complete = after.rules.complete(length)
    add(FLY, 0.42, "row" if complete else f"note-{length}", flips)
    if complete:
        steps.append(Step(FULL_ROW, 0.7 if after.over else 1.3, after, after, cursor + 1))
    if after.to_go(taken.receiver) == 1 and before.to_go(taken.receiver) > 1 and not after.over:
        steps.append(Step(ONE_TO_WIN, 1.1, after, after, cursor + 1))
    return steps
