"""What happened in a game of Privet, in sentences."""

from privet.core.game import Names
from privet.core.options import TABLE_RULES
from privet.core.record import AGREED_END
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.options import OPTIONS
from privet.games.cubes.rules.position import Ending, Position
from privet.games.cubes.text.names import colour_names, face_name
from privet.i18n.formatting import listed
from privet.i18n.language import tr, trn


def narrate(before: Position, move: str, after: Position, names: Names) -> str:
    if move == AGREED_END or after.last is None:
        return tr("The table agreed to end the game.")
    taken = after.last
    who = {"name": names[taken.taker], "cube": stack.name(taken.cell), "other": names[taken.receiver]}
    handed = taken.receiver != taken.taker
    if not taken.fits:
        return tr("{name} took {cube}: nothing fits, so it is discarded.", **who)
    if taken.row is None:
        colours = colour_names(taken.fits)
        if handed:
            return tr(
                "{name} took {cube} and handed it to {other}: it fits {colours}.", colours=colours, **who
            )
        return tr("{name} took {cube}: it fits {colours}.", colours=colours, **who)
    length, face = after.rows[taken.receiver][taken.row], face_name(taken.face(taken.row))
    if taken.face(taken.row).digit != after.rules.digit(length - 1):
        face = tr("a wild {face}", face=face)
    if before.held:
        told = tr("{name} chose {face}.", name=names[taken.receiver], face=face)
    elif handed:
        told = tr("{name} took {cube} and handed it to {other}: {face}.", face=face, **who)
    else:
        told = tr("{name} took {cube}: {face}.", face=face, **who)
    return " ".join([told, tr("That completes the row.")]) if after.rules.complete(length) else told


def verdict(end: Position, names: Names) -> tuple[str, str]:
    winners, winner = listed(names[player] for player in end.winners), end.winners[0]
    if end.winners != end.team(winner):
        headline = tr("{names} share the win", names=winners)
    else:
        headline = tr("{names} win", names=winners) if end.rules.teams else tr("{name} wins", name=winners)
    if end.ending is Ending.ROWS:
        rows = [colour for colour, length in enumerate(end.rows[winner]) if end.rules.complete(length)]
        return headline, trn(
            "First to complete {n} row: {colours}.",
            "First to complete {n} rows: {colours}.",
            len(rows),
            colours=colour_names(rows),
        )
    if end.ending is Ending.EMPTY:
        cause = tr("The stack ran out, so the closest player wins.")
    else:
        cause = tr("The table agreed to end, so the closest player wins.")
    return headline, " ".join([cause, _margin(end, winner, names)])


def team_name(position: Position, player: int, names: Names) -> str:
    """Return the player's name, or in a game of teams the team's. Either takes a singular verb."""
    return tr("{name}'s team", name=names[player]) if position.rules.teams else names[player]


def _margin(end: Position, winner: int, names: Names) -> str:
    if end.winners != end.team(winner):
        return tr("They are level on their best rows, on complete rows and on cubes placed.")
    second = max(sorted(end.rivals(winner)), key=end.standing)
    best, complete, placed = (a - b for a, b in zip(end.standing(winner), end.standing(second), strict=True))
    who = {"name": team_name(end, winner, names), "other": team_name(end, second, names)}
    if best:
        return trn(
            "{name} is {n} cube ahead of {other} in the rows that count.",
            "{name} is {n} cubes ahead of {other} in the rows that count.",
            best,
            **who,
        )
    if complete:
        return trn(
            "{name} is level with {other} in the rows that count, but has {n} more complete row.",
            "{name} is level with {other} in the rows that count, but has {n} more complete rows.",
            complete,
            **who,
        )
    return trn(
        "{name} is level with {other} in the rows that count, but has {n} more cube placed.",
        "{name} is level with {other} in the rows that count, but has {n} more cubes placed.",
        placed,
        **who,
    )


def rules_in_force(position: Position) -> list[tuple[str, str]]:
    values = {name: getattr(position.rules, name) for name in OPTIONS if name != TABLE_RULES}
    if not any(position.rules.head_starts):
        del values["head_starts"]
    changed = [(OPTIONS[name], value) for name, value in values.items() if value != OPTIONS[name].default]
    typed = [(tr("Table rule"), rule) for rule in position.rules.table_rules]
    return [(tr(option.title), option.explain(value)) for option, value in changed] + typed
