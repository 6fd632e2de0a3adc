"""The reason for a move, in a few short sentences. The one that decides comes first."""

from privet.core.game import Names
from privet.core.words import counted
from privet.cubes import stack
from privet.cubes.bots.hidden import odds
from privet.cubes.bots.search import target
from privet.cubes.foresight import Forecast, Offer, forecast, offers
from privet.cubes.pieces import COLOURS
from privet.cubes.state import View
from privet.cubes.text.remarks import DANGERS, Kind, remarks, short

LETTERS = 200


def explain(view: View, move: str, names: Names) -> str:
    if view.held:
        return _row(view, target(move))
    reason, *others = _reasons(view, target(move), names)
    for other in others:
        if len(reason) + len(other) >= LETTERS:
            break
        reason += " " + other
    return reason


def _reasons(view: View, column: int, names: Names) -> list[str]:
    ahead = forecast(view, column)
    said = remarks(view, ahead, names)
    if ahead.own.wins:
        return [said[0].text]
    fit = next(remark for remark in said if remark.kind in (Kind.FITS, Kind.NO_FIT))
    deciding = [remark.text for remark in said if remark.kind < Kind.FITS and remark.kind not in DANGERS]
    dangers = [remark.text for remark in said if remark.kind in DANGERS]
    rest = [remark.text for remark in said if Kind.NO_FIT < remark.kind < Kind.FREES]
    deciding = deciding or _trap_avoided(view, ahead, names)
    hope = _hope(view, column, bool(ahead.own.fits))
    if not any(each.fits for each in ahead.freed if each.player in view.rivals(view.turn)):
        rest.append("It frees no fit in sight for a rival.")
    if not (deciding or ahead.own.fits) and any(remark.kind is Kind.KEEPS for remark in said):
        deciding = [rest.pop(0)]
    return [*deciding, fit.text, *dangers, *hope, *rest]


def _trap_avoided(view: View, ahead: Forecast, names: Names) -> list[str]:
    """A cube that looks as good or better, and would hand a rival the game."""

    def appeal(cube: Offer) -> int:
        return view.rows[view.turn][cube.fits[0].colour] if cube.fits else -1

    for other in [] if ahead.handed else sorted(offers(view, view.turn), key=appeal, reverse=True):
        if appeal(other) >= appeal(ahead.own) and (
            handed := forecast(view, other.cell % stack.COLUMNS).handed
        ):
            name, face = short(names)[handed[0].player], handed[0].fits[0]
            return [f"Taking {other.name} instead could let {name} win with the {face}."]
    return []


def _hope(view: View, column: int, fits: bool) -> list[str]:
    """The odds hold only for a set that is made up like the standard one."""
    hope = sum(chance for colours, chance in odds(view, column).items() if colours)
    if not (hope and view.six_colours and view.six_digits):
        return []
    if fits:
        return [f"The chance that a hidden face fits too is {hope:.0%}."]
    return [f"The chance that a hidden face fits is {hope:.0%}."]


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
