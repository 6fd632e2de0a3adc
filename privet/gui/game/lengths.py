"""The picture cards from which the length of a game is chosen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from privet.core.record import Player
from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, INSET, LINE, SNUG, Column
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.theme import CREAM, INK, MUTED_INK, SMALL, STRONG
from privet.i18n.formatting import dotted
from privet.i18n.language import trn

_PICTURE, _HEIGHT = 92, 62  # the width of a card's picture, and the height of a card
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
    for each in lengths:
        card = column.row(_HEIGHT, SNUG)
        ui.box(card, CREAM if each.chosen else ui.palette.raised, GAP)
        picture, words = card.inset(GAP, SNUG).cut_left(_PICTURE, INSET)
        each.picture(ui, picture)
        ink, muted = (INK, MUTED_INK) if each.chosen else (None, ui.palette.muted)
        time = trn("about {n} minute", "about {n} minutes", minutes(each.turns, players))
        lines = [dotted(each.about, time)]
        lines = lines if ui.width(lines[0], SMALL) < words.w else [each.about, time]
        title, rest = Rect.around(words.centre, words.w, LINE * (1 + len(lines))).cut_top(LINE)
        ui.text(title, each.title, STRONG, ink)
        for at, line in enumerate(lines):
            ui.text(rest._replace(h=LINE).moved(0, at * LINE), line, SMALL, muted)
        widgets.area(ui, card, each.id, each.choose, GAP)
