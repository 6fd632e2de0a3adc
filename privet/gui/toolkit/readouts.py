"""Widgets that take no input: headings, names, scores, stars, progress bars and notices."""

from collections.abc import Iterable, Sequence

from privet.core import limits
from privet.gui.toolkit import theme
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import BUTTON, GAP, INSET, LOOSE, PAD, ROW, SNUG, TIGHT, Column
from privet.gui.toolkit.layout_frame import Control, LayoutFrame
from privet.gui.toolkit.sprites import Look, Sprite
from privet.gui.toolkit.text.metrics import with_dice
from privet.gui.toolkit.theme import Colour, Style
from privet.i18n.language import tr, trn


def progress(ui: LayoutFrame, rect: Rect, share: float) -> None:
    track = Rect.around(rect.centre, rect.w, SNUG)
    ui.box(track, ui.palette.raised, SNUG / 2)
    ui.box(track._replace(w=max(SNUG, track.w * share)), theme.GOLD, SNUG / 2)


def heading(column: Column, text: str) -> None:
    column.space(GAP if column.used else 0)
    place = column.row(column.ui.height(text.upper(), column.rect.w, theme.CAPTION) + TIGHT, SNUG)
    column.ui.paragraph(place.inset(0, TIGHT / 2), text.upper(), theme.CAPTION, theme.GOLD)


def named(ui: LayoutFrame, rect: Rect, emblem: Sprite, name: str, style: Style = theme.STRONG) -> None:
    """A name after its emblem, which is as high as the rectangle."""
    disc, words = rect.cut_left(rect.h, GAP)
    ui.sprite(disc, emblem)
    ui.text(words, name, style)


def tally(column: Column, title: str, looks: Sequence[Look], counts: Sequence[int]) -> None:
    """Under a heading, a number beside each player's emblem."""
    heading(column, title)
    places = column.row(ROW, INSET).columns(limits.PLAYERS)
    for place, look, count in zip(places, looks, counts, strict=False):
        named(column.ui, place, look.sprite, str(count), theme.HEADING)


def ruling(column: Column, text: str) -> None:
    """A paragraph tagged "our ruling", for a point that the published rules leave open."""
    ui, text, label = column.ui, with_dice(text), tr("our own rule")
    tag_width = ui.width(label, theme.CAPTION) + 2 * INSET
    height = ui.height(text, column.rect.w - tag_width - INSET, theme.DETAIL)
    tag, words = column.row(height, LOOSE).cut_left(tag_width, INSET)
    ui.box(tag._replace(h=theme.BODY.line), theme.GOLD, LOOSE, outline=1)
    ui.text(tag._replace(h=theme.BODY.line), label, theme.CAPTION, theme.GOLD, "centre")
    ui.paragraph(words, text, theme.DETAIL, ui.palette.muted)


def notice(ui: LayoutFrame, text: str, place: Rect, controls: Iterable[Control]) -> LayoutFrame:
    """Draw a notice at the bottom of `place`, moving it up if it would cover a button."""
    width = min(ui.width(text, theme.DETAIL) + TIGHT, place.w - 2 * PAD)
    height = min(8, len(ui.lines(text, width, theme.DETAIL))) * theme.DETAIL.line
    plate = place.cut_bottom(max(BUTTON, height + GAP))[0]
    plate = Rect.around(plate.centre, width + 2 * PAD, plate.h)
    buttons = [each.rect for each in controls if not each.on_board and each.rect.h < 2 * BUTTON]
    for _ in range(2):  # the toolbar, and the buttons of a dialog above it
        foot = plate.cut_bottom(BUTTON)[0]
        if under := [each.y for each in buttons if min(each.within(foot)[2:]) > 0]:
            plate = plate.moved(0, min(under) - TIGHT - plate.bottom)
    ui.panel(plate, theme.CREAM, INSET)
    ui.paragraph(Rect.around(plate.centre, width, height), text, theme.DETAIL, theme.INK, "centre")
    return ui


def stars(ui: LayoutFrame, rect: Rect, earned: int, most: int, colour: Colour = theme.GOLD) -> None:
    """A centred row of stars. Unearned ones are hollow, so that they differ without colour."""
    style = Style(rect.h)
    ui.label(rect, trn("{n} star", "{n} stars", earned))
    places = Rect.around(rect.centre, most * (ui.width("★", style) + 1), rect.h).columns(most, 0)
    for at, place in enumerate(places):
        ui.draw_line(place, "★" if at < earned else "☆", style, colour, "centre")
