"""The words that the shared screens lay over a game: a card at the top, a hint, and the rules in force."""

from collections.abc import Sequence

from privet.gui.toolkit import widgets
from privet.gui.toolkit.geometry import Rect
from privet.gui.toolkit.layout import GAP, INSET, LINE, LOW, MARGIN, ROW, SNUG, TIGHT
from privet.gui.toolkit.layout_frame import Action, LayoutFrame
from privet.gui.toolkit.theme import CREAM, DETAIL, GOLD, INK, SMALL, Colour, Style, blend, faded
from privet.gui.toolkit.widgets import Button
from privet.i18n.formatting import clipped, dotted
from privet.i18n.language import tr, trn

_CARD_WIDTH, _HINT_WIDTH = 920, 520


def _style(ui: LayoutFrame) -> Style:
    return DETAIL if ui.area.h < LOW else Style(17)


def top_card(ui: LayoutFrame, text: str, label_width: float, colour: Colour = CREAM) -> tuple[Rect, Rect]:
    """Draw a lesson's or a puzzle's card. Return the room for a label at its left, and the area below it.

    The card is at least two lines high, so that the board seldom moves when the text changes.
    """
    style, low = _style(ui), ui.area.h < LOW
    padding, width = SNUG if low else INSET, min(_CARD_WIDTH, ui.area.w - 2 * GAP)
    lines = max(2, len(ui.lines(text, width - label_width - 3 * MARGIN, style)))
    band, rest = ui.area.cut_top(TIGHT if low else INSET)[1].cut_top(lines * style.line + 2 * padding)
    card = Rect.around(band.centre, width, band.h)
    ui.panel(card, colour, LINE)
    ui.announced.append(text)
    label, words = card.inset(MARGIN, padding).cut_left(label_width, MARGIN)
    ui.paragraph(Rect.around(words.centre, words.w, ui.height(text, words.w, style)), text, style, INK)
    return label, rest


def draw_hint(ui: LayoutFrame, place: Rect, text: str, more: Action | None) -> None:
    """Draw a hint at the foot of `place`, or at its top if it hides fewer cubes or hexes there."""
    style, buttons = _style(ui), [Button("more", tr("More"), more)] if more else []
    extra = widgets.row_width(ui, buttons) + GAP if buttons else 0
    room = min(_HINT_WIDTH, ui.area.w - 2 * MARGIN) - 2 * MARGIN - extra
    width = min(ui.width(text, style) + TIGHT, room)
    height = ui.height(text, width, style)
    foot = place.cut_bottom(max(ROW, height) + 2 * SNUG)[0]
    plate = Rect.around(foot.centre, width + extra + 2 * MARGIN, foot.h)
    plate = plate._replace(x=max(GAP, min(plate.x, ui.area.right - GAP - plate.w)))
    spots = [each.rect.centre for each in ui.controls.values() if each.on_board]
    plate = min(plate, plate._replace(y=place.y), key=lambda rect: sum(map(rect.inset(-GAP).holds, spots)))
    ui.panel(plate, blend(CREAM, GOLD, 0.6), GAP)  # so that it does not look like the main button
    ui.announced.append(text)
    words = plate.inset(MARGIN, 0)._replace(w=width)
    ui.paragraph(Rect.around(words.centre, width, height), text, style, INK, "centre")
    if buttons:
        widgets.button_row(ui, Rect.around(plate.centre, plate.w - 2 * SNUG, ROW), buttons, right=True)


def notes_line(ui: LayoutFrame, notes: Sequence[str], width: float) -> str:
    """Return as many of the notes as fit in `width`, and the number of the others."""
    texts = [
        dotted(*notes[:count], *[trn("{n} more", "{n} more", len(notes) - count)] * (count < len(notes)))
        for count in range(len(notes), 0, -1)
    ]
    texts += [clipped(texts[-1], letters) for letters in (40, 30, 20)]
    return next((each for each in texts if ui.width(each, SMALL) <= width), tr("Rules"))


def draw_notes(ui: LayoutFrame, line: Rect, text: str, open_all: Action) -> None:
    plate = line._replace(w=ui.width(text, SMALL) + 2 * GAP + 1)
    ui.box(plate, faded(INK, 0.75), GAP)
    ui.text(plate.inset(GAP, 0), text, SMALL, ui.palette.muted)
    widgets.area(ui, plate, "rules in force", open_all, GAP)
