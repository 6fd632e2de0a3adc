"""The move that each level makes."""

from dataclasses import replace
from functools import lru_cache

from privet.hexes.bots.styles import STYLES
from privet.hexes.bots.turns import Planner
from privet.hexes.grid import hex_at
from privet.hexes.placing import Placement
from privet.hexes.rules import State


def choose(view: State, level: str) -> str:
    if not view.card:
        return "stop" if view.stuck else f"card {view.chance().pick(view.deck)}"
    if view.thinning:
        return f"remove {hex_at(Planner(STYLES[level]).removal(view))}"
    # A turn is planned once, from its start, and followed for as long as the dice placed agree with it.
    start = replace(view, board=view.board.without(sum(each.dice for each in view.placed)), placed=())
    plan = _plan(start, level)
    if not set(view.placed) <= set(plan):
        plan = _plan(view, level)
    return next((each.move for each in plan if each not in view.placed), "done")


@lru_cache(maxsize=16)
def _plan(state: State, level: str) -> tuple[Placement, ...]:
    return Planner(STYLES[level]).place(state).placed
