"""Finding "win in n" puzzles in games between two `normal` players."""

from collections.abc import Iterator
from functools import lru_cache

from privet.core.match import Match
from privet.games.cubes.ai.forced_win import MAX_POSITIONS, Solver, horizon
from privet.games.cubes.ai.levels import choose
from privet.games.cubes.puzzles.goal import WinIn
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import State, View
from puzzle_finders import Find, Source

PUZZLE_POSITIONS = MAX_POSITIONS // 3  # so that the expert has plenty to spare
# The chapter of each weekday's daily puzzle, from Monday.
WEEK = ("free", "free", "pair", "dig", "free", "dig", "plan")


def source(seed: int) -> Source:
    return Source(("normal", "normal"), {"colours_to_win": 1 + seed % 2})


def find(match: Match[State], chapter: str) -> Iterator[Find]:
    return (found for each, found in _finds(match) if each == chapter)


@lru_cache(maxsize=1)
def _finds(match: Match[State]) -> list[tuple[str, Find]]:
    finds = []
    for cursor, state in enumerate(match.states):
        if state.over or state.held or state.to_go(state.turn) > horizon(state):
            continue
        view = state.view()
        solver = Solver(view, PUZZLE_POSITIONS)
        win = solver.soonest(view)
        if not win or len(win.moves) > 1 or solver.positions_left <= 0:
            continue
        chapter, goal = _chapter(view, win.turns, win.moves[0]), WinIn(win.turns)
        hard_enough = chapter == "fit" or choose(view, "normal") != win.moves[0]
        if chapter and hard_enough and (solution := _full_length(state, goal)):
            grade = win.turns, PUZZLE_POSITIONS - solver.positions_left, len(view.legal())
            finds.append((chapter, Find(cursor, {"turns": win.turns}, solution, grade)))
    return finds


def _chapter(view: View, turns: int, move: str) -> str:
    if view.seen_to_fit(target(move), view.turn):
        return "fit" if turns <= 2 else ""
    rows, full = view.rows[view.turn], view.rules.row_length
    fitting = {
        colour for column in view.takeable(view.turn) for colour in view.seen_to_fit(column, view.turn)
    }
    if any(full - rows[colour] < turns for colour in fitting):
        return "wait"
    return {2: "free", 3: "dig" if view.to_go(view.turn) == 1 else "pair", 4: "plan"}[turns]


def _full_length(state: State, goal: WinIn) -> tuple[str, ...]:
    """Return the winning line against the best defence, or nothing if luck would end it sooner."""
    states, moves = [state], list[str]()
    while not states[-1].over:
        moves.append(goal.reply(states) or goal.best(states) or "")
        states.append(states[-1].play(moves[-1]))
    return tuple(moves) if states[-1].turns - state.turns == 2 * (goal.turns - 1) else ()
