"""What happened in a game of Privet, in sentences."""

from privet.core.game import Names
from privet.core.options import TABLE_RULES
from privet.core.record import AGREED_END
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.options import OPTIONS
from privet.games.cubes.rules.position import Ending, Position
from privet.games.cubes.text.names import colour_names, face_name
from privet.i18n.formatting import listed, sentence
from privet.i18n.language import tr, trn


def narrate(before: Position, move: str, after: Position, names: Names) -> str:
    if move == AGREED_END or after.last is None:
        return tr("Everybody agreed to end the game.")
    taken = after.last
    who = {"name": names[taken.taker], "cube": stack.name(taken.cell)}
    if not taken.fits:
        return tr("{name} took {cube}: nothing fits.", **who)
    handed = taken.receiver != taken.taker and not before.held
    after_that = [sentence(tr("It goes to {name}", name=names[taken.receiver]))] if handed else []
    if taken.row is None:
        told = tr("{name} took {cube}: it fits {colours}.", colours=colour_names(taken.fits), **who)
        return " ".join([told, *after_that])
    length, face = after.rows[taken.receiver][taken.row], face_name(taken.face(taken.row))
    if taken.face(taken.row).digit != after.rules.digit(length - 1):
        face = tr("a wild {face}", face=face)
    if before.held:
        told = tr("{name} chose {face}.", name=names[taken.receiver], face=face)
    else:
        told = tr("{name} took {cube}: {face}.", face=face, **who)
    if after.rules.complete(length):
        after_that.append(tr("That completes the row."))
    return " ".join([told, *after_that])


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
    cause = (
        tr("No cubes are left.") if end.ending is Ending.EMPTY else tr("Everybody agreed to end the game.")
    )
    return headline, " ".join([cause, _margin(end, winner)])


def team_name(position: Position, player: int, names: Names) -> str:
    """Return the player's name, or in a game of teams the team's. Either takes a singular verb."""
    return tr("{name}'s team", name=names[player]) if position.rules.teams else names[player]


def _margin(end: Position, winner: int) -> str:
    if end.winners != end.team(winner):
        return tr("It is a tie.")
    second = max(map(end.standing, end.rivals(winner)))
    if end.standing(winner)[0] > second[0]:
        return tr("Whoever was closest to winning wins.")
    return tr("The best rows are equally long, so complete rows count, and then all cubes.")


def rules_in_force(position: Position) -> list[tuple[str, str]]:
    values = {name: getattr(position.rules, name) for name in OPTIONS if name != TABLE_RULES}
    if not any(position.rules.head_starts):
        del values["head_starts"]
    changed = [(OPTIONS[name], value) for name, value in values.items() if value != OPTIONS[name].default]
    typed = [(tr("House rule"), rule) for rule in position.rules.table_rules]
    return [(tr(option.title), option.explain(value)) for option, value in changed] + typed
