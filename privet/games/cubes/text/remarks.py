"""Sentences about what a pick would do, for the terminal and for hints."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from privet.core.game import Names
from privet.games.cubes.rules.lookahead import Candidate, Forecast, TwoMoveWin, hidden_colours
from privet.games.cubes.rules.state import View
from privet.games.cubes.text.names import colour_names, face_name
from privet.i18n.formatting import clipped
from privet.i18n.language import tr

NAME_LETTERS = 20  # a longer name would crowd out the reason


class Effect(IntEnum):
    """What a remark is about, the most important first."""

    WINS = auto()
    HANDS_OVER = auto()
    LEAVES_A_WIN = auto()
    STOPS_A_WIN = auto()
    SETS_UP_A_WIN = auto()
    FITS = auto()
    NO_FIT = auto()
    KEEPS = auto()
    GIVES = auto()
    HELPS = auto()


DANGERS = (Effect.HANDS_OVER, Effect.LEAVES_A_WIN)


class Remark(NamedTuple):
    effect: Effect
    player: int  # whom it is about
    text: str


def short(names: Names) -> Names:
    return [clipped(name, NAME_LETTERS) for name in names]


def remarks(view: View, ahead: Forecast, names: Names) -> list[Remark]:
    """Return the remarks on a pick, the most important first, and then in order of play."""
    names = short(names)
    found = [_own(ahead.own), *_of_this_cube(ahead, names)]
    for player in () if ahead.own.wins else (*view.following(view.turn), view.turn):
        found += _of_freed(view, ahead, player, names)
    return sorted(found, key=lambda remark: remark.effect)


def hidden_faces(view: View, cell: int) -> str:
    hidden = hidden_colours(view, cell)
    return tr("Hidden colours: {colours}.", colours=colour_names(hidden)) if hidden else ""


def threat(offer: Candidate, names: Names) -> str:
    return tr("{name} can win with the {face} on {cube}.", **fields(offer, short(names)))


def fields(offer: Candidate, names: Names) -> dict[str, str]:
    return {"name": names[offer.player], "face": face_name(offer.fits[0]), "cube": offer.name}


def _own(own: Candidate) -> Remark:
    rows = sorted({face.colour for face in own.fits})
    if own.wins:
        return Remark(Effect.WINS, own.player, tr("Its {face} wins the game.", face=face_name(own.fits[0])))
    if len(rows) > 1:
        return Remark(Effect.FITS, own.player, tr("It fits your {colours} rows.", colours=colour_names(rows)))
    if rows:
        return Remark(Effect.FITS, own.player, tr("It fits your {colour} row.", colour=colour_names(rows)))
    return Remark(Effect.NO_FIT, own.player, tr("No face that you can see fits."))


def _of_this_cube(ahead: Forecast, names: Names) -> Iterator[Remark]:
    if (receiver := ahead.passed_on) and receiver.wins:
        text = tr("If it does not fit, {name} gets it and wins with its {face}.", **fields(receiver, names))
        yield Remark(Effect.HANDS_OVER, receiver.player, text)
    elif receiver:
        text = tr("If it does not fit, {name} gets its {face}.", **fields(receiver, names))
        yield Remark(Effect.GIVES, receiver.player, text)
    if ahead.two_move_win:
        yield Remark(
            Effect.HANDS_OVER, ahead.two_move_win.second.player, _two_move_win(ahead.two_move_win, names)
        )
    for kept in ahead.kept:
        if kept.wins:
            text = tr("It stops {name} from winning with its {face}.", **fields(kept, names))
        else:
            text = tr("It stops {name} from getting the {face}.", **fields(kept, names))
        yield Remark(Effect.STOPS_A_WIN if kept.wins else Effect.KEEPS, kept.player, text)
    for standing in ahead.threats:
        if standing not in ahead.freed:
            yield Remark(Effect.LEAVES_A_WIN, standing.player, threat(standing, names))


def _two_move_win(picks: TwoMoveWin, names: Names) -> str:
    first, second = picks
    what = fields(first, names) | {"partner": names[second.player], "last": face_name(second.fits[0])}
    return tr("Then {name} can take the {face}, and {partner} can win with the {last}.", **what)


def _of_freed(view: View, ahead: Forecast, player: int, names: Names) -> Iterator[Remark]:
    freed = [each for each in ahead.freed if each.player == player]
    mine, rival = player == view.turn, player in view.rivals(view.turn)
    # A partner moves sooner and builds the same rows, so a fit for both is told once.
    told = [
        each.cell for each in ahead.freed if mine and each.player in view.team(player) and each not in freed
    ]
    for each in (each for each in freed if each.fits and each.cell not in told):
        what = fields(each, names)
        if each.wins:
            effect = Effect.HANDS_OVER if rival else Effect.SETS_UP_A_WIN
            yield Remark(effect, player, tr("Then {name} can win with the {face}.", **what))
        elif mine:
            yield Remark(Effect.HELPS, player, tr("It frees the {face} for you.", **what))
        else:
            effect = Effect.GIVES if rival else Effect.HELPS
            yield Remark(effect, player, tr("It frees the {face} for {name}.", **what))
