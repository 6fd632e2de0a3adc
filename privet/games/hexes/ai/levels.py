"""The move that each level makes."""

from dataclasses import replace
from functools import lru_cache

from privet.games.hexes.ai import greedy, wind_down
from privet.games.hexes.ai.planner import moves
from privet.games.hexes.ai.planner.plans import Plan
from privet.games.hexes.ai.styles import PlayStyle, style_of
from privet.games.hexes.cards.actions import Placement
from privet.games.hexes.rules.grid import hex_at
from privet.games.hexes.rules.state import State


def choose(view: State, level: str) -> str:
    return move(view, style_of(level, view.players))


def move(view: State, style: PlayStyle, known: Plan | None = None) -> str:
    """`known` is a plan to keep to in place of the opening, for as long as the map agrees with it."""
    if not view.card:
        return "stop" if view.stuck else f"card {view.rng().pick(view.deck)}"
    plans = bool(style.work) and moves.can_plan(view)
    if view.thinning:
        by_plan = plans and view.card.number == 4
        return (
            f"remove {hex_at(moves.removal(view, style, known) if by_plan else greedy.removal(view, style))}"
        )
    # A turn is worked out once, from its start, and kept to for as long as the dice placed agree with it.
    start = replace(view, board=view.board.without(sum(each.dice for each in view.placed)), placed=())
    turn = _turn(start, style, plans, known)
    if turn is None:
        return wind_down.choose(view)
    if not set(view.placed) <= set(turn):
        turn = () if plans and view.card.number <= 3 else _turn(view, style, False, None)
    legal = view.placements()
    return next((each.move for each in turn or () if each in legal), "done")


@lru_cache(maxsize=16)
def _turn(state: State, style: PlayStyle, plans: bool, known: Plan | None) -> tuple[Placement, ...] | None:
    if not plans:
        turn = greedy.place(state, style).placed[len(state.placed) :]
    elif (planned := moves.turn(state, style, known)) is None:
        return None
    else:
        turn = planned
    return greedy.thrifty(state, turn) if style.thrifty else turn
