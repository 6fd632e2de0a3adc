"""The move that each level makes."""

from dataclasses import replace
from functools import lru_cache

from privet.hexes.bots import plans, turns
from privet.hexes.bots.styles import STYLES
from privet.hexes.bots.waves import Waves
from privet.hexes.grid import hex_at
from privet.hexes.placing import Placement
from privet.hexes.rules import State


def choose(view: State, level: str) -> str:
    if not view.card:
        return "stop" if view.stuck else f"card {view.chance().pick(view.deck)}"
    if view.thinning:
        if _plans(view, level):
            return f"remove {hex_at(Waves(view.board).weed(view.board, view.removable()))}"
        return f"remove {hex_at(turns.removal(view, STYLES[level]))}"
    # A turn is worked out once, from its start, and kept to for as long as the dice placed agree with it.
    start = replace(view, board=view.board.without(sum(each.dice for each in view.placed)), placed=())
    turn = _turn(start, level)
    if not set(view.placed) <= set(turn):
        turn = _turn(view, level)
    legal = view.placements()
    return next((each.move for each in turn if each in legal), "done")


def _plans(state: State, level: str) -> bool:
    return bool(STYLES[level].horizon) and plans.can_plan(state)


@lru_cache(maxsize=16)
def _turn(state: State, level: str) -> tuple[Placement, ...]:
    style = STYLES[level]
    return (plans.follow(state, style) if _plans(state, level) else turns.place(state, style)).placed
