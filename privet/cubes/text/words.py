"""What happened in a game of Privet, in sentences."""

from privet.core.game import Names
from privet.core.record import AGREED_END
from privet.core.words import counted, listed
from privet.cubes.options import OPTIONS
from privet.cubes.pieces import COLOURS
from privet.cubes.rules import Ending, Position, Taken
from privet.cubes.stack import COLUMN_NAMES


def narrate(before: Position, move: str, after: Position, names: Names) -> str:
    if move == AGREED_END or after.last is None:
        return "The table agreed to end the game."
    taken = after.last
    taker, receiver = names[taken.taker], names[taken.receiver]
    took = f"{taker} took {COLUMN_NAMES[taken.column]}"
    if taken.receiver != taken.taker:
        took += f" and handed it to {receiver}"
    if not taken.fits:
        return f"{took}: nothing fits, so it is discarded."
    if taken.row is None:
        return f"{took}: it fits {listed(COLOURS[colour] for colour in taken.fits)}."
    length = after.rows[taken.receiver][taken.row]
    face = str(taken.face(taken.row))
    if taken.face(taken.row).digit != after.rules.digit(length - 1):
        face = f"a wild {face}"
    done = ", completing the row" if after.rules.complete(length) else ""
    return f"{receiver} chose {face}{done}." if before.held else f"{took}: {face}{done}."


def pick(taken: Taken, names: Names) -> str:
    """A finished turn, in brief."""
    name, cube = names[taken.taker], COLUMN_NAMES[taken.column]
    if taken.row is None:
        return f"{name} took {cube}." if taken.fits else f"{name} took {cube}: no fit."
    if taken.receiver != taken.taker:
        return f"{name} took {cube}: {taken.face(taken.row)} for {names[taken.receiver]}."
    return f"{name} took {cube}: {taken.face(taken.row)}."


def verdict(end: Position, names: Names) -> tuple[str, str]:
    winners = listed(names[player] for player in end.winners)
    winner = end.winners[0]
    if end.winners != end.team(winner):
        headline = f"{winners} share the win"
    else:
        headline = f"{winners} win" if end.rules.teams else f"{winners} wins"
    if end.ending is Ending.ROWS:
        rows = [
            name for name, length in zip(COLOURS, end.rows[winner], strict=True) if end.rules.complete(length)
        ]
        return headline, f"First to complete {counted(len(rows), 'row')}: {listed(rows)}."
    cause = "The stack ran out" if end.ending is Ending.EMPTY else "The table agreed to end"
    return headline, f"{cause}, so the closest player wins. {_margin(end, winner, names)}"


def team_name(position: Position, player: int, names: Names) -> str:
    """Whoever owns a player's rows, in the singular."""
    return f"{names[player]}'s team" if position.rules.teams else names[player]


def _margin(end: Position, winner: int, names: Names) -> str:
    if end.winners != end.team(winner):
        return "They are level on their best rows, on complete rows and on cubes placed."
    second = max(sorted(end.rivals(winner)), key=end.standing)
    best, complete, placed = (a - b for a, b in zip(end.standing(winner), end.standing(second), strict=True))
    rows = "best row" if end.rules.colours_to_win == 1 else f"best {end.rules.colours_to_win} rows"
    first, other = (team_name(end, player, names) for player in (winner, second))
    if best:
        return f"{first} is {counted(best, 'cube')} ahead of {other} in the {rows}."
    more = counted(complete, "more complete row") if complete else counted(placed, "more cube") + " placed"
    return f"{first} is level with {other} in the {rows}, but has {more}."


def rules_in_force(position: Position) -> list[tuple[str, str]]:
    values = {name: getattr(position.rules, name) for name in OPTIONS if name != "table_rules"}
    if not any(position.rules.head_starts):
        del values["head_starts"]
    changed = [(OPTIONS[name], value) for name, value in values.items() if value != OPTIONS[name].default]
    typed = [("Table rule", rule) for rule in position.rules.table_rules]
    return [(option.title, option.explain(value)) for option, value in changed] + typed
