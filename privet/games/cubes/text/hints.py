"""The reason for a hinted move."""

from privet.core.game import Names
from privet.games.cubes.ai import sampling
from privet.games.cubes.ai.forced_win import forced_win
from privet.games.cubes.rules.lookahead import Forecast, forecast
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import View
from privet.games.cubes.text.names import colour_name
from privet.games.cubes.text.remarks import DANGERS, Effect, remarks
from privet.i18n.formatting import percent
from privet.i18n.language import tr, trn


def explain(view: View, move: str, names: Names) -> str:
    """Return the reason, the worst danger that the move leaves, and the odds of a hidden face that fits."""
    reason, odds = explain_briefly(view, move, names)
    said = [] if view.held else remarks(view, forecast(view, target(move)), names)
    dangers = [remark.text for remark in said if remark.effect in DANGERS]
    return " ".join(filter(None, [reason, *dangers[:1], odds]))


def explain_briefly(view: View, move: str, names: Names) -> tuple[str, str]:
    """Return one sentence on why to make a move, and the odds. Neither names a column."""
    if view.held:
        return _row(view, target(move)), ""
    ahead = forecast(view, target(move))
    return _main_reason(view, ahead, names), "" if ahead.own.wins else _odds(view, target(move))


def _main_reason(view: View, ahead: Forecast, names: Names) -> str:
    said = {remark.effect: remark.text for remark in reversed(remarks(view, ahead, names))}
    if ahead.own.wins:
        return said[Effect.WINS]
    if (win := forced_win(view)) and f"take {ahead.own.name}" in win.moves:
        return trn(
            "With it, you are sure to win in {n} move.",
            "With it, you are sure to win in {n} moves.",
            win.turns,
        )
    for effect in (Effect.STOPS_A_WIN, Effect.FITS, Effect.KEEPS, Effect.SETS_UP_A_WIN, Effect.HELPS):
        if effect in said:
            return said[effect]
    if _odds(view, ahead.own.column):
        return tr("Try your luck: a hidden face may fit.")
    return tr("The computer would take this cube.")


def _odds(view: View, column: int) -> str:
    """State the chance that a hidden face fits. It is known only for a set made like the standard one."""
    chance = sampling.hidden_fit_chance(view, column)
    if not (chance and view.six_colours and view.six_digits):
        return ""
    return tr("The chance that a hidden face fits is {chance}.", chance=percent(chance))


def _row(view: View, row: int) -> str:
    assert view.held
    rows, colour = view.rows[view.turn], colour_name(row)
    if view.rules.complete(rows[row] + 1):
        return tr("It completes your {colour} row.", colour=colour)
    if all(rows[row] > rows[other] for other in view.held.fits if other != row):
        return tr("The {colour} row is longer, so you can complete it sooner.", colour=colour)
    return tr("It fits your {colour} row.", colour=colour)
