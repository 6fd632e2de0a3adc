"""The four computer levels, and the move that each one makes."""

from dataclasses import replace
from functools import lru_cache, partial

from privet.games.hexes.ai import greedy, season_search, wind_down
from privet.games.hexes.ai.evaluation import PlayStyle
from privet.games.hexes.ai.planner import moves
from privet.games.hexes.ai.planner.moves import PlannedTurn
from privet.games.hexes.rules.grid import Bitboard, hex_at, iter_bits, neighbours
from privet.games.hexes.rules.state import State

SEASON_TRIALS = {"easy": 0, "normal": 32, "hard": 240, "expert": 1400}  # for each decision
_LONG_SEARCH_TEMPERATURE = 1.1  # with the usual one, a longer search settles on much the same plans

_TUNED = PlayStyle(
    site_values=(0.09, 0.09, 0.28, 0.25, 0.75),
    die_costs=(0.01, 0.1, 0.01, 0.01, 0.01),
    space_cost=0.07,
    spare_room_value=0.25,
    risk=1.1,
    cards_per_block=0.7,
    avoid_wasted_sixes=True,
)
STYLES = {
    "easy": PlayStyle(risk=0, rival=0, noise=2.5),
    "normal": PlayStyle(),
    "hard": _TUNED._replace(ground_values=(0, 0.09, 0, 0, 0), work=24_000),
    "expert": _TUNED._replace(ground_values=(0.11, 0.25, 0.11, 0.03, 0), work=260_000, knows_openings=True),
}
# Among three or four, games are short, so holding ground and crowding rivals matter far more.
_EXPERT_AMONG_MANY = _TUNED._replace(
    site_values=(0.1, 0.04, 0.35, 0.25, 1.5),
    ground_values=(-0.1, 0.48, 0.15, 0.2, -0.13),
    space_cost=0.035,
    spare_room_value=0.04,
    risk=1.9,
    rival=1.8,
)


def style_of(level: str, players: int) -> PlayStyle:
    return _EXPERT_AMONG_MANY if level == "expert" and players > 2 else STYLES[level]


def choose(view: State, level: str) -> str:
    if view.rules.seasons and not view.deck:
        return _season_move(view, level)
    return move(view, style_of(level, view.players))


def season_plan(view: State, level: str) -> season_search.Plan:
    """Return the level's plan for the rest of the season.

    A turn is planned once, from its start. That plan is returned for as long as the dice placed match it.
    """
    trials, search = SEASON_TRIALS[level], partial(season_search.best_plan, takes_centre=level == "expert")
    # Against rivals more trials gain little, so there the expert starts nearer the centre instead.
    if level == "expert" and view.players == 1:
        trials, search = 2 * trials, partial(search, temperature=_LONG_SEARCH_TEMPERATURE)
    if view.thinning or not view.card:
        return search(view, trials // (8 if view.thinning else 2))
    plan = search(start_of_turn(view), trials)
    return plan if set(view.placed) <= set(plan.turns[0].placements) else search(view, trials)


def _season_move(view: State, level: str) -> str:
    if not view.card:
        return f"choose {season_plan(view, level).turns[0].card.number if view.offer[1:] else view.offer[0]}"
    legal = view.placements()
    if not legal and not view.thinning:
        return "done"
    turn = season_plan(view, level).turns[0]
    if view.thinning:
        return f"remove {hex_at(next_removal(view, turn.thinned))}"
    return next((each.move for each in turn.placements if each in legal), "done")


def next_removal(view: State, planned: Bitboard) -> Bitboard:
    """Return one of the dice to thin out. The ends of a chain go first, or they might no longer touch."""
    crowded = view.removable()
    return min(iter_bits(planned & crowded), key=lambda die: (neighbours(die) & crowded).bit_count())


def start_of_turn(view: State) -> State:
    return replace(view, board=view.board.without(sum(each.dice for each in view.placed)), placed=())


def move(view: State, style: PlayStyle) -> str:
    if not view.card:
        return "stop" if view.stuck else f"card {view.rng().pick(view.deck)}"
    if view.thinning:
        by_plan = _plans(view, style) and view.card.number == 4
        die = moves.removal(view, style) if by_plan else greedy.removal(view, style)
        return f"remove {hex_at(die)}"
    turn, legal = printed_turn(view, style), view.placements()
    if turn is None:
        return wind_down.choose(view)
    return next((each.move for each in turn.placements if each in legal), "done")


def printed_turn(view: State, style: PlayStyle) -> PlannedTurn | None:
    """Return the turn on the card in hand in the printed game, or None if it is time to wind down.

    A turn is worked out once, from its start, and followed for as long as the dice placed match it.
    """
    assert view.card
    plans = _plans(view, style)
    turn = _turn(start_of_turn(view), style, plans)
    if turn is None or set(view.placed) <= set(turn.placements):
        return turn
    return PlannedTurn() if plans and view.card.number <= 3 else _turn(view, style, False)


def _plans(view: State, style: PlayStyle) -> bool:
    return bool(style.work) and moves.can_plan(view)


@lru_cache(maxsize=16)
def _turn(state: State, style: PlayStyle, plans: bool) -> PlannedTurn | None:
    if plans:
        turn = moves.turn(state, style)
    else:
        turn = PlannedTurn(greedy.place(state, style).placed[len(state.placed) :])
    if turn and style.avoid_wasted_sixes:
        return turn._replace(placements=greedy.without_wasted_sixes(state, turn.placements))
    return turn
