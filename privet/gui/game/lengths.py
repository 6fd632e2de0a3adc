"""The row of picture cards from which the length of a game is chosen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from privet.core.record import Player
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, HAIR, INSET, LINE, LOW, PAD, Column
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.theme import CREAM, INK, LABEL, MUTED_INK, SMALL, STRONG
from privet.i18n.language import trn

_PICTURE = 68
_PERSON_SECONDS, _COMPUTER_SECONDS = 20, 3  # a guess at how long one turn takes


class Length(NamedTuple):
    id: str
    title: str
    about: str  # two or three words
    turns: int  # for each player, in a usual game
    chosen: bool  # its card is then cream, and otherwise dark
    choose: Action
    picture: Callable[[LayoutFrame, Rect], None]


def minutes(turns: int, players: Sequence[Player]) -> int:
    """Estimate how long a game takes, to the nearest five minutes."""
    seconds = turns * sum(_COMPUTER_SECONDS if player.bot else _PERSON_SECONDS for player in players)
    return 5 * max(1, round(seconds / 60 / 5))


def length_cards(column: Column, lengths: Sequence[Length], players: Sequence[Player]) -> None:
    ui = column.ui
    width = column.rect.columns(len(lengths), GAP)[0].w - 2 * HAIR
    times = [trn("about {n} minute", "about {n} minutes", minutes(each.turns, players)) for each in lengths]
    lines = max(len(ui.lines(text, width, SMALL)) for text in times)
    abouts = max(len(ui.lines(each.about, width, SMALL)) for each in lengths)
    style = STRONG if all(ui.width(each.title, STRONG) <= width for each in lengths) else LABEL
    title = max(ui.height(each.title, width, style) for each in lengths)
    picture, padding = (_PICTURE / 2, GAP) if ui.area.h < LOW else (_PICTURE, LINE)
    line = column.row(picture + title + (lines + abouts) * LINE + 2 * padding + GAP, INSET)
    for place, each, usual in zip(line.columns(len(lengths), GAP), lengths, times, strict=True):
        ui.panel(place, CREAM if each.chosen else None)
        ink, muted = (INK, MUTED_INK) if each.chosen else (None, ui.palette.muted)
        card = Column(ui, place.inset(HAIR, padding))
        each.picture(ui, card.row(picture).inset(INSET, 0))
        ui.paragraph(card.row(title, HAIR), each.title, style, ink, "centre")
        ui.paragraph(card.row(abouts * LINE, 0), each.about, SMALL, muted, "centre")
        card.write(usual, SMALL, muted, align="centre")
        widgets.area(ui, place, each.id, each.choose, PAD)
