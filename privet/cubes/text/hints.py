"""The reason for a move, in a few short sentences."""

from dataclasses import replace

from privet.core.game import Names
from privet.core.words import counted, listed
from privet.cubes import stack
from privet.cubes.bots.hidden import odds
from privet.cubes.bots.search import target
from privet.cubes.pieces import COLOURS
from privet.cubes.state import View

NAME_LETTERS = 20  # a longer name would crowd out the reason


def explain(view: View, move: str, names: Names) -> str:
    if view.held:
        return _row(view, target(move))
    column, rival = target(move), (view.turn + 1) % view.players
    name = names[rival] if len(names[rival]) <= NAME_LETTERS else names[rival][: NAME_LETTERS - 1] + "…"
    return " ".join(filter(None, (_fit(view, column), _left_behind(view, column, rival, name))))


def _row(view: View, colour: int) -> str:
    assert view.held
    rows, name = view.rows[view.turn], COLOURS[colour]
    if view.would_win(colour):
        return f"It completes your {name} row and wins the game."
    if view.rules.complete(rows[colour] + 1):
        return f"It completes your {name} row."
    others = [rows[other] for other in view.held.fits if other != colour]
    lead = (
        f"{name.title()} is the longest row that it fits" if rows[colour] > max(others) else f"It fits {name}"
    )
    reason = f"{lead}, and leaves {counted(view.rules.row_length - rows[colour] - 1, 'cube')} to go there."
    after = view.place(colour)
    next_up = [
        stack.COLUMN_NAMES[column]
        for column in after.takeable(view.turn)
        if colour in after.seen_to_fit(column, view.turn)
    ]
    return f"{reason} The next one already shows on {next_up[0]}." if next_up else reason


def _fit(view: View, column: int) -> str:
    sure, chances = view.seen_to_fit(column, view.turn), odds(view, column)
    if winning := [colour for colour in sure if view.would_win(colour)]:
        return f"It fits {COLOURS[winning[0]]} and wins the game."
    hope = sum(chance for fits, chance in chances.items() if fits)
    hidden = f"The chance that a hidden face fits{' too' if sure else ''} is {hope:.0%}."
    if not sure:
        return f"No face in sight fits. {hidden}" if hope else "It fits none of your rows."
    rows = listed(COLOURS[colour] for colour in sure) + (" row" if len(sure) == 1 else " rows")
    return f"It fits your {rows}. {hidden}" if hope else f"It fits your {rows}."


def _left_behind(view: View, column: int, rival: int, name: str) -> str:
    """What the move does for the next player, as far as the mover can see."""
    if any(map(view.would_win, view.seen_to_fit(column, view.turn))) or view.cubes_left == 1:
        return ""
    before = view.takeable(rival)
    if column in before and (denied := view.seen_to_fit(column, rival)):
        return f"It also keeps a fit in {COLOURS[denied[0]]} from {name}."
    after = replace(view, heights=stack.without_top(view.heights, column))
    freed = [other for other in after.takeable(rival) if other == column or other not in before]
    if not freed:
        return f"It frees no cube for {name}."
    gifts = sorted({colour for other in freed for colour in after.seen_to_fit(other, rival)})
    fit = f"with a fit in {COLOURS[gifts[0]]}" if gifts else "with no fit in sight"
    return f"It frees {counted(len(freed), 'cube')} for {name}, {fit}."
