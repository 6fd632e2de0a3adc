"""The reason for a hinted move, in a few short sentences. The most important comes first."""

from privet.core.game import Names
from privet.games.cubes.ai import sampling
from privet.games.cubes.ai.forced_win import forced_win
from privet.games.cubes.rules import stack
from privet.games.cubes.rules.lookahead import Forecast, candidates, forecast
from privet.games.cubes.rules.position import target
from privet.games.cubes.rules.state import View
from privet.games.cubes.text.names import colour_name, face_name
from privet.games.cubes.text.remarks import DANGERS, Effect, fields, remarks, short
from privet.i18n.formatting import percent
from privet.i18n.language import tr, trn

MAX_LETTERS = 200


def explain(view: View, move: str, names: Names) -> str:
    if view.held:
        return " ".join(_row(view, target(move)))
    reason, *others = _reasons(view, target(move), names)
    for other in others:
        if len(reason) + len(other) >= MAX_LETTERS:
            break
        reason += " " + other
    return reason


def explain_briefly(view: View, move: str, names: Names) -> tuple[str, str]:
    """Return one sentence on why to make a move, and the odds of a hidden fit. Neither names a column."""
    if view.held:
        return _row(view, target(move))[0], ""
    ahead = forecast(view, target(move))
    odds = [] if ahead.own.wins else _odds(view, target(move), bool(ahead.own.fits))
    return _main_reason(view, ahead, short(names)), "".join(odds)


def _main_reason(view: View, ahead: Forecast, names: Names) -> str:
    said = {remark.effect: remark.text for remark in reversed(remarks(view, ahead, names))}
    if ahead.own.wins:
        return said[Effect.WINS]
    if certain := _forced_win(view, ahead):
        return certain
    for effect in (Effect.STOPS_A_WIN, Effect.FITS, Effect.KEEPS):
        if effect in said:
            return said[effect]
    if ours := [each for each in ahead.freed if each.fits and each.player in view.team(view.turn)]:
        best = max(ours, key=lambda each: each.length)
        if best.player == view.turn:
            return tr("It frees the {face} for you.", face=face_name(best.fits[0]))
        return tr("It frees the {face} for your partner.", face=face_name(best.fits[0]))
    if _odds(view, ahead.own.column, fits=False):
        return tr("Try your luck: a hidden face may fit.")
    return tr("The computer would take this cube.")


def _forced_win(view: View, ahead: Forecast) -> str | None:
    if not ((win := forced_win(view)) and f"take {ahead.own.name}" in win.moves):
        return None
    return trn(
        "It is sure to win in {n} pick, whatever the reply.",
        "It is sure to win in {n} picks, whatever the reply.",
        win.turns,
    )


def _reasons(view: View, column: int, names: Names) -> list[str]:
    ahead = forecast(view, column)
    said = remarks(view, ahead, names)
    if ahead.own.wins:
        return [said[0].text]
    if sure := _forced_win(view, ahead):
        return [sure, *(remark.text for remark in said if remark.effect < Effect.NO_FIT)]
    fit = next(remark for remark in said if remark.effect in (Effect.FITS, Effect.NO_FIT))
    deciding = [
        remark.text for remark in said if remark.effect < Effect.FITS and remark.effect not in DANGERS
    ]
    dangers = [remark.text for remark in said if remark.effect in DANGERS]
    rest = [remark.text for remark in said if Effect.NO_FIT < remark.effect < Effect.FREES]
    deciding = deciding or _trap_avoided(view, ahead, names)
    odds = _odds(view, column, bool(ahead.own.fits))
    if not any(each.fits for each in ahead.freed if each.player in view.rivals(view.turn)):
        rest.append(tr("It frees no fit in sight for a rival."))
    if not (deciding or ahead.own.fits) and any(remark.effect is Effect.KEEPS for remark in said):
        deciding = [rest.pop(0)]
    return [*deciding, fit.text, *dangers, *odds, *rest]


def _trap_avoided(view: View, ahead: Forecast, names: Names) -> list[str]:
    """Warn of another cube that looks at least as good, but would let a rival win."""
    for other in [] if ahead.handed else sorted(candidates(view, view.turn), key=lambda each: -each.length):
        if other.length >= ahead.own.length and (handed := forecast(view, other.column).handed):
            what = fields(handed[0], short(names)) | {"cube": other.name}
            return [tr("Taking {cube} instead could let {name} win with the {face}.", **what)]
    return []


def _odds(view: View, column: int, fits: bool) -> list[str]:
    """State the odds of a hidden fit. They are known only for a set that is made like the standard one."""
    chance = sampling.hidden_fit_chance(view, column)
    if not (chance and view.six_colours and view.six_digits):
        return []
    if fits:
        return [tr("The chance that a hidden face fits too is {chance}.", chance=percent(chance))]
    return [tr("The chance that a hidden face fits is {chance}.", chance=percent(chance))]


def _row(view: View, row: int) -> list[str]:
    assert view.held
    rows, colour = view.rows[view.turn], colour_name(row)
    if view.would_win(row):
        return [tr("It completes your {colour} row and wins the game.", colour=colour)]
    if view.rules.complete(rows[row] + 1):
        return [tr("It completes your {colour} row.", colour=colour)]
    if all(rows[row] > rows[other] for other in view.held.fits if other != row):
        reasons = [tr("Your {colour} row is the longest that it fits.", colour=colour)]
    else:
        reasons = [tr("It fits your {colour} row.", colour=colour)]
    left = view.rules.row_length - rows[row] - 1
    reasons.append(trn("That leaves {n} cube to go there.", "That leaves {n} cubes to go there.", left))
    after = view.place(row)
    for column in [at for at in after.takeable(view.turn) if row in after.seen_to_fit(at, view.turn)][:1]:
        reasons.append(tr("The next one already shows on {cube}.", cube=stack.COLUMN_NAMES[column]))
    return reasons
