"""What a pick does, in sentences. The window, the terminal and hints all say these."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from privet.core.game import Names
from privet.core.words import listed
from privet.cubes.foresight import Forecast, Offer, hidden_colours
from privet.cubes.pieces import COLOURS
from privet.cubes.state import View

NAME_LETTERS = 20  # a longer name would crowd out the reason


class Kind(IntEnum):
    """From the weightiest down."""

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
    FREES = auto()


DANGERS = (Kind.HANDS_OVER, Kind.LEAVES_A_WIN)


class Remark(NamedTuple):
    kind: Kind
    player: int  # whom it is about
    text: str


def short(names: Names) -> Names:
    return [name if len(name) <= NAME_LETTERS else name[: NAME_LETTERS - 1] + "…" for name in names]


def remarks(view: View, ahead: Forecast, names: Names) -> list[Remark]:
    """The weightiest first, and then in order of play."""
    names = short(names)
    found = [_own(view, ahead.own), *_of_this_cube(view, ahead, names)]
    for player in () if ahead.own.wins else (*view.following(view.turn), view.turn):
        found += _of_freed(view, ahead, player, names[player])
    return sorted(found, key=lambda remark: remark.kind)


def hidden_faces(view: View, cell: int) -> str:
    colours = [COLOURS[colour] for colour in hidden_colours(view, cell)]
    if len(colours) == 1:
        return f"Its hidden face is {colours[0]}."
    return f"Its hidden faces are {listed(colours)}." if colours else ""


def threat(offer: Offer, names: Names) -> str:
    return f"{short(names)[offer.player]} can win with the {offer.fits[0]} on {offer.name}."


def _own(view: View, own: Offer) -> Remark:
    colours = [COLOURS[colour] for colour in sorted({face.colour for face in own.fits})]
    if own.wins:
        return Remark(Kind.WINS, own.player, f"Its {own.fits[0]} wins the game.")
    if len(colours) > 1:
        return Remark(Kind.FITS, own.player, f"It fits your {listed(colours)} rows.")
    if colours:
        return Remark(Kind.FITS, own.player, f"It fits your {colours[0]} row.")
    certain = view.rules.showing_only and not view.rules.own_side
    return Remark(
        Kind.NO_FIT, own.player, "It fits none of your rows." if certain else "No face in sight fits."
    )


def _of_this_cube(view: View, ahead: Forecast, names: Names) -> Iterator[Remark]:
    if heir := ahead.passed_on:
        name, face = names[heir.player], heir.fits[0]
        if heir.wins:
            text = f"If you cannot use it, {name} gets it and wins with its {face}."
        else:
            text = f"If you cannot use it, {name} gets its {face}."
        yield Remark(Kind.HANDS_OVER if heir.wins else Kind.GIVES, heir.player, text)
    for kept in ahead.kept:
        name, face = names[kept.player], kept.fits[0]
        if kept.wins:
            yield Remark(Kind.STOPS_A_WIN, kept.player, f"{name} would win with this cube's {face}.")
        else:
            yield Remark(Kind.KEEPS, kept.player, f"It keeps the {face} from {name}.")
    for standing in ahead.threats:
        if standing not in ahead.freed:
            name, face = names[standing.player], standing.fits[0]
            text = f"{name} can still win with the {face} on {standing.name}."
            yield Remark(Kind.LEAVES_A_WIN, standing.player, text)


def _called(freed: Offer, taken: Offer) -> str:
    return "the cube below" if freed.name == taken.name else freed.name


def _of_freed(view: View, ahead: Forecast, player: int, name: str) -> Iterator[Remark]:
    freed = [each for each in ahead.freed if each.player == player]
    mine, rival = player == view.turn, player in view.rivals(view.turn)
    for each in freed:
        if not each.fits:
            continue
        cube, face = _called(each, ahead.own), each.fits[0]
        if each.wins and mine:
            kind, text = Kind.SETS_UP_A_WIN, f"It frees {cube}, and you can win with its {face}."
        elif each.wins:
            kind = Kind.HANDS_OVER if rival else Kind.SETS_UP_A_WIN
            text = f"It frees {cube}, and {name} can win with its {face}."
        elif mine:
            kind, text = Kind.HELPS, f"It frees the {face} on {cube} for you."
        else:
            kind, text = Kind.GIVES if rival else Kind.HELPS, f"It frees the {face} on {cube} for {name}."
        yield Remark(kind, player, text)
    if plain := listed(_called(each, ahead.own) for each in freed if not each.fits):
        if mine:
            yield Remark(Kind.FREES, player, f"It frees {plain} for you, with no fit in sight.")
        else:
            yield Remark(Kind.FREES, player, f"It frees {plain} for {name}, with no fit in sight.")
