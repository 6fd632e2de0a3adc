"""What happened in a game of Privet, in sentences."""

from privet.core.game import Names
from privet.core.record import AGREED_END
from privet.core.words import counted, listed
from privet.cubes.options import OPTIONS
from privet.cubes.pieces import COLOURS
from privet.cubes.rules import Ending, Position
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
    face = f"{COLOURS[taken.row]} {after.rules.digit(length - 1)}"
    done = ", completing the row" if after.rules.complete(length) else ""
    return f"{receiver} chose {face}{done}." if before.held else f"{took}: {face}{done}."


def verdict(end: Position, names: Names) -> tuple[str, str]:
    winners = listed(names[player] for player in end.winners)
    headline = f"{winners} wins" if len(end.winners) == 1 else f"{winners} share the win"
    winner = end.winners[0]
    if end.ending is Ending.ROWS:
        rows = [
            name for name, length in zip(COLOURS, end.rows[winner], strict=True) if end.rules.complete(length)
        ]
        return headline, f"First to complete {counted(len(rows), 'row')}: {listed(rows)}."
    cause = "The stack ran out" if end.ending is Ending.EMPTY else "The table agreed to end"
    return headline, f"{cause}, so the closest player wins. {_margin(end, winner, names)}"


def _margin(end: Position, winner: int, names: Names) -> str:
    if len(end.winners) > 1:
        return "They are level on their best rows, on complete rows and on cubes placed."
    second = max((player for player in range(end.players) if player != winner), key=end.standing)
    best, complete, placed = (a - b for a, b in zip(end.standing(winner), end.standing(second), strict=True))
    rows = "best row" if end.rules.colours_to_win == 1 else f"best {end.rules.colours_to_win} rows"
    if best:
        return f"{names[winner]} is {counted(best, 'cube')} ahead of {names[second]} in the {rows}."
    more = counted(complete, "more complete row") if complete else counted(placed, "more cube") + " placed"
    return f"{names[winner]} is level with {names[second]} in the {rows}, but has {more}."


def rules_in_force(position: Position) -> list[tuple[str, str]]:
    values = {name: getattr(position.rules, name) for name in OPTIONS if name != "table_rules"}
    changed = [(OPTIONS[name], value) for name, value in values.items() if value != OPTIONS[name].default]
    typed = [("Table rule", rule) for rule in position.rules.table_rules]
    return [(option.title, option.explain(value)) for option, value in changed] + typed
